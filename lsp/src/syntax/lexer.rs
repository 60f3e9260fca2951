//! Cuts any text into tokens. What is malformed is for the evaluator to report.

use std::ops::Range;

use itertools::Itertools;
use memchr::{memchr2, memmem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// A name, a number, or a word such as `int` that has no bearing on where statements end.
    Word,
    Keyword(Keyword),
    /// `!name`
    Operator,
    /// `$name`
    Label,
    String,
    /// `[{ }]`
    Code,
    /// Any other byte.
    Punct(u8),
    Ellipsis,
    End,
}

/// The words that start or divide a statement. No value holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Assert,
    Class,
    Def,
    Defm,
    Defset,
    Deftype,
    Defvar,
    Dump,
    Else,
    Foreach,
    If,
    In,
    Include,
    Let,
    Multiclass,
    Then,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) bytes: Range<usize>,
}

/// The tokens of `text`, and the bytes of its comments and preprocessor lines.
pub(super) fn lex(text: &[u8]) -> (Vec<Token>, Vec<Range<usize>>) {
    let (mut tokens, mut comments) = (Vec::new(), Vec::new());
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        if rest[0].is_ascii_whitespace() {
            at += 1;
        } else if let Some(length) = comment_length(rest) {
            comments.push(at..at + length);
            at += length;
        } else {
            let (kind, length) = token(rest);
            let bytes = at..at + length;
            tokens.push(Token { kind, bytes });
            at += length;
        }
    }
    (tokens, comments)
}

/// Where in `new` it first differs from `old` in more than comments and spacing.
pub fn first_edit(old: &[u8], new: &[u8]) -> Option<usize> {
    if old == new {
        return None;
    }
    let [before, after] = [old, new].map(|text| {
        let (tokens, comments) = lex(text);
        let directives = comments.into_iter().filter(|it| text[it.start] == b'#');
        let parts = tokens.into_iter().map(|token| token.bytes);
        let parts = parts.merge_by(directives, |first, second| first.start < second.start);
        parts.map(|part| (part.start, &text[part]))
    });
    let mut pairs = before.zip_longest(after).map(|pair| pair.left_and_right());
    let (_, edited) = pairs.find(|(old, new)| old.map(|it| it.1) != new.map(|it| it.1))?;
    Some(edited.map_or(new.len(), |(start, _)| start))
}

fn token(rest: &[u8]) -> (TokenKind, usize) {
    match rest {
        [b'"', ..] => (TokenKind::String, string_length(rest)),
        [b'[', b'{', code @ ..] => {
            let length = memmem::find(code, b"}]").map_or(rest.len(), |end| end + 4);
            (TokenKind::Code, length)
        }
        [b'.', b'.', b'.', ..] => (TokenKind::Ellipsis, 3),
        [b'!', name @ ..] => (TokenKind::Operator, 1 + word(name).len()),
        [b'$', name @ ..] => (TokenKind::Label, 1 + word(name).len()),
        _ => match word(rest) {
            [] => (TokenKind::Punct(rest[0]), 1),
            word => (
                keyword(word).map_or(TokenKind::Word, TokenKind::Keyword),
                word.len(),
            ),
        },
    }
}

pub(crate) fn is_word_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn word(rest: &[u8]) -> &[u8] {
    &rest[..rest.iter().take_while(|&&it| is_word_part(it)).count()]
}

fn keyword(word: &[u8]) -> Option<Keyword> {
    Some(match word {
        b"assert" => Keyword::Assert,
        b"class" => Keyword::Class,
        b"def" => Keyword::Def,
        b"defm" => Keyword::Defm,
        b"defset" => Keyword::Defset,
        b"deftype" => Keyword::Deftype,
        b"defvar" => Keyword::Defvar,
        b"dump" => Keyword::Dump,
        b"else" => Keyword::Else,
        b"foreach" => Keyword::Foreach,
        b"if" => Keyword::If,
        b"in" => Keyword::In,
        b"include" => Keyword::Include,
        b"let" => Keyword::Let,
        b"multiclass" => Keyword::Multiclass,
        b"then" => Keyword::Then,
        _ => return None,
    })
}

/// A string that is not closed ends with its line.
fn string_length(rest: &[u8]) -> usize {
    let mut at = 1;
    loop {
        match &rest[at..] {
            [] | [b'\n' | b'\r', ..] => return at,
            [b'"', ..] => return at + 1,
            [b'\\', b'"' | b'\\', ..] => at += 2,
            _ => at += 1,
        }
    }
}

fn comment_length(rest: &[u8]) -> Option<usize> {
    let line = || memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    match rest {
        [b'/', b'/', ..] => Some(line()),
        [b'/', b'*', ..] => Some(block_comment_length(rest)),
        [b'#', name @ ..] => matches!(
            word(name),
            b"define" | b"ifdef" | b"ifndef" | b"else" | b"endif"
        )
        .then(line),
        _ => None,
    }
}

fn block_comment_length(rest: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 && at < rest.len() {
        match &rest[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}

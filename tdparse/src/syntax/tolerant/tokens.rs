//! Runs the lexer over any text, and keeps what the evaluator drops: comments, preprocessor lines
//! and malformed tokens.

use std::ops::Range;

use itertools::Itertools;

use crate::diagnostic::{Fault, Sequel};
use crate::syntax::directive::Word;
use crate::syntax::lexer::Lexer;
use crate::syntax::token::{Keyword, Kind, NoSymbols};

/// What a [`Token`] is. An unfinished one, such as a string with no closing quote, has the kind that
/// it would have when finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, or a reserved word such as `int` or `true` that does not affect where statements end.
    Word,
    /// A word that starts or divides a statement. No value contains one.
    Keyword(Keyword),
    /// An integer, with its sign.
    Number,
    /// `!name`
    Operator,
    /// `$name`
    Label,
    /// `"text"`
    String,
    /// `[{ text }]`
    Code,
    /// One of `- + [ ] { } ( ) < > : ; , . = ? #`.
    Punct(u8),
    /// `...`
    Ellipsis,
    /// A character that starts no token.
    Invalid,
    /// What lies before the first token and after the last.
    End,
}

/// A token and its place.
#[derive(Clone, Debug)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its offsets in the text.
    pub bytes: Range<usize>,
}

/// A preprocessor line, without any comment that follows it.
#[derive(Clone, Debug)]
pub struct Directive {
    /// Which directive it is.
    pub word: Word,
    /// The macro's name. Empty for `#else` and `#endif`.
    pub name: Range<usize>,
    /// From the `#` to the end of the name.
    pub bytes: Range<usize>,
}

/// Everything in a text except whitespace. Each list is in the order of the text.
#[derive(Default)]
pub(crate) struct Lexed {
    pub(crate) tokens: Vec<Token>,
    pub(crate) comments: Vec<Range<usize>>,
    pub(crate) directives: Vec<Directive>,
    /// The first error, if any token, comment or directive is malformed.
    pub(crate) fault: Option<Fault>,
}

impl Lexed {
    pub(crate) fn new(text: &[u8]) -> Self {
        let mut lexed = Self::default();
        let mut lexer = Lexer::new(text);
        loop {
            let starts_line = match lexer.skip_trivia_with(|it| lexed.comments.push(it)) {
                Ok(starts_line) => starts_line,
                Err(unclosed) => {
                    let start = unclosed.span().unwrap_or_default().start as usize;
                    lexed.comments.push(start..text.len());
                    lexed.fault.get_or_insert(unclosed);
                    return lexed;
                }
            };
            let start = lexer.at;
            let token = lexer.token_after_trivia(starts_line, &mut NoSymbols);
            let kind = match token.map(|token| token.kind) {
                Ok(Kind::End) => return lexed,
                Ok(Kind::Directive) => {
                    lexed.add_directive(&mut lexer, start);
                    continue;
                }
                Ok(kind) => kind.into(),
                Err(fault) => {
                    if fault.is_followed_by(Sequel::Halt) {
                        lexer.at = text.len();
                    }
                    lexed.fault.get_or_insert(fault);
                    malformed_kind(text[start])
                }
            };
            let bytes = start..lexer.at;
            lexed.tokens.push(Token { kind, bytes });
        }
    }

    /// Reads the directive whose `#` is at `start`. A malformed one is skipped like a comment.
    fn add_directive(&mut self, lexer: &mut Lexer<'_>, start: usize) {
        match lexer.directive() {
            Ok(Some(directive)) => {
                // Go back, so that comments at the end of the line are collected too.
                lexer.at = directive.span.end as usize;
                self.directives.push(Directive {
                    word: directive.word,
                    name: lexer.at - directive.name.len()..lexer.at,
                    bytes: start..lexer.at,
                });
            }
            malformed => {
                self.fault = self.fault.take().or(malformed.err());
                lexer.skip_line();
                self.comments.push(start..lexer.at);
            }
        }
    }

    /// The offsets of the tokens and directives, which are all that evaluation depends on.
    pub(crate) fn code(&self) -> impl Iterator<Item = Range<usize>> {
        let tokens = self.tokens.iter().map(|token| token.bytes.clone());
        let directives = self.directives.iter().map(|it| it.bytes.clone());
        tokens.merge_by(directives, |first, second| first.start < second.start)
    }
}

impl From<Kind> for TokenKind {
    fn from(kind: Kind) -> Self {
        use Keyword::{Else, In, Include, Then};
        match kind {
            Kind::Keyword(keyword @ (Else | In | Include | Then)) => Self::Keyword(keyword),
            Kind::Keyword(keyword) if keyword.starts_statement() => Self::Keyword(keyword),
            Kind::Keyword(_) | Kind::Ident(_) => Self::Word,
            Kind::Int(_) | Kind::Binary { .. } => Self::Number,
            Kind::String(_) => Self::String,
            Kind::Code(_) => Self::Code,
            Kind::Label(_) => Self::Label,
            Kind::Operator(_) => Self::Operator,
            Kind::Punct(byte) => Self::Punct(byte),
            Kind::Ellipsis => Self::Ellipsis,
            Kind::Directive | Kind::Invalid => Self::Invalid,
            Kind::End => Self::End,
        }
    }
}

/// The kind of a token that the lexer has rejected, going by its first byte.
fn malformed_kind(first: u8) -> TokenKind {
    match first {
        b'"' => TokenKind::String,
        b'[' => TokenKind::Code,
        b'!' => TokenKind::Operator,
        b'$' => TokenKind::Label,
        b'0'..=b'9' | b'-' | b'+' => TokenKind::Number,
        _ => TokenKind::Invalid,
    }
}

/// The offset at which `new` first differs from `old` in more than comments and whitespace.
pub fn first_edit(old: &[u8], new: &[u8]) -> Option<usize> {
    if old == new {
        return None;
    }
    let (before, after) = (Lexed::new(old), Lexed::new(new));
    let mut before = before.code().map(|bytes| &old[bytes]);
    let edited = (after.code()).find(|bytes| before.next() != Some(&new[bytes.clone()]));
    match edited {
        Some(bytes) => Some(bytes.start),
        None => before.next().map(|_| new.len()),
    }
}

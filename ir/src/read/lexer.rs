//! Text to tokens, with every bracket matched.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until, take_while, take_while1};
use nom::character::complete::{char, digit1, multispace1, one_of};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::{IResult, Parser};

use super::{Span, SyntaxError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword, a type such as `i32`, or a number.
    Word,
    String,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `name:`
    Label,
    /// `!name`, `!0`, or the `!` before a list or a string.
    Metadata,
    /// `#0`
    AttributeGroup,
    /// `$comdat`, `^0` or `#dbg_value`.
    OtherName,
    Open(u8),
    Close,
    Punctuation(u8),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
    /// How many tokens it stands for: 1, or for an opening bracket all up to its closing one.
    pub(super) extent: usize,
}

pub(super) fn lex(text: &[u8]) -> Result<Vec<Token>, SyntaxError> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut rest = skip_trivia(text);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let error = |message| SyntaxError {
            message,
            span: start..start + 1,
        };
        let (after, kind) = token(rest).map_err(|_| error(unreadable(rest)))?;
        match kind {
            Kind::Open(_) => open.push(tokens.len()),
            Kind::Close => {
                let opener = open.pop().filter(|&at| closes(rest[0], tokens[at].kind));
                let opener = opener.ok_or_else(|| error("this bracket has no match"))?;
                tokens[opener].extent = tokens.len() + 1 - opener;
            }
            _ => {}
        }
        let span = start..text.len() - after.len();
        tokens.push(Token {
            kind,
            span,
            extent: 1,
        });
        rest = skip_trivia(after);
    }
    match open.pop() {
        Some(at) => Err(SyntaxError {
            message: "this bracket is never closed",
            span: tokens[at].span.clone(),
        }),
        None => Ok(tokens),
    }
}

fn closes(bracket: u8, opener: Kind) -> bool {
    use Kind::Open;
    matches!(
        (opener, bracket),
        (Open(b'('), b')') | (Open(b'['), b']') | (Open(b'{'), b'}') | (Open(b'<'), b'>')
    )
}

fn unreadable(rest: &[u8]) -> &'static str {
    match rest {
        [b'"', ..] | [b'%' | b'@', b'"', ..] => "this string is never closed",
        [b'%' | b'@', ..] => "expected a name after this",
        [b'/', b'*', ..] => "this comment is never closed",
        _ => "this character has no meaning in LLVM IR",
    }
}

fn skip_trivia(input: &[u8]) -> &[u8] {
    let line_comment = recognize((char(';'), take_till(is_line_break)));
    let block_comment = recognize((tag("/*"), take_until("*/"), tag("*/")));
    let trivia: IResult<&[u8], usize> =
        many0_count(alt((multispace1, line_comment, block_comment))).parse(input);
    trivia.map_or(input, |(rest, _)| rest)
}

/// The token at the start of `input`, which is not empty.
fn token(input: &[u8]) -> IResult<&[u8], Kind> {
    let (first, rest) = (input[0], &input[1..]);
    match first {
        b'(' | b'[' | b'{' | b'<' => Ok((rest, Kind::Open(first))),
        b')' | b']' | b'}' | b'>' => Ok((rest, Kind::Close)),
        b',' | b'=' | b'*' | b'|' | b':' => Ok((rest, Kind::Punctuation(first))),
        b'%' => value(Kind::Local, name).parse(rest),
        b'@' => value(Kind::Global, name).parse(rest),
        b'!' => {
            let name = take_while(|byte| is_name_byte(byte) || byte == b'\\');
            value(Kind::Metadata, name).parse(rest)
        }
        _ => alt((
            value(Kind::Label, (name, char(':'))),
            value(Kind::AttributeGroup, (char('#'), digit1)),
            value(Kind::OtherName, (one_of("$^#"), name)),
            value(Kind::String, string),
            value(Kind::Word, word),
        ))
        .parse(input),
    }
}

/// A lone CR ends a comment too.
pub(crate) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_')
}

fn name(input: &[u8]) -> IResult<&[u8], &[u8]> {
    alt((take_while1(is_name_byte), string)).parse(input)
}

/// IR has no `\"`, so a string ends at the next quote.
fn string(input: &[u8]) -> IResult<&[u8], &[u8]> {
    recognize((char('"'), take_till(|byte| byte == b'"'), char('"'))).parse(input)
}

fn word(input: &[u8]) -> IResult<&[u8], &[u8]> {
    let part = || take_while1(is_name_byte);
    let exponent = (char('+'), part());
    recognize((opt(char('+')), part(), opt(exponent))).parse(input)
}

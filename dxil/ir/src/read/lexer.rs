//! Text to tokens, with every bracket matched and every name interned.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until, take_while, take_while1};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize, value};
use nom::{IResult, Parser};

use super::{Name, Names, Span, SyntaxError};

/// The first bytes of bitcode, bare or in its wrapper.
const BITCODE: [&[u8]; 2] = [b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    start: u32,
    end: u32,
    /// The bits of its name, or for an opening bracket the number of tokens up to its closing one.
    detail: u32,
}

// A large module has tens of millions of tokens.
const _: () = assert!(size_of::<Token>() == 16);

impl Token {
    pub(super) fn span(self) -> Span {
        self.start as usize..self.end as usize
    }

    /// How many tokens it stands for: 1, or for an opening bracket its whole group.
    pub(super) fn extent(self) -> u32 {
        match self.kind {
            Kind::Open(_) => self.detail,
            _ => 1,
        }
    }

    pub(super) fn name(self) -> Option<Name> {
        use Kind::{AttributeGroup, Global, Label, Local, Metadata};
        matches!(
            self.kind,
            Local | Global | Label | Metadata | AttributeGroup
        )
        .then_some(Name::from_bits(self.detail))
    }
}

/// A text and its tokens. All else that is read borrows from this.
pub(crate) struct Lexed<'a> {
    pub(super) text: &'a [u8],
    pub(super) tokens: Vec<Token>,
    pub(super) names: Names<'a>,
}

impl<'a> Lexed<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Result<Self, SyntaxError> {
        let error = |message, start| SyntaxError {
            message,
            span: start..start + 1,
        };
        if BITCODE.iter().any(|magic| text.starts_with(magic)) {
            return Err(error("this is bitcode: `llvm-dis` turns it into text", 0));
        } else if i32::try_from(text.len()).is_err() {
            return Err(error("a module must be smaller than 2 GiB", 0));
        }
        let mut names = Names::default();
        let mut tokens: Vec<Token> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        let mut rest = skip_trivia(text);
        while !rest.is_empty() {
            let start = text.len() - rest.len();
            let (after, kind) = token(rest).map_err(|_| error(unreadable(rest), start))?;
            let end = text.len() - after.len();
            let mut detail = 0;
            match kind {
                Kind::Open(_) => open.push(tokens.len()),
                Kind::Close => {
                    let opener = open.pop().filter(|&at| closes(rest[0], tokens[at].kind));
                    let opener = opener.ok_or_else(|| error("this bracket has no match", start))?;
                    tokens[opener].detail = (tokens.len() + 1 - opener) as u32;
                }
                Kind::Local | Kind::Global | Kind::Metadata | Kind::AttributeGroup => {
                    detail = names.intern(&text[start + 1..end]).bits();
                }
                Kind::Label => detail = names.intern(&text[start..end - 1]).bits(),
                _ => {}
            }
            tokens.push(Token {
                kind,
                start: start as u32,
                end: end as u32,
                detail,
            });
            rest = skip_trivia(after);
        }
        match open.pop() {
            Some(at) => Err(error(
                "this bracket is never closed",
                tokens[at].span().start,
            )),
            None => Ok(Self {
                text,
                tokens,
                names,
            }),
        }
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

fn skip_trivia(mut input: &[u8]) -> &[u8] {
    loop {
        input = input.trim_ascii_start();
        let comment: IResult<&[u8], &[u8]> = match input.first() {
            Some(b';') => take_till(is_line_break).parse(input),
            Some(b'/') => recognize((tag("/*"), take_until("*/"), tag("*/"))).parse(input),
            _ => return input,
        };
        match comment {
            Ok((rest, _)) => input = rest,
            Err(_) => return input,
        }
    }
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
        b'#' | b'$' | b'^' => alt((
            value(Kind::Label, (name, char(':'))),
            value(Kind::AttributeGroup, (char('#'), digit1)),
            value(Kind::OtherName, (one_of("$^#"), name)),
        ))
        .parse(input),
        b'"' => string(input).map(|(rest, _)| label_or(Kind::String, rest)),
        _ => word(input).map(|(rest, _)| label_or(Kind::Word, rest)),
    }
}

fn label_or(kind: Kind, rest: &[u8]) -> (&[u8], Kind) {
    match rest {
        [b':', rest @ ..] => (rest, Kind::Label),
        _ => (rest, kind),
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

//! The grammar of preprocessor lines.

use memchr::{memchr2, memrchr2};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::space0;
use nom::combinator::{all_consuming, eof, peek, value, verify};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::lexer::{Lexer, is_word_part, is_word_start};
use crate::diagnostic::Fault;
use crate::span::Span;

/// The word after the `#` of a preprocessor line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// `#define`
    Define,
    /// `#ifdef`
    Ifdef,
    /// `#ifndef`
    Ifndef,
    /// `#else`
    Else,
    /// `#endif`
    Endif,
}

pub(super) struct Directive<'a> {
    pub(super) word: Word,
    /// Empty for `#else` and `#endif`.
    pub(super) name: &'a [u8],
    pub(super) span: Span,
}

fn word(input: &[u8]) -> IResult<&[u8], Word, ()> {
    let words = alt((
        value(Word::Define, tag("define")),
        value(Word::Ifdef, tag("ifdef")),
        value(Word::Ifndef, tag("ifndef")),
        value(Word::Else, tag("else")),
        value(Word::Endif, tag("endif")),
    ));
    // A byte past ASCII may start a no-break space, which is better reported as that.
    let blank = take_while1(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | 0x80..));
    let boundary = alt((eof, blank, tag("//"), tag("/*")));
    terminated(words, peek(boundary)).parse(input)
}

fn macro_name(input: &[u8]) -> IResult<&[u8], &[u8], ()> {
    let starts_well = |name: &[u8]| name.first().is_some_and(|&byte| is_word_start(byte));
    verify(take_while(is_word_part), starts_well).parse(input)
}

pub(crate) fn is_macro_name(name: &str) -> bool {
    all_consuming(macro_name).parse(name.as_bytes()).is_ok()
}

/// Whether what follows a `#` makes it a directive and not a paste.
pub(super) fn starts(after_hash: &[u8]) -> bool {
    word(after_hash).is_ok()
}

impl<'a> Lexer<'a> {
    /// Reads the rest of a line whose `#` has been read, if it is a directive.
    pub(super) fn directive(&mut self) -> Result<Option<Directive<'a>>, Fault> {
        let start = self.at - 1;
        let Ok((rest, word)) = word(self.rest()) else {
            return Ok(None);
        };
        self.at = self.text.len() - rest.len();
        let spelling = String::from_utf8_lossy(&self.text[start..self.at]);
        let (rest, name) = match word {
            _ if !self.peek(0).is_ascii() => {
                self.at += 1;
                return Err(self.stray(self.at - 1));
            }
            Word::Else | Word::Endif => (rest, &[][..]),
            _ => preceded(space0, macro_name)
                .parse(rest)
                .map_err(|_| self.fault(start, format!("`{spelling}` needs a macro name")))?,
        };
        self.at = self.text.len() - rest.len();
        let span = self.span_from(start);
        loop {
            match self.rest() {
                [] | [b'\n' | b'\r', ..] => return Ok(Some(Directive { word, name, span })),
                [b' ' | b'\t', ..] => self.at += 1,
                [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', ..] => self.skip_block_comment()?,
                _ => {
                    let extra = self.at;
                    self.skip_line();
                    let message = format!("only a comment may end a `{spelling}` line");
                    let fault = self.fault(extra, message);
                    return Err(match word {
                        Word::Define => fault.help("a macro has no value; `defvar` names one"),
                        _ => fault,
                    });
                }
            }
        }
    }

    /// Passes disabled lines up to the next conditional directive, or the end of the file.
    pub(super) fn next_conditional(&mut self) -> Result<Option<Directive<'a>>, Fault> {
        loop {
            self.skip_line();
            // A line with neither of these starts no directive and no comment of several lines.
            let plain = memchr2(b'#', b'*', self.rest()).unwrap_or(self.rest().len());
            self.at += memrchr2(b'\n', b'\r', &self.rest()[..plain]).unwrap_or(0);
            self.skip_trivia()?;
            match self.rest() {
                [] => return Ok(None),
                [b'#', rest @ ..] if word(rest).is_ok_and(|(_, word)| word != Word::Define) => {
                    self.at += 1;
                    return self.directive();
                }
                _ => {}
            }
        }
    }
}

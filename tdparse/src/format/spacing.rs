//! How many spaces go between two pieces on one line.

use super::outline::{Outline, Role};
use super::pieces::{Kind, Pieces};
use crate::syntax::tolerant::TokenKind::{self, Ellipsis, Number, Operator, Punct};

/// The fewest and the most spaces that are allowed. Between those, the author's choice stays.
#[derive(Clone, Copy)]
pub(super) struct Spaces(u8, u8);

impl Spaces {
    pub(super) fn nearest_to(self, written: usize) -> usize {
        written.min(self.1.into()).max(self.0.into())
    }
}

const NONE: Spaces = Spaces(0, 0);
const ONE: Spaces = Spaces(1, 1);
/// For places where LLVM's files use both styles widely, or where a space can change the tokens.
const OPTIONAL: Spaces = Spaces(0, 1);
const BEFORE_TRAILING_COMMENT: Spaces = Spaces(1, 2);

/// The spaces before `piece`, not counting indentation.
pub(super) fn before(piece: usize, pieces: &Pieces, outline: &Outline) -> Spaces {
    if pieces.starts_line(piece) {
        return NONE;
    }
    let (previous, context) = (outline.contexts[piece - 1], outline.contexts[piece]);
    let (Kind::Token(left), Kind::Token(right)) = (pieces[piece - 1].kind, pieces[piece].kind)
    else {
        let ends_line = piece + 1 == pieces.len() || pieces.starts_line(piece + 1);
        return match pieces[piece].kind {
            Kind::Comment if ends_line => BEFORE_TRAILING_COMMENT,
            _ => OPTIONAL,
        };
    };
    let is_operator = |piece: usize| pieces[piece].kind == Kind::Token(Operator);
    let opens_operands = |opening: usize| {
        // In `!cast<T>(`, the operator is before the `<`.
        let before = outline.contexts[opening - 1];
        match (before.role, before.bracket) {
            (Role::Closer, Some(angle)) if pieces[angle].is(b'<') => is_operator(angle - 1),
            _ => is_operator(opening - 1),
        }
    };
    let is_dag = |opening: usize| pieces[opening].is(b'(') && !opens_operands(opening);
    match (left, right) {
        (Punct(b'{'), Punct(b'}')) => NONE,
        (_, Punct(b',' | b';')) => NONE,
        _ if previous.role == Role::Frame || matches!(context.role, Role::Frame | Role::Start) => {
            ONE
        }
        // Without the space, `[ {` would start a code block.
        (Punct(b'['), Punct(b'{')) | (Punct(b'}'), Punct(b']')) => OPTIONAL,
        (Punct(b'{'), _) | (_, Punct(b'}')) => OPTIONAL,
        (Punct(b'(' | b'[' | b'<' | b'.'), _) | (_, Punct(b')' | b']' | b'>' | b'<' | b'.')) => {
            NONE
        }
        (Punct(b','), _) => ONE,
        (Punct(b':'), TokenKind::Label) => NONE,
        (_, Punct(b':')) => match context.bracket {
            None => ONE,
            Some(opening) if is_dag(opening) => NONE,
            Some(_) => OPTIONAL,
        },
        (Punct(b':'), _) => ONE,
        (Punct(b'='), _) | (_, Punct(b'=')) => match context.bracket {
            // A named argument, as opposed to a default in the declaration `<int x = 1>`.
            Some(_) if is_named_argument(piece - usize::from(left == Punct(b'=')), pieces) => {
                OPTIONAL
            }
            _ => ONE,
        },
        (TokenKind::Keyword(_), _) | (_, TokenKind::Keyword(_)) => ONE,
        (Punct(b'#' | b'-' | b'+') | Ellipsis, _) | (_, Punct(b'#' | b'-' | b'+') | Ellipsis) => {
            OPTIONAL
        }
        (_, Punct(b'(')) if opens_operands(piece) => NONE,
        // After the operator of a dag comes an argument. Anywhere else, these select part of a
        // value, or are the `-0` of the range `7-0`.
        (_, Punct(b'[' | b'{') | Number) if context.bracket.is_some_and(is_dag) => {
            if right == Number { ONE } else { OPTIONAL }
        }
        (_, Punct(b'[' | b'{')) => NONE,
        (_, Number) => OPTIONAL,
        _ => ONE,
    }
}

fn is_named_argument(equals: usize, pieces: &Pieces) -> bool {
    let before_name = &pieces[equals - 2];
    before_name.is(b'<') || before_name.is(b',') || before_name.kind == Kind::Comment
}

//! The operands of instructions, and what a constant among them holds.

use super::instruction::{ElementAddress, starts_expression};
use super::lexer::Kind;
use super::tokens::Tokens;
use super::types::starts_type;
use super::{Name, SyntaxError, Type};

/// A value as it is written: a name, a literal, an aggregate or a constant expression.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Operand<'a>(pub(crate) Tokens<'a>);

/// An operand with its type.
#[derive(Clone)]
pub(crate) struct Typed<'a> {
    pub(crate) ty: Type,
    pub(crate) operand: Operand<'a>,
}

impl<'a> Typed<'a> {
    /// Reads a type, any attributes, and a value.
    pub(super) fn read(tokens: &mut Tokens<'a>) -> Result<Self, SyntaxError> {
        let is_metadata = tokens.is_word(&["metadata"]);
        let ty = Type::read(tokens).ok_or_else(|| tokens.error("expected an operand's type"))?;
        let operand = match is_metadata {
            true => Operand(tokens.eat_while(|_| true)),
            false => Operand::read(tokens)?,
        };
        Ok(Self { ty, operand })
    }
}

impl<'a> Operand<'a> {
    /// Reads any attributes, and a value.
    pub(super) fn read(tokens: &mut Tokens<'a>) -> Result<Self, SyntaxError> {
        while !starts_value(*tokens) {
            if tokens.is_empty() || starts_type(*tokens) {
                return Err(tokens.error("expected a value after the type"));
            }
            tokens.eat_word(&["align"]);
            tokens.bump();
        }
        let start = *tokens;
        let head = tokens.bump();
        if head.is_word(&["c", "dso_local_equivalent", "no_cfi"]) {
            tokens.bump();
        } else if starts_expression(start) {
            tokens.eat_while(|rest| matches!(rest.kind(), Some(Kind::Word | Kind::Open(b'('))));
        } else if head.kind() == Some(Kind::Word) {
            // As in `splat (float 1.0)` and `-nan(0x2A)`.
            tokens.eat_group(b'(');
        }
        Ok(Self(start.until(*tokens)))
    }

    pub(crate) fn local(self) -> Option<Name> {
        self.0.name(Kind::Local)
    }

    pub(crate) fn global(self) -> Option<Name> {
        self.0.name(Kind::Global)
    }

    /// Whether it is `undef` or `poison`.
    pub(crate) fn is_undefined(self) -> bool {
        self.0.is_word(&["undef", "poison"])
    }

    pub(crate) fn is_zero_initializer(self) -> bool {
        self.0.is_word(&["zeroinitializer"])
    }

    /// The value of an integer literal, as it is written: `i8 255` is not -1.
    pub(crate) fn integer(self) -> Option<i64> {
        match self.0.word() {
            b"true" => Some(1),
            b"false" | b"zeroinitializer" => Some(0),
            [b'u' | b's', b'0', b'x', digits @ ..] => Some(hexadecimal(digits)? as i64),
            _ => self.0.number::<i128>().map(|wide| wide as i64),
        }
    }

    /// The value of a literal of the floating-point type that has `bits`.
    pub(crate) fn float(self, bits: u32) -> Option<f64> {
        match (self.0.word(), bits) {
            (b"zeroinitializer", _) => Some(0.0),
            ([b'0', b'x', b'H', digits @ ..], _) | ([b'f', b'0', b'x', digits @ ..], 16) => {
                Some(half(hexadecimal(digits)?))
            }
            ([b'f', b'0', b'x', digits @ ..], 32) => {
                Some(f32::from_bits(hexadecimal(digits)? as u32).into())
            }
            ([b'f', b'0', b'x', digits @ ..] | [b'0', b'x', digits @ ..], _) => {
                hexadecimal(digits).map(f64::from_bits)
            }
            ([.., b'n', b'a', b'n'], _) => Some(f64::NAN),
            _ => self.0.number(),
        }
    }

    /// The lanes, fields or elements of a constant that lists them.
    pub(crate) fn parts(self) -> Option<impl Iterator<Item = Option<Typed<'a>>>> {
        let mut tokens = self.0;
        let mut inside = [b'<', b'[', b'{']
            .iter()
            .find_map(|&bracket| tokens.eat_group(bracket))?;
        // A part is a type and a value, so one group alone is the inside of a packed struct.
        if inside.rest().is_empty() {
            inside = inside.eat_group(b'{').unwrap_or(inside);
        }
        Some(inside.split().map(|mut part| Typed::read(&mut part).ok()))
    }

    /// The lane, field or element at `index`, of a constant that shows it.
    pub(crate) fn part(self, index: u32) -> Option<Self> {
        let mut tokens = self.0;
        let part = if self.is_undefined() || self.is_zero_initializer() {
            return Some(self);
        } else if tokens.eat_word(&["splat"]) {
            Typed::read(&mut tokens.eat_group(b'(')?).ok()
        } else {
            self.parts()?.nth(index as usize)?
        };
        part.map(|part| part.operand)
    }

    /// The constant expression `getelementptr (...)`.
    pub(crate) fn element_address(self) -> Option<ElementAddress<'a>> {
        let inside = self.expression(&["getelementptr"])?;
        ElementAddress::read(inside).ok()
    }

    /// The operand of a constant expression that gives one pointer another type.
    pub(crate) fn cast_source(self) -> Option<Self> {
        let mut inside = self.expression(&["bitcast", "addrspacecast"])?;
        Some(Typed::read(&mut inside).ok()?.operand)
    }

    fn expression(self, opcodes: &[&str]) -> Option<Tokens<'a>> {
        let last = self.0.is_word(opcodes).then(|| self.0.steps().last());
        last.flatten()?.eat_group(b'(')
    }
}

fn starts_value(tokens: Tokens<'_>) -> bool {
    match tokens.word() {
        [b'0'..=b'9' | b'-' | b'+', ..] | [b'f' | b's' | b'u', b'0', b'x', ..] => true,
        b"true"
        | b"false"
        | b"null"
        | b"none"
        | b"undef"
        | b"poison"
        | b"zeroinitializer"
        | b"splat"
        | b"c"
        | b"blockaddress"
        | b"dso_local_equivalent"
        | b"no_cfi"
        | b"ptrauth" => true,
        [] => matches!(
            tokens.kind(),
            Some(Kind::Local | Kind::Global | Kind::Open(b'<' | b'[' | b'{'))
        ),
        _ => starts_expression(tokens),
    }
}

fn hexadecimal(digits: &[u8]) -> Option<u64> {
    u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

/// The number whose 16 bits are `bits`.
fn half(bits: u64) -> f64 {
    let fraction = (bits & 0x3FF) as f64;
    let magnitude = match (bits >> 10 & 0x1F) as i32 {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits & 0x8000 == 0 {
        magnitude
    } else {
        -magnitude
    }
}

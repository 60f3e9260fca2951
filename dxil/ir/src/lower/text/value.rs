//! The values that the dispatcher builds with.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;
use tdrs_emitter::dispatch::Type;

use super::Added;
use crate::read::{Kind, Name, Operand};

#[derive(Clone, PartialEq)]
pub(in crate::lower) struct Value<'a> {
    pub(in crate::lower) ty: Type,
    pub(in crate::lower) form: Form<'a>,
}

#[derive(Clone, PartialEq)]
pub(in crate::lower) enum Form<'a> {
    Variable(Variable),
    /// A constant that stays as the input spells it.
    Written(Operand<'a>),
    Integer(i64),
    Float(f64),
    /// A struct of integers.
    Fields(Rc<[i64]>),
    /// A constant that lowering spells itself.
    Spelt(Rc<str>),
    Undef,
    Poison,
}

/// A value that has a name in the function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::lower) enum Variable {
    Original(Name),
    Added(Added),
}

impl<'a> Value<'a> {
    pub(in crate::lower) fn new(ty: Type, form: Form<'a>) -> Self {
        Self { ty, form }
    }

    pub(in crate::lower) fn word(value: u32) -> Self {
        Self::new(Type::I32, Form::Integer((value as i32).into()))
    }

    /// The constant `operand`. Integers take one form, so that equal ones compare equal.
    pub(super) fn constant(ty: Type, operand: Operand<'a>) -> Self {
        let is_scalar = ty.lanes().is_none();
        let form = match operand.integer() {
            Some(value) if is_scalar && ty.is_integer() => Form::Integer(value),
            _ if is_scalar && ty.is_float() && operand.is_zero_initializer() => Form::Float(0.0),
            _ => Form::Written(operand),
        };
        Self::new(ty, form)
    }

    pub(in crate::lower) fn variable(&self) -> Option<Variable> {
        match self.form {
            Form::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    pub(in crate::lower) fn added(&self) -> Option<Added> {
        match self.variable()? {
            Variable::Added(added) => Some(added),
            Variable::Original(_) => None,
        }
    }

    /// The low 32 bits of an integer literal.
    pub(in crate::lower) fn literal(&self) -> Option<u32> {
        match self.form {
            Form::Integer(value) => Some(value as u32),
            _ => None,
        }
    }

    /// The globals that a constant names.
    pub(super) fn globals(&self) -> impl Iterator<Item = Name> + use<'a> {
        let written = match self.form {
            Form::Written(operand) => Some(operand.0.mentions(Kind::Global)),
            _ => None,
        };
        written.into_iter().flatten()
    }

    pub(in crate::lower) fn is_undefined(&self) -> bool {
        match self.form {
            Form::Written(operand) => operand.is_undefined(),
            _ => matches!(self.form, Form::Undef | Form::Poison),
        }
    }
}

/// A constant, without its type. A variable has no name yet, and shows as nothing.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.form {
            Form::Variable(_) => Ok(()),
            Form::Written(operand) => operand.0.fmt(f),
            Form::Integer(value) if self.ty == Type::I1 => (value & 1 == 1).fmt(f),
            Form::Integer(value) => value.fmt(f),
            // LLVM reads a decimal number only with a dot, and a double's bits for any type.
            Form::Float(value) if *value == 0.0 || (1e-4..1e15).contains(&value.abs()) => {
                write!(f, "{value:?}")
            }
            Form::Float(value) => write!(f, "0x{:016X}", value.to_bits()),
            Form::Fields(values) => {
                let fields = self.ty.fields().iter().zip(values.iter());
                let fields =
                    fields.format_with(", ", |(ty, value), f| f(&format_args!("{ty} {value}")));
                write!(f, "{{ {fields} }}")
            }
            Form::Spelt(spelling) => f.write_str(spelling),
            Form::Undef => f.write_str("undef"),
            Form::Poison => f.write_str("poison"),
        }
    }
}

/// The number nearest to `value` that the type `ty` has.
pub(super) fn rounded(value: f64, ty: &Type) -> f64 {
    const HALF_FRACTION_BITS: i32 = 10;
    const HALF_LEAST_EXPONENT: i32 = -14;
    const HALF_MAX: f64 = 65504.0;
    match ty {
        _ if value.is_nan() => f64::NAN,
        Type::Float => (value as f32).into(),
        Type::Half if value.is_finite() => {
            let exponent = (value.to_bits() >> 52 & 0x7FF) as i32 - 1023;
            let step = 2f64.powi(exponent.max(HALF_LEAST_EXPONENT) - HALF_FRACTION_BITS);
            match (value / step).round_ties_even() * step {
                beyond if beyond.abs() > HALF_MAX => f64::INFINITY.copysign(value),
                nearest => nearest,
            }
        }
        _ => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_rounds_to_the_nearest() {
        for (value, nearest) in [
            (0.1, 0.099_975_585_937_5),
            (2049.0, 2048.0),
            (2051.0, 2052.0),
            (65519.0, 65504.0),
            (-65520.0, f64::NEG_INFINITY),
            (4e-8, 2f64.powi(-24)),
            (2e-8, 0.0),
        ] {
            assert_eq!(rounded(value, &Type::Half), nearest);
        }
    }
}

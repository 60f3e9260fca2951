//! Values and literals, and how an operand gets the type that its place needs.

use tdrs_ssa as ssa;

use super::{BOOL, Code, F32, I32, I64, Result, Type, U32, U64, VOID, mistake};

/// The result of an operation. It can be used until the end of the branch or loop that computed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(super) ir: ssa::Value,
    pub(super) ty: Type,
    pub(super) home: Home,
}

impl Value {
    /// Its type.
    pub fn ty(self) -> Type {
        self.ty
    }
}

/// Where something was made, and so where it can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Home {
    pub(super) shader: u32,
    /// The function and the scope within it, unless the whole shader can use it.
    pub(super) scope: Option<(usize, usize)>,
}

/// A [`Value`] or a literal: a Rust number, a `bool`, or an array of two to four numbers. A literal
/// takes the type of the values beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand(pub(super) Source);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Value(Value),
    /// Its lanes, and the type that it has where nothing else decides that.
    Literal([Number; 4], Type),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Number {
    Integer(i128),
    Float(f64),
}

/// A coordinate of a thread or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The first.
    X,
    /// The second.
    Y,
    /// The third.
    Z,
}

impl From<Axis> for Operand {
    fn from(axis: Axis) -> Self {
        (axis as u32).into()
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Self(Source::Value(value))
    }
}

macro_rules! literals {
    ($($rust:ty: $ty:ident, $number:ident;)*) => {$(
        impl From<$rust> for Operand {
            fn from(literal: $rust) -> Self {
                Self(Source::Literal([Number::$number(literal.into()); 4], $ty))
            }
        }

        impl<const LANES: usize> From<[$rust; LANES]> for Operand {
            fn from(literal: [$rust; LANES]) -> Self {
                const { assert!(1 <= LANES && LANES <= 4, "a literal has 1 to 4 lanes") };
                let lanes = std::array::from_fn(|lane| Number::$number(literal[lane % LANES].into()));
                Self(Source::Literal(lanes, $ty.vector(LANES as u32)))
            }
        }
    )*};
}

literals! {
    bool: BOOL, Integer;
    i32: I32, Integer;
    u32: U32, Integer;
    i64: I64, Integer;
    u64: U64, Integer;
    f32: F32, Float;
    f64: F32, Float;
}

impl Operand {
    pub(super) fn ty(self) -> Type {
        match self.0 {
            Source::Value(value) => value.ty,
            Source::Literal(_, ty) => ty,
        }
    }

    pub(super) fn is_literal(self) -> bool {
        matches!(self.0, Source::Literal(..))
    }

    /// Of several operands, the least decides their type: a value, or else a floating-point literal.
    pub(super) fn precedence(self) -> (bool, bool) {
        (
            self.is_literal(),
            self.is_literal() && !self.ty().is_float(),
        )
    }

    /// The number of a literal scalar integer.
    pub(super) fn integer(self) -> Option<i128> {
        match self.0 {
            Source::Literal([Number::Integer(number), ..], ty) if ty.lanes() == 1 => Some(number),
            _ => None,
        }
    }
}

/// What a parameter takes or a method gives. See `defs/Methods.td`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Anything,
    Numbers,
    Floats,
    Integers,
    /// Integers or `bool`s.
    Bits,
    /// One lane of the shared type.
    Lane,
    /// This scalar, in as many lanes as the shared type has.
    Each(Type),
    Exactly(Type),
}

impl Kind {
    pub(super) fn given(self, shared: Type) -> Type {
        match self {
            Self::Lane => shared.scalar(),
            Self::Each(scalar) => scalar.vector(shared.lanes()),
            Self::Exactly(ty) => ty,
            _ => shared,
        }
    }

    /// What it takes, if `ty` is not among that.
    fn refusal(self, ty: Type) -> Option<&'static str> {
        match self {
            Self::Numbers if ty.is_bool() => Some("numbers"),
            Self::Floats if !ty.is_float() => Some("floating-point numbers"),
            Self::Integers if !ty.is_integer() => Some("integers"),
            Self::Bits if ty.is_float() => Some("integers or bools"),
            _ => None,
        }
    }

    fn shares_type(self) -> bool {
        !matches!(self, Self::Each(_) | Self::Exactly(_))
    }
}

impl Code<'_> {
    /// Makes values of `operands`, and gives the type that those of a shared kind then have.
    pub(super) fn arguments<const N: usize>(
        &mut self,
        operands: [Operand; N],
        kinds: [Kind; N],
    ) -> Result<([Value; N], Type)> {
        let sharing = || operands.iter().zip(kinds).filter(|it| it.1.shares_type());
        let leader = sharing().min_by_key(|it| it.0.precedence());
        let scalar = match leader {
            Some((it, Kind::Floats)) if it.is_literal() => F32,
            Some((it, _)) => it.ty().scalar(),
            None => VOID,
        };
        let with_lanes = operands
            .iter()
            .zip(kinds)
            .filter(|it| !matches!(it.1, Kind::Exactly(_)));
        let shared = scalar.vector(with_lanes.map(|it| it.0.ty().lanes()).max().unwrap_or(1));
        if let Some(wanted) = sharing().find_map(|it| it.1.refusal(shared)) {
            return mistake(format!("takes {wanted}, not `{shared}`"));
        }
        let mut values = [self.nothing(); N];
        for ((value, operand), kind) in values.iter_mut().zip(operands).zip(kinds) {
            *value = self.value_as(operand, kind.given(shared))?;
        }
        Ok((values, shared))
    }

    /// `operand` with the type that it has by itself.
    pub(super) fn value(&mut self, operand: Operand) -> Result<Value> {
        self.value_as(operand, operand.ty())
    }

    /// `operand` as the type `ty`. A scalar fills every lane, but no value changes its scalar type.
    pub(super) fn value_as(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let own = operand.ty();
        if own == VOID {
            return mistake("was given the result of something that gives nothing");
        }
        let fits = match operand.0 {
            Source::Value(value) => self
                .check_home(value.home)
                .map(|()| own.scalar() == ty.scalar())?,
            Source::Literal(..) => {
                own.is_bool() == ty.is_bool() && (ty.is_float() || !own.is_float())
            }
        };
        if !fits || ![1, ty.lanes()].contains(&own.lanes()) {
            let advice = if own.lanes() == ty.lanes() {
                "; `cast` converts it"
            } else {
                ""
            };
            return mistake(format!("needs `{ty}` here, but was given `{own}`{advice}"));
        }
        match operand.0 {
            Source::Value(value) if own == ty => Ok(value),
            Source::Value(value) => self.join(ty, &vec![value.ir; ty.lanes() as usize]),
            Source::Literal(lanes, _) => {
                let constant = self.shader.literal(&lanes[..own.lanes() as usize], ty)?;
                Ok(self.shader.constant(constant, ty))
            }
        }
    }

    /// An index or a coordinate of `lanes` lanes, which may be signed or not.
    pub(super) fn index(&mut self, operand: Operand, lanes: u32) -> Result<Value> {
        if operand.ty().lanes() != lanes {
            let (wanted, own) = (U32.vector(lanes), operand.ty());
            return mistake(format!("needs `{wanted}` here, but was given `{own}`"));
        }
        let scalar = if operand.ty().is_signed() { I32 } else { U32 };
        self.value_as(operand, scalar.vector(lanes))
    }

    /// The scalars of `value`.
    pub(super) fn split(&mut self, value: Value) -> Vec<ssa::Value> {
        match value.ty.lanes() {
            1 => vec![value.ir],
            lanes => (0..lanes)
                .map(|lane| self.builder().part(value.ir, lane))
                .collect(),
        }
    }

    /// The value of the type `ty` that has these scalars.
    pub(super) fn join(&mut self, ty: Type, lanes: &[ssa::Value]) -> Result<Value> {
        let ir_type = self.shader.ir_type(ty)?;
        let ir = match *lanes {
            [only] => only,
            _ => self.builder().join(ir_type, lanes),
        };
        Ok(self.result(ir, ty))
    }
}

impl super::Shader {
    /// The constant of the type `ty` that has these lanes, or one number in every lane.
    pub(super) fn literal(&mut self, lanes: &[Number], ty: Type) -> Result<ssa::Constant> {
        let (whole, scalar) = (self.ir_type(ty)?, self.ir_type(ty.scalar())?);
        let end = 1i128 << (ty.bits() - u32::from(ty.is_signed()));
        let range = if ty.is_signed() { -end..end } else { 0..end };
        let lane = |&number| match number {
            Number::Float(number) => Ok(self.module.float(scalar, number)),
            Number::Integer(number) if ty.is_float() => {
                Ok(self.module.float(scalar, number as f64))
            }
            Number::Integer(number) if range.contains(&number) => {
                Ok(self.module.int(scalar, number))
            }
            Number::Integer(number) => {
                mistake(format!("was given {number}, which does not fit `{ty}`"))
            }
        };
        let constants: Vec<_> = lanes.iter().map(lane).collect::<Result<_>>()?;
        Ok(match *constants {
            [only] => self.module.splat(whole, only),
            _ => self.module.aggregate(whole, &constants),
        })
    }

    pub(super) fn constant(&self, constant: ssa::Constant, ty: Type) -> Value {
        Value {
            ir: constant.into(),
            ty,
            home: self.home(),
        }
    }
}

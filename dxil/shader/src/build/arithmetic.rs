//! Operators, comparisons, casts and the parts of vectors.

use tdrs_ssa::BinaryOp::*;
use tdrs_ssa::Op::{self, Binary, FCmp, ICmp};
use tdrs_ssa::{CastOp, FloatPredicate as F, IntPredicate as I};

use super::values::Kind;
use super::{BOOL, Code, I32, Operand, Result, Type, U32, Value, mistake};

/// Declares a method for each operator, with its instruction for floats, signed integers and others.
macro_rules! operators {
    ($($(#[$doc:meta])* $name:ident: $kind:ident => $float:expr, $signed:expr, $other:expr;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $name(&mut self, left: impl Into<Operand>, right: impl Into<Operand>) -> Result<Value> {
            let operands = [left.into(), right.into()];
            self.operator(stringify!($name), operands, Kind::$kind, [$float, $signed, $other])
        }
    )*};
}

/// Operators. Both operands have one type, but a scalar beside a vector stands in every lane.
#[allow(clippy::should_implement_trait)]
impl Code<'_> {
    operators! {
        /// `left + right`
        add: Numbers => Binary(FAdd), Binary(Add), Binary(Add);
        /// `left - right`
        sub: Numbers => Binary(FSub), Binary(Sub), Binary(Sub);
        /// `left * right`, lane by lane.
        mul: Numbers => Binary(FMul), Binary(Mul), Binary(Mul);
        /// `left / right`
        div: Numbers => Binary(FDiv), Binary(SDiv), Binary(UDiv);
        /// `left % right`, with the sign of `left`.
        rem: Numbers => Binary(FRem), Binary(SRem), Binary(URem);
        /// `left & right`, of integers or `bool`s.
        and: Bits => Binary(And), Binary(And), Binary(And);
        /// `left | right`, of integers or `bool`s.
        or: Bits => Binary(Or), Binary(Or), Binary(Or);
        /// `left ^ right`, of integers or `bool`s.
        xor: Bits => Binary(Xor), Binary(Xor), Binary(Xor);
        /// `left << right`. As in HLSL, only the low bits of `right` count.
        shl: Integers => Binary(Shl), Binary(Shl), Binary(Shl);
        /// `left >> right`, which keeps the sign of a signed integer.
        shr: Integers => Binary(AShr), Binary(AShr), Binary(LShr);
        /// `left == right`
        equal: Anything => FCmp(F::Oeq), ICmp(I::Eq), ICmp(I::Eq);
        /// `left != right`
        not_equal: Anything => FCmp(F::Une), ICmp(I::Ne), ICmp(I::Ne);
        /// `left < right`
        less: Numbers => FCmp(F::Olt), ICmp(I::Slt), ICmp(I::Ult);
        /// `left <= right`
        less_or_equal: Numbers => FCmp(F::Ole), ICmp(I::Sle), ICmp(I::Ule);
        /// `left > right`
        greater: Numbers => FCmp(F::Ogt), ICmp(I::Sgt), ICmp(I::Ugt);
        /// `left >= right`
        greater_or_equal: Numbers => FCmp(F::Oge), ICmp(I::Sge), ICmp(I::Uge);
    }

    #[track_caller]
    fn operator(
        &mut self,
        name: &str,
        operands: [Operand; 2],
        kind: Kind,
        ops: [Op; 3],
    ) -> Result<Value> {
        self.adding(name, |f| {
            let ([left, mut right], ty) = f.arguments(operands, [kind; 2])?;
            let op = ops[if ty.is_float() {
                0
            } else {
                2 - usize::from(ty.is_signed())
            }];
            match op {
                Binary(Shl | AShr | LShr) => right = f.and(right, ty.bits() - 1)?,
                Binary(SDiv | SRem | UDiv | URem) if operands[1].integer() == Some(0) => {
                    return mistake("divides by zero");
                }
                _ => {}
            }
            let ir = f.cursor().compute(op, &[left.ir, right.ir]);
            Ok(f.result(
                ir,
                if let Binary(_) = op {
                    ty
                } else {
                    BOOL.vector(ty.lanes())
                },
            ))
        })
    }

    /// `-x`
    #[track_caller]
    pub fn neg(&mut self, x: impl Into<Operand>) -> Result<Value> {
        self.adding("neg", |f| match x.into() {
            x if x.ty().is_float() => f.sub(-0.0, x),
            x => f.sub(0, x),
        })
    }

    /// `!x` of a `bool`, or `~x` of an integer.
    #[track_caller]
    pub fn not(&mut self, x: impl Into<Operand>) -> Result<Value> {
        self.adding("not", |f| {
            let ([x], ty) = f.arguments([x.into()], [Kind::Bits])?;
            let ir = f.cursor().binary_literal(Xor, x.ir, -1);
            Ok(f.result(ir, ty))
        })
    }

    /// `if_true` in the lanes where `condition` holds, and `if_false` in the others.
    #[track_caller]
    pub fn select(
        &mut self,
        condition: impl Into<Operand>,
        if_true: impl Into<Operand>,
        if_false: impl Into<Operand>,
    ) -> Result<Value> {
        let operands = [condition.into(), if_true.into(), if_false.into()];
        self.adding("select", |f| {
            let (values, ty) =
                f.arguments(operands, [Kind::Each(BOOL), Kind::Anything, Kind::Anything])?;
            let ir = f.cursor().compute(Op::Select, &values.map(|it| it.ir));
            Ok(f.result(ir, ty))
        })
    }

    /// A literal as a value of the type `ty`.
    #[track_caller]
    pub fn constant(&mut self, literal: impl Into<Operand>, ty: Type) -> Result<Value> {
        self.adding("constant", |f| f.value_as(literal.into(), ty))
    }

    /// Converts each lane of `x` to the scalar of `ty`, as a cast does in HLSL. If `ty` is a
    /// vector, `x` has as many lanes or is a scalar.
    #[track_caller]
    pub fn cast(&mut self, x: impl Into<Operand>, ty: Type) -> Result<Value> {
        self.adding("cast", |f| {
            let x = x.into();
            let lanes = if ty.lanes() == 1 {
                x.ty().lanes()
            } else {
                ty.lanes()
            };
            let (x, ty) = (f.value_as(x, x.ty().vector(lanes))?, ty.vector(lanes));
            if ty.is_bool() && !x.ty.is_bool() {
                return f.not_equal(x, 0);
            }
            let ir_type = f.shader.ir_type(ty)?;
            let op = match (x.ty.is_float(), ty.is_float()) {
                (true, true) if ty.bits() < x.ty.bits() => CastOp::FpTrunc,
                (true, true) => CastOp::FpExt,
                (true, false) if ty.is_signed() => CastOp::FpToSi,
                (true, false) => CastOp::FpToUi,
                (false, true) if x.ty.is_signed() => CastOp::SiToFp,
                (false, true) => CastOp::UiToFp,
                (false, false) if ty.bits() < x.ty.bits() => CastOp::Trunc,
                (false, false) if x.ty.is_signed() => CastOp::SExt,
                (false, false) => CastOp::ZExt,
            };
            let ir = f.builder().cursor.cast(op, x.ir, ir_type);
            Ok(f.result(ir, ty))
        })
    }

    /// Reads the bits of `x` as the type `ty`, as `asfloat` and `asuint` do. A scalar `ty` stands
    /// for as many lanes as those bits fill.
    #[track_caller]
    pub fn bitcast(&mut self, x: impl Into<Operand>, ty: Type) -> Result<Value> {
        self.adding("bitcast", |f| {
            let x = f.value(x.into())?;
            let bits = x.ty.bits() * x.ty.lanes();
            let ty = if ty.lanes() == 1 {
                ty.vector((bits / ty.bits().max(1)).max(1))
            } else {
                ty
            };
            let ir_type = f.shader.ir_type(ty)?;
            if x.ty.is_bool() || ty.is_bool() || ty.bits() * ty.lanes() != bits {
                return mistake(format!(
                    "needs numbers of one size, not `{}` and `{ty}`",
                    x.ty
                ));
            }
            let ir = f.cursor().cast(CastOp::Bitcast, x.ir, ir_type);
            Ok(f.result(ir, ty))
        })
    }

    /// A vector of all the lanes of `parts`, as `float4(position, 1)` is in HLSL:
    /// `f.vector(&[position.into(), 1.into()])`.
    #[track_caller]
    pub fn vector(&mut self, parts: &[Operand]) -> Result<Value> {
        self.adding("vector", |f| {
            let leader = parts.iter().min_by_key(|it| it.precedence());
            let scalar = leader.map_or(I32, |it| it.ty().scalar());
            let mut lanes = Vec::new();
            for &part in parts {
                let value = f.value_as(part, scalar.vector(part.ty().lanes()))?;
                lanes.extend(f.split(value));
            }
            f.join(scalar.vector(lanes.len() as u32), &lanes)
        })
    }

    /// The lanes of `vector` that `letters` name, from `xyzw` or `rgba`: `f.swizzle(color, "bgr")`.
    #[track_caller]
    pub fn swizzle(&mut self, vector: impl Into<Operand>, letters: &str) -> Result<Value> {
        self.adding("swizzle", |f| {
            let vector = f.value(vector.into())?;
            let all = f.split(vector);
            let lane = |letter: char| match "xyzw"
                .find(letter)
                .or("rgba".find(letter))
                .and_then(|it| all.get(it))
            {
                Some(&lane) => Ok(lane),
                None => mistake(format!("finds no lane `{letter}` in `{}`", vector.ty)),
            };
            let lanes: Vec<_> = letters.chars().map(lane).collect::<Result<_>>()?;
            f.join(vector.ty.vector(lanes.len() as u32), &lanes)
        })
    }

    /// The lane of `vector` at `index`, which may be computed.
    #[track_caller]
    pub fn lane(&mut self, vector: impl Into<Operand>, index: impl Into<Operand>) -> Result<Value> {
        self.adding("lane", |f| {
            let vector = f.value(vector.into())?;
            let index = f.index_below(index.into(), vector.ty.lanes())?;
            let ir = match (vector.ty.lanes(), f.shader.module.unsigned(index.ir)) {
                (1, _) => vector.ir,
                (_, Some(index)) => f.builder().part(vector.ir, index as u32),
                _ => f
                    .cursor()
                    .compute(Op::ExtractElement, &[vector.ir, index.ir]),
            };
            Ok(f.result(ir, vector.ty.scalar()))
        })
    }

    /// `vector` with `lane` in place of the one at `index`, which may be computed.
    #[track_caller]
    pub fn with_lane(
        &mut self,
        vector: impl Into<Operand>,
        index: impl Into<Operand>,
        lane: impl Into<Operand>,
    ) -> Result<Value> {
        self.adding("with_lane", |f| {
            let vector = f.value(vector.into())?;
            let index = f.index_below(index.into(), vector.ty.lanes())?;
            let lane = f.value_as(lane.into(), vector.ty.scalar())?;
            if vector.ty.lanes() == 1 {
                return Ok(lane);
            }
            let ir = f
                .cursor()
                .compute(Op::InsertElement, &[vector.ir, lane.ir, index.ir]);
            Ok(f.result(ir, vector.ty))
        })
    }

    /// An index, which if it is constant must be less than `length`.
    pub(super) fn index_below(&mut self, index: Operand, length: u32) -> Result<Value> {
        let value = self.index(index, 1)?;
        match self.shader.module.signed(value.ir) {
            Some(index) if !(0..length.into()).contains(&index) => mistake(format!(
                "was given the index {index}, but the length is {length}"
            )),
            _ => Ok(value),
        }
    }

    /// The position of the highest bit in the type of `x`, for `defs/Methods.td`.
    pub(super) fn highest_bit(&mut self, x: Value) -> Result<Value> {
        self.constant(x.ty.bits() - 1, U32)
    }
}

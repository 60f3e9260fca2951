//! A builder that computes each instruction and operation as it is asked for one.

use half::f16;
use tdrs_emitter::dispatch::*;

use crate::DXIL;

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// Its bits, with zeros above them.
    Integer(Type, u64),
    Float(Type, f64),
    Parts(Type, Vec<Value>),
}

pub(crate) fn bits(ty: &Type) -> u32 {
    ty.bits()
        .unwrap_or_else(|| ty.to_string()[1..].parse().unwrap())
}

pub(crate) fn odd(bits: u32) -> Type {
    Type::Other(format!("i{bits}"))
}

pub(crate) fn integer(ty: &Type, value: i128) -> Value {
    Value::Integer(ty.clone(), value as u64 & (u64::MAX >> (64 - bits(ty))))
}

pub(crate) fn float(ty: &Type, value: f64) -> Value {
    let rounded = match ty {
        Type::Half => half_value(half_bits(value)),
        Type::Float => f64::from(value as f32),
        _ => value,
    };
    Value::Float(ty.clone(), rounded)
}

pub(crate) fn boolean(value: bool) -> Value {
    integer(&Type::I1, value.into())
}

pub(crate) fn vector(lanes: impl IntoIterator<Item = Value>) -> Value {
    let lanes = Vec::from_iter(lanes);
    Value::Parts(lanes[0].ty().vector(lanes.len() as u32), lanes)
}

/// Rounds to odd first, since `f16::from_f64` drops the low bits that would break a near tie.
fn half_bits(value: f64) -> u64 {
    let (high, low) = (value.to_bits() >> 32, value.to_bits() as u32);
    f16::from_f64(f64::from_bits((high | u64::from(low != 0)) << 32))
        .to_bits()
        .into()
}

fn half_value(bits: u64) -> f64 {
    f16::from_bits(bits as u16).to_f64()
}

impl Value {
    pub(crate) fn ty(&self) -> Type {
        let (Self::Integer(ty, _) | Self::Float(ty, _) | Self::Parts(ty, _)) = self;
        ty.clone()
    }

    pub(crate) fn unsigned(&self) -> i128 {
        match self {
            Self::Integer(_, bits) => (*bits).into(),
            Self::Float(Type::Half, value) => half_bits(*value).into(),
            Self::Float(Type::Float, value) => (*value as f32).to_bits().into(),
            Self::Float(_, value) => value.to_bits().into(),
            Self::Parts(..) => panic!("{self:?} is no scalar"),
        }
    }

    pub(crate) fn signed(&self) -> i128 {
        let spare = 128 - bits(&self.ty());
        (self.unsigned() << spare) >> spare
    }

    pub(crate) fn real(&self) -> f64 {
        match self {
            Self::Float(_, value) => *value,
            _ => panic!("{self:?} is no float"),
        }
    }

    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Parts(_, parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }
}

/// What the intrinsic `llvm.<name>` gives in DXIL 1.`minor`.
#[track_caller]
pub(crate) fn run(name: &str, minor: u32, arguments: &[Value], result: &Type) -> Value {
    let target = Target::new(Version::new(1, minor), Stage::Compute);
    let mut machine = Machine {
        takes_vectors: minor >= 9,
    };
    let name = format!("llvm.{name}");
    let value = DXIL.lower(
        &mut machine,
        target,
        &name,
        arguments,
        result,
        Vectors::Keep,
    );
    value.unwrap_or_else(|error| panic!("{name}{arguments:?}: {error}"))
}

struct Machine {
    takes_vectors: bool,
}

impl Machine {
    fn by_lane(&self, operands: &[&Value], scalar: impl Fn(&[&Value]) -> Value) -> Value {
        let Some(count) = operands[0].ty().lanes() else {
            assert!(operands.iter().all(|it| it.ty().lanes().is_none()));
            return scalar(operands);
        };
        assert!(self.takes_vectors, "a vector before DXIL 1.9");
        assert!(operands.iter().all(|it| it.ty().lanes() == Some(count)));
        let lane = |at| scalar(&Vec::from_iter(operands.iter().map(|it| &it.parts()[at])));
        vector((0..count as usize).map(lane))
    }
}

/// The operations as DXIL defines them, by opcode.
fn operation(opcode: i128, result: &Type, operands: &[&Value]) -> Value {
    let (a, b, c) = (operands[0], operands.get(1), operands.get(2));
    let real = |value: f64| float(result, value);
    let whole = |value: i128| integer(result, value);
    let pair = |first, second: Value| {
        Value::Parts(result.clone(), vec![integer(&Type::I32, first), second])
    };
    let halves = |product: i128| pair(product >> 32, integer(&Type::I32, product));
    let least_normal = if a.ty() == Type::Half {
        2_f64.powi(-14)
    } else {
        f32::MIN_POSITIVE.into()
    };
    let width = a.ty().bits().unwrap();
    match (opcode, b, c) {
        (6, ..) => real(a.real().abs()),
        (8, ..) => boolean(a.real().is_nan()),
        (9, ..) => boolean(a.real().is_infinite()),
        (10, ..) => boolean(a.real().is_finite()),
        (11, ..) => boolean(a.real().is_finite() && a.real().abs() >= least_normal),
        (12, ..) => real(a.real().cos()),
        (13, ..) => real(a.real().sin()),
        (17, ..) => real(a.real().atan()),
        (21, ..) => real(a.real().exp2()),
        (22, ..) => real(a.real() - a.real().floor()),
        (23, ..) => real(a.real().log2()),
        (25, ..) => real(a.real().sqrt().recip()),
        (26, ..) => real(a.real().round_ties_even()),
        (27, ..) => real(a.real().floor()),
        (29, ..) => real(a.real().trunc()),
        (30, ..) => whole(a.unsigned().reverse_bits() >> (128 - width)),
        (31, ..) => whole(a.unsigned().count_ones().into()),
        (32 | 33, ..) if a.unsigned() == 0 => whole(-1),
        (32, ..) => whole(a.unsigned().trailing_zeros().into()),
        (33, ..) => whole((a.unsigned().leading_zeros() + width - 128).into()),
        (35, Some(b), _) => real(a.real().max(b.real())),
        (36, Some(b), _) => real(a.real().min(b.real())),
        (37, Some(b), _) => whole(a.signed().max(b.signed())),
        (38, Some(b), _) => whole(a.signed().min(b.signed())),
        (39, Some(b), _) => whole(a.unsigned().max(b.unsigned())),
        (40, Some(b), _) => whole(a.unsigned().min(b.unsigned())),
        (41, Some(b), _) => halves(a.signed() * b.signed()),
        (42, Some(b), _) => halves(a.unsigned() * b.unsigned()),
        (44, Some(b), _) => {
            let sum = a.unsigned() + b.unsigned();
            pair(sum, boolean(sum >> 32 == 1))
        }
        (46, Some(b), Some(c)) => real(a.real() * b.real() + c.real()),
        (48 | 49, Some(b), Some(c)) => whole(a.signed() * b.signed() + c.signed()),
        (54..=56, ..) => real(dot(operands)),
        (116, ..) => Value::Parts(
            result.clone(),
            Vec::from_iter((1..5).map(|word| integer(&Type::I32, word))),
        ),
        _ => panic!("opcode {opcode} is not modelled"),
    }
}

fn dot(factors: &[&Value]) -> f64 {
    let (a, b) = factors.split_at(factors.len() / 2);
    a.iter().zip(b).map(|(a, b)| a.real() * b.real()).sum()
}

impl Builder for Machine {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.ty()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        integer(ty, value.into())
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        assert_eq!(
            Vec::from_iter(arguments.iter().map(Value::ty)),
            function.parameters
        );
        let (opcode, result) = (arguments[0].signed(), function.result.element());
        let lanes = Vec::from_iter(arguments[1..].iter().flat_map(Value::parts));
        match opcode {
            309 => integer(result, lanes.iter().fold(-1, |all, it| all & it.signed())),
            310 => integer(result, lanes.iter().fold(0, |any, it| any | it.signed())),
            311 => float(result, dot(&lanes)),
            _ => self.by_lane(&Vec::from_iter(&arguments[1..]), |lane| {
                operation(opcode, result, lane)
            }),
        }
    }

    /// Sizes and masks must be literals. Wider integers stand for what a shader computes.
    fn fact(&self, value: &Value) -> Fact {
        match value {
            Value::Integer(Type::I32, bits @ 0..1024) => Fact::Integer(*bits as i64),
            _ => Fact::Variable,
        }
    }
}

impl VectorBuilder for Machine {
    fn extract(&mut self, value: &Value, index: u32) -> Value {
        value.parts()[index as usize].clone()
    }

    fn compose(&mut self, ty: &Type, parts: &[Value]) -> Value {
        Value::Parts(ty.clone(), parts.to_vec())
    }
}

impl ConstantBuilder for Machine {
    fn undef(&mut self, _: &Type) -> Value {
        panic!("an expansion has no use for undef")
    }

    fn constant_struct(&mut self, _: &Type, _: &[i64]) -> Value {
        panic!("an expansion has no use for a constant struct")
    }
}

impl ArithmeticBuilder for Machine {
    fn float(&mut self, ty: &Type, value: f64) -> Value {
        float(ty, value)
    }

    fn binary(&mut self, op: BinaryOp, a: &Value, b: &Value) -> Value {
        assert_eq!(a.ty(), b.ty());
        assert!(
            !matches!(a.ty().element(), Type::I8 | Type::Other(_)),
            "DXIL has no such arithmetic"
        );
        self.by_lane(&[a, b], |lane| {
            let (a, b, ty) = (lane[0], lane[1], &lane[0].ty());
            if matches!(op, BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr) {
                assert!(
                    b.unsigned() < ty.bits().unwrap().into(),
                    "a shift gives poison"
                );
            }
            match op {
                BinaryOp::FAdd => float(ty, a.real() + b.real()),
                BinaryOp::FSub => float(ty, a.real() - b.real()),
                BinaryOp::FMul => float(ty, a.real() * b.real()),
                BinaryOp::FDiv => float(ty, a.real() / b.real()),
                BinaryOp::Add => integer(ty, a.signed() + b.signed()),
                BinaryOp::Sub => integer(ty, a.signed() - b.signed()),
                BinaryOp::Mul => integer(ty, a.signed() * b.signed()),
                BinaryOp::UDiv => integer(ty, a.unsigned() / b.unsigned()),
                BinaryOp::URem => integer(ty, a.unsigned() % b.unsigned()),
                BinaryOp::Shl => integer(ty, a.signed() << b.unsigned()),
                BinaryOp::LShr => integer(ty, a.unsigned() >> b.unsigned()),
                BinaryOp::AShr => integer(ty, a.signed() >> b.unsigned()),
                BinaryOp::And => integer(ty, a.signed() & b.signed()),
                BinaryOp::Or => integer(ty, a.signed() | b.signed()),
                BinaryOp::Xor => integer(ty, a.signed() ^ b.signed()),
                _ => panic!("{op} is not modelled"),
            }
        })
    }

    fn compare(&mut self, predicate: Predicate, a: &Value, b: &Value) -> Value {
        assert_eq!(a.ty(), b.ty());
        self.by_lane(&[a, b], |lane| {
            let (a, b) = (lane[0], lane[1]);
            boolean(match predicate {
                Predicate::Eq => a.unsigned() == b.unsigned(),
                Predicate::Ne => a.unsigned() != b.unsigned(),
                Predicate::Slt => a.signed() < b.signed(),
                Predicate::Sgt => a.signed() > b.signed(),
                Predicate::Ult => a.unsigned() < b.unsigned(),
                Predicate::Ugt => a.unsigned() > b.unsigned(),
                Predicate::Uge => a.unsigned() >= b.unsigned(),
                Predicate::FOeq => a.real() == b.real(),
                Predicate::FOlt => a.real() < b.real(),
                Predicate::FOle => a.real() <= b.real(),
                Predicate::FOgt => a.real() > b.real(),
                Predicate::FOge => a.real() >= b.real(),
                Predicate::FUne => a.real() != b.real(),
                Predicate::FUno => a.real().is_nan() || b.real().is_nan(),
                _ => panic!("{predicate} is not modelled"),
            })
        })
    }

    fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        assert_eq!(a.ty(), b.ty());
        self.by_lane(&[condition, a, b], |lane| {
            lane[2 - lane[0].unsigned() as usize].clone()
        })
    }

    fn cast(&mut self, cast: Cast, value: &Value, ty: &Type) -> Value {
        let (from, to) = (bits(value.ty().element()), bits(ty.element()));
        match cast {
            Cast::Trunc => assert!(from > to),
            Cast::ZExt | Cast::SExt | Cast::FPExt => assert!(from < to),
            _ => {}
        }
        self.by_lane(&[value], |lane| match (cast, lane[0], ty.element()) {
            (Cast::BitCast, value, ty @ Type::Half) => {
                float(ty, half_value(value.unsigned() as u64))
            }
            (Cast::BitCast, value, ty @ Type::Float) => {
                float(ty, f32::from_bits(value.unsigned() as u32).into())
            }
            (Cast::BitCast, value, ty @ Type::Double) => {
                float(ty, f64::from_bits(value.unsigned() as u64))
            }
            (Cast::BitCast | Cast::Trunc | Cast::ZExt, value, ty) => integer(ty, value.unsigned()),
            (Cast::SExt, value, ty) => integer(ty, value.signed()),
            (Cast::FPExt | Cast::FPTrunc, value, ty) => float(ty, value.real()),
            // Out of range, the result is poison. Here it wraps, which no test expects.
            (Cast::FPToSI | Cast::FPToUI, value, ty) => integer(ty, value.real() as i128),
            (Cast::SIToFP, value, ty) => float(ty, value.signed() as f64),
            (Cast::UIToFP, value, ty) => float(ty, value.unsigned() as f64),
            _ => panic!("{cast} is not modelled"),
        })
    }
}

#[test]
fn an_unknown_intrinsic_is_refused_with_the_nearest_name() {
    let (target, mut machine) = (
        Target::new(Version::NEWEST, Stage::Compute),
        Machine {
            takes_vectors: true,
        },
    );
    let refusal = DXIL.lower(
        &mut machine,
        target,
        "llvm.dx.lrep",
        &[],
        &Type::Float,
        Vectors::Keep,
    );
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "llvm.dx.lrep is not in the tables; did you mean llvm.dx.lerp?"
    );
}

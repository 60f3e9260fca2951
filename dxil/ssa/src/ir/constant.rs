//! Constants. They are interned in one form each, so equal constants have equal handles.

use half::{bf16, f16};

use super::{Flags, FloatType, Global, Module, Name, Op, Type, TypeKind, Value};

handle! {
    /// A constant. `module[constant]` gives its [`ConstantKind`].
    pub struct Constant
}

impl Constant {
    /// `i32 1`, which every module has.
    pub(crate) const ONE: Self = Self(0);
}

/// What a [`Constant`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConstantKind {
    /// An integer, read as unsigned. In a type of over 128 bits, the higher bits repeat bit 127.
    Int(u128),
    /// The bits of a floating-point number, in its own format.
    Float(u128),
    /// `null`, `none` or `zeroinitializer`. A scalar number is never this.
    Zero,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// The parts of a struct, array or vector. They are not all zero, all `undef` or all `poison`.
    Aggregate(Box<[Constant]>),
    /// The address of a variable or a function.
    Global(Global),
    /// An instruction on constants, such as a `getelementptr` or a cast.
    Expression {
        /// What it computes.
        op: Op,
        /// Its flags, such as `inbounds`.
        flags: Flags,
        /// Its operands, as the instruction would have them.
        operands: Box<[Constant]>,
    },
    /// Inline assembly or a `blockaddress`, kept as the text that it was written with.
    Verbatim(Name),
}

/// Making constants.
impl Module {
    /// The constant of the type `ty` that `kind` describes, which must be in its one form.
    pub fn constant(&mut self, ty: Type, kind: ConstantKind) -> Constant {
        self.constants.intern((ty, kind))
    }

    /// An integer, cut to the width of `ty`. A vector type gives it in every lane.
    pub fn int(&mut self, ty: Type, value: impl Into<i128>) -> Constant {
        let value = value.into();
        match u8::try_from(value).map(usize::from) {
            Ok(small) if ty == Type::I32 => self.small_words[small].unwrap_or_else(|| {
                let word = self.any_int(ty, value);
                *self.small_words[small].insert(word)
            }),
            _ => self.any_int(ty, value),
        }
    }

    fn any_int(&mut self, ty: Type, value: i128) -> Constant {
        let scalar = self.scalar(ty);
        let unused = 128u32.saturating_sub(self.int_bits(scalar).unwrap_or(128));
        let bits = (value as u128) << unused >> unused;
        let lane = self.constant(scalar, ConstantKind::Int(bits));
        self.splat(ty, lane)
    }

    /// A number, rounded to `ty`, of 64 bits or less. A vector type gives it in every lane.
    pub fn float(&mut self, ty: Type, value: f64) -> Constant {
        let scalar = self.scalar(ty);
        let bits = match self[scalar] {
            TypeKind::Float(FloatType::Half) => {
                f16::from_f64(rounded_to_odd(value)).to_bits().into()
            }
            TypeKind::Float(FloatType::BFloat) => bf16::from_f64(value).to_bits().into(),
            TypeKind::Float(FloatType::Float) => (value as f32).to_bits().into(),
            _ => value.to_bits().into(),
        };
        let lane = self.constant(scalar, ConstantKind::Float(bits));
        self.splat(ty, lane)
    }

    /// The value of any type in which every bit is zero.
    pub fn zero(&mut self, ty: Type) -> Constant {
        let kind = match self[ty] {
            TypeKind::Int(_) => ConstantKind::Int(0),
            TypeKind::Float(_) => ConstantKind::Float(0),
            _ => ConstantKind::Zero,
        };
        self.constant(ty, kind)
    }

    /// `undef`
    pub fn undef(&mut self, ty: Type) -> Constant {
        self.constant(ty, ConstantKind::Undef)
    }

    /// The struct, array or vector that has these parts.
    pub fn aggregate(&mut self, ty: Type, parts: &[Constant]) -> Constant {
        let all_are = |kind: ConstantKind| parts.iter().all(|&part| self[part] == kind);
        let kind = if parts.iter().all(|&part| self.is_zero(part)) {
            ConstantKind::Zero
        } else if all_are(ConstantKind::Undef) {
            ConstantKind::Undef
        } else if all_are(ConstantKind::Poison) {
            ConstantKind::Poison
        } else {
            ConstantKind::Aggregate(parts.into())
        };
        self.constant(ty, kind)
    }

    /// The vector of the type `ty` with `lane` in every lane, or `lane` if `ty` is no vector.
    pub fn splat(&mut self, ty: Type, lane: Constant) -> Constant {
        match self.lanes(ty) {
            Some(lanes) => self.aggregate(ty, &vec![lane; lanes as usize]),
            None => lane,
        }
    }

    /// The address of a variable or a function.
    pub fn address(&mut self, global: Global) -> Constant {
        let ty = self.pointer_type(self[global].ty, self[global].space);
        self.constant(ty, ConstantKind::Global(global))
    }

    /// A field, element or lane of a constant, unless that is an expression or has no such part.
    pub fn part(&mut self, whole: Constant, index: u64) -> Option<Constant> {
        let ty = self.constant_type(whole);
        if index >= self.part_count(ty)? {
            return None;
        }
        let part_type = self.part_type(ty, index)?;
        match &self[whole] {
            ConstantKind::Aggregate(parts) => parts.get(index as usize).copied(),
            ConstantKind::Zero => Some(self.zero(part_type)),
            ConstantKind::Undef => Some(self.undef(part_type)),
            ConstantKind::Poison => Some(self.constant(part_type, ConstantKind::Poison)),
            _ => None,
        }
    }
}

/// Reading constants. Those that take a [`Value`] give nothing for one that is not constant.
impl Module {
    /// The type of a constant.
    pub fn constant_type(&self, constant: Constant) -> Type {
        self.constants[constant].0
    }

    fn kind_of(&self, value: impl Into<Value>) -> Option<&ConstantKind> {
        Some(&self[value.into().as_constant()?])
    }

    /// A scalar integer, read as unsigned, if it fits.
    pub fn unsigned(&self, value: impl Into<Value>) -> Option<u64> {
        match *self.kind_of(value)? {
            ConstantKind::Int(bits) => bits.try_into().ok(),
            _ => None,
        }
    }

    /// A scalar integer, read as signed, if it fits. So `i1 true` is -1.
    pub fn signed(&self, value: impl Into<Value>) -> Option<i64> {
        self.wide_signed(value.into().as_constant()?)?
            .try_into()
            .ok()
    }

    pub(crate) fn wide_signed(&self, constant: Constant) -> Option<i128> {
        let ConstantKind::Int(bits) = self[constant] else {
            return None;
        };
        let unused = 128u32.saturating_sub(self.int_bits(self.constant_type(constant))?);
        Some((bits << unused) as i128 >> unused)
    }

    /// A floating-point scalar of 64 bits or less.
    pub fn number(&self, value: impl Into<Value>) -> Option<f64> {
        let constant = value.into().as_constant()?;
        let ConstantKind::Float(bits) = self[constant] else {
            return None;
        };
        match self[self.constant_type(constant)] {
            TypeKind::Float(FloatType::Half) => Some(f16::from_bits(bits as u16).to_f64()),
            TypeKind::Float(FloatType::BFloat) => Some(bf16::from_bits(bits as u16).to_f64()),
            TypeKind::Float(FloatType::Float) => Some(f32::from_bits(bits as u32).into()),
            TypeKind::Float(FloatType::Double) => Some(f64::from_bits(bits as u64)),
            _ => None,
        }
    }

    /// The variable or function whose address `value` is.
    pub fn as_global(&self, value: impl Into<Value>) -> Option<Global> {
        match *self.kind_of(value)? {
            ConstantKind::Global(global) => Some(global),
            _ => None,
        }
    }

    /// Whether every bit of `value` is zero.
    pub fn is_zero(&self, value: impl Into<Value>) -> bool {
        use ConstantKind::{Float, Int, Zero};
        matches!(self.kind_of(value), Some(Zero | Int(0) | Float(0)))
    }

    /// Whether `value` is `undef` or `poison`.
    pub fn is_undefined(&self, value: impl Into<Value>) -> bool {
        use ConstantKind::{Poison, Undef};
        matches!(self.kind_of(value), Some(Undef | Poison))
    }

    /// Whether `value` is `poison`.
    pub fn is_poison(&self, value: impl Into<Value>) -> bool {
        matches!(self.kind_of(value), Some(ConstantKind::Poison))
    }

    /// The bytes of an array of `i8`, unless they are all zero.
    pub fn bytes(&self, constant: Constant) -> Option<Vec<u8>> {
        match (&self[self.constant_type(constant)], &self[constant]) {
            (TypeKind::Array(Type::I8, _), ConstantKind::Aggregate(parts)) => parts
                .iter()
                .map(|&part| Some(self.unsigned(part)? as u8))
                .collect(),
            _ => None,
        }
    }

    /// The constants that `constant` is directly made of.
    pub fn inner_constants(&self, constant: Constant) -> &[Constant] {
        match &self[constant] {
            ConstantKind::Aggregate(parts) => parts,
            ConstantKind::Expression { operands, .. } => operands,
            _ => &[],
        }
    }

    /// Whether `constant` holds the address of a global that was removed.
    pub(crate) fn names_removed_global(&self, constant: Constant) -> bool {
        let mut is_removed = false;
        self.visit_globals(constant, &mut |it| is_removed |= self[it].is_removed());
        is_removed
    }

    /// Tells `visit` each global whose address is in `constant`.
    #[inline]
    pub fn visit_globals(&self, constant: Constant, visit: &mut impl FnMut(Global)) {
        match &self[constant] {
            ConstantKind::Global(global) => visit(*global),
            ConstantKind::Aggregate(parts)
            | ConstantKind::Expression {
                operands: parts, ..
            } => {
                self.visit_globals_in(parts, visit);
            }
            _ => {}
        }
    }

    /// The recursion is apart, so that the test of a scalar can be inlined.
    #[inline(never)]
    fn visit_globals_in(&self, parts: &[Constant], visit: &mut impl FnMut(Global)) {
        parts.iter().for_each(|&it| self.visit_globals(it, visit));
    }
}

/// Shortens `value` to 21 bits, of which the last says whether more were set. The `half` crate
/// ignores or rounds the lower bits first, and would then break a near tie the wrong way.
fn rounded_to_odd(value: f64) -> f64 {
    let (high, low) = (value.to_bits() >> 32, value.to_bits() as u32);
    f64::from_bits((high | u64::from(low != 0)) << 32)
}

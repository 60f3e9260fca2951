//! Computes with integers of odd widths in the next width that the target has.
//!
//! The spare high bits hold anything, and are cleared or filled only where they would matter.

use rustc_hash::FxHashSet;

use super::parts::{self, Parts, Rewriter};
use crate::error::Result;
use crate::{BinaryOp, Body, CastOp, Cursor, Inst, Module, Op, Type, Value};

/// The integer types that a target has, beside `i1`, `i32` and `i64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerWidths {
    /// Whether it has `i16`.
    pub has_16_bits: bool,
}

impl IntegerWidths {
    /// The type that takes the place of `ty`, if that is an integer of 64 bits or less.
    pub(super) fn widened(self, module: &Module, ty: Type) -> Type {
        match module.int_bits(ty) {
            Some(16) if self.has_16_bits => ty,
            Some(2..=32) => Type::I32,
            Some(33..=64) => Type::I64,
            _ => ty,
        }
    }
}

/// Widens arithmetic, casts, phis and switches. Calls, loads and stores keep their types.
pub fn widen_integers(module: &mut Module, body: &mut Body, widths: IntegerWidths) -> Result<bool> {
    let widener = Widener {
        widths,
        zero_extended: FxHashSet::default(),
    };
    parts::rewrite(module, body, widener)
}

struct Widener {
    widths: IntegerWidths,
    /// Wide values whose bits above those of the given type are known to be clear.
    zero_extended: FxHashSet<(Value, Type)>,
}

impl Rewriter for Widener {
    fn replaces(&self, module: &Module, ty: Type) -> bool {
        self.widths.widened(module, ty) != ty
    }

    fn rewrites(&self, _: &Module, body: &Body, inst: Inst) -> bool {
        match body[inst].op {
            Op::Cast(op) => op <= CastOp::SiToFp,
            op => matches!(
                op,
                Op::Binary(_) | Op::ICmp(_) | Op::Select | Op::Freeze | Op::Phi | Op::Switch
            ),
        }
    }

    fn take_apart(&mut self, cursor: &mut Cursor<'_>, value: Value) -> Vec<Value> {
        let ty = cursor.type_of(value);
        let wide_type = self.widths.widened(cursor.module, ty);
        let wide = match cursor.module.unsigned(value) {
            Some(literal) => cursor.int(wide_type, literal),
            None if cursor.module.is_undefined(value) => return vec![cursor.undef(wide_type)],
            None => cursor.cast(CastOp::ZExt, value, wide_type),
        };
        self.zero_extended.insert((wide, ty));
        vec![wide]
    }

    fn put_together(&mut self, cursor: &mut Cursor<'_>, ty: Type, parts: &[Value]) -> Value {
        cursor.cast(CastOp::Trunc, parts[0], ty)
    }

    fn rewrite(
        &mut self,
        cursor: &mut Cursor<'_>,
        inst: Inst,
        operands: &[Parts],
    ) -> Result<Vec<Value>> {
        use BinaryOp::{AShr, And, LShr, SDiv, SRem, Shl, UDiv, URem};
        let old = cursor.body[inst].clone();
        let extension_of = |index: usize| match old.op {
            Op::Binary(Shl | AShr) if index == 1 => Some(CastOp::ZExt),
            Op::Binary(AShr | SDiv | SRem) | Op::Cast(CastOp::SExt | CastOp::SiToFp) => {
                Some(CastOp::SExt)
            }
            Op::ICmp(predicate) if predicate.is_signed() => Some(CastOp::SExt),
            Op::Binary(LShr | UDiv | URem) | Op::ICmp(_) | Op::Switch => Some(CastOp::ZExt),
            Op::Cast(CastOp::ZExt | CastOp::UiToFp) => Some(CastOp::ZExt),
            _ => None,
        };
        let mut wide = Vec::new();
        for (index, (&narrow, parts)) in old.operands().iter().zip(operands).enumerate() {
            wide.push(self.extend(
                cursor,
                parts[0],
                cursor.type_of(narrow),
                extension_of(index),
            ));
        }
        let ty = self.widths.widened(cursor.module, old.ty);
        let result = match old.op {
            Op::Cast(CastOp::Trunc | CastOp::ZExt) => cursor.resize(CastOp::ZExt, wide[0], ty),
            Op::Cast(CastOp::SExt) => cursor.resize(CastOp::SExt, wide[0], ty),
            op => {
                let new = cursor.insert(op, ty, &wide);
                cursor.body[new].attachments = old.attachments;
                new.into()
            }
        };
        let is_clear = |value: &Value| self.zero_extended.contains(&(*value, old.ty));
        let stays_clear = match old.op {
            Op::Binary(And) => wide.iter().any(is_clear),
            Op::Select => wide[1..].iter().all(is_clear),
            op => matches!(op, Op::Binary(LShr | UDiv | URem) | Op::Cast(CastOp::ZExt)),
        };
        if stays_clear {
            self.zero_extended.insert((result, old.ty));
        }
        Ok(vec![result])
    }
}

impl Widener {
    /// Makes the bits of `wide` above those of `narrow` what `extension` would give.
    fn extend(
        &self,
        cursor: &mut Cursor<'_>,
        wide: Value,
        narrow: Type,
        extension: Option<CastOp>,
    ) -> Value {
        let (Some(bits), Some(wide_bits)) = (
            cursor.module.int_bits(narrow),
            cursor.module.int_bits(cursor.type_of(wide)),
        ) else {
            return wide;
        };
        match extension {
            _ if bits == wide_bits => wide,
            Some(CastOp::SExt) => {
                let raised = cursor.binary_literal(BinaryOp::Shl, wide, wide_bits - bits);
                cursor.binary_literal(BinaryOp::AShr, raised, wide_bits - bits)
            }
            Some(_) if !self.zero_extended.contains(&(wide, narrow)) => {
                cursor.binary_literal(BinaryOp::And, wide, (1u64 << bits) - 1)
            }
            _ => wide,
        }
    }
}

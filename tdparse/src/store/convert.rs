//! Implicit conversions between types.

use super::{Form, Store, TypeForm, TypeId, Value};
use crate::operator::Op;
use crate::stack;

impl Store {
    /// The number in an `int`, a `bit`, or a `bits` whose bits are all known.
    #[inline(always)]
    pub(crate) fn to_int(&self, value: Value) -> Option<i64> {
        match value.inline_number() {
            None if value.is_node() && !value.is_open() => self.stored_number(value),
            number => number,
        }
    }

    #[inline(never)]
    fn stored_number(&self, value: Value) -> Option<i64> {
        match self.node(value).form {
            Form::Bits(runs) => self.known_bits(runs),
            _ => self.as_int(value),
        }
    }

    /// The value as a field of type `ty` holds it: a `bits` field is always spelt out bit by bit.
    #[inline(always)]
    pub(crate) fn for_field(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        if self.type_of(value) == ty && (!value.is_open() || self.types.width(ty).is_none()) {
            return Some(value);
        }
        self.convert_for_field(value, ty)
    }

    #[inline(never)]
    fn convert_for_field(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        let cast = self.cast(value, ty)?;
        match self.types.width(ty) {
            Some(width) if !self.is_bits(cast) => {
                let mut builder = self.bits_builder();
                builder.push_slice(self, cast, 0, width);
                Some(self.bits(builder))
            }
            _ => Some(cast),
        }
    }

    /// Converts now if that can be done, or else leaves a `!cast` that may fold later.
    #[inline(always)]
    pub(crate) fn cast(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        let own = self.type_of(value);
        if own == TypeId::UNSET || self.types.is_a(own, ty) {
            return Some(value);
        }
        self.convert_or_defer(value, own, ty)
    }

    #[inline(never)]
    fn convert_or_defer(&mut self, value: Value, own: TypeId, ty: TypeId) -> Option<Value> {
        self.convert(value, ty).or_else(|| {
            let may_convert = self.types.converts(own, ty);
            may_convert.then(|| self.expression(Form::Unary(Op::Cast, value), ty))
        })
    }

    /// Converts, if that can be done now.
    pub(crate) fn convert(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        let own = self.type_of(value);
        if own == ty || own == TypeId::UNSET {
            return Some(value);
        }
        match *self.types.form(ty) {
            TypeForm::Int => self.to_int(value).map(|int| self.int(int)),
            TypeForm::Bit if own == TypeId::narrow_bits(1) && self.is_bits(value) => {
                Some(self.bit(value, 0))
            }
            TypeForm::Bit => match self.as_int(value)? {
                int @ (0 | 1) => Some(Value::bit(int == 1)),
                _ => None,
            },
            TypeForm::Bits(1) if own == TypeId::BIT => {
                let mut builder = self.bits_builder();
                builder.push(self.run_of(value));
                Some(self.bits(builder))
            }
            TypeForm::Bits(width) => {
                let int = self.as_int(value).filter(|&int| fits(int, width))?;
                Some(self.bits_from(int.cast_unsigned(), width))
            }
            TypeForm::List(element) if self.as_list(value).is_some() => {
                stack::descend(self.depth(value), || {
                    self.convert_elements(value, element, ty)
                })
            }
            _ => self.types.is_a(own, ty).then_some(value),
        }
    }

    /// A list whose elements need no change keeps its own type, as in llvm-tblgen.
    fn convert_elements(&mut self, list: Value, element: TypeId, ty: TypeId) -> Option<Value> {
        let items = self.as_list(list)?;
        let converted = (items.range())
            .map(|position| self.convert(self.item(position), element))
            .collect::<Option<Vec<_>>>()?;
        let is_same = converted == self.items(items);
        Some(if is_same {
            list
        } else {
            self.list(&converted, ty)
        })
    }
}

/// Whether `width` bits hold a number, as unsigned or as two's complement.
fn fits(int: i64, width: u32) -> bool {
    width >= 64 || int >> width == 0 || int >> width.checked_sub(1).unwrap_or(63) == -1
}

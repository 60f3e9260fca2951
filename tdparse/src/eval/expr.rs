//! Evaluates values as they are written: literals, names, suffixes and pastes.

use super::input::{ids, misplaced};
use super::substitution::Stage;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::limits;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Form, Role, TypeId, Value};
use crate::syntax::{Expr, ExprId, ExprKind, Exprs, Ident, TypeRef};

/// What the place of a value says about it.
#[derive(Clone, Copy, Default)]
pub(super) struct Want {
    /// The type that it must suit, which also gives `[]` its own.
    pub(super) ty: Option<TypeId>,
    /// In a record's name and after `#`, a global name is its own text.
    pub(super) verbatim: bool,
}

impl Want {
    pub(super) const RECORD_NAME: Self = Self {
        ty: Some(TypeId::STRING),
        verbatim: true,
    };
    const PASTED: Self = Self {
        ty: None,
        verbatim: true,
    };
}

impl Evaluator {
    #[inline]
    pub(super) fn value(&mut self, id: ExprId, ty: Option<TypeId>) -> Eval<Value> {
        self.expr(
            id,
            Want {
                ty,
                verbatim: false,
            },
        )
    }

    /// A value other than `?`, and its type.
    #[inline]
    pub(super) fn typed(&mut self, id: ExprId, ty: Option<TypeId>) -> Eval<(Value, TypeId)> {
        match self.value(id, ty)? {
            Value::UNSET => Err(self.mismatch("a value with a type", Value::UNSET, self.span(id))),
            value => Ok((value, self.store.type_of(value))),
        }
    }

    pub(super) fn span(&self, id: ExprId) -> Span {
        self.input.expr(id).span
    }

    #[inline]
    pub(super) fn expr(&mut self, id: ExprId, want: Want) -> Eval<Value> {
        let Expr { kind, span } = self.input.expr(id);
        match kind {
            ExprKind::Unset => Ok(Value::UNSET),
            ExprKind::Int(int) => Ok(self.store.int(int)),
            ExprKind::String(text) => Ok(self.input.text(text)),
            ExprKind::Name(symbol) => self.look_up(Ident { symbol, span }, want),
            _ => self.located_compound(id, want),
        }
    }

    #[inline(never)]
    fn located_compound(&mut self, id: ExprId, want: Want) -> Eval<Value> {
        self.compound(id, want)
            .map_err(|fault| fault.at(self.span(id)))
    }

    #[inline(always)]
    fn compound(&mut self, id: ExprId, want: Want) -> Eval<Value> {
        if self.stack.is_full() {
            return self.on_new_stack(|this| this.located_compound(id, want));
        }
        let expr = self.input.expr(id);
        let value = match expr.kind {
            ExprKind::Invalid => Err(Fault::quiet()),
            ExprKind::Code(text) => Ok(self.input.text(text).with_code(true)),
            ExprKind::Binary { value, width } => {
                limits::BITS_WIDTH.check(width as usize)?;
                Ok(self.store.bits_from(value, width))
            }
            ExprKind::Bits(items) => self.bits_literal(items),
            ExprKind::List { items, element } => self.list_literal(items, element, want.ty),
            ExprKind::Dag(parts) => self.dag_literal(parts),
            ExprKind::Instance(class) => self.instance(class),
            ExprKind::Operator { op, ty, operands } => self.operator(op, ty, operands, want.ty),
            ExprKind::Field { record, field } => self.field_access(record, field, want),
            ExprKind::BitRange { bits, pieces } => self.bit_range(bits, pieces, want),
            ExprKind::Slice {
                list,
                pieces,
                single,
            } => self.slice(list, pieces, single, want),
            ExprKind::Paste { left, right } => self.paste(left, right, want),
            _ => Err(misplaced()),
        }?;
        match expr.kind {
            _ if !value.is_open() => {}
            ExprKind::Operator { op, .. } => self.note_written(op, value, expr.span),
            ExprKind::Slice { .. } => self.note_written(Op::Slice, value, expr.span),
            _ => {}
        }
        self.store.check_limits()?;
        Ok(value)
    }

    fn bits_literal(&mut self, items: Exprs) -> Eval<Value> {
        let base = self.operands.len();
        for id in ids(items) {
            let value = self.value(id, None)?;
            self.operands.push(value);
        }
        let mut builder = self.store.bits_builder();
        for (id, position) in ids(items).zip(base..self.operands.len()).rev() {
            let value = self.operands[position];
            let is_whole =
                self.store.is_bits(value) || matches!(self.store.form(value), Some(Form::Var(_)));
            match self.store.types.width(self.store.type_of(value)) {
                Some(width) if is_whole => builder.push_slice(&self.store, value, 0, width),
                _ => match self.store.cast(value, TypeId::BIT) {
                    Some(bit) => builder.push(self.store.run_of(bit)),
                    None => return Err(self.mismatch("a bit", value, self.span(id))),
                },
            }
            limits::BITS_WIDTH.check(builder.width() as usize)?;
        }
        self.operands.truncate(base);
        Ok(self.store.bits(builder))
    }

    fn list_literal(
        &mut self,
        items: Exprs,
        written: Option<TypeRef>,
        wanted: Option<TypeId>,
    ) -> Eval<Value> {
        let wanted = (wanted.map(|ty| self.element_for_list(ty))).transpose()?;
        let base = self.operands.len();
        let mut element = None;
        for id in ids(items) {
            let value = self.value(id, wanted)?;
            self.operands.push(value);
            element = self.widen(element, value, id, "elements before it")?;
        }
        if let Some(written) = written {
            let written = self.type_named(written)?;
            self.check_elements(element, written)?;
            element = Some(written);
        }
        if let Some(wanted) = wanted {
            self.check_elements(element, wanted)?;
        }
        let element = element.or(wanted).ok_or_else(|| {
            Fault::new("the type of this list is not known").help("give it one, as in `[]<int>`")
        })?;
        let ty = self.store.types.list_of(element);
        Ok(self.build(base, |store, items| store.list(items, ty)))
    }

    /// The element type that a list must have where a `wanted` is needed.
    #[inline(always)]
    pub(super) fn element_for_list(&self, wanted: TypeId) -> Eval<TypeId> {
        let element = self.store.types.element(wanted);
        element.ok_or_else(|| Fault::new(format!("expected {}, found a list", self.quoted(wanted))))
    }

    /// The type that covers both `so_far`, which is that of the `others`, and `value`.
    #[inline(always)]
    pub(super) fn widen(
        &mut self,
        so_far: Option<TypeId>,
        value: Value,
        id: ExprId,
        others: &str,
    ) -> Eval<Option<TypeId>> {
        match (so_far, self.store.type_of(value)) {
            (_, TypeId::UNSET) => Ok(so_far),
            (None, ty) => Ok(Some(ty)),
            (Some(so_far), ty) => self
                .store
                .types
                .common(so_far, ty)
                .map(Some)
                .ok_or_else(|| {
                    let expected = format!("{} like the {others}", self.quoted(so_far));
                    self.mismatch(&expected, value, self.span(id))
                }),
        }
    }

    #[inline(always)]
    fn check_elements(&mut self, found: Option<TypeId>, wanted: TypeId) -> Eval<()> {
        match found {
            Some(found) if !self.store.types.converts(found, wanted) => {
                let [wanted, found] = [wanted, found].map(|ty| self.quoted(ty));
                Err(Fault::new(format!(
                    "expected a list of {wanted}, found a list of {found}"
                )))
            }
            _ => Ok(()),
        }
    }

    fn dag_literal(&mut self, parts: Exprs) -> Eval<Value> {
        let base = self.operands.len();
        for id in ids(parts) {
            let (id, name) = match self.input.expr(id).kind {
                ExprKind::Named { name, value } => (value, self.input.text(name.symbol)),
                _ => (id, Value::UNSET),
            };
            let value = self.value(id, None)?;
            self.operands.extend([value, name]);
        }
        Ok(self.build(base, |store, pairs| store.dag(pairs)))
    }

    fn field_access(&mut self, id: ExprId, field: Ident, want: Want) -> Eval<Value> {
        let record = self.expr(id, want)?;
        let name = self.name(field.symbol);
        if let Some(ty) = self.store.field_type(record, name) {
            if self.store.logs_mentions()
                && let Some(referent) = self.store.field_referent(record, name, ty)
            {
                self.store.mention(field.span, Role::Use, referent);
            }
            let value = self.fold_field(record, name, ty)?;
            self.doubt_type_of(value);
            return Ok(value);
        }
        let store = &self.store;
        if store.types.classes_of(store.type_of(record)).is_none() {
            return Err(self.mismatch("a record before `.`", record, self.span(id)));
        }
        let owner = match record.as_def() {
            Some(_) => format!("`{}`", store.show(record)),
            None => self.quoted_type(record),
        };
        Err(self
            .no_such_field(&owner, name, store.layouts_of(record))
            .at(field.span))
    }

    fn paste(&mut self, left_id: ExprId, right_id: Option<ExprId>, want: Want) -> Eval<Value> {
        let left = self.expr(left_id, want)?;
        let ty = self.store.type_of(left);
        if self.store.types.element(ty).is_some() {
            let Some(right_id) = right_id else {
                return Ok(left);
            };
            let right = self.value(right_id, want.ty)?;
            return self.binary(Op::ListConcat, left, right, ty);
        }
        let left = self.pasted_text(left, left_id)?;
        let right = match right_id {
            None => self.store.string(b""),
            Some(id) => {
                let right = self.expr(id, Want::PASTED)?;
                self.pasted_text(right, id)?
            }
        };
        self.binary(Op::StrConcat, left, right, TypeId::STRING)
    }

    fn pasted_text(&mut self, value: Value, id: ExprId) -> Eval<Value> {
        match self.store.type_of(value) {
            TypeId::STRING => Ok(value),
            TypeId::UNSET => Err(self.mismatch("a value to paste", value, self.span(id))),
            _ => self.fold_cast(value, TypeId::STRING, Stage::Early),
        }
    }
}

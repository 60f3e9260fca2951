//! Fields that are still open in a finished def: which may stay so, and why the others are.

use rustc_hash::FxHashSet;

use super::Evaluator;
use super::draft::Draft;
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::store::{Form, LayoutId, Name, Run, Value};

impl Evaluator {
    /// Whether a field that is not declared with `field` may be left with this open value.
    #[inline]
    pub(super) fn may_stay_open(&self, value: Value, layout: LayoutId) -> bool {
        let store = &self.store;
        let Some(Form::Bits(runs)) = store.form(value) else {
            return self.is_concrete(value);
        };
        runs.range().all(|position| match store.run(position) {
            Run::Known { .. } | Run::Unset { .. } => true,
            Run::Single(bit) => {
                matches!(store.form(bit), Some(Form::Var(_))) || self.is_concrete(bit)
            }
            Run::Part { of, .. } => {
                matches!(store.form(of), Some(Form::Var(name)) if store.layouts.slot(layout, name).is_some())
            }
        })
    }

    /// Whether a value counts as known. To llvm-tblgen a `!cond` that is stuck on a condition such
    /// as `?` is data, like a list.
    #[inline]
    pub(super) fn is_concrete(&self, value: Value) -> bool {
        !value.is_open() || (!self.store.has_free_variable(value) && self.is_only_data(value))
    }

    fn is_only_data(&self, value: Value) -> bool {
        let mut seen = FxHashSet::default();
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            match self.store.form(value) {
                _ if !value.is_open() || !seen.insert(value) => {}
                Some(Form::List(parts) | Form::Dag(parts) | Form::Cond(parts)) => {
                    pending.extend(self.store.items(parts));
                }
                _ => return false,
            }
        }
        true
    }

    #[cold]
    pub(super) fn unresolved(&mut self, draft: &Draft, field: Name, value: Value) -> Fault {
        let (name, shown) = (self.store.name_str(field), self.store.show(value));
        let start = format!("the field `{name}` does not resolve");
        let stuck = self.innermost_open(value);
        let fault = match self.why_open(draft, stuck) {
            Some(reason) => {
                Fault::new(format!("{start}: {reason}")).note(format!("it is left as `{shown}`"))
            }
            None => Fault::new(format!("{start}: it is left as `{shown}`")),
        };
        let fault = self.note_failure(fault, stuck);
        let fault = self.blame_operator(fault, Some(draft.culprit()));
        self.blame_field(fault, draft.culprit(), field)
    }

    #[cold]
    pub(super) fn unresolved_name(&self, name: Value) -> Fault {
        let fault = Fault::new("the name of this def does not resolve to a string");
        let stuck = self.innermost_open(name);
        let Some(Form::Binary(Op::StrConcat, left, right)) = self.store.form(stuck) else {
            return fault.note(format!("it is left as `{}`", self.store.show(name)));
        };
        let part = if left.is_text() { right } else { left };
        let (shown, ty) = (self.store.show(part), self.quoted_type(part));
        fault.note(format!("its part `{shown}` is {ty}"))
    }

    /// The first expression in `value` that has no open operand to wait for.
    fn innermost_open(&self, mut value: Value) -> Value {
        loop {
            let operands = match self.store.form(value) {
                // The body of an operator is open in any case, since it has the operator's variable.
                Some(Form::Each(_, _, over, _)) => vec![over],
                Some(form) => self.store.parts(form),
                None => Vec::new(),
            };
            match operands.into_iter().find(|operand| operand.is_open()) {
                Some(operand) => value = operand,
                None => return value,
            }
        }
    }

    fn why_open(&self, draft: &Draft, value: Value) -> Option<String> {
        let store = &self.store;
        let (form, shown) = (store.form(value)?, store.show(value));
        Some(match form {
            Form::Var(name) => {
                let slot = store.layouts.slot(draft.body.layout, name);
                match slot.map(|slot| draft.body.values[slot]) {
                    Some(own) if own.is_open() && !store.is_bits(own) => {
                        format!("`{shown}` depends on itself, or on a field with no value")
                    }
                    _ => format!("`{shown}` has no value"),
                }
            }
            Form::Unary(Op::Cast, operand) => {
                let ty = store.type_of(value);
                let verb = match (store.as_int(operand), store.types.width(ty)) {
                    (Some(_), Some(_)) => "fit in",
                    _ => "convert to",
                };
                let (operand, ty) = (store.show(operand), self.quoted(ty));
                format!("`{operand}` does not {verb} {ty}")
            }
            _ if store.parts(form).contains(&Value::UNSET) => {
                format!("`{shown}` has `?` for an operand")
            }
            Form::Binary(Op::Element | Op::Slice, list, index) => {
                let (index, len) = (store.show(index), store.as_list(list)?.len());
                format!("the index {index} is out of range for a list of length {len}")
            }
            Form::Each(Op::Sort, ..) => {
                "the keys of `!sort` must be all known numbers or all known strings".into()
            }
            Form::Each(Op::Filter, ..) => {
                "the test of `!filter` must be a known number for each element".into()
            }
            _ => return None,
        })
    }
}

//! Operators on lists.

use smallvec::SmallVec;

use super::Folded;
use crate::diagnostic::Fault;
use crate::eval::Evaluator;
use crate::limits;
use crate::operator::Op;
use crate::store::{Store, TypeId, Value};

/// What `!eq` compares of a value.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Number(i64),
    Handle(Value),
}

fn identity(store: &Store, value: Value) -> Option<Identity> {
    if value.is_text() {
        return Some(Identity::Handle(value.with_code(false)));
    }
    let def = value.as_def().map(|_| Identity::Handle(value));
    def.or_else(|| store.to_int(value).map(Identity::Number))
}

impl Evaluator {
    pub(super) fn head_or_tail(&mut self, op: Op, list: Value) -> Folded {
        let Some(items) = self.store.as_list(list) else {
            return Ok(None);
        };
        match (self.store.items(items).first(), op) {
            (None, _) => Err(Fault::in_value(format!(
                "`{op}` needs a list that is not empty"
            ))),
            (Some(&head), Op::Head) => Ok(Some(head)),
            _ => Ok(Some(self.store.tail(items, self.store.type_of(list)))),
        }
    }

    pub(super) fn flatten(&mut self, list: Value) -> Folded {
        let store = &self.store;
        let Some(outer) = store.as_list(list) else {
            return Ok(None);
        };
        let inner_type = store.types.element(store.type_of(list));
        let Some(ty) = inner_type.filter(|&ty| store.types.element(ty).is_some()) else {
            return Ok(Some(list));
        };
        let base = self.operands.len();
        for &inner in store.items(outer) {
            let Some(items) = store.as_list(inner) else {
                self.operands.truncate(base);
                return Ok(None);
            };
            limits::LIST_LENGTH.check(self.operands.len() - base + items.len())?;
            self.operands.extend_from_slice(store.items(items));
        }
        Ok(Some(self.build(base, |store, flat| store.list(flat, ty))))
    }

    #[inline(always)]
    pub(super) fn concat_lists(&mut self, a: Value, b: Value) -> Folded {
        let (Some(front), Some(back)) = (self.store.as_list(a), self.store.as_list(b)) else {
            return Ok(None);
        };
        self.store.join([a, b], [front, back]).map(Some)
    }

    pub(super) fn repeat(&mut self, value: Value, count: Value) -> Folded {
        let Some(count) = self.store.as_int(count).filter(|_| value != Value::UNSET) else {
            return Ok(None);
        };
        if count < 0 {
            return Err(Fault::in_value(format!(
                "`!listsplat` cannot make {count} copies"
            )));
        }
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        limits::LIST_LENGTH.check(count)?;
        let ty = self.store.types.list_of(self.store.type_of(value));
        Ok(Some(self.store.list(&vec![value; count], ty)))
    }

    pub(super) fn remove(&mut self, list: Value, unwanted: Value) -> Option<Value> {
        let store = &self.store;
        let (items, unwanted) = (store.as_list(list)?, store.as_list(unwanted)?);
        let mut unwanted: SmallVec<[Identity; 8]> = (store.items(unwanted).iter())
            .filter_map(|&value| identity(store, value))
            .collect();
        unwanted.sort_unstable();
        let is_kept = |&value: &Value| {
            identity(store, value).is_none_or(|key| unwanted.binary_search(&key).is_err())
        };
        let (base, ty) = (self.operands.len(), store.type_of(list));
        self.operands
            .extend(store.items(items).iter().copied().filter(is_kept));
        Some(self.build(base, |store, kept| store.list(kept, ty)))
    }

    /// An index past the end is no error here: the value stays open, which is one only in a def.
    #[inline(always)]
    pub(super) fn element(&self, list: Value, index: Value) -> Option<Value> {
        let index = usize::try_from(self.store.as_int(index)?).ok()?;
        self.store
            .items(self.store.as_list(list)?)
            .get(index)
            .copied()
    }

    pub(super) fn elements(&mut self, list: Value, indices: Value) -> Option<Value> {
        self.store.as_list(list)?;
        let indices = self.store.items(self.store.as_list(indices)?);
        let chosen: Option<Vec<Value>> = indices.iter().map(|&at| self.element(list, at)).collect();
        Some(self.store.list(&chosen?, self.store.type_of(list)))
    }

    pub(super) fn through(&mut self, first: Value, last: Value, ty: TypeId) -> Folded {
        let (Some(first), Some(last)) = (self.store.as_int(first), self.store.as_int(last)) else {
            return Ok(None);
        };
        let step = if first <= last { 1 } else { -1 };
        self.numbers(first, step, first.abs_diff(last).saturating_add(1), ty)
    }

    pub(super) fn half_open(&mut self, bounds: [Value; 3], ty: TypeId) -> Folded {
        let [Some(start), Some(end), Some(step)] = bounds.map(|bound| self.store.as_int(bound))
        else {
            return Ok(None);
        };
        if step == 0 {
            return Err(Fault::in_value("the step of `!range` cannot be zero"));
        }
        let distance = if (start < end) == (step > 0) {
            start.abs_diff(end)
        } else {
            0
        };
        self.numbers(start, step, distance.div_ceil(step.unsigned_abs()), ty)
    }

    fn numbers(&mut self, first: i64, step: i64, count: u64, ty: TypeId) -> Folded {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        limits::LIST_LENGTH.check(count)?;
        let base = self.operands.len();
        self.push_numbers(first, step, count);
        Ok(Some(
            self.build(base, |store, numbers| store.list(numbers, ty)),
        ))
    }
}

//! Values that hold a sequence of others: lists, dags, `!cond` and `!foldl`.

use std::mem::discriminant;

use super::node::Summary;
use super::unique::{Anchors, Vacancy};
use super::{Form, Name, Node, Store, TypeId, Value};
use crate::diagnostic::Fault;
use crate::id::Id;
use crate::intern::{Seq, hash_of, hash_of_slice, is_long};
use crate::limits;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Foldl {
    pub(crate) start: Value,
    pub(crate) list: Value,
    /// The accumulator and the element.
    pub(crate) variables: [Name; 2],
    pub(crate) body: Value,
}

/// The constructor of a form that is one sequence.
type Wrap = fn(Seq) -> Form;

impl Store {
    #[inline]
    pub(crate) fn items(&self, seq: Seq) -> &[Value] {
        self.items.get(seq)
    }

    /// The item at a position of a [`Seq::range`], for loops that add to the store as they go.
    #[inline]
    pub(crate) fn item(&self, position: usize) -> Value {
        self.items.at(position)
    }

    #[inline(always)]
    pub(crate) fn as_list(&self, value: Value) -> Option<Seq> {
        match self.form(value)? {
            Form::List(items) => Some(items),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn as_dag(&self, value: Value) -> Option<Seq> {
        match self.form(value)? {
            Form::Dag(pairs) => Some(pairs),
            _ => None,
        }
    }

    /// `ty` is the type of the list, not of its elements.
    pub(crate) fn list(&mut self, items: &[Value], ty: TypeId) -> Value {
        self.sequence(Form::List, items, ty, |store| store.summary(items))
    }

    pub(crate) fn dag(&mut self, pairs: &[Value]) -> Value {
        self.sequence(Form::Dag, pairs, TypeId::DAG, |store| store.summary(pairs))
    }

    pub(crate) fn cond(&mut self, pairs: &[Value], ty: TypeId) -> Value {
        self.sequence(Form::Cond, pairs, ty, |store| store.summary(pairs).open())
    }

    pub(crate) fn foldl(&mut self, fold: Foldl, ty: TypeId) -> Value {
        let [total, element] = fold.variables.map(|name| self.int(name.index() as i64));
        let parts = [fold.start, fold.list, total, element, fold.body];
        self.sequence(Form::Foldl, &parts, ty, |store| {
            let summary = store.binder_summary(&parts[..2], &fold.variables, fold.body);
            summary.open()
        })
    }

    pub(crate) fn foldl_parts(&self, parts: Seq) -> Foldl {
        let parts = self.items(parts);
        Foldl {
            start: parts[0],
            list: parts[1],
            variables: [parts[2], parts[3]].map(|index| Name::at(index.payload() as usize)),
            body: parts[4],
        }
    }

    /// All but the first element of a list that has one. It shares the list's storage.
    pub(crate) fn tail(&mut self, items: Seq, ty: TypeId) -> Value {
        let rest = items.skip(1);
        self.placed(Form::List, rest, ty, |store| {
            store.summary(store.items(rest))
        })
    }

    /// Joins two lists, or the arguments of a dag to a dag, whose items are `front` and `back`.
    pub(crate) fn join(
        &mut self,
        [left, right]: [Value; 2],
        [front, back]: [Seq; 2],
    ) -> Result<Value, Fault> {
        let len = front.len() + back.len();
        limits::LIST_LENGTH.check(len)?;
        if back.is_empty() {
            return Ok(left);
        }
        let ty = self.type_of(left);
        if front.is_empty() && self.type_of(right) == ty {
            return Ok(right);
        }
        let wrap: Wrap = if ty == TypeId::DAG {
            Form::Dag
        } else {
            Form::List
        };
        if !is_long::<Value>(len) {
            let mut items = std::mem::take(&mut self.spare_items);
            items.clear();
            items.extend_from_slice(self.items(front));
            items.extend_from_slice(self.items(back));
            let joined = self.sequence(wrap, &items, ty, |store| store.summary(&items));
            self.spare_items = items;
            return Ok(joined);
        }
        if let Some(&joined) = self.joins.get(&(left, right)) {
            return Ok(joined);
        }
        let items = self.items.join(front, back);
        let joined = self.placed(wrap, items, ty, |store| {
            Summary::of_contents(store, &[left, right])
        });
        self.joins.insert((left, right), joined);
        Ok(joined)
    }

    #[inline]
    fn sequence(
        &mut self,
        wrap: Wrap,
        items: &[Value],
        ty: TypeId,
        summary: impl FnOnce(&Self) -> Summary,
    ) -> Value {
        self.find_sequence(wrap, items, ty)
            .unwrap_or_else(|vacancy| {
                let form = wrap(self.items.push(items));
                self.add_node(vacancy, form, ty, summary(self))
            })
    }

    /// Like [`Self::sequence`], for items that are in the pool already.
    fn placed(
        &mut self,
        wrap: Wrap,
        items: Seq,
        ty: TypeId,
        summary: impl FnOnce(&Self) -> Summary,
    ) -> Value {
        self.find_sequence(wrap, self.items(items), ty)
            .unwrap_or_else(|vacancy| self.add_node(vacancy, wrap(items), ty, summary(self)))
    }

    #[inline(always)]
    fn find_sequence(&self, wrap: Wrap, items: &[Value], ty: TypeId) -> Result<Value, Vacancy> {
        let is_match = |node: &Node| match node.form {
            Form::List(seq) | Form::Dag(seq) | Form::Cond(seq) | Form::Foldl(seq) => {
                node.ty == ty
                    && discriminant(&node.form) == discriminant(&wrap(seq))
                    && self.items(seq) == items
            }
            _ => false,
        };
        let hash = || hash_of((ty, hash_of_slice(items)));
        let anchors = match (wrap(Seq::default()), items) {
            // The elements of a list are alike, so its ends will do.
            (Form::List(_), &[first, .., last]) => Anchors::among([first, last]),
            _ => Anchors::of_items(items),
        };
        self.find_node(anchors, hash, is_match)
    }
}

//! Operators that bind a variable to each element of a sequence.

use std::cmp::Ordering;

use super::Folded;
use crate::eval::{Eval, Evaluator};
use crate::intern::Seq;
use crate::operator::Op;
use crate::store::{Foldl, Form, Name, TypeId, Value};

impl Evaluator {
    pub(in crate::eval) fn fold_each(
        &mut self,
        op: Op,
        variable: Name,
        over: Value,
        body: Value,
        ty: TypeId,
    ) -> Eval<Value> {
        let base = self.operands.len();
        let folded = match (self.store.form(over), op) {
            (Some(Form::Dag(pairs)), Op::Foreach) => Some(self.map_dag(variable, pairs, body)?),
            (Some(Form::List(items)), Op::Filter) => self.filter(variable, items, body, ty)?,
            (Some(Form::List(items)), _) => {
                for position in items.range() {
                    let result = self.apply(body, &[(variable, self.store.item(position))])?;
                    self.operands.push(result);
                }
                match op {
                    Op::Sort => self.sort_by_keys(items, base, ty),
                    _ => Some(self.build(base, |store, results| store.list(results, ty))),
                }
            }
            _ => None,
        };
        self.operands.truncate(base);
        Ok(self.or_open(folded, Form::Each(op, variable, over, body), ty))
    }

    fn map_dag(&mut self, variable: Name, pairs: Seq, body: Value) -> Eval<Value> {
        self.check_stack()?;
        let base = self.operands.len();
        for position in pairs.range().step_by(2) {
            let value = self.store.item(position);
            let is_operator = position == pairs.range().start;
            let mapped = match self.store.as_dag(value) {
                Some(inner) if !is_operator => self.map_dag(variable, inner, body)?,
                _ => self.apply(body, &[(variable, value)])?,
            };
            self.operands
                .extend([mapped, self.store.item(position + 1)]);
        }
        Ok(self.build(base, |store, pairs| store.dag(pairs)))
    }

    fn filter(&mut self, variable: Name, items: Seq, test: Value, ty: TypeId) -> Folded {
        let base = self.operands.len();
        for position in items.range() {
            let item = self.store.item(position);
            let verdict = self.apply(test, &[(variable, item)])?;
            match self.store.to_int(verdict) {
                None => return Ok(None),
                Some(0) => {}
                Some(_) => self.operands.push(item),
            }
        }
        Ok(Some(self.build(base, |store, kept| store.list(kept, ty))))
    }

    /// Sorts stably by the operands from `base` on, if they are all numbers or all strings.
    fn sort_by_keys(&mut self, items: Seq, base: usize, ty: TypeId) -> Option<Value> {
        let keys = &self.operands[base..];
        keys.iter()
            .try_for_each(|&key| self.order(key, keys[0]).map(drop))?;
        let mut keyed: Vec<_> = keys.iter().zip(self.store.items(items)).collect();
        keyed.sort_by(|a, b| self.order(*a.0, *b.0).unwrap_or(Ordering::Equal));
        let sorted: Vec<Value> = keyed.into_iter().map(|(_, &item)| item).collect();
        Some(self.store.list(&sorted, ty))
    }

    pub(in crate::eval) fn fold_foldl(&mut self, fold: Foldl, ty: TypeId) -> Eval<Value> {
        let Some(items) = self.store.as_list(fold.list) else {
            return Ok(self.store.foldl(fold, ty));
        };
        let [total, element] = fold.variables;
        items.range().try_fold(fold.start, |so_far, position| {
            self.apply(
                fold.body,
                &[(total, so_far), (element, self.store.item(position))],
            )
        })
    }
}

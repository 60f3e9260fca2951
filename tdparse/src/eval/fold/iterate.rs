//! Operators that bind a variable to each element of a sequence.

use std::cmp::Ordering;
use std::hash::Hash;

use super::Folded;
use crate::eval::shortcut::Shortcuts;
use crate::eval::substitution::{Iteration, VOLATILE};
use crate::eval::{Eval, Evaluator};
use crate::intern::Seq;
use crate::operator::Op;
use crate::recent::Recent;
use crate::store::{Foldl, Form, Name, TypeId, Value};

/// Finished results. Many records run the same loop, the same body on the same element, or the same
/// field on the same arguments.
#[derive(Default)]
pub(in crate::eval) struct Repeats {
    loops: Recent<(Op, Name, Value, Value, TypeId), Value>,
    folds: Recent<Foldl, Value>,
    bodies: Recent<(Name, Value, Value), Value>,
    pub(in crate::eval) shortcuts: Shortcuts,
}

impl Evaluator {
    /// Computing a result again would make no def, since equal calls give one.
    #[inline(always)]
    fn recall<K: Copy + Eq + Hash>(
        &mut self,
        memory: impl Fn(&mut Repeats) -> &mut Recent<K, Value>,
        key: K,
        compute: impl FnOnce(&mut Self) -> Eval<Value>,
    ) -> Eval<Value> {
        if let Some(result) = memory(&mut self.repeats).get(key) {
            return Ok(result);
        }
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let result = compute(self)?;
        if self.bindings.findings & VOLATILE == 0 && !result.is_open() {
            memory(&mut self.repeats).put(key, result);
        }
        self.bindings.findings |= outer_findings;
        Ok(result)
    }

    #[inline(always)]
    fn apply_to(&mut self, body: Value, each: &mut Iteration<1>, item: Value) -> Eval<Value> {
        let key = (each.variables[0], body, item);
        self.recall(
            |all| &mut all.bodies,
            key,
            #[inline(always)]
            |this| this.apply(body, each, [item]),
        )
    }

    pub(in crate::eval) fn fold_each(
        &mut self,
        op: Op,
        variable: Name,
        over: Value,
        body: Value,
        ty: TypeId,
    ) -> Eval<Value> {
        let key = (op, variable, over, body, ty);
        self.recall(
            |all| &mut all.loops,
            key,
            |this| this.run_each(op, variable, over, body, ty),
        )
    }

    fn run_each(
        &mut self,
        op: Op,
        variable: Name,
        over: Value,
        body: Value,
        ty: TypeId,
    ) -> Eval<Value> {
        let base = self.operands.len();
        let folded = match (self.store.form(over), op) {
            (Some(Form::Dag(pairs)), Op::Foreach) => {
                Some(self.iterating([variable], |this, each| this.map_dag(each, pairs, body))?)
            }
            (Some(Form::List(items)), _) => self.iterating([variable], |this, each| match op {
                Op::Filter => this.filter(each, items, body, ty),
                _ => this.map_list(op, each, items, body, ty),
            })?,
            _ => None,
        };
        self.operands.truncate(base);
        Ok(self.or_open(folded, Form::Each(op, variable, over, body), ty))
    }

    /// `!foreach`, or `!sort` with `body` as the key.
    fn map_list(
        &mut self,
        op: Op,
        each: &mut Iteration<1>,
        items: Seq,
        body: Value,
        ty: TypeId,
    ) -> Folded {
        let base = self.operands.len();
        for position in items.range() {
            let result = self.apply_to(body, each, self.store.item(position))?;
            self.operands.push(result);
        }
        Ok(match op {
            Op::Sort => self.sort_by_keys(items, base, ty),
            _ => Some(self.build(base, |store, results| store.list(results, ty))),
        })
    }

    fn map_dag(&mut self, each: &mut Iteration<1>, pairs: Seq, body: Value) -> Eval<Value> {
        let base = self.operands.len();
        for position in pairs.range().step_by(2) {
            let value = self.store.item(position);
            let is_operator = position == pairs.range().start;
            let mapped = match self.store.as_dag(value) {
                Some(inner) if !is_operator => {
                    self.deeper(|this| this.map_dag(each, inner, body))?
                }
                _ => self.apply(body, each, [value])?,
            };
            self.operands
                .extend([mapped, self.store.item(position + 1)]);
        }
        Ok(self.build(base, |store, pairs| store.dag(pairs)))
    }

    fn filter(&mut self, each: &mut Iteration<1>, items: Seq, test: Value, ty: TypeId) -> Folded {
        let base = self.operands.len();
        for position in items.range() {
            let item = self.store.item(position);
            let verdict = self.apply_to(test, each, item)?;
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
        let run = |this: &mut Self, each: &mut Iteration<2>| {
            items.range().try_fold(fold.start, |so_far, position| {
                this.apply(fold.body, each, [so_far, this.store.item(position)])
            })
        };
        self.recall(
            |all| &mut all.folds,
            fold,
            |this| this.iterating(fold.variables, run),
        )
    }
}

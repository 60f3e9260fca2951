//! Finds where an operator was written, long after, when it fails or is decided.
//!
//! Values are interned and have no place. So the operators that may be asked about are listed as they
//! are written, and again each time that a substitution makes a new one of them.

use std::collections::BTreeMap;

use super::Evaluator;
use super::blame::Culprit;
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Form, OriginId, Value};

#[derive(Clone, Default)]
pub(super) struct Provenance {
    written: Vec<Written>,
    /// A new value and the one that it was made from. Handles rise, so these are sorted.
    rebuilt: Vec<(Value, Value)>,
    /// While records are traced, the arms of each open `!if` and `!cond`, by the end of the last.
    pub(super) arms: BTreeMap<u32, Vec<Span>>,
    /// The innermost expression that the fault under way has passed through.
    failed: Option<Value>,
}

#[derive(Clone, Copy)]
pub(super) struct Written {
    value: Value,
    op: Op,
    pub(super) span: Span,
    /// The record in whose body it stands.
    owner: Option<OriginId>,
}

impl Evaluator {
    /// The operator of an open value, if its place may be needed.
    #[inline]
    fn followed_operator(&self, value: Value) -> Option<Op> {
        let node = self.store.node(value);
        match node.form {
            Form::Cond(_) => Some(Op::Cond),
            Form::Unary(Op::Cast, _) => self.store.types.classes_of(node.ty).map(|_| Op::Cast),
            Form::Ternary(Op::If, ..) => self.traces_records().then_some(Op::If),
            Form::Unary(op, _) | Form::Binary(op, ..) | Form::Ternary(op, ..) => {
                op.may_fail().then_some(op)
            }
            Form::Query(op, ..) | Form::Each(op, ..) => op.may_fail().then_some(op),
            _ => None,
        }
    }

    /// After `op` has been written and has given an open value, which may be just an operand of it.
    #[inline]
    pub(super) fn note_written(&mut self, op: Op, mut value: Value, span: Span) {
        let stored = match (op, self.store.node(value).form) {
            (Op::Switch, _) => Op::Cond,
            (Op::Slice, Form::Binary(Op::Element, ..)) => Op::Element,
            _ => op,
        };
        let owner = self.current.as_ref().map(|draft| draft.origin);
        while value.is_open() && self.followed_operator(value) == Some(stored) {
            let written = Written {
                value,
                op,
                span,
                owner,
            };
            self.provenance.written.push(written);
            // One `!con` of many dags is kept as a chain.
            match self.store.node(value).form {
                Form::Binary(Op::Con, _, rest) => value = rest,
                _ => return,
            }
        }
    }

    /// After a substitution has made the newest value from `old`.
    #[inline]
    pub(super) fn note_rebuilt(&mut self, new: Value, old: Value) {
        if let Some(op) = self.followed_operator(new)
            && self.followed_operator(old) == Some(op)
            && (self.provenance.rebuilt.last()).is_none_or(|&(last, _)| last < new)
            && old < new
        {
            self.provenance.rebuilt.push((new, old));
        }
    }

    /// As a fault passes out of `expression`.
    #[cold]
    pub(super) fn note_failure(&mut self, mut fault: Fault, expression: Value) -> Fault {
        if fault.take_freshness() && !fault.is_quiet() {
            self.provenance.failed = Some(expression);
        }
        fault
    }

    pub(super) fn forget_failure(&mut self) {
        self.provenance.failed = None;
    }

    /// Adds the operator that failed, unless that has been done.
    #[cold]
    pub(super) fn blame_operator(&mut self, fault: Fault, culprit: Option<Culprit>) -> Fault {
        let Some(failed) = self.provenance.failed.take() else {
            return fault;
        };
        let (store, hierarchy) = (&self.store, &self.store.types.hierarchy);
        let mut origins = Vec::new();
        if let Some(culprit) = culprit {
            origins.extend(store.origins.lineage(culprit.origin));
            hierarchy.walk(hierarchy.list(culprit.parents), |class| {
                origins.push(store.classes[class].origin);
                true
            });
        }
        match self.where_written(failed, |owner| origins.contains(&owner)) {
            Some(Written { op, span, .. }) if fault.span() != Some(span) => match op {
                Op::Slice => fault.related(span, "in this index"),
                _ => fault.related(span, format!("in this `{op}`")),
            },
            _ => fault,
        }
    }

    /// Of equal expressions, it is the last one in a record that `is_near`, or else the last of all.
    pub(super) fn where_written(
        &self,
        mut value: Value,
        is_near: impl Fn(OriginId) -> bool,
    ) -> Option<Written> {
        let Provenance {
            written, rebuilt, ..
        } = &self.provenance;
        self.followed_operator(value)?;
        let mut far = None;
        loop {
            let mut equal = written.iter().rev().filter(|it| it.value == value);
            far = far.or(equal.clone().next().copied());
            if let Some(&near) = equal.find(|it| it.owner.is_some_and(&is_near)) {
                return Some(near);
            }
            match rebuilt.binary_search_by_key(&value, |&(new, _)| new) {
                Ok(at) => value = rebuilt[at].1,
                Err(_) => return far,
            }
        }
    }
}

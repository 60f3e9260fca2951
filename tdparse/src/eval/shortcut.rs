//! Spares a record the work that an earlier one has done.
//!
//! The records of one class or multiclass differ in some arguments, but most fields mention only a
//! few. So a field's result is kept under the values of just those variables.

use super::substitution::{Pass, Stage, VOLATILE};
use super::{Eval, Evaluator};
use crate::recent::Recent;
use crate::store::{Deps, Name, Value};

/// A value that mentions more variables than this seldom meets the same values twice.
const MOST_VARIABLES: usize = 4;
/// A shallower value is resolved faster than it is looked up.
const LEAST_DEPTH: usize = 3;

/// A value, and what the pass that resolves it can change.
type Task = (Value, Deps);

#[derive(Clone, Copy)]
enum Variables {
    /// Finding them costs more than resolving the value, so that waits until it comes again.
    NotSought,
    Few([Option<Name>; MOST_VARIABLES]),
    TooMany,
}

#[derive(Default)]
pub(super) struct Shortcuts {
    variables: Recent<Task, Variables>,
    results: Recent<(Task, [Value; MOST_VARIABLES]), Value>,
}

impl Evaluator {
    /// [`Self::resolve`] for the whole value of a field. A last pass gains too little from this.
    #[inline(always)]
    pub(super) fn resolve_or_recall(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        match pass.stage == Stage::Final || self.store.depth(value) < LEAST_DEPTH {
            true => self.resolve(value, pass),
            false => self.recall_field(value, pass),
        }
    }

    #[inline(never)]
    fn recall_field(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let task = (value, pass.deps);
        let Some(inputs) = self.inputs(task, pass) else {
            return self.resolve(value, pass);
        };
        if let Some(result) = self.repeats.shortcuts.results.get((task, inputs)) {
            return Ok(result);
        }
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let result = self.resolve(value, pass)?;
        if self.bindings.findings & VOLATILE == 0 {
            self.repeats.shortcuts.results.put((task, inputs), result);
        }
        self.bindings.findings |= outer_findings;
        Ok(result)
    }

    /// What the variables of a task stand for, if that is all that its result depends on.
    #[inline(always)]
    fn inputs(&mut self, task: Task, pass: &Pass<'_>) -> Option<[Value; MOST_VARIABLES]> {
        let variables = match self.repeats.shortcuts.variables.get(task) {
            None => (self.repeats.shortcuts.variables).put(task, Variables::NotSought),
            Some(Variables::NotSought) => self.seek_variables(task),
            Some(known) => known,
        };
        let Variables::Few(names) = variables else {
            return None;
        };
        // The value itself is open, so it can stand for a variable that is not bound.
        let mut inputs = [task.0; MOST_VARIABLES];
        for (input, name) in inputs.iter_mut().zip(names.into_iter().map_while(|it| it)) {
            match self.bindings.bound(name, pass) {
                Some(bound) if bound.is_open() => return None,
                Some(bound) => *input = bound,
                None => {}
            }
        }
        Some(inputs)
    }

    #[cold]
    fn seek_variables(&mut self, task: Task) -> Variables {
        let (store, (value, deps)) = (&self.store, task);
        let mut names = [None; MOST_VARIABLES];
        let mut is_one_too_many = |name: Name| {
            if !store.deps_of(name).meets(deps) || names.contains(&Some(name)) {
                return false;
            }
            let free = names.iter_mut().find(|it| it.is_none());
            free.map(|free| *free = Some(name)).is_none()
        };
        let variables = match store.mentions(value, &[], &mut is_one_too_many) {
            true => Variables::TooMany,
            false => Variables::Few(names),
        };
        self.repeats.shortcuts.variables.put(task, variables)
    }
}

//! Spares a record the work that an earlier one has done.
//!
//! The records of one class or multiclass differ in some arguments, but most fields and loop bodies
//! mention only a few. So the result of each is kept under the values of just those variables.

use super::substitution::{Findings, Pass, VOLATILE};
use super::{Eval, Evaluator};
use crate::recent::Recent;
use crate::store::{Deps, Name, Value};

/// A value that mentions more variables than this seldom meets the same values twice.
const MOST_VARIABLES: usize = 3;
/// A shallower value is resolved faster than it is looked up.
const LEAST_DEPTH: u32 = 4;

/// A value, what the pass that resolves it can change, and whether it is a loop's body.
type Task = (Value, Deps, bool);
type Inputs = [Value; MOST_VARIABLES];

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
    results: Recent<(Task, Inputs), (Value, Findings)>,
}

impl Evaluator {
    /// [`Self::resolve`] for an open value that is the whole of a field, or the body of a loop.
    #[inline(always)]
    pub(super) fn resolve_or_recall(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        if let Some(known) = self.known_variable(value, pass) {
            return Ok(known);
        }
        let node = self.store.node(value);
        // A loop with a sealed body is remembered by its list.
        let is_quick = node.depth() < LEAST_DEPTH || node.has_sealed_body();
        // What a last pass settles by name depends on the def, and not only on variables.
        if is_quick || node.depends_on(pass.deps & Deps::FINAL) {
            return self.resolve_open(value, pass);
        }
        self.recall_by_inputs(value, pass)
    }

    #[inline(never)]
    fn recall_by_inputs(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let task = (value, pass.deps, pass.is_within_operator());
        let Some(inputs) = self.inputs(task, pass) else {
            return self.resolve_open(value, pass);
        };
        if let Some((result, findings)) = self.repeats.shortcuts.results.get((task, inputs)) {
            self.bindings.findings |= findings;
            return Ok(result);
        }
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let result = self.resolve_open(value, pass)?;
        let findings = self.bindings.findings;
        if findings & VOLATILE == 0 {
            (self.repeats.shortcuts.results).put((task, inputs), (result, findings));
        }
        self.bindings.findings |= outer_findings;
        Ok(result)
    }

    /// What the variables of a task stand for, if that is all that its result depends on.
    #[inline(always)]
    fn inputs(&mut self, task: Task, pass: &Pass<'_>) -> Option<Inputs> {
        let variables = match self.repeats.shortcuts.variables.get(task) {
            None => (self.repeats.shortcuts.variables).put(task, Variables::NotSought),
            Some(Variables::NotSought) => self.seek_variables(task),
            Some(known) => known,
        };
        let Variables::Few(names) = variables else {
            return None;
        };
        let mut inputs = [Value::UNSET; MOST_VARIABLES];
        for (input, name) in inputs.iter_mut().zip(names.into_iter().map_while(|it| it)) {
            *input = self.bindings.input(&mut self.store, name, pass)?;
        }
        Some(inputs)
    }

    #[cold]
    fn seek_variables(&mut self, task: Task) -> Variables {
        let (store, (value, deps, _)) = (&self.store, task);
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

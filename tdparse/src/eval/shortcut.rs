//! Spares a record the work that an earlier one has done.
//!
//! The records of one class or multiclass differ in some arguments, but most fields and loop bodies
//! mention only a few. So the result of each is kept under the values of just those variables.

use super::substitution::{Findings, Pass, VOLATILE};
use super::{Eval, Evaluator};
use crate::recent::Recent;
use crate::store::{Deps, Name, Store, Value};

/// A value that mentions more variables than this seldom meets the same values twice.
const MOST_VARIABLES: usize = 5;
/// A shallower value is resolved faster than it is looked up.
const LEAST_DEPTH: u32 = 4;
/// A value whose inputs were new this many times in a row is not looked up again. Most such values
/// mention the name of their record.
const MOST_MISSES: u32 = 32;

/// A value, what the pass that resolves it can change, and whether it is a loop's body.
type Task = (Value, Deps, bool);
type Variables = [Option<Name>; MOST_VARIABLES];
type Inputs = [Value; MOST_VARIABLES];

/// What is known of a task that has come before.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// Finding them costs more than resolving the value, so that waits until it comes again.
    variables: Option<Variables>,
    /// The look-ups since the last one that found a result.
    misses: u32,
}

#[derive(Default)]
pub(super) struct Shortcuts {
    usages: Recent<Task, Usage>,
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
        let may_pay = node.depth() >= LEAST_DEPTH && node.may_have_shortcut();
        // What a last pass settles by name depends on the def, and not only on variables.
        if !may_pay || node.depends_on(pass.deps & Deps::FINAL) {
            return self.resolve_open(value, pass);
        }
        self.recall_by_inputs(value, pass)
    }

    #[inline(never)]
    fn recall_by_inputs(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let task = (value, pass.deps, pass.is_within_operator());
        let Shortcuts { usages, results } = &mut self.repeats.shortcuts;
        let Some(usage) = usages.get_mut(task) else {
            usages.put(task, Usage::default());
            return self.resolve_open(value, pass);
        };
        if usage.variables.is_none() {
            usage.variables = few_variables(&self.store, value, pass.deps);
        }
        let (Some(variables), ..MOST_MISSES) = (&usage.variables, usage.misses) else {
            self.store.rule_out_shortcut(value);
            return self.resolve_open(value, pass);
        };
        let mut inputs = Inputs::default();
        for (input, name) in inputs.iter_mut().zip(variables.iter().map_while(|&it| it)) {
            match self.bindings.input(&mut self.store, name, pass) {
                Some(known) => *input = known,
                None => return self.resolve_open(value, pass),
            }
        }
        if let Some((result, findings)) = results.get((task, inputs)) {
            usage.misses = 0;
            self.bindings.findings |= findings;
            return Ok(result);
        }
        usage.misses += 1;
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let result = self.resolve_open(value, pass)?;
        let findings = self.bindings.findings;
        if findings & VOLATILE == 0 {
            (self.repeats.shortcuts.results).put((task, inputs), (result, findings));
        }
        self.bindings.findings |= outer_findings;
        Ok(result)
    }
}

/// The variables of a value that a pass with these `deps` may bind, unless there are too many.
#[cold]
fn few_variables(store: &Store, value: Value, deps: Deps) -> Option<Variables> {
    let mut names = Variables::default();
    let mut is_one_too_many = |name: Name| {
        if !store.deps_of(name).meets(deps) || names.contains(&Some(name)) {
            return false;
        }
        let free = names.iter_mut().find(|it| it.is_none());
        free.map(|free| *free = Some(name)).is_none()
    };
    (!store.mentions(value, &[], &mut is_one_too_many)).then_some(names)
}

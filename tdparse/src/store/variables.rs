//! Looks into open values: their parts, and the variables that they mention.

use rustc_hash::FxHashSet;

use super::node::Summary;
use super::{Form, Name, Run, Store, Value};

impl Store {
    /// Whether `value` has a free variable that `is_wanted` accepts. `bound` ones are not free.
    pub(crate) fn mentions(
        &self,
        value: Value,
        bound: &[Name],
        is_wanted: &mut dyn FnMut(Name) -> bool,
    ) -> bool {
        let mut seen = FxHashSet::default();
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            if !self.has_free_variable(value) || !seen.insert(value) {
                continue;
            }
            let mut in_body =
                |body: Value, own: &[Name]| self.mentions(body, &[bound, own].concat(), is_wanted);
            match self.node(value).form {
                Form::Each(_, name, _, body) if in_body(body, &[name]) => return true,
                Form::Each(_, _, over, _) => pending.push(over),
                Form::Foldl(parts) => {
                    let fold = self.foldl_parts(parts);
                    if in_body(fold.body, &fold.variables) {
                        return true;
                    }
                    pending.extend([fold.start, fold.list]);
                }
                Form::Var(name) if !bound.contains(&name) && is_wanted(name) => return true,
                form => self.push_parts(form, &mut pending),
            }
        }
        false
    }

    /// The free variables of a value, each once, in the order that their names first appeared.
    pub(crate) fn free_variables(&self, value: Value) -> Vec<Name> {
        let mut names = Vec::new();
        self.mentions(value, &[], &mut |name| {
            names.push(name);
            false
        });
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The values directly inside a form.
    pub(crate) fn parts(&self, form: Form) -> Vec<Value> {
        let mut parts = Vec::new();
        self.push_parts(form, &mut parts);
        parts
    }

    fn push_parts(&self, form: Form, parts: &mut Vec<Value>) {
        match form {
            Form::WideInt(..) | Form::Var(_) | Form::AnonymousName(_) => {}
            Form::List(items) | Form::Dag(items) | Form::Cond(items) | Form::Foldl(items) => {
                parts.extend(self.items(items));
            }
            Form::Call(call) => parts.extend(self.items(self.calls[call].args)),
            Form::Bits(runs) => parts.extend(self.runs.get(runs).iter().filter_map(Run::source)),
            Form::Named(_, a)
            | Form::BitOf(a, _)
            | Form::Field(a, _)
            | Form::Unary(_, a)
            | Form::Query(_, _, a) => parts.push(a),
            Form::Binary(_, a, b) | Form::Each(_, _, a, b) => parts.extend([a, b]),
            Form::Ternary(_, a, b, c) => parts.extend([a, b, c]),
        }
    }

    /// The summary of an operator that binds `variables` in `body`.
    pub(super) fn binder_summary(
        &self,
        operands: &[Value],
        variables: &[Name],
        body: Value,
    ) -> Summary {
        let is_free = operands.iter().any(|&value| self.has_free_variable(value))
            || self.mentions(body, variables, &mut |_| true);
        let mut summary = self.summary(operands);
        summary.add(self, body);
        summary.with_free_variable(is_free)
    }
}

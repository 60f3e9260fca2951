//! Looks into open values: their parts, and the variables that they mention.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::node::Summary;
use super::{Deps, Form, Name, Run, Store, Value};
use crate::stack;

/// The parts that a search has entered, so that sharing cannot make it take exponential time.
#[derive(Default)]
struct Seen {
    count: usize,
    later_parts: FxHashSet<Value>,
}

impl Seen {
    /// Most searches end within this many parts, and so need no set.
    const UNLISTED: usize = 16;

    fn insert(&mut self, part: Value) -> bool {
        self.count += 1;
        self.count <= Self::UNLISTED || self.later_parts.insert(part)
    }
}

impl Store {
    /// Whether `value` has a free variable that `is_wanted` accepts. `bound` ones are not free.
    pub(crate) fn mentions(
        &self,
        value: Value,
        bound: &[Name],
        is_wanted: &mut dyn FnMut(Name) -> bool,
    ) -> bool {
        self.search(value, bound, is_wanted, &mut Seen::default())
    }

    #[inline(always)]
    fn search(
        &self,
        value: Value,
        bound: &[Name],
        is_wanted: &mut dyn FnMut(Name) -> bool,
        seen: &mut Seen,
    ) -> bool {
        if !self.has_free_variable(value) {
            return false;
        }
        match self.node(value).form {
            Form::Var(name) => !bound.contains(&name) && is_wanted(name),
            _ => stack::descend(self.depth(value), || {
                self.search_parts(value, bound, is_wanted, seen)
            }),
        }
    }

    #[inline(never)]
    fn search_parts(
        &self,
        value: Value,
        bound: &[Name],
        is_wanted: &mut dyn FnMut(Name) -> bool,
        seen: &mut Seen,
    ) -> bool {
        /// Visiting an operator this shallow again costs less than remembering it.
        const SHALLOW: u32 = 6;
        let node = self.node(value);
        let is_small = node.depth() <= SHALLOW && node.form.has_few_parts();
        if !is_small && !seen.insert(value) {
            return false;
        }
        let in_body = |body: Value, own: &[Name], is_wanted: &mut dyn FnMut(Name) -> bool| {
            let bound: SmallVec<[Name; 8]> = bound.iter().chain(own).copied().collect();
            self.mentions(body, &bound, is_wanted)
        };
        match node.form {
            Form::Each(_, name, over, body) => {
                in_body(body, &[name], is_wanted) || self.search(over, bound, is_wanted, seen)
            }
            Form::Foldl(parts) => {
                let fold = self.foldl_parts(parts);
                in_body(fold.body, &fold.variables, is_wanted)
                    || self.search(fold.start, bound, is_wanted, seen)
                    || self.search(fold.list, bound, is_wanted, seen)
            }
            form => self.any_part(form, |part| self.search(part, bound, is_wanted, seen)),
        }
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
        self.for_each_part(form, |part| parts.push(part));
        parts
    }

    #[inline(always)]
    pub(super) fn for_each_part(&self, form: Form, mut visit: impl FnMut(Value)) {
        self.any_part(form, |part| {
            visit(part);
            false
        });
    }

    #[inline(always)]
    fn any_part(&self, form: Form, mut test: impl FnMut(Value) -> bool) -> bool {
        let parts: &[Value] = match form {
            Form::WideInt(..) | Form::Var(_) | Form::AnonymousName(_) => &[],
            Form::List(items) | Form::Dag(items) | Form::Cond(items) | Form::Foldl(items) => {
                self.items(items)
            }
            Form::Call(call) => self.items(self.calls[call].args),
            Form::Bits(runs) => {
                return self.runs.get(runs).iter().filter_map(Run::source).any(test);
            }
            Form::Named(_, a)
            | Form::BitOf(a, _)
            | Form::Field(a, _)
            | Form::Unary(_, a)
            | Form::Query(_, _, a) => &[a],
            Form::Binary(_, a, b) | Form::Each(_, _, a, b) => &[a, b],
            Form::Ternary(_, a, b, c) => &[a, b, c],
        };
        parts.iter().any(|&part| test(part))
    }

    /// The summary of an operator that binds `variables` in `body`.
    pub(super) fn binder_summary(
        &self,
        operands: &[Value],
        variables: &[Name],
        body: Value,
    ) -> Summary {
        let mut summary = self.summary(operands);
        let needs_others = self.mentions(body, variables, &mut |_| true);
        let changes_alone = body.is_open() && self.node(body).depends_on(Deps::ANY | Deps::FINAL);
        if !needs_others && !changes_alone {
            return summary.with_sealed_body(self, body);
        }
        summary.add(self, body);
        summary.with_free_variable(
            needs_others || operands.iter().any(|&value| self.has_free_variable(value)),
        )
    }
}

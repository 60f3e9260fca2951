//! What variables stand for during a substitution.
//!
//! There is one table of bindings, indexed by name. A substitution writes its own into it under a
//! fresh stamp and puts the old ones back when it ends, so neither a look-up nor the start of a
//! substitution hashes or allocates.

use super::{Eval, Evaluator};
use crate::id::IdVec;
use crate::limits;
use crate::store::{DefId, Deps, Name, Value};

#[derive(Default)]
pub(super) struct Bindings {
    table: IdVec<Name, Binding>,
    replaced: Vec<(Name, Binding)>,
    stamps: u32,
    /// What the substitution has met since the marks were last taken.
    pub(super) marks: Marks,
}

#[derive(Clone, Copy, Default)]
struct Binding {
    /// It counts only for the frame with this stamp.
    frame: u32,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    Ready(Value),
    /// It may mention others, as a default argument does, and is resolved at its first use.
    Pending(Value),
    #[default]
    Resolving,
}

impl State {
    /// For one of `count` values that are bound together.
    #[inline(always)]
    fn among(count: usize, value: Value) -> Self {
        if value.is_open() && count > 1 {
            Self::Pending(value)
        } else {
            Self::Ready(value)
        }
    }
}

/// A set of the constants below.
pub(super) type Marks = u32;
/// A variable that was left standing. llvm-tblgen does not instantiate a call whose arguments met
/// one, even if it has folded away since.
pub(super) const MET_OPEN: Marks = 1;
/// The same, for the variable of an enclosing `!foreach` or its like.
pub(super) const MET_HIDDEN: Marks = 2;
/// Something that may answer differently next time, such as a def that does not exist yet. A result
/// that depends on one is not remembered.
pub(super) const VOLATILE: Marks = 4;
/// Stamps are multiples of this, which leaves room beside one for the marks that are remembered.
pub(super) const STAMP_STEP: u32 = VOLATILE;

/// One substitution, or its view of a part of a value.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    frame: u32,
    /// Results are remembered under this.
    pub(super) stamp: u32,
    pub(super) deps: Deps,
    /// The def whose fields the variables stand for, in its last pass.
    record: Option<DefId>,
    /// Whether look-ups by name are settled now.
    pub(super) is_final: bool,
    /// Whether a bit that names an unset field stays a reference to it.
    pub(super) keeps_unset_bits: bool,
    /// The new name of an anonymous def whose own was taken.
    pub(super) renamed: Option<(Value, Value)>,
    hidden: &'a [Name],
    outer: Option<&'a Pass<'a>>,
    replaced_len: usize,
}

/// A substitution that is applied again and again, with other values for the same variables.
pub(super) struct Iteration<const N: usize> {
    pass: Pass<'static>,
    pub(super) variables: [Name; N],
}

impl Pass<'_> {
    /// Whether the variable of some enclosing operator is hidden from it.
    pub(super) fn is_within_operator(&self) -> bool {
        std::iter::successors(Some(self), |pass| pass.outer).any(|pass| !pass.hidden.is_empty())
    }
}

impl Bindings {
    pub(super) fn add_name(&mut self) {
        self.table.push(Binding::default());
    }

    pub(super) fn mark_volatile(&mut self) {
        self.marks |= VOLATILE;
    }

    /// The finished value that a variable is bound to, where that is plain to see.
    #[inline(always)]
    pub(super) fn finished(&self, name: Name, pass: &Pass<'_>) -> Option<Value> {
        let binding = self.table[name];
        match binding.state {
            State::Ready(value)
                if binding.frame == pass.frame && !value.is_open() && pass.outer.is_none() =>
            {
                Some(value)
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn fresh_stamp(&mut self) -> Eval<u32> {
        self.stamps += 1;
        limits::SUBSTITUTIONS.check(self.stamps as usize)?;
        Ok(self.stamps * STAMP_STEP)
    }

    #[inline]
    fn set(&mut self, name: Name, frame: u32, state: State) {
        let old = std::mem::replace(&mut self.table[name], Binding { frame, state });
        self.replaced.push((name, old));
    }

    /// Starts a substitution that binds nothing yet.
    #[inline]
    fn begin(&mut self) -> Eval<Pass<'static>> {
        let stamp = self.fresh_stamp()?;
        Ok(Pass {
            frame: stamp,
            stamp,
            deps: Deps::ANY,
            record: None,
            is_final: false,
            keeps_unset_bits: false,
            renamed: None,
            hidden: &[],
            outer: None,
            replaced_len: self.replaced.len(),
        })
    }

    /// Starts the last pass over a def.
    pub(super) fn begin_final(&mut self, def: DefId) -> Eval<Pass<'static>> {
        let mut pass = self.begin()?;
        pass.deps = Deps::ANY | Deps::FINAL | Deps::PLAIN_NAMES;
        (pass.record, pass.is_final, pass.keeps_unset_bits) = (Some(def), true, true);
        Ok(pass)
    }

    /// Ends a substitution. After a fault there is no need to.
    #[inline]
    pub(super) fn end(&mut self, pass: &Pass<'_>) {
        for &(name, old) in self.replaced[pass.replaced_len..].iter().rev() {
            self.table[name] = old;
        }
        self.replaced.truncate(pass.replaced_len);
    }

    /// The same substitution, for a part of a value where its results may differ.
    #[inline]
    pub(super) fn view<'a>(&mut self, pass: &'a Pass<'a>, hidden: &'a [Name]) -> Eval<Pass<'a>> {
        Ok(Pass {
            stamp: self.fresh_stamp()?,
            keeps_unset_bits: false,
            hidden,
            outer: Some(pass),
            ..*pass
        })
    }
}

impl Evaluator {
    /// Starts a substitution of values for variables. Of two for one variable, the later counts.
    #[inline]
    pub(super) fn begin(&mut self, values: &[(Name, Value)]) -> Eval<Pass<'static>> {
        let mut pass = self.bindings.begin()?;
        for &(name, value) in values {
            let state = State::among(values.len(), value);
            self.bindings.set(name, pass.frame, state);
            pass.deps = pass.deps | self.store.deps_of(name);
        }
        Ok(pass)
    }

    /// Runs `work` with a substitution of `variables`, which each [`Self::apply`] gives new values.
    #[inline(always)]
    pub(super) fn iterating<T, const N: usize>(
        &mut self,
        variables: [Name; N],
        work: impl FnOnce(&mut Self, &mut Iteration<N>) -> Eval<T>,
    ) -> Eval<T> {
        let pass = self.begin(&variables.map(|name| (name, Value::UNSET)))?;
        let mut iteration = Iteration { pass, variables };
        let result = work(self, &mut iteration)?;
        self.bindings.end(&iteration.pass);
        Ok(result)
    }

    /// Substitutes in one value, apart from any substitution that is under way.
    #[inline(always)]
    pub(super) fn apply<const N: usize>(
        &mut self,
        body: Value,
        iteration: &mut Iteration<N>,
        values: [Value; N],
    ) -> Eval<Value> {
        iteration.pass.stamp = self.bindings.fresh_stamp()?;
        for (&name, value) in iteration.variables.iter().zip(values) {
            self.bindings.table[name].state = State::among(N, value);
        }
        let result = self.resolve_apart(body, &iteration.pass)?;
        self.store.check_limits()?;
        Ok(result)
    }

    /// Substitutes in one value, where there is no later chance to settle a look-up by name.
    pub(super) fn apply_finally(&mut self, body: Value, values: &[(Name, Value)]) -> Eval<Value> {
        let mut pass = self.begin(values)?;
        (pass.is_final, pass.deps) = (true, pass.deps | Deps::FINAL);
        let result = self.resolve(body, &pass)?;
        self.bindings.end(&pass);
        Ok(result)
    }

    /// Resolves a value without counting the variables that it meets.
    #[inline]
    fn resolve_apart(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let marks = self.bindings.marks;
        let result = self.resolve(value, pass)?;
        self.bindings.marks = marks | self.bindings.marks & VOLATILE;
        Ok(result)
    }

    /// What `variable`, whose name is `name`, stands for. That is itself if nothing else.
    #[inline(never)]
    pub(super) fn substitute(
        &mut self,
        variable: Value,
        name: Name,
        pass: &Pass<'_>,
    ) -> Eval<Value> {
        if let (Some(def), None) = (pass.record, pass.outer)
            && self.bindings.table[name].frame != pass.frame
            && let Some(value) = self.store.recent_field_value(def, name)
            && !value.is_open()
            && value != Value::UNSET
        {
            return Ok(value);
        }
        self.substitute_slowly(variable, name, pass)
    }

    #[inline(never)]
    fn substitute_slowly(&mut self, variable: Value, name: Name, pass: &Pass<'_>) -> Eval<Value> {
        let mut root = pass;
        while let Some(outer) = root.outer {
            if root.hidden.contains(&name) {
                self.bindings.marks |= MET_HIDDEN;
                return Ok(variable);
            }
            root = outer;
        }
        let binding = self.bindings.table[name];
        let value = match (binding.frame == root.frame, binding.state, root.record) {
            (true, State::Ready(value), _) => value,
            (true, State::Pending(value), _) => self.settle(name, value, root)?,
            (true, State::Resolving, _) => {
                self.bindings.mark_volatile();
                variable
            }
            (false, _, Some(def)) => match self.store.field_value(def, name) {
                None | Some(Value::UNSET) => variable,
                Some(value) if value.is_open() => {
                    self.bindings.set(name, root.frame, State::Resolving);
                    self.settle(name, value, root)?
                }
                Some(value) => value,
            },
            (false, _, None) => variable,
        };
        if self.store.has_free_variable(value) {
            self.bindings.marks |= MET_OPEN;
        }
        Ok(value)
    }

    /// Resolves a variable's own value, once, with the variable left standing within it.
    #[inline(never)]
    fn settle(&mut self, name: Name, value: Value, root: &Pass<'_>) -> Eval<Value> {
        self.check_stack()?;
        self.bindings.table[name].state = State::Resolving;
        let settled = self.resolve_apart(value, root)?;
        self.bindings.table[name].state = State::Ready(settled);
        Ok(settled)
    }
}

//! What variables stand for during a pass. `docs/architecture.md` has a glossary of these words.
//!
//! There is one table of bindings, indexed by name. A pass writes its own into it, and puts the old
//! ones back when it ends. So neither a look-up nor the start of a pass hashes or allocates.

use super::{Eval, Evaluator};
use crate::cancellation::Cancellation;
use crate::id::IdVec;
use crate::limits;
use crate::store::{DefId, Deps, Name, Store, Value};

/// The limit on stamps and the flag that cancels are looked at once in this many stamps.
const STAMPS_BETWEEN_CHECKS: u32 = 32;

#[derive(Clone, Default)]
pub(super) struct Bindings {
    table: IdVec<Name, Binding>,
    replaced: Vec<(Name, Binding)>,
    stamps: u32,
    /// What has been met while resolving the current value.
    pub(super) findings: Findings,
    pub(super) cancellation: Cancellation,
}

#[derive(Clone, Copy, Default)]
struct Binding {
    /// The frame of the pass that made it, which no other pass sees, plus one of the states below. So
    /// one comparison finds a closed value.
    key: u32,
    value: Value,
}

type State = u32;
const CLOSED: State = 0;
const OPEN: State = 1;
/// It may mention other variables, as a default argument does, and is resolved at its first use.
const PENDING: State = 2;
const RESOLVING: State = 3;
const _: () = assert!(RESOLVING < STAMP_STEP);

impl Binding {
    #[inline(always)]
    fn new(frame: u32, state: State, value: Value) -> Self {
        let key = frame + state;
        Self { key, value }
    }

    /// For one of `count` values that are bound together.
    #[inline(always)]
    fn among(count: usize, frame: u32, value: Value) -> Self {
        let if_open = if count > 1 { PENDING } else { OPEN };
        Self::new(frame, if value.is_open() { if_open } else { CLOSED }, value)
    }

    #[inline(always)]
    fn state_in(self, pass: &Pass<'_>) -> Option<State> {
        Some(self.key ^ pass.frame).filter(|&state| state < STAMP_STEP)
    }
}

/// What a pass has met within a value: a set of the constants below.
pub(super) type Findings = u32;
/// A variable that the pass leaves as it is. llvm-tblgen does not instantiate a call whose arguments
/// held one, even if they have folded to known values since.
pub(super) const MET_OPEN: Findings = 1;
/// The same, for the variable of an enclosing `!foreach` or its like.
pub(super) const MET_HIDDEN: Findings = 2;
/// Something that may answer differently next time, such as a def that does not exist yet. A result
/// that depends on one is not remembered.
pub(super) const VOLATILE: Findings = 4;
/// Stamps are multiples of this, so that a node keeps a stamp and the first two findings in one word.
pub(super) const STAMP_STEP: u32 = VOLATILE;

/// When a look-up by name, such as a `!cast` of a string, is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// The def may still come, so a look-up that finds none stays open.
    Early,
    /// There is no later chance.
    Final,
}

/// One substitution of values for variables, or a view of it for the body of an operator.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    /// Its first stamp, which marks its bindings.
    frame: u32,
    /// Each node that it rebuilds remembers the result under this number.
    pub(super) stamp: u32,
    /// What it can change. A value that depends on none of this is passed by.
    pub(super) deps: Deps,
    /// The def whose fields the variables stand for, in its last pass.
    record: Option<DefId>,
    pub(super) stage: Stage,
    /// Whether a bit that names an unset field stays a reference to it.
    pub(super) keeps_unset_bits: bool,
    /// The new name of an anonymous def whose own was taken.
    pub(super) renamed: Option<(Value, Value)>,
    /// The [`Deps`] of the variables that it or any view around it hides.
    pub(super) hidden_deps: Deps,
    /// In a view, the operator's own variables, and the pass that it is a view of.
    hidden: &'a [Name],
    outer: Option<&'a Pass<'a>>,
    /// The [`Bindings::depth`] to go back to when it ends.
    outer_depth: usize,
}

/// A pass that is applied again and again, with other values for the same variables.
pub(super) struct Iteration<const N: usize> {
    pass: Pass<'static>,
    pub(super) variables: [Name; N],
}

impl Pass<'_> {
    /// The def whose last pass it is, unless it is a view.
    pub(super) fn finished_def(&self) -> Option<DefId> {
        self.record.filter(|_| self.outer.is_none())
    }

    /// Itself, and then each pass that it is a view of.
    #[inline(always)]
    fn outward(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |pass| pass.outer)
    }

    #[inline(always)]
    fn hides(&self, name: Name) -> bool {
        self.is_within_operator() && self.outward().any(|view| view.hidden.contains(&name))
    }

    /// Whether the variable of some enclosing operator is hidden from it.
    pub(super) fn is_within_operator(&self) -> bool {
        self.hidden_deps != Deps::default()
    }
}

impl Bindings {
    pub(super) fn add_name(&mut self) {
        self.table.push(Binding::default());
    }

    pub(super) fn note_volatile(&mut self) {
        self.findings |= VOLATILE;
    }

    #[inline(always)]
    pub(super) fn binds(&self, name: Name, pass: &Pass<'_>) -> bool {
        self.table[name].state_in(pass).is_some()
    }

    /// The closed value that a pass binds `name` to. A view may hide that binding.
    #[inline(always)]
    pub(super) fn finished(&self, name: Name, pass: &Pass<'_>) -> Option<Value> {
        let binding = self.table[name];
        (binding.key == pass.frame + CLOSED).then_some(binding.value)
    }

    /// [`Self::known`], where that needs no call.
    #[inline(always)]
    pub(super) fn at_hand(&self, store: &Store, name: Name, pass: &Pass<'_>) -> Option<Value> {
        if self.binds(name, pass) {
            return self.finished(name, pass);
        }
        let value = store.recent_field_value(pass.record?, name)?;
        (!value.is_open() && value != Value::UNSET).then_some(value)
    }

    /// The closed value that a variable stands for, unless that is still to be worked out.
    #[inline(always)]
    pub(super) fn known(&self, store: &mut Store, name: Name, pass: &Pass<'_>) -> Option<Value> {
        if let Some(value) = self.finished(name, pass) {
            return Some(value);
        }
        if self.binds(name, pass) {
            return None;
        }
        let value = store.field_value(pass.record?, name)?;
        (!value.is_open() && value != Value::UNSET).then_some(value)
    }

    /// The same, or a mark if the pass leaves the variable as it is.
    #[inline(always)]
    pub(super) fn input(&self, store: &mut Store, name: Name, pass: &Pass<'_>) -> Option<Value> {
        if pass.hides(name) {
            Some(Value::HIDDEN)
        } else if pass.record.is_none() && !self.binds(name, pass) {
            Some(Value::UNBOUND)
        } else {
            self.known(store, name, pass)
        }
    }

    #[inline]
    pub(super) fn fresh_stamp(&mut self) -> Eval<u32> {
        self.stamps += 1;
        if self.stamps.is_multiple_of(STAMPS_BETWEEN_CHECKS) {
            self.may_go_on()?;
        }
        Ok(self.stamps * STAMP_STEP)
    }

    #[cold]
    fn may_go_on(&self) -> Eval<()> {
        self.cancellation.check()?;
        limits::SUBSTITUTIONS.check(self.stamps as usize)
    }

    #[inline]
    fn set(&mut self, name: Name, binding: Binding) {
        let old = std::mem::replace(&mut self.table[name], binding);
        self.replaced.push((name, old));
    }

    /// Starts a pass that binds nothing yet.
    #[inline]
    fn begin(&mut self) -> Eval<Pass<'static>> {
        let stamp = self.fresh_stamp()?;
        Ok(Pass {
            frame: stamp,
            stamp,
            deps: Deps::ANY,
            record: None,
            stage: Stage::Early,
            keeps_unset_bits: false,
            renamed: None,
            hidden_deps: Deps::default(),
            hidden: &[],
            outer: None,
            outer_depth: self.replaced.len(),
        })
    }

    /// Starts the last pass over a def.
    pub(super) fn begin_final(&mut self, def: DefId) -> Eval<Pass<'static>> {
        let mut pass = self.begin()?;
        pass.deps = Deps::ANY | Deps::FINAL | Deps::PLAIN_NAMES;
        (pass.record, pass.stage, pass.keeps_unset_bits) = (Some(def), Stage::Final, true);
        Ok(pass)
    }

    /// Ends a pass. After a fault, whoever recovers ends all those under way with [`Self::unwind`].
    #[inline(always)]
    pub(super) fn end(&mut self, pass: &Pass<'_>) {
        self.unwind(pass.outer_depth);
    }

    pub(super) fn depth(&self) -> usize {
        self.replaced.len()
    }

    #[inline(always)]
    pub(super) fn unwind(&mut self, depth: usize) {
        for &(name, old) in self.replaced[depth..].iter().rev() {
            self.table[name] = old;
        }
        self.replaced.truncate(depth);
    }

    /// The same pass, with nothing remembered.
    pub(super) fn afresh<'a>(&mut self, pass: &Pass<'a>) -> Eval<Pass<'a>> {
        let stamp = self.fresh_stamp()?;
        Ok(Pass { stamp, ..*pass })
    }

    /// The same pass for a part of a value in which `hidden` variables stay as they are. It has its own
    /// stamp, since a node may resolve differently there.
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
    /// Starts a pass that puts values for variables. Of two for one variable, the later counts.
    #[inline(always)]
    pub(super) fn begin(&mut self, values: &[(Name, Value)]) -> Eval<Pass<'static>> {
        let mut pass = self.bindings.begin()?;
        let (table, replaced) = (&mut self.bindings.table, &mut self.bindings.replaced);
        let (frame, mut deps) = (pass.frame, pass.deps);
        for &(name, value) in values {
            deps = deps | self.store.deps_of(name);
            let binding = Binding::among(values.len(), frame, value);
            replaced.push((name, std::mem::replace(&mut table[name], binding)));
        }
        pass.deps = deps;
        Ok(pass)
    }

    /// Runs `work` with a pass that binds `variables`, which each [`Self::apply`] gives new values.
    #[inline(always)]
    pub(super) fn iterating<T, const N: usize>(
        &mut self,
        variables: [Name; N],
        work: impl FnOnce(&mut Self, &mut Iteration<N>) -> Eval<T>,
    ) -> Eval<T> {
        let pass = self.begin(&variables.map(|name| (name, Value::UNSET)))?;
        let mut iteration = Iteration { pass, variables };
        let result = self.untraced(|this| work(this, &mut iteration))?;
        self.bindings.end(&iteration.pass);
        Ok(result)
    }

    /// Substitutes in one value, apart from any pass that is under way.
    #[inline(always)]
    pub(super) fn apply<const N: usize>(
        &mut self,
        body: Value,
        iteration: &mut Iteration<N>,
        values: [Value; N],
    ) -> Eval<Value> {
        iteration.pass.stamp = self.bindings.fresh_stamp()?;
        for (&name, value) in iteration.variables.iter().zip(values) {
            self.bindings.table[name] = Binding::among(N, iteration.pass.frame, value);
        }
        let pass = &iteration.pass;
        let is_simple = body.is_open() && self.store.node(body).is_simple_for(pass.deps);
        let result = if is_simple && let Some(computed) = self.computed(body, pass) {
            computed
        } else {
            self.resolve_apart(body, pass)?
        };
        self.store.check_limits()?;
        Ok(result)
    }

    /// Substitutes in one value, where there is no later chance to settle a look-up by name.
    pub(super) fn apply_finally(&mut self, body: Value, values: &[(Name, Value)]) -> Eval<Value> {
        let mut pass = self.begin(values)?;
        (pass.stage, pass.deps) = (Stage::Final, pass.deps | Deps::FINAL);
        let result = self.resolve(body, &pass)?;
        self.bindings.end(&pass);
        Ok(result)
    }

    /// Resolves a value, and keeps none of its findings but [`VOLATILE`].
    #[inline]
    fn resolve_apart(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let findings = self.bindings.findings;
        let result = self.resolve(value, pass)?;
        self.bindings.findings = findings | self.bindings.findings & VOLATILE;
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
        if pass.hides(name) {
            self.bindings.findings |= MET_HIDDEN;
            return Ok(variable);
        }
        let root = pass.outward().last().unwrap_or(pass);
        let binding = self.bindings.table[name];
        let value = match (binding.state_in(root), root.record) {
            (Some(CLOSED | OPEN), _) => binding.value,
            (Some(PENDING), _) => self.settle(name, binding.value, root)?,
            (Some(_), _) => {
                self.bindings.note_volatile();
                variable
            }
            (None, Some(def)) => match self.store.field_value(def, name) {
                None | Some(Value::UNSET) => variable,
                Some(value) if value.is_open() => {
                    self.bindings
                        .set(name, Binding::new(root.frame, RESOLVING, value));
                    self.untraced(|this| this.settle(name, value, root))?
                }
                Some(value) => value,
            },
            (None, None) => variable,
        };
        if self.store.has_free_variable(value) {
            self.bindings.findings |= MET_OPEN;
        }
        Ok(value)
    }

    /// Resolves the value that a variable is bound to, once. Within it the variable stays as it is,
    /// which ends a cycle.
    #[inline(never)]
    fn settle(&mut self, name: Name, value: Value, root: &Pass<'_>) -> Eval<Value> {
        self.bindings.table[name] = Binding::new(root.frame, RESOLVING, value);
        let outer_depth = self.bindings.depth();
        let settled = self.deeper(|this| this.resolve_apart(value, root));
        // The pass goes on after a fault in a case of `!cond` that is not needed.
        self.bindings.table[name] = match settled {
            Ok(settled) => Binding::among(1, root.frame, settled),
            Err(_) => {
                self.bindings.unwind(outer_depth);
                Binding::new(root.frame, PENDING, value)
            }
        };
        settled
    }
}

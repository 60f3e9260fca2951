//! Classes: their definition, and their use as values.

use super::arguments::{Conversion, Owner, Template};
use super::draft::Draft;
use super::fold::Repeats;
use super::substitution::MET_OPEN;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::store::{
    Call, CallId, ClassId, DefId, Deps, Health, LayoutId, Naming, Parents, Referent, Role, Value,
};
use crate::syntax::{ClassRef, Coverage, Ident};

/// The calls that are being made into defs, one within another.
#[derive(Default)]
pub(super) struct Instantiation {
    pub(super) depth: usize,
    /// Those that have been finished within the outermost.
    finished: Vec<CallId>,
    /// Where the outermost one that the fault under way has left began.
    failed: Option<Beginning>,
}

#[derive(Clone, Copy)]
struct Beginning {
    defs: usize,
    finished: usize,
    anonymous: u32,
    messages: usize,
}

impl Evaluator {
    pub(super) fn class(&mut self, ident: Ident) -> Eval<()> {
        let name = self.name(ident.symbol);
        let meanings = self.scope.meanings[name];
        let defined = (meanings.class).filter(|&class| !self.is_only_declared(class));
        let site = defined.map(|class| self.store.origins.span(self.store.classes[class].origin));
        let site = site.or(meanings.alias.map(|(_, span)| span));
        if (self.attempt(|this| this.check_not_defined(ident, site))?).is_none() {
            // Later uses may mean either.
            self.lose(self.store.name_text(name), Coverage::Whole);
            if let Some(class) = defined {
                self.store.classes[class].health = Health::Incomplete;
            }
            return self.skip_to_end();
        }
        let faults_before = self.damage.fault_count;
        let origin = self.store.origins.written(ident.span, self.let_sites());
        let name_variable = self.open_template(name, Template::Class, ident.span);
        let class =
            (meanings.class).unwrap_or_else(|| self.store.add_class(name, name_variable, origin));
        self.scope.meanings[name].class = Some(class);
        (self.store).mention(ident.span, Role::Definition, Referent::Class(class));
        let earlier = std::mem::replace(&mut self.store.classes[class].origin, origin);
        if earlier != origin {
            let declaration = self.store.origins.span(earlier);
            self.store.classes[class].declarations.push(declaration);
        }

        let mut draft = Box::new(Draft::new(self.store.name_text(name), origin));
        (draft.class, draft.health) = (Some(class), self.store.classes[class].health);
        draft.body = self.store.classes[class].body.clone();
        (self.class_body(class, draft).at(ident.span)).inspect_err(|_| self.empty_class(class))?;
        self.close_template(Owner::Class(class), faults_before);
        Ok(())
    }

    fn class_body(&mut self, class: ClassId, draft: Box<Draft>) -> Eval<()> {
        let body = self.record_body(draft)?.body;
        self.counts.fields += body.values.len();
        self.store.classes[class].body = body;
        limits::FIELDS.check(self.counts.fields)?;
        self.extents.check_class(&self.store, class)
    }

    /// The class in which the run ends is among the partial records, and may be too large to write.
    #[cold]
    fn empty_class(&mut self, id: ClassId) {
        let class = &mut self.store.classes[id];
        (class.params, class.body, class.visible) = Default::default();
        self.store.types.set_parents(id, Parents::NONE, true);
    }

    fn is_only_declared(&self, id: ClassId) -> bool {
        let class = &self.store.classes[id];
        class.params.is_empty()
            && class.body.layout == LayoutId::EMPTY
            && self.store.types.hierarchy.parents_of(id) == Parents::NONE
    }

    /// `Class<args>` as it is written.
    pub(super) fn instance(&mut self, usage: ClassRef) -> Eval<Value> {
        let class = self.class_named(usage.name)?;
        let base = self.arguments(Owner::Class(class), usage, Conversion::Apply)?;
        let mut is_open = false;
        for position in base..self.operands.len() {
            is_open |= self.waits_for_variable(self.operands[position])?;
        }
        let origin = self.store.origins.written(usage.name.span, None);
        let call = self.build(base, |store, args| store.call(class, args, origin));
        if is_open {
            return Ok(self.store.open_call(call));
        }
        self.instantiate(call)
    }

    /// Whether an argument has a variable that counts. In `!if(!and(0, x), y, 1)` neither does, since
    /// any pass decides the `!if` without them.
    #[inline]
    fn waits_for_variable(&mut self, arg: Value) -> Eval<bool> {
        let has_variable = self.store.has_free_variable(arg);
        if !has_variable || !self.store.node(arg).depends_on(Deps::ANY) {
            return Ok(has_variable);
        }
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let pass = self.begin(&[])?;
        self.resolve(arg, &pass)?;
        let findings = std::mem::replace(&mut self.bindings.findings, outer_findings);
        Ok(findings & MET_OPEN != 0)
    }

    /// The def of a call, which is made the first time that it is needed.
    #[inline]
    pub(super) fn instantiate(&mut self, call: CallId) -> Eval<Value> {
        match self.store.calls[call].def {
            Some(def) => Ok(Value::def(def)),
            None => self.make_instance(call),
        }
    }

    #[inline(never)]
    fn make_instance(&mut self, call: CallId) -> Eval<Value> {
        let beginning = Beginning {
            defs: self.store.defs.len(),
            finished: self.instantiation.finished.len(),
            anonymous: self.counts.anonymous,
            messages: self.messages.len(),
        };
        self.instantiation.depth += 1;
        let def = self.make_def(call).map_err(|mut fault| {
            self.instantiation.failed = Some(beginning);
            fault.take_blame();
            fault.take_freshness();
            let store = &self.store;
            let span = store.origins.span(store.calls[call].origin);
            fault.within(span, format!("in `{}`", store.show_call(call)))
        })?;
        self.store.calls[call].def = Some(def);
        self.instantiation.depth -= 1;
        match self.instantiation.depth {
            0 => self.instantiation.finished.clear(),
            _ => self.instantiation.finished.push(call),
        }
        Ok(Value::def(def))
    }

    /// Takes back the call that has failed, with the defs that it made and the numbers that they took.
    #[cold]
    pub(super) fn abandon_instance(&mut self) {
        let Some(beginning) = self.instantiation.failed.take() else {
            return;
        };
        for def in beginning.defs..self.store.defs.len() {
            self.store.withdraw(DefId::at(def));
        }
        self.counts.anonymous = beginning.anonymous;
        if self.instantiation.finished.len() > beginning.finished {
            self.repeats = Repeats::default();
        }
        for call in self.instantiation.finished.drain(beginning.finished..) {
            self.store.calls[call].def = None;
        }
    }

    /// Takes back what the `dump`s within the call that has failed have said.
    pub(super) fn forget_notes_of_instance(&mut self) {
        if let Some(beginning) = self.instantiation.failed {
            self.messages.truncate(beginning.messages);
        }
    }

    #[inline]
    fn make_def(&mut self, id: CallId) -> Eval<DefId> {
        limits::INSTANTIATION_DEPTH.check(self.instantiation.depth)?;
        if self.store.classes[self.store.calls[id].class].health != Health::Sound {
            return Err(Fault::quiet());
        }
        self.count_record()?;
        let findings = self.bindings.findings;
        let number = self.next_anonymous();
        let name = self.store.anonymous_text(number);

        let Call {
            class,
            args,
            origin,
            ..
        } = self.store.calls[id];
        // An origin of its own keeps its history apart from that of other calls written there.
        let span = self.store.origins.span(origin);
        let origin = self.store.origins.written(span, None);
        let mut draft = self.blank_draft(name, origin);
        draft.naming = Naming::Instance;
        draft.parents = self.store.types.hierarchy.extend(Parents::NONE, class);
        draft.body.copy_from(match &self.current {
            Some(unfinished) if unfinished.class == Some(class) => &unfinished.body,
            _ => &self.store.classes[class].body,
        });
        let mut bindings = std::mem::take(&mut self.spare_bindings);
        bindings.clear();
        self.bind_arguments(Owner::Class(class), self.store.items(args), &mut bindings);
        self.trace_instance(&draft, id, &bindings);
        let pass = self.begin(&bindings)?;
        self.spare_bindings = bindings;
        self.resolve_draft(&mut draft, &pass)?;
        self.bindings.end(&pass);

        let def = self.last_pass(&mut draft, None)?;
        self.store.publish(def);
        self.run_checks(&draft.body.checks)
            .map_err(|fault| self.blame_check(fault, draft.culprit()))?;
        self.bindings.findings = findings;
        self.spare_drafts.keep(draft);
        Ok(def)
    }

    pub(super) fn next_anonymous(&mut self) -> u32 {
        self.counts.anonymous += 1;
        self.counts.anonymous - 1
    }
}

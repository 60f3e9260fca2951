//! Classes: their definition, and their use as values.

use super::arguments::{Conversion, Owner};
use super::record::Draft;
use super::{Eval, Evaluator};
use crate::limits;
use crate::store::{CallId, ClassId, LayoutId, Naming, Parents, Value};
use crate::syntax::{ClassRef, Ident};

impl Evaluator {
    pub(super) fn class(&mut self, ident: Ident) -> Eval<()> {
        let name = self.name(ident.symbol);
        let meanings = self.scope.meanings[name];
        let defined = meanings
            .class
            .filter(|&class| !self.is_only_declared(class));
        let defined =
            defined.map(|class| self.store.origins.span(self.store.classes[class].origin));
        self.check_not_defined(ident, defined.or(meanings.alias.map(|(_, span)| span)))?;
        let origin = self.store.origins.written(ident.span, self.let_sites());
        let name_variable = self.open_template(name, true, ident.span);
        let class =
            (meanings.class).unwrap_or_else(|| self.store.add_class(name, name_variable, origin));
        self.scope.meanings[name].class = Some(class);
        let earlier = std::mem::replace(&mut self.store.classes[class].origin, origin);
        if earlier != origin {
            let declaration = self.store.origins.span(earlier);
            self.store.classes[class].declarations.push(declaration);
        }

        let mut draft = Draft::new(self.store.name_text(name), origin);
        draft.class = Some(class);
        draft.body = self.store.classes[class].body.clone();
        let body = self.record_body(draft)?.body;
        self.field_count += body.values.len();
        limits::FIELDS
            .check(self.field_count)
            .map_err(|fault| fault.at(ident.span))?;
        self.store.classes[class].body = body;
        (self.extents.check_class(&self.store, class)).map_err(|fault| fault.at(ident.span))?;
        self.close_template(Owner::Class(class));
        Ok(())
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
        let is_open = self.operands[base..]
            .iter()
            .any(|&arg| self.store.has_free_variable(arg));
        let origin = self.store.origins.written(usage.name.span, None);
        let call = self.build(base, |store, args| store.call(class, args, origin));
        if is_open {
            return Ok(self.store.open_call(call));
        }
        self.instantiate(call)
    }

    /// The def of a call, which is made the first time that it is needed.
    #[inline]
    pub(super) fn instantiate(&mut self, call: CallId) -> Eval<Value> {
        match self.store.calls[call].def {
            Some(def) => Ok(Value::def(def)),
            None => self.make_instance(call).map_err(|mut fault| {
                fault.take_blame();
                let store = &self.store;
                let call_text = store.show_call(call);
                fault.within(
                    store.origins.span(store.calls[call].origin),
                    format!("in `{call_text}`"),
                )
            }),
        }
    }

    fn make_instance(&mut self, id: CallId) -> Eval<Value> {
        self.instantiation_depth += 1;
        limits::INSTANTIATION_DEPTH.check(self.instantiation_depth)?;
        self.count_record()?;
        let marks = self.bindings.marks;
        let number = self.next_anonymous();
        let name = self.store.anonymous_text(number);

        let call = &self.store.calls[id];
        let class = call.class;
        let mut draft = Draft::new(name, call.origin);
        draft.naming = Naming::Instance;
        draft.parents = self.store.types.hierarchy.extend(Parents::NONE, class);
        draft.body = match &self.current {
            Some(unfinished) if unfinished.class == Some(class) => unfinished.body.clone(),
            _ => self.store.classes[class].body.clone(),
        };
        let mut bindings = Vec::with_capacity(self.store.classes[class].params.len());
        self.bind_arguments(
            Owner::Class(class),
            self.store.items(call.args),
            &mut bindings,
        );
        self.trace_instance(&mut draft, id, &bindings);
        let pass = self.begin(&bindings)?;
        self.resolve_draft(&mut draft, &pass)?;
        self.bindings.end(&pass);

        let def = self.last_pass(&mut draft, None)?;
        self.store.publish(def);
        self.run_checks(&draft.body.checks)
            .map_err(|fault| self.blame_check(fault, draft.parents))?;
        self.store.calls[id].def = Some(def);
        self.bindings.marks = marks;
        self.instantiation_depth -= 1;
        Ok(Value::def(def))
    }

    pub(super) fn next_anonymous(&mut self) -> u32 {
        self.anonymous_count += 1;
        self.anonymous_count - 1
    }
}

//! `multiclass` and `defm`.

use std::sync::Arc;

use super::arguments::{Conversion, Owner, Template};
use super::entry::{Entry, for_each_record};
use super::expand::Expansion;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::store::{
    Health, Multiclass, MulticlassId, Referent, Role, Step, StepKind, TypeId, Value,
};
use crate::syntax::{ClassRef, Coverage, Header, Ident, Item};

/// What a multiclass is expanded for.
#[derive(Clone, Copy)]
enum Purpose {
    Defm,
    /// Another multiclass, which has it as a parent.
    Heir,
}

impl Evaluator {
    pub(super) fn multiclass(&mut self, ident: Ident) -> Eval<()> {
        let (name, span) = (self.name(ident.symbol), ident.span);
        if let Some(first) = self.scope.meanings[name].multiclass {
            let what = format!("the multiclass `{}`", self.store.name_str(name));
            let fault = self.redefinition(what, span, self.store.multiclasses[first].span);
            // Later uses may mean either.
            self.store.multiclasses[first].health = Health::Incomplete;
            self.report_once(fault, [span; 2])?;
            return self.skip_to_end();
        }
        let faults_before = self.damage.fault_count;
        let name_variable = self.open_template(name, Template::Multiclass, span);
        let id = self.store.multiclasses.push(Multiclass {
            name,
            health: Health::Sound,
            span,
            params: Vec::new(),
            name_variable,
            parents: Vec::new(),
        });
        self.multiclass_bodies.push(Arc::default());
        (self.store).mention(span, Role::Definition, Referent::Multiclass(id));
        self.scope.meanings[name].multiclass = Some(id);
        self.multiclass = Some(id);
        if let Item::Body = self.multiclass_heading(id)? {
            self.statements()?;
        }
        self.multiclass = None;
        self.close_template(Owner::Multiclass(id), faults_before);
        Ok(())
    }

    /// Reads the template arguments and the parents, and gives the item that follows them.
    fn multiclass_heading(&mut self, id: MulticlassId) -> Eval<Item> {
        loop {
            let item = self.next_item();
            let outcome = match item {
                Item::Param(it) => {
                    self.attempt(|this| this.declare_param(Owner::Multiclass(id), it))
                }
                Item::Parent(usage) => self.attempt(|this| this.inherit_multiclass(id, usage)),
                Item::Fault => self.report_syntax_fault().map(|()| None),
                _ => return Ok(item),
            };
            match (outcome?, item) {
                (Some(()), _) => {}
                (None, Item::Parent(_)) => self.lose_statement()?,
                (None, _) => self.store.multiclasses[id].health = Health::Incomplete,
            }
        }
    }

    fn inherit_multiclass(&mut self, heir: MulticlassId, usage: ClassRef) -> Eval<()> {
        let parent = self.multiclass_named(usage.name)?;
        self.store.multiclasses[heir].parents.push(parent);
        let variable = self.store.multiclasses[heir].name_variable;
        let name = self.store.variable(variable, TypeId::STRING);
        let entries = self.expand_multiclass(parent, usage, name, Purpose::Heir, Vec::new())?;
        Arc::make_mut(&mut self.multiclass_bodies[heir]).extend(entries);
        Ok(())
    }

    /// Every record is copied before any is finished, so none can see another early.
    pub(super) fn defm(&mut self, header: Header) -> Eval<()> {
        let Some(name) = self.attempt(|this| this.defm_name(header))? else {
            return self.lose_unnamed(header);
        };
        let mut entries = Vec::new();
        let (mut is_first, mut has_class, mut has_failed) = (true, false, false);
        loop {
            let outcome = match self.next_item() {
                Item::Parent(usage) => {
                    has_class |= !is_first && self.meanings(usage.name.symbol).class.is_some();
                    self.attempt(|this| match has_class {
                        true => this.add_class_to_all(usage, &mut entries),
                        false => this.add_multiclass(usage, name, &mut entries),
                    })?
                }
                Item::Fault => self.report_syntax_fault().map(|()| None)?,
                _ => break,
            };
            is_first = false;
            has_failed |= outcome.is_none();
        }
        if has_failed {
            return self.add_entry(Entry::Lost(name, Coverage::Part));
        }
        for mut entry in entries {
            for_each_record(std::slice::from_mut(&mut entry), &mut |draft| {
                self.apply_lets(draft)
            })?;
            self.add_entry(entry)?;
        }
        Ok(())
    }

    fn defm_name(&mut self, header: Header) -> Eval<Value> {
        if let Some(name) = self.record_name(header)? {
            return Ok(name);
        }
        let name = self.anonymous_name();
        self.within_multiclass(name).at(header.span)
    }

    fn add_multiclass(&mut self, usage: ClassRef, name: Value, all: &mut Vec<Entry>) -> Eval<()> {
        let id = self.multiclass_named(usage.name)?;
        *all = self.expand_multiclass(id, usage, name, Purpose::Defm, std::mem::take(all))?;
        Ok(())
    }

    fn add_class_to_all(&mut self, usage: ClassRef, all: &mut [Entry]) -> Eval<()> {
        let mut parent = self.parent(usage)?;
        for_each_record(all, &mut |draft| {
            (self.inherit(draft, &mut parent)).map_err(|it| self.blame_record(it, draft.culprit()))
        })
    }

    /// Appends the entries of a multiclass to `output`.
    fn expand_multiclass(
        &mut self,
        id: MulticlassId,
        usage: ClassRef,
        name: Value,
        purpose: Purpose,
        output: Vec<Entry>,
    ) -> Eval<Vec<Entry>> {
        if self.store.multiclasses[id].health != Health::Sound {
            return Err(Fault::quiet());
        }
        let conversion = match purpose {
            Purpose::Heir if !self.store.language.converts_inherited_arguments() => {
                Conversion::CheckOnly
            }
            Purpose::Heir | Purpose::Defm => Conversion::Apply,
        };
        let arguments = |this: &mut Self| this.arguments(Owner::Multiclass(id), usage, conversion);
        let base = match purpose {
            // As in the parent of a class, an `!instances` waits for the defs that use it.
            Purpose::Heir => self.for_record(arguments)?,
            Purpose::Defm => arguments(self)?,
        };
        self.trace_arguments(Owner::Multiclass(id), usage);
        let mut expansion = Expansion {
            bindings: Vec::new(),
            is_outermost: self.multiclass.is_none() && self.loops.is_empty(),
            output: Some(output),
        };
        self.bind_arguments(
            Owner::Multiclass(id),
            &self.operands[base..],
            &mut expansion.bindings,
        );
        self.operands.truncate(base);
        let source = &self.store.multiclasses[id];
        expansion.bindings.push((source.name_variable, name));

        let (multiclass, lets) = (source.name, self.let_sites());
        let kind = match purpose {
            Purpose::Defm => StepKind::Defm { multiclass, lets },
            Purpose::Heir => StepKind::Inherit { multiclass },
        };
        let (span, outer) = (usage.name.span, None);
        let entries = Arc::clone(&self.multiclass_bodies[id]);
        self.expand(&entries, &mut expansion, Step { kind, span, outer })
            .at(span)?;
        Ok(expansion.output.unwrap_or_default())
    }

    fn multiclass_named(&mut self, name: Ident) -> Eval<MulticlassId> {
        let Some(id) = self.meanings(name.symbol).multiclass else {
            let text = self.input.text(name.symbol);
            return Err(self.absence(text, || self.no_such_multiclass(name)));
        };
        (self.store).mention(name.span, Role::Use, Referent::Multiclass(id));
        Ok(id)
    }

    #[cold]
    fn no_such_multiclass(&self, name: Ident) -> Fault {
        let spelling = self.spelling(name.symbol);
        let fault = Fault::new(format!("there is no multiclass `{spelling}`")).at(name.span);
        if self.meanings(name.symbol).class.is_some() {
            return fault.help(format!("`{spelling}` is a class, which `def` instantiates"));
        }
        let multiclasses = self.names_where(|_, meanings| meanings.multiclass.is_some());
        fault.suggest(&spelling, multiclasses)
    }
}

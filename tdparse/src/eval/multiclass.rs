//! `multiclass` and `defm`.

use std::sync::Arc;

use super::arguments::{Conversion, Owner};
use super::expand::{Entry, Expansion, for_each_record};
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::store::{Multiclass, MulticlassId, Step, StepKind, TypeId, Value};
use crate::syntax::{ClassRef, Header, Ident, Item};

impl Evaluator {
    pub(super) fn multiclass(&mut self, ident: Ident) -> Eval<()> {
        let (name, span) = (self.name(ident.symbol), ident.span);
        if let Some(first) = self.scope.meanings[name].multiclass {
            let what = format!("the multiclass `{}`", self.store.name_str(name));
            return Err(self.redefinition(what, span, self.store.multiclasses[first].span));
        }
        let name_variable = self.open_template(name, false, span);
        let id = self.store.multiclasses.push(Multiclass {
            name,
            span,
            params: Vec::new(),
            name_variable,
            parents: Vec::new(),
        });
        self.multiclass_bodies.push(Arc::default());
        self.scope.meanings[name].multiclass = Some(id);
        self.multiclass = Some(id);
        loop {
            match self.next_item()? {
                Item::Param(param) => self.declare_param(Owner::Multiclass(id), param)?,
                Item::Parent(usage) => {
                    let parent = self.multiclass_named(usage.name)?;
                    self.store.multiclasses[id].parents.push(parent);
                    let own_name = self.variable(name_variable, TypeId::STRING);
                    let entries = self.expand_multiclass(usage, own_name, false, Vec::new())?;
                    Arc::make_mut(&mut self.multiclass_bodies[id]).extend(entries);
                }
                _ => break,
            }
        }
        self.statements()?;
        self.multiclass = None;
        self.close_template(Owner::Multiclass(id));
        Ok(())
    }

    /// Every record is copied before any is finished, so none can see another early.
    pub(super) fn defm(&mut self, header: Header) -> Eval<()> {
        let name = match self.record_name(header)? {
            Some(name) => name,
            None => {
                let name = self.anonymous_name();
                self.within_multiclass(name).at(header.span)?
            }
        };
        let mut entries = Vec::new();
        let (mut is_first, mut has_class) = (true, false);
        while let Item::Parent(usage) = self.next_item()? {
            has_class |= !is_first && self.meanings(usage.name.symbol).class.is_some();
            is_first = false;
            if !has_class {
                entries = self.expand_multiclass(usage, name, true, entries)?;
                continue;
            }
            let mut parent = self.parent(usage)?;
            for_each_record(&mut entries, &mut |draft| {
                (self.inherit(draft, &mut parent))
                    .map_err(|fault| self.blame_record(fault, draft.culprit()))
            })?;
        }
        for mut entry in entries {
            for_each_record(std::slice::from_mut(&mut entry), &mut |draft| {
                self.apply_lets(draft)
            })?;
            self.add_entry(entry)?;
        }
        Ok(())
    }

    /// Appends the entries of a multiclass, for a `defm` or else for a multiclass that inherits it.
    fn expand_multiclass(
        &mut self,
        usage: ClassRef,
        name: Value,
        is_defm: bool,
        output: Vec<Entry>,
    ) -> Eval<Vec<Entry>> {
        let id = self.multiclass_named(usage.name)?;
        let conversion = if is_defm {
            Conversion::Apply
        } else {
            Conversion::CheckOnly
        };
        let base = self.arguments(Owner::Multiclass(id), usage, conversion)?;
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
        let kind = match is_defm {
            true => StepKind::Defm { multiclass, lets },
            false => StepKind::Inherit { multiclass },
        };
        let (span, outer) = (usage.name.span, None);
        let entries = Arc::clone(&self.multiclass_bodies[id]);
        self.expand(&entries, &mut expansion, Step { kind, span, outer })
            .at(span)?;
        Ok(expansion.output.unwrap_or_default())
    }

    fn multiclass_named(&self, name: Ident) -> Eval<MulticlassId> {
        let meanings = self.meanings(name.symbol);
        meanings.multiclass.ok_or_else(|| {
            let spelling = self.spelling(name.symbol);
            let fault = Fault::new(format!("there is no multiclass `{spelling}`")).at(name.span);
            match meanings.class {
                Some(_) => fault.help(format!("`{spelling}` is a class, which `def` instantiates")),
                None => fault.suggest(
                    &spelling,
                    self.names_where(|_, meanings| meanings.multiclass.is_some()),
                ),
            }
        })
    }
}

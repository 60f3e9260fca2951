//! A record takes the fields and checks of a parent, with its template arguments filled in.

use rustc_hash::FxHashSet;

use super::arguments::{Conversion, Owner};
use super::draft::Draft;
use super::fold::Repeats;
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::limits;
use crate::span::Span;
use crate::store::{ClassId, Hierarchy, LayoutId, Name, Parents, TypeId, Value};
use crate::syntax::ClassRef;

/// A class with values for its template arguments.
pub(super) struct Parent {
    pub(super) class: ClassId,
    /// Its last entry is for `NAME`, which each heir fills in.
    pub(super) bindings: Vec<(Name, Value)>,
    pub(super) span: Span,
}

/// The ancestors of the long list of parents that was last asked about, so that a record with
/// thousands of parents does not search them all for each.
#[derive(Default)]
pub(super) struct Ancestry {
    parents: Parents,
    classes: FxHashSet<ClassId>,
}

impl Ancestry {
    const LONG_LIST: usize = 16;

    fn holds(&mut self, hierarchy: &Hierarchy, parents: Parents, class: ClassId) -> bool {
        let mut unseen = hierarchy.list(parents);
        if unseen.len() < Self::LONG_LIST {
            return hierarchy.reaches(unseen, class);
        }
        let last = unseen.len() - 1;
        match hierarchy.extended(self.parents, unseen[last]) == Some(parents) {
            true => unseen = &unseen[last..],
            false => self.classes.clear(),
        }
        hierarchy.walk(unseen, |ancestor| self.classes.insert(ancestor));
        self.parents = parents;
        self.classes.contains(&class)
    }
}

impl Evaluator {
    #[inline(always)]
    pub(super) fn parent(&mut self, usage: ClassRef) -> Eval<Parent> {
        let class = self.class_named(usage.name)?;
        let base = self.arguments(Owner::Class(class), usage, Conversion::Apply)?;
        self.trace_arguments(Owner::Class(class), usage);
        let mut bindings = std::mem::take(&mut self.spare_bindings);
        bindings.clear();
        self.bind_arguments(Owner::Class(class), &self.operands[base..], &mut bindings);
        self.operands.truncate(base);
        bindings.push((self.store.classes[class].name_variable, Value::UNSET));
        Ok(Parent {
            class,
            bindings,
            span: usage.name.span,
        })
    }

    pub(super) fn inherit(&mut self, draft: &mut Draft, parent: &mut Parent) -> Eval<()> {
        let (class, span) = (parent.class, parent.span);
        draft.harm(self.store.classes[class].health);
        self.add_parent(draft, class).at(span)?;
        self.take_fields(draft, class, span)?;
        if let Some((_, name)) = parent.bindings.last_mut() {
            let store = &mut self.store;
            *name = match draft.class {
                Some(own) => store.variable(store.classes[own].name_variable, TypeId::STRING),
                None => draft.name,
            };
        }
        self.trace_parent(draft, parent);
        let pass = self.begin(&parent.bindings)?;
        if let Some(own) = draft.class {
            self.resolve_defaults(own, &pass).at(span)?;
        }
        self.resolve_draft(draft, &pass).map_err(|fault| {
            let class = self.store.class_name(class);
            fault.within(span, format!("in this use of `{class}`"))
        })?;
        self.bindings.end(&pass);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_parent(&mut self, draft: &mut Draft, class: ClassId) -> Eval<()> {
        let hierarchy = &self.store.types.hierarchy;
        match hierarchy.extended(draft.parents, class) {
            Some(known) if draft.class.is_none() => draft.parents = known,
            known => self.add_checked_parent(draft, class, known)?,
        }
        Ok(())
    }

    /// For a class, or for a def whose new list of parents is not `known` from an earlier record.
    fn add_checked_parent(
        &mut self,
        draft: &mut Draft,
        class: ClassId,
        known: Option<Parents>,
    ) -> Eval<()> {
        let store = &mut self.store;
        let hierarchy = &store.types.hierarchy;
        let describe = |verb: &str| {
            let (heir, class) = (store.show_bare(draft.name), store.class_name(class));
            Err(Fault::new(format!("`{heir}` {verb} `{class}`")))
        };
        if let Some(own) = draft.class
            && store.classes[own].is_in_use
            && hierarchy.reaches(&[class], own)
        {
            return describe("would be its own ancestor through");
        }
        draft.parents = match known {
            Some(known) => known,
            None if self.ancestry.holds(hierarchy, draft.parents, class) => {
                return describe("already inherits from");
            }
            None => store.types.hierarchy.extend(draft.parents, class),
        };
        if let Some(own) = draft.class {
            let is_in_use = store.classes[own].is_in_use;
            store.types.set_parents(own, draft.parents, is_in_use);
            if is_in_use {
                // `!isa` may answer differently from now on.
                self.repeats = Repeats::default();
                self.ancestry = Ancestry::default();
            }
        }
        Ok(())
    }

    /// Copies a class's fields and checks. A field that the record has already takes the new value.
    #[inline(always)]
    pub(super) fn take_fields(
        &mut self,
        draft: &mut Draft,
        class: ClassId,
        span: Span,
    ) -> Eval<()> {
        let inherited = &self.store.classes[class].body;
        for &check in &inherited.checks {
            draft.body.add_check(check);
        }
        limits::LIST_LENGTH
            .check(draft.body.checks.len())
            .at(span)?;
        if draft.body.layout == LayoutId::EMPTY {
            draft.body.layout = inherited.layout;
            draft.body.values.extend_from_slice(&inherited.values);
            return Ok(());
        }
        self.merge_fields(draft, class).at(span)
    }

    fn merge_fields(&mut self, draft: &mut Draft, class: ClassId) -> Eval<()> {
        let layout = self.store.classes[class].body.layout;
        let merge = self.store.layouts.merge(draft.body.layout, layout);
        draft.body.layout = merge.layout;
        draft.body.values.reserve(merge.slots.len());
        // Even after a fault, each field of the layout must have a value.
        let mut outcome = Ok(());
        for (index, position) in merge.slots.range().enumerate() {
            let slot = self.store.layouts.merged_slot(position);
            let value = self.store.classes[class].body.values[index];
            if slot == draft.body.values.len() {
                draft.body.values.push(value);
            } else {
                let field = self.store.layouts.field_at(layout, index);
                outcome = outcome.and(self.redeclare(draft, slot, field.ty, value));
            }
        }
        outcome
    }
}

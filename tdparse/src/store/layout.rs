//! The names, types and order of a record's fields, shared by all records that have the same.

use rustc_hash::FxHashMap;

use super::{Name, TypeId};
use crate::id::{Id, IdVec, define_id};
use crate::intern::Seq;

/// Room for the few fields that a class usually adds to those of its parent.
const SPARE_SLOTS: usize = 4;

define_id!(LayoutId);
define_id!(TableId);

impl LayoutId {
    pub(crate) const EMPTY: Self = Self::at(0);
}

impl Default for LayoutId {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FieldDecl {
    pub(crate) name: Name,
    pub(crate) ty: TypeId,
    pub(crate) has_keyword: bool,
}

/// A layout shares its storage with the first one that extends it, so declaring a field takes constant
/// time. Its table of slots may therefore list later fields too.
#[derive(Clone, Copy)]
struct Layout {
    fields: Seq,
    slots: TableId,
}

/// One layout followed by those fields of another that it lacks.
#[derive(Clone, Copy)]
pub(crate) struct Merge {
    pub(crate) layout: LayoutId,
    /// Where each field of the second layout is now, as positions for [`Layouts::merged_slot`].
    pub(crate) slots: Seq,
}

#[derive(Clone)]
pub(crate) struct Layouts {
    layouts: IdVec<LayoutId, Layout>,
    fields: Vec<FieldDecl>,
    slots: IdVec<TableId, FxHashMap<Name, u32>>,
    /// For each name, where it was last found. It is mostly sought in the same layout next.
    last_slots: Vec<(Option<LayoutId>, u32)>,
    extended: FxHashMap<(LayoutId, FieldDecl), LayoutId>,
    merged: FxHashMap<(LayoutId, LayoutId), Merge>,
    merged_slots: Vec<u32>,
}

impl Default for Layouts {
    fn default() -> Self {
        let (mut layouts, mut slots) = (IdVec::default(), IdVec::default());
        layouts.push(Layout {
            fields: Seq::default(),
            slots: slots.push(FxHashMap::default()),
        });
        Self {
            layouts,
            fields: Vec::new(),
            slots,
            last_slots: Vec::new(),
            extended: FxHashMap::default(),
            merged: FxHashMap::default(),
            merged_slots: Vec::new(),
        }
    }
}

impl Layouts {
    pub(crate) fn len(&self) -> usize {
        self.layouts.len()
    }

    #[inline]
    pub(crate) fn fields(&self, layout: LayoutId) -> &[FieldDecl] {
        &self.fields[self.layouts[layout].fields.range()]
    }

    #[inline(always)]
    pub(crate) fn field_at(&self, layout: LayoutId, slot: usize) -> FieldDecl {
        self.fields[self.layouts[layout].fields.range().start + slot]
    }

    #[inline]
    pub(crate) fn slot(&self, layout: LayoutId, name: Name) -> Option<usize> {
        let Layout { fields, slots } = self.layouts[layout];
        let slot = *self.slots[slots].get(&name)? as usize;
        (slot < fields.len()).then_some(slot)
    }

    /// [`Self::slot`], if [`Self::hot_slot`] has lately found it.
    #[inline(always)]
    pub(super) fn recent_slot(&self, layout: LayoutId, name: Name) -> Option<usize> {
        let &(last, slot) = self.last_slots.get(name.index())?;
        (last == Some(layout)).then_some(slot as usize)
    }

    /// [`Self::slot`] for the evaluator's inner loops.
    #[inline(always)]
    pub(crate) fn hot_slot(&mut self, layout: LayoutId, name: Name) -> Option<usize> {
        (self.recent_slot(layout, name)).or_else(|| self.remember_slot(layout, name))
    }

    #[cold]
    #[inline(never)]
    fn remember_slot(&mut self, layout: LayoutId, name: Name) -> Option<usize> {
        if self.last_slots.len() <= name.index() {
            self.last_slots.resize(name.index() + 1, (None, 0));
        }
        // The heirs of a class mostly have its fields in the same slots.
        let likely = self.last_slots[name.index()].1 as usize;
        let slot = match self.fields(layout).get(likely) {
            Some(field) if field.name == name => likely,
            _ => self.slot(layout, name)?,
        };
        self.last_slots[name.index()] = (Some(layout), slot as u32);
        Some(slot)
    }

    #[inline]
    pub(crate) fn field(&self, layout: LayoutId, name: Name) -> Option<FieldDecl> {
        self.slot(layout, name)
            .map(|slot| self.field_at(layout, slot))
    }

    /// Appends a field whose name the layout lacks.
    pub(crate) fn extend(&mut self, layout: LayoutId, field: FieldDecl) -> LayoutId {
        *self.extended.entry((layout, field)).or_insert_with(|| {
            let Layout { fields, mut slots } = self.layouts[layout];
            if self.slots[slots].len() > fields.len() {
                let mut own = FxHashMap::default();
                own.reserve(fields.len() + SPARE_SLOTS);
                own.extend(
                    self.fields[fields.range()]
                        .iter()
                        .map(|it| it.name)
                        .zip(0..),
                );
                slots = self.slots.push(own);
            }
            self.slots[slots].insert(field.name, fields.len() as u32);
            if fields.range().end < self.fields.len() {
                self.fields.extend_from_within(fields.range());
            }
            self.fields.push(field);
            let end = self.fields.len();
            let fields = Seq::new(end - fields.len() - 1..end);
            self.layouts.push(Layout { fields, slots })
        })
    }

    #[inline]
    pub(crate) fn merged_slot(&self, position: usize) -> usize {
        self.merged_slots[position] as usize
    }

    pub(crate) fn merge(&mut self, first: LayoutId, second: LayoutId) -> Merge {
        if let Some(&merge) = self.merged.get(&(first, second)) {
            return merge;
        }
        let (mut layout, start) = (first, self.merged_slots.len());
        for index in 0..self.fields(second).len() {
            let field = self.field_at(second, index);
            let slot = self.slot(layout, field.name).unwrap_or_else(|| {
                layout = self.extend(layout, field);
                self.fields(layout).len() - 1
            });
            self.merged_slots.push(slot as u32);
        }
        let slots = Seq::new(start..self.merged_slots.len());
        let merge = Merge { layout, slots };
        self.merged.insert((first, second), merge);
        merge
    }
}

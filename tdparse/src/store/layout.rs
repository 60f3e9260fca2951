//! The names, types and order of a record's fields, shared by all records that have the same.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Name, TypeId};
use crate::id::{IdVec, define_id};
use crate::recent::Recent;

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

/// The first `len` fields of a table. A layout shares its table with the first one that extends it,
/// so declaring a field takes constant time.
#[derive(Clone, Copy)]
struct Layout {
    table: TableId,
    len: u32,
}

#[derive(Clone, Default)]
struct Table {
    fields: Vec<FieldDecl>,
    slots: FxHashMap<Name, u32>,
}

impl Table {
    fn push(&mut self, field: FieldDecl) {
        self.slots.insert(field.name, self.fields.len() as u32);
        self.fields.push(field);
    }
}

/// One layout followed by those fields of another that it lacks.
#[derive(Clone)]
pub(crate) struct Merge {
    pub(crate) layout: LayoutId,
    /// Where each field of the second layout is now.
    pub(crate) slots: Arc<[u32]>,
}

#[derive(Clone)]
pub(crate) struct Layouts {
    layouts: IdVec<LayoutId, Layout>,
    tables: IdVec<TableId, Table>,
    pub(super) recent_slots: Recent<(LayoutId, Name), Option<u32>>,
    extended: FxHashMap<(LayoutId, FieldDecl), LayoutId>,
    merged: FxHashMap<(LayoutId, LayoutId), Merge>,
}

impl Default for Layouts {
    fn default() -> Self {
        let (mut layouts, mut tables) = (IdVec::default(), IdVec::default());
        let table = tables.push(Table::default());
        layouts.push(Layout { table, len: 0 });
        Self {
            layouts,
            tables,
            recent_slots: Recent::default(),
            extended: FxHashMap::default(),
            merged: FxHashMap::default(),
        }
    }
}

impl Layouts {
    pub(crate) fn len(&self) -> usize {
        self.layouts.len()
    }

    #[inline]
    pub(crate) fn fields(&self, layout: LayoutId) -> &[FieldDecl] {
        let Layout { table, len } = self.layouts[layout];
        &self.tables[table].fields[..len as usize]
    }

    #[inline]
    pub(crate) fn slot(&self, layout: LayoutId, name: Name) -> Option<usize> {
        let Layout { table, len } = self.layouts[layout];
        let slot = *self.tables[table].slots.get(&name)?;
        (slot < len).then_some(slot as usize)
    }

    /// [`Self::slot`] for the evaluator's inner loops.
    #[inline(always)]
    pub(crate) fn hot_slot(&mut self, layout: LayoutId, name: Name) -> Option<usize> {
        let recent = self.recent_slots.get((layout, name));
        let slot = recent.unwrap_or_else(|| self.remember_slot(layout, name));
        slot.map(|slot| slot as usize)
    }

    #[cold]
    #[inline(never)]
    fn remember_slot(&mut self, layout: LayoutId, name: Name) -> Option<u32> {
        let slot = self.slot(layout, name).map(|slot| slot as u32);
        self.recent_slots.put((layout, name), slot)
    }

    #[inline]
    pub(crate) fn field(&self, layout: LayoutId, name: Name) -> Option<FieldDecl> {
        self.slot(layout, name)
            .map(|slot| self.fields(layout)[slot])
    }

    /// Appends a field whose name the layout lacks.
    pub(crate) fn extend(&mut self, layout: LayoutId, field: FieldDecl) -> LayoutId {
        *self.extended.entry((layout, field)).or_insert_with(|| {
            let Layout { mut table, len } = self.layouts[layout];
            if self.tables[table].fields.len() > len as usize {
                let shared = &self.tables[table].fields[..len as usize];
                let own = Table {
                    fields: shared.to_vec(),
                    slots: shared.iter().map(|field| field.name).zip(0..).collect(),
                };
                table = self.tables.push(own);
            }
            self.tables[table].push(field);
            self.layouts.push(Layout {
                table,
                len: len + 1,
            })
        })
    }

    pub(crate) fn merge(&mut self, first: LayoutId, second: LayoutId) -> Merge {
        if let Some(merge) = self.merged.get(&(first, second)) {
            return merge.clone();
        }
        let mut layout = first;
        let slots = (0..self.fields(second).len())
            .map(|index| {
                let field = self.fields(second)[index];
                self.slot(layout, field.name).unwrap_or_else(|| {
                    layout = self.extend(layout, field);
                    self.fields(layout).len() - 1
                }) as u32
            })
            .collect();
        let merge = Merge { layout, slots };
        self.merged.insert((first, second), merge.clone());
        merge
    }
}

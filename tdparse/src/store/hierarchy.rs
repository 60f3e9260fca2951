//! Which class derives from which.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::id::{IdVec, define_id};

define_id!(ClassId);

define_id! {
    /// An interned list of direct superclasses, in the order written.
    Parents
}

impl Parents {
    pub(crate) const NONE: Self = Self::at(0);
}

impl Default for Parents {
    fn default() -> Self {
        Self::NONE
    }
}

/// Ancestors are found by walking and never stored, since a class that was only declared may gain
/// parents after others have derived from it. The evaluator keeps the graph free of cycles.
#[derive(Clone)]
pub(crate) struct Hierarchy {
    /// A row, and how many of its classes. A list shares its row with the first one that extends it, so
    /// adding a parent takes constant time.
    lists: IdVec<Parents, (usize, usize)>,
    rows: Vec<Vec<ClassId>>,
    extended: FxHashMap<(Parents, ClassId), Parents>,
    /// For each class, the list of it alone, which is what most defs have.
    alone: IdVec<ClassId, Option<Parents>>,
    pub(super) parents: IdVec<ClassId, Parents>,
}

impl Default for Hierarchy {
    fn default() -> Self {
        let mut lists = IdVec::default();
        lists.push((0, 0));
        Self {
            lists,
            rows: vec![Vec::new()],
            extended: FxHashMap::default(),
            alone: IdVec::default(),
            parents: IdVec::default(),
        }
    }
}

impl Hierarchy {
    pub(super) fn add_class(&mut self) -> ClassId {
        self.alone.push(None);
        self.parents.push(Parents::NONE)
    }

    pub(crate) fn list(&self, parents: Parents) -> &[ClassId] {
        let (row, len) = self.lists[parents];
        &self.rows[row][..len]
    }

    pub(crate) fn list_count(&self) -> usize {
        self.lists.len()
    }

    pub(crate) fn parents_of(&self, class: ClassId) -> Parents {
        self.parents[class]
    }

    /// The list of these parents and then `class`, if some record has had it.
    #[inline]
    pub(crate) fn extended(&self, parents: Parents, class: ClassId) -> Option<Parents> {
        match parents {
            Parents::NONE => self.alone[class],
            _ => self.extended.get(&(parents, class)).copied(),
        }
    }

    #[inline]
    pub(crate) fn extend(&mut self, parents: Parents, class: ClassId) -> Parents {
        (self.extended(parents, class)).unwrap_or_else(|| self.add_list(parents, class))
    }

    #[cold]
    fn add_list(&mut self, parents: Parents, class: ClassId) -> Parents {
        let (mut row, len) = self.lists[parents];
        if self.rows[row].len() > len {
            self.rows.push([&self.rows[row][..len], &[class]].concat());
            row = self.rows.len() - 1;
        } else {
            self.rows[row].push(class);
        }
        let list = self.lists.push((row, len + 1));
        match parents {
            Parents::NONE => self.alone[class] = Some(list),
            _ => _ = self.extended.insert((parents, class), list),
        }
        list
    }

    /// Visits `classes` and their ancestors, last parent first and each before its own parents.
    /// `visit` says whether to go on above a class. A class with several parents is entered once.
    pub(crate) fn walk(&self, classes: &[ClassId], mut visit: impl FnMut(ClassId) -> bool) {
        let mut forks = FxHashSet::default();
        let mut pending = SmallVec::<[ClassId; 16]>::from_slice(classes);
        while let Some(class) = pending.pop() {
            let parents = self.list(self.parents[class]);
            if visit(class) && (parents.len() < 2 || forks.insert(class)) {
                for &parent in parents {
                    pending.push(parent);
                }
            }
        }
    }

    /// Whether `ancestor` is one of `classes` or above one.
    pub(crate) fn reaches(&self, classes: &[ClassId], ancestor: ClassId) -> bool {
        let mut is_found = classes.contains(&ancestor);
        if !is_found {
            self.walk(classes, |class| {
                is_found |= class == ancestor;
                !is_found
            });
        }
        is_found
    }

    /// Every superclass, each after its own, and once for each way that it is inherited.
    pub(crate) fn superclasses(&self, parents: Parents) -> Vec<ClassId> {
        let mut all = Vec::new();
        let mut pending = self.list(parents).to_vec();
        while let Some(class) = pending.pop() {
            all.push(class);
            pending.extend(self.list(self.parents[class]));
        }
        all.reverse();
        all
    }
}

//! Which class derives from which.

use rustc_hash::{FxHashMap, FxHashSet};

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
    lists: IdVec<Parents, Vec<ClassId>>,
    extended: FxHashMap<(Parents, ClassId), Parents>,
    pub(super) parents: IdVec<ClassId, Parents>,
}

impl Default for Hierarchy {
    fn default() -> Self {
        let mut lists = IdVec::default();
        lists.push(Vec::new());
        Self {
            lists,
            extended: FxHashMap::default(),
            parents: IdVec::default(),
        }
    }
}

impl Hierarchy {
    pub(crate) fn list(&self, parents: Parents) -> &[ClassId] {
        &self.lists[parents]
    }

    pub(crate) fn list_count(&self) -> usize {
        self.lists.len()
    }

    pub(crate) fn parents_of(&self, class: ClassId) -> Parents {
        self.parents[class]
    }

    /// Whether some record has had these parents and then `class`.
    pub(crate) fn has_extended(&self, parents: Parents, class: ClassId) -> bool {
        self.extended.contains_key(&(parents, class))
    }

    pub(crate) fn extend(&mut self, parents: Parents, class: ClassId) -> Parents {
        *self.extended.entry((parents, class)).or_insert_with(|| {
            let list = [self.lists[parents].as_slice(), &[class]].concat();
            self.lists.push(list)
        })
    }

    /// Visits `classes` and their ancestors, last parent first and each before its own parents.
    /// `visit` says whether to go on above a class. A class with several parents is entered once.
    pub(crate) fn walk(&self, classes: &[ClassId], mut visit: impl FnMut(ClassId) -> bool) {
        let mut forks = FxHashSet::default();
        let mut pending = classes.to_vec();
        while let Some(class) = pending.pop() {
            let parents = self.list(self.parents[class]);
            if visit(class) && (parents.len() < 2 || forks.insert(class)) {
                pending.extend(parents);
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

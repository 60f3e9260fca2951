//! Which defs derive from a class, worked out when it is first asked.

use std::iter::successors;
use std::sync::OnceLock;

use crate::id::Id;
use crate::store::{ClassId, DefId, Parents, Store};

/// Records share their lists of parents, so this works on those lists and not on each record.
pub(super) struct Descent {
    /// By class, the lists that name it.
    lists_with: Vec<Vec<Parents>>,
    /// By list, the classes that have it, and the last def that does.
    classes: Vec<Vec<ClassId>>,
    last_defs: Vec<Option<DefId>>,
    /// By def, the one before it with the same list.
    earlier_defs: Vec<Option<DefId>>,
    heirs: Vec<OnceLock<Heirs>>,
}

struct Heirs {
    /// The lists that reach the class, sorted.
    lists: Vec<Parents>,
    sorted_defs: OnceLock<Vec<DefId>>,
}

impl Descent {
    pub(super) fn new(store: &Store) -> Self {
        let hierarchy = &store.types.hierarchy;
        let mut classes = vec![Vec::new(); hierarchy.list_count()];
        for class in store.classes.ids() {
            classes[hierarchy.parents_of(class).index()].push(class);
        }
        let mut last_defs = vec![None; hierarchy.list_count()];
        let mut earlier_defs = vec![None; store.defs.len()];
        for def in store.published_defs() {
            earlier_defs[def.index()] = last_defs[store.defs[def].parents.index()].replace(def);
        }
        let mut lists_with = vec![Vec::new(); store.classes.len()];
        let is_used = |&list: &usize| !classes[list].is_empty() || last_defs[list].is_some();
        for list in (0..hierarchy.list_count()).filter(is_used).map(Parents::at) {
            for class in hierarchy.list(list) {
                lists_with[class.index()].push(list);
            }
        }
        Self {
            lists_with,
            classes,
            last_defs,
            earlier_defs,
            heirs: store.classes.ids().map(|_| OnceLock::new()).collect(),
        }
    }

    fn heirs(&self, ancestor: ClassId) -> &Heirs {
        self.heirs[ancestor.index()].get_or_init(|| {
            let mut is_reached = vec![false; self.classes.len()];
            let (mut lists, mut pending) = (Vec::new(), vec![ancestor]);
            while let Some(class) = pending.pop() {
                for &list in &self.lists_with[class.index()] {
                    if !std::mem::replace(&mut is_reached[list.index()], true) {
                        lists.push(list);
                        pending.extend(&self.classes[list.index()]);
                    }
                }
            }
            lists.sort_unstable();
            let sorted_defs = OnceLock::new();
            Heirs { lists, sorted_defs }
        })
    }

    pub(super) fn reaches(&self, parents: Parents, ancestor: ClassId) -> bool {
        self.heirs(ancestor).lists.binary_search(&parents).is_ok()
    }

    /// In the order that they were made.
    pub(super) fn defs_in_order(&self, class: ClassId) -> Vec<DefId> {
        let defs_with = |list: &Parents| {
            successors(self.last_defs[list.index()], |def| {
                self.earlier_defs[def.index()]
            })
        };
        let mut defs: Vec<DefId> = self.heirs(class).lists.iter().flat_map(defs_with).collect();
        defs.sort_unstable();
        defs
    }

    pub(super) fn sorted_defs(&self, store: &Store, class: ClassId) -> &[DefId] {
        self.heirs(class).sorted_defs.get_or_init(|| {
            let mut defs = self.defs_in_order(class);
            store.sort_naturally(&mut defs);
            defs
        })
    }
}

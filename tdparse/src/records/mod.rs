//! The public, read-only view of what evaluation built.

mod convert;
mod history;
mod record;
mod text_cache;
mod types;
mod value;

use std::fmt;
use std::path::Path;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

pub use convert::FromValue;
pub use history::{Event, EventKind};
pub use record::{Field, Record, RecordId};
pub use types::{Type, TypeKind};
pub use value::{Bits, Dag, List, Text, Unresolved, Value, ValueKind};

use self::record::Which;
use crate::diagnostic::Diagnostic;
use crate::span::SourceMap;
use crate::store::{ClassId, DefId, Name, Store};

/// The finished records of one input.
pub struct Records {
    store: Store,
    sources: SourceMap,
    diagnostics: Vec<Diagnostic>,
    classes: FxHashMap<Name, ClassId>,
    sorted_defs: OnceLock<Vec<DefId>>,
    /// The names that are not UTF-8, made so.
    lossy_names: OnceLock<FxHashMap<DefId, String>>,
    text_cache: OnceLock<text_cache::TextCache>,
}

impl Records {
    pub(crate) fn new(store: Store, sources: SourceMap, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            classes: store
                .classes
                .ids()
                .map(|id| (store.classes[id].name, id))
                .collect(),
            store,
            sources,
            diagnostics,
            sorted_defs: OnceLock::new(),
            lossy_names: OnceLock::new(),
            text_cache: OnceLock::new(),
        }
    }

    /// Every def, sorted by the bytes of its name. The first call sorts them all, so prefer
    /// [`derived`](Self::derived).
    pub fn defs(&self) -> Vec<Record<'_>> {
        let sorted = self.sorted_defs.get_or_init(|| self.store.defs_by_name());
        sorted.iter().map(|&def| self.of_def(def)).collect()
    }

    /// Every class, sorted by name.
    pub fn classes(&self) -> Vec<Record<'_>> {
        let mut classes: Vec<_> = self
            .store
            .classes
            .ids()
            .map(|id| self.of_class(id))
            .collect();
        classes.sort_unstable_by_key(|class| class.name());
        classes
    }

    /// The def of a name.
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        let def = self
            .store
            .def_named(self.store.find_string(name.as_bytes())?)?;
        Some(self.of_def(def))
    }

    /// The class of a name.
    pub fn class(&self, name: &str) -> Option<Record<'_>> {
        self.class_id(name).map(|class| self.of_class(class))
    }

    /// The defs that derive from `class`, in the order that llvm-tblgen's backends get them: by
    /// name, with runs of digits compared as numbers. Empty where there is no such class.
    pub fn derived(&self, class: &str) -> Vec<Record<'_>> {
        let class = self.class_id(class).into_iter();
        let mut defs: Vec<DefId> = class.flat_map(|class| self.store.defs_of(class)).collect();
        self.store.sort_naturally(&mut defs);
        defs.into_iter().map(|def| self.of_def(def)).collect()
    }

    /// The record that has this [`Record::id`].
    pub fn record(&self, id: RecordId) -> Option<Record<'_>> {
        let exists = match id.0 {
            Which::Def(def) => self.store.defs.contains(def),
            Which::Class(class) => self.store.classes.contains(class),
        };
        exists.then(|| Record::new(self, id.0))
    }

    /// The input's path as given.
    pub fn input(&self) -> &Path {
        self.sources.input().path()
    }

    /// Every included file, once each, by the path that it was opened with.
    pub fn includes(&self) -> Vec<&Path> {
        self.sources.included_paths()
    }

    /// Warnings and the notes of `dump`, in order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    fn of_def(&self, def: DefId) -> Record<'_> {
        Record::new(self, Which::Def(def))
    }

    fn of_class(&self, class: ClassId) -> Record<'_> {
        Record::new(self, Which::Class(class))
    }

    fn name(&self, name: &str) -> Option<Name> {
        self.store
            .find_name(self.store.find_string(name.as_bytes())?)
    }

    fn class_id(&self, name: &str) -> Option<ClassId> {
        self.classes.get(&self.name(name)?).copied()
    }

    fn def_name(&self, def: DefId) -> &str {
        let store = &self.store;
        let bytes = |def: DefId| store.text(store.defs[def].name);
        str::from_utf8(bytes(def)).unwrap_or_else(|_| {
            let lossy = self.lossy_names.get_or_init(|| {
                let defs = store
                    .defs
                    .ids()
                    .filter(|&def| str::from_utf8(bytes(def)).is_err());
                defs.map(|def| (def, String::from_utf8_lossy(bytes(def)).into_owned()))
                    .collect()
            });
            &lossy[&def]
        })
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records")
            .field("input", &self.input())
            .finish_non_exhaustive()
    }
}

/// Gives a handle equality and a hash by its `$key`, and `Debug` through its `Display`.
macro_rules! handle_traits {
    ($handle:ident, $key:ident) => {
        impl PartialEq for $handle<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.$key == other.$key && std::ptr::eq(self.records, other.records)
            }
        }

        impl Eq for $handle<'_> {}

        impl std::hash::Hash for $handle<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.$key.hash(state);
            }
        }

        impl std::fmt::Debug for $handle<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($handle))
            }
        }
    };
}
use handle_traits;

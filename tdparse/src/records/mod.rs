//! The public, read-only view of what evaluation built.

mod column;
mod convert;
mod descent;
mod history;
mod mention;
mod record;
mod template;
mod text_cache;
mod types;
mod value;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use column::Column;
pub use convert::FromValue;
pub use history::{Event, EventKind};
pub use mention::{Mention, Role, Target};
pub use record::{Field, Record, RecordId, Site};
pub use template::{Multiclass, Parameter};
pub use types::{Type, TypeKind};
pub use value::{Bits, Dag, List, Text, Unresolved, Value, ValueId, ValueKind};

use self::descent::Descent;
use self::record::Which;
use crate::diagnostic::{Diagnostic, Severity};
use crate::error::LoadError;
use crate::source::{Location, Source};
use crate::span::{SourceMap, Span};
use crate::store::{CallId, ClassId, DefId, Name, StepKind, Store};
use crate::version::VersionSource;

/// The finished records of one input. Cheap to clone: a clone shares them.
#[derive(Clone)]
pub struct Records {
    store: Arc<Store>,
    sources: Arc<SourceMap>,
    diagnostics: Arc<[Diagnostic]>,
    version: (u32, VersionSource),
    indexes: Arc<Indexes>,
}

/// What is worked out from the store when it is first needed.
#[derive(Default)]
struct Indexes {
    classes: OnceLock<FxHashMap<Name, ClassId>>,
    descent: OnceLock<Descent>,
    sorted_defs: OnceLock<Vec<DefId>>,
    /// The `Class<args>` that made each instance.
    calls: OnceLock<FxHashMap<DefId, CallId>>,
    /// The names that are not UTF-8, made so.
    lossy_names: OnceLock<FxHashMap<DefId, String>>,
    /// Each name as text, since checking that it is UTF-8 would slow a walk over all fields.
    spellings: OnceLock<Vec<Box<str>>>,
    text_cache: OnceLock<text_cache::TextCache>,
}

impl Records {
    pub(crate) fn new(
        store: Store,
        sources: SourceMap,
        diagnostics: Vec<Diagnostic>,
        version: (u32, VersionSource),
    ) -> Self {
        Self {
            store: Arc::new(store),
            sources: Arc::new(sources),
            diagnostics: diagnostics.into(),
            version,
            indexes: Arc::default(),
        }
    }

    /// Every def, sorted by the bytes of its name. The first call sorts them all, so prefer
    /// [`derived`](Self::derived).
    pub fn defs(&self) -> Vec<Record<'_>> {
        let sorted = (self.indexes.sorted_defs).get_or_init(|| self.store.defs_by_name());
        sorted.iter().map(|&def| self.of_def(def)).collect()
    }

    /// Every def, in the order that they were made.
    pub fn defs_in_order(&self) -> impl Iterator<Item = Record<'_>> {
        self.store.published_defs().map(|def| self.of_def(def))
    }

    /// The defs that a stretch of source made, in order: those whose statement starts in it, or one of
    /// whose `defm`s or loops does.
    pub fn defs_made_in(&self, place: &Location) -> Vec<Record<'_>> {
        let spans = self.sources.spans(place.path(), place.range());
        self.defs_through(|span, _| spans.iter().any(|outer| outer.holds_start_of(span)))
    }

    fn defs_through(&self, is_wanted: impl Fn(Span, Option<StepKind>) -> bool) -> Vec<Record<'_>> {
        let origins = self.store.origins.passing_through(is_wanted);
        let defs = self.defs_in_order();
        defs.filter(|def| origins[def.origin()]).collect()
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
        let defs = class.flat_map(|class| self.descent().sorted_defs(&self.store, class));
        defs.map(|&def| self.of_def(def)).collect()
    }

    /// The same defs as [`derived`](Self::derived), in the order that they were made.
    pub fn derived_in_order(&self, class: &str) -> Vec<Record<'_>> {
        let class = self.class_id(class).into_iter();
        let defs = class.flat_map(|class| self.descent().defs_in_order(class));
        defs.map(|def| self.of_def(def)).collect()
    }

    /// Each `defset`, and each `defvar` outside all scopes, sorted by name.
    pub fn variables(&self) -> Vec<(&str, Value<'_>, Location)> {
        let globals = self.store.globals.iter().map(|global| {
            let (name, place) = (self.store.name_str(global.name), global.span);
            (
                name,
                Value::new(self, global.value),
                self.sources.location(place),
            )
        });
        globals.sorted_unstable_by_key(|&(name, ..)| name).collect()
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

    /// The input and then every included file, once each, with the text that was evaluated.
    pub fn sources(&self) -> Vec<&Source> {
        self.sources.files()
    }

    /// The one of [`sources`](Self::sources) that was opened with this path.
    pub fn source(&self, path: &Path) -> Option<&Source> {
        self.sources().into_iter().find(|file| file.path() == path)
    }

    /// The major version of the LLVM that the input belongs to, whose language was followed. It is 22
    /// unless the tree around the input or an include folder names another, or the loader does.
    pub fn llvm_version(&self) -> u32 {
        self.version.0
    }

    /// Where [`llvm_version`](Self::llvm_version) comes from.
    pub fn llvm_version_source(&self) -> &VersionSource {
        &self.version.1
    }

    /// Whether the sources have mistakes, as they may after [`Loader::load_partial`](crate::Loader::load_partial).
    pub fn has_errors(&self) -> bool {
        (self.diagnostics.iter()).any(|diagnostic| diagnostic.severity() == Severity::Error)
    }

    pub(crate) fn check(&self) -> Result<(), LoadError> {
        match self.has_errors() {
            true => Err(LoadError::Source(self.diagnostics.to_vec())),
            false => Ok(()),
        }
    }

    /// Warnings, the notes of `dump`, and [any errors](Self::has_errors), in order.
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
        let all = &self.store.classes;
        let by_name = || all.ids().map(|id| (all[id].name, id)).collect();
        let classes = self.indexes.classes.get_or_init(by_name);
        classes.get(&self.name(name)?).copied()
    }

    fn descent(&self) -> &Descent {
        (self.indexes.descent).get_or_init(|| Descent::new(&self.store))
    }

    /// Whether `other` is these records or a clone of them.
    fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.store, &other.store)
    }

    fn def_name(&self, def: DefId) -> &str {
        let store = &self.store;
        let bytes = |def: DefId| store.text(store.defs[def].name);
        str::from_utf8(bytes(def)).unwrap_or_else(|_| {
            let lossy = self.indexes.lossy_names.get_or_init(|| {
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
                self.$key == other.$key && self.records.is_same(other.records)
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

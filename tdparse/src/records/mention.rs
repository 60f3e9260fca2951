//! The names in the sources, each with what it stands for.

use std::ffi::OsStr;
use std::path::Path;

use itertools::Itertools;

use super::{Multiclass, Record, Records, Type, Value};
use crate::source::Location;
use crate::span::Span;
pub use crate::store::Role;
use crate::store::{self, Referent};

/// One place where a name is written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mention<'a> {
    /// The name.
    pub location: Location,
    /// What it does there.
    pub role: Role,
    /// What it stands for.
    pub target: Target<'a>,
    /// Where that is defined. For a field, it is the first declaration.
    pub definition: Location,
}

/// What a [`Mention`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target<'a> {
    /// A class.
    Class(Record<'a>),
    /// A multiclass.
    Multiclass(Multiclass<'a>),
    /// A def.
    Def(Record<'a>),
    /// A field.
    Field {
        /// Its name.
        name: &'a str,
        /// Its declared type.
        ty: Type<'a>,
    },
    /// A template argument.
    Parameter {
        /// Its name, without that of its owner.
        name: &'a str,
        /// Its declared type.
        ty: Type<'a>,
    },
    /// The variable of a `defvar`, a `defset`, a `foreach`, or an operator such as `!foreach`.
    Variable {
        /// Its name.
        name: &'a str,
        /// The type of its value.
        ty: Type<'a>,
        /// Its value, which is unresolved where it differs from use to use.
        value: Value<'a>,
    },
    /// The type that a `deftype` names.
    Type(Type<'a>),
    /// The file of an `include`.
    File(&'a Path),
}

/// These find nothing unless the loader was told to [`index_names`](crate::Loader::index_names).
/// A path is spelt as [`Location::path`] spells it.
impl Records {
    /// The narrowest mention that holds an offset of [`Source::bytes`](crate::Source::bytes), or else
    /// ends there.
    pub fn mention_at(&self, path: &Path, offset: usize) -> Option<Mention<'_>> {
        let around = (self.sources).spans(path, offset.saturating_sub(1)..offset.saturating_add(1));
        let near = self.mentions_where(|span, _| {
            (around.iter()).any(|it| span.start < it.end && it.start < span.end)
        });
        near.into_iter().min_by_key(|mention| {
            let range = mention.location.range();
            (!range.contains(&offset), range.len())
        })
    }

    /// The mentions in a file, in order. One name has several if it stands for several things, as
    /// the field of a `let` around defs of different classes may.
    pub fn mentions_in(&self, path: &Path) -> Vec<Mention<'_>> {
        let spans = self.sources.spans(path, 0..usize::MAX);
        self.mentions_where(|span, _| spans.iter().any(|file| file.holds_start_of(span)))
    }

    /// Every mention of the targets that are wanted, by file and then in order.
    pub fn mentions_to<'a>(&'a self, is_wanted: impl Fn(Target<'a>) -> bool) -> Vec<Mention<'a>> {
        self.mentions_where(|_, target| is_wanted(target()))
    }

    /// A target is only made for `is_wanted` if it asks.
    fn mentions_where<'a>(
        &'a self,
        is_wanted: impl Fn(Span, &dyn Fn() -> Target<'a>) -> bool,
    ) -> Vec<Mention<'a>> {
        let Some(log) = &self.store.mention_log else {
            return Vec::new();
        };
        let names = (log.iter())
            .filter(|it| is_wanted(it.span, &|| self.target(it.referent)))
            .map(|it| Mention {
                location: self.sources.location(it.span),
                role: it.role,
                target: self.target(it.referent),
                definition: self.sources.location(self.store.definition(it)),
            });
        let files = self.sources.readings.iter().filter_map(|reading| {
            let (span, target) = (
                reading.include.as_ref()?.span,
                Target::File(reading.source.path()),
            );
            is_wanted(span, &|| target).then(|| Mention {
                location: self.sources.location(span),
                role: Role::Use,
                target,
                definition: reading.source.location(0..0),
            })
        });
        fn key<'m>(it: &'m Mention<'_>) -> [(&'m OsStr, usize); 2] {
            [&it.location, &it.definition].map(|at| (at.path().as_os_str(), at.range().start))
        }
        let sorted = names.chain(files).sorted_by(|a, b| key(a).cmp(&key(b)));
        sorted.dedup_by(|a, b| key(a) == key(b)).collect()
    }

    fn target(&self, referent: Referent) -> Target<'_> {
        let text = |name: store::Name| self.store.name_str(name);
        match referent {
            Referent::Class(class) => Target::Class(self.of_class(class)),
            Referent::Multiclass(id) => Target::Multiclass(Multiclass { records: self, id }),
            Referent::Def(def) => Target::Def(self.of_def(def)),
            Referent::Field { name, ty, .. } => Target::Field {
                name: text(name),
                ty: Type::new(self, ty),
            },
            Referent::Parameter(name, ty, _) => Target::Parameter {
                name: text(name),
                ty: Type::new(self, ty),
            },
            Referent::Variable(name, value, _) => Target::Variable {
                name: text(name),
                ty: Type::new(self, self.store.type_of(value)),
                value: Value::new(self, value),
            },
            Referent::Type(ty, _) => Target::Type(Type::new(self, ty)),
        }
    }
}

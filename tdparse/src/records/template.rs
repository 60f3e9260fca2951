//! Multiclasses, and the template arguments that they and classes declare.

use std::fmt;

use super::{Record, Records, Type, Value, handle_traits};
use crate::source::Location;
use crate::store::{self, MulticlassId, Param, StepKind};

/// A template argument, as its class or multiclass declares it.
#[derive(Clone, Copy)]
pub struct Parameter<'a> {
    records: &'a Records,
    param: &'a Param,
}

impl<'a> Parameter<'a> {
    pub(super) fn all(
        records: &'a Records,
        params: &'a [Param],
    ) -> impl ExactSizeIterator<Item = Self> + use<'a> {
        params.iter().map(move |param| Self { records, param })
    }

    /// Its name, without that of its owner.
    pub fn name(self) -> &'a str {
        self.records.store.name_str(self.param.name)
    }

    /// Its declared type.
    pub fn ty(self) -> Type<'a> {
        Type::new(self.records, self.param.ty)
    }

    /// The value that it has where it is not given, unless it must be given.
    pub fn default(self) -> Option<Value<'a>> {
        self.param.is_optional.then(|| self.value())
    }

    /// Its value as `-print-records` shows it: the default, or else `?` or unset bits.
    pub fn value(self) -> Value<'a> {
        Value::new(self.records, self.param.default)
    }

    /// Its name in the declaration.
    pub fn location(self) -> Location {
        self.records.sources.location(self.param.span)
    }
}

impl fmt::Debug for Parameter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Parameter({} {})", self.ty(), self.name())
    }
}

/// A multiclass. Equality is identity, and `Display` gives the name.
#[derive(Clone, Copy)]
pub struct Multiclass<'a> {
    pub(super) records: &'a Records,
    pub(super) id: MulticlassId,
}

handle_traits!(Multiclass, id);

impl Records {
    /// Every multiclass, sorted by name.
    pub fn multiclasses(&self) -> Vec<Multiclass<'_>> {
        let ids = self.store.multiclasses.ids();
        let mut all: Vec<_> = ids.map(|id| Multiclass { records: self, id }).collect();
        all.sort_unstable_by_key(|multiclass| multiclass.name());
        all
    }

    /// The multiclass of a name.
    pub fn multiclass(&self, name: &str) -> Option<Multiclass<'_>> {
        let (name, all) = (self.name(name)?, &self.store.multiclasses);
        let id = all.ids().find(|&id| all[id].name == name)?;
        Some(Multiclass { records: self, id })
    }
}

impl<'a> Multiclass<'a> {
    fn stored(self) -> &'a store::Multiclass {
        &self.records.store.multiclasses[self.id]
    }

    /// Its name.
    pub fn name(self) -> &'a str {
        self.records.store.name_str(self.stored().name)
    }

    /// The name in its statement.
    pub fn location(self) -> Location {
        self.records.sources.location(self.stored().span)
    }

    /// Its template arguments.
    pub fn parameters(self) -> impl ExactSizeIterator<Item = Parameter<'a>> + use<'a> {
        Parameter::all(self.records, &self.stored().params)
    }

    /// The multiclasses that it inherits directly, as they are written.
    pub fn parents(self) -> impl ExactSizeIterator<Item = Multiclass<'a>> + use<'a> {
        let parents = self.stored().parents.iter();
        parents.map(move |&id| Self { id, ..self })
    }

    /// The defs that its expansions gave, directly or within others, in the order that they were made.
    pub fn defs(self) -> Vec<Record<'a>> {
        self.records.defs_through(|_, step| match step {
            Some(StepKind::Defm { multiclass, .. } | StepKind::Inherit { multiclass }) => {
                multiclass == self.stored().name
            }
            _ => false,
        })
    }
}

impl fmt::Display for Multiclass<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

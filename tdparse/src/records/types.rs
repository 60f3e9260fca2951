//! The types of fields.

use std::fmt;

use super::{Record, Records, handle_traits};
use crate::store::{TypeForm, TypeId};

/// A type. `Display` gives TableGen's spelling.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    records: &'a Records,
    id: TypeId,
}

handle_traits!(Type, id);

/// What a [`Type`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TypeKind<'a> {
    /// `bit`
    Bit,
    /// `bits<n>`
    Bits(u32),
    /// `int`
    Int,
    /// `string` or `code`
    String,
    /// `dag`
    Dag,
    /// `list<T>`
    List(Type<'a>),
    /// The records that derive from all of these classes.
    Record(Vec<Record<'a>>),
}

impl<'a> Type<'a> {
    pub(super) fn new(records: &'a Records, id: TypeId) -> Self {
        Self { records, id }
    }

    /// What it is.
    pub fn kind(self) -> TypeKind<'a> {
        let records = self.records;
        match records.store.types.form(self.id) {
            TypeForm::Bit => TypeKind::Bit,
            TypeForm::Bits(width) => TypeKind::Bits(*width),
            TypeForm::Int => TypeKind::Int,
            TypeForm::String => TypeKind::String,
            TypeForm::Dag => TypeKind::Dag,
            TypeForm::List(element) => TypeKind::List(Self::new(records, *element)),
            TypeForm::Record(classes) => TypeKind::Record(
                classes
                    .iter()
                    .map(|&class| records.of_class(class))
                    .collect(),
            ),
            // No field is declared with the type of `?`.
            TypeForm::Unset => TypeKind::Record(Vec::new()),
        }
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.records.store.show_type(self.id))
    }
}

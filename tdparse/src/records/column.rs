//! One field of many records.

use super::{Field, FromValue, Record, Records};
use crate::diagnostic::Diagnostic;
use crate::store::Name;

/// The fields of one name. The name is looked up once, where [`Record::field`] does so each time.
#[derive(Clone, Copy, Debug)]
pub struct Column<'a> {
    records: &'a Records,
    name: &'a str,
    /// `None` where no record can have such a field.
    id: Option<Name>,
}

impl Records {
    /// The fields called `name`, for a loop over thousands of records.
    pub fn column<'a>(&'a self, name: &'a str) -> Column<'a> {
        let (records, id) = (self, self.name(name));
        Column { records, name, id }
    }
}

impl<'a> Column<'a> {
    /// What [`Record::field`] gives for its name.
    #[inline]
    pub fn field(self, record: Record<'a>) -> Option<Field<'a>> {
        match self.records.is_same(record.records) {
            true => record.field_with_id(self.id?),
            false => record.field(self.name),
        }
    }

    /// What [`Record::get`] gives for its name.
    #[inline]
    pub fn get<T: FromValue<'a>>(self, record: Record<'a>) -> Result<T, Diagnostic> {
        let value = self.field(record).and_then(|field| field.value().get());
        // Only a failure looks the name up again, for its message.
        value.map_or_else(|| record.get(self.name), Ok)
    }
}

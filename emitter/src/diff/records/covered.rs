//! The fields that a backend has compared in its own terms, so that no change is shown twice.

use rustc_hash::FxHashMap;
use tdparse::Record;

/// Fields of the defs of both sides.
#[derive(Default)]
pub(crate) struct Covered<'a>(FxHashMap<Record<'a>, Vec<&'a str>>);

impl<'a> Covered<'a> {
    pub(crate) fn add(&mut self, def: Record<'a>, fields: impl IntoIterator<Item = &'a str>) {
        self.0.entry(def).or_default().extend(fields);
    }

    pub(super) fn has_field(&self, def: Record<'a>, field: &str) -> bool {
        self.0
            .get(&def)
            .is_some_and(|fields| fields.contains(&field))
    }

    /// Whether the backend has said all that there is to say of `def`.
    pub(super) fn has_whole(&self, def: Record<'a>) -> bool {
        self.0
            .get(&def)
            .is_some_and(|fields| def.fields().all(|field| fields.contains(&field.name())))
    }
}

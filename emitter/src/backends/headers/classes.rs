//! Finds the defs of a class that a backend requires, or reports that the class is missing.

use tdparse::{Record, Records};

use crate::Error;
use crate::backends::reading::error_in;

/// The defs of `class`, which LLVM's file `declared_in` declares.
pub(crate) fn defs_of<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
) -> Result<Vec<Record<'a>>, Error> {
    declaration(records, class, declared_in).map(|_| records.derived(class))
}

/// The same for a class that must have exactly one def.
pub(crate) fn only_def_of<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
) -> Result<Record<'a>, Error> {
    let declaration = declaration(records, class, declared_in)?;
    let error = match records.derived_in_order(class)[..] {
        [only] => return Ok(only),
        [] => error_in(declaration, format!("the input has no def of `{class}`")),
        [first, second, ..] => error_in(second, format!("`{second}` is a second `{class}`"))
            .with_related(first.location(), "the first"),
    };
    Err(error.with_note("there must be exactly one").into())
}

fn declaration<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
) -> Result<Record<'a>, Error> {
    let missing = Error::MissingClass { class, declared_in };
    records.class(class).ok_or(missing)
}

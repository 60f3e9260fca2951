//! Finds the defs of a class that a backend requires, or reports that the class is missing.

use tdparse::{Record, Records};

use crate::Error;
use crate::backends::faults::Faults;
use crate::backends::reading::error_in;

/// The defs of `class`, which LLVM's file `declared_in` declares.
pub(crate) fn defs_of<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
    faults: &Faults,
) -> Vec<Record<'a>> {
    if records.class(class).is_none() {
        faults.add(Error::MissingClass { class, declared_in });
    }
    records.derived(class)
}

/// The first def of a class that must have exactly one. Without any, nothing can be read.
pub(crate) fn only_def_of<'a>(
    records: &'a Records,
    class: &'static str,
    declared_in: &'static str,
    faults: &Faults,
) -> Result<Record<'a>, Error> {
    let missing = Error::MissingClass { class, declared_in };
    let declaration = records.class(class).ok_or(missing)?;
    let error = |record, message| error_in(record, message).with_note("there must be exactly one");
    let defs = records.derived_in_order(class);
    let Some((&first, others)) = defs.split_first() else {
        return Err(error(declaration, format!("the input has no def of `{class}`")).into());
    };
    for &other in others {
        let error = error(other, format!("`{other}` is a second `{class}`"));
        faults.add(error.with_related(first.location(), "the first"));
    }
    Ok(first)
}

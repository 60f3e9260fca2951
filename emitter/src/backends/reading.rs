//! What the backends share in reading records and in refusing them.

use std::borrow::Cow;

use tdparse::{
    Column, Diagnostic, EventKind, Field, FromValue, Location, Record, Records, closest_name,
};

/// The input's name without its folder, so that an output is the same wherever it is generated.
pub(crate) fn input_name(records: &Records) -> Cow<'_, str> {
    (records.input().file_name().unwrap_or_default()).to_string_lossy()
}

pub(crate) fn has_defs(records: &Records, class: &str) -> bool {
    !records.derived(class).is_empty()
}

/// The place of the outermost `defm` that made `def`, or else of its `def`.
pub(crate) fn outermost_location(def: Record<'_>) -> Location {
    let mut steps = def.expansions().into_iter();
    let defm = steps.rfind(|step| matches!(step.kind, EventKind::Defm(_)));
    defm.map_or_else(|| def.location(), |step| step.location)
}

/// A field that may be unset, or missing from an older or shorter declaration of the class.
pub(crate) fn optional<'a, T: FromValue<'a>>(
    record: Record<'a>,
    field: &str,
) -> Result<Option<T>, Diagnostic> {
    unless_missing(record, record.field(field))
}

/// [`optional`], for the field of a column.
#[cfg(feature = "headers")]
pub(crate) fn optional_in<'a, T: FromValue<'a>>(
    record: Record<'a>,
    column: Column<'a>,
) -> Result<Option<T>, Diagnostic> {
    unless_missing(record, column.field(record))
}

fn unless_missing<'a, T: FromValue<'a>>(
    record: Record<'a>,
    field: Option<Field<'a>>,
) -> Result<Option<T>, Diagnostic> {
    let Some(field) = field else {
        return Ok(None);
    };
    // Only a failure looks the field up again, for its message.
    (field.value().get()).map_or_else(|| record.get(field.name()), Ok)
}

/// A field that an older or shorter declaration of the class may lack. Unlike with [`optional`], it
/// is an error if the field is there but unset, as it is in llvm-tblgen.
pub(crate) fn if_declared<'a, T: FromValue<'a>>(
    record: Record<'a>,
    field: &str,
) -> Result<Option<T>, Diagnostic> {
    record.field(field).map(|_| record.get(field)).transpose()
}

/// [`if_declared`], for the field of a column.
pub(crate) fn if_declared_in<'a, T: FromValue<'a>>(
    record: Record<'a>,
    column: Column<'a>,
) -> Result<Option<T>, Diagnostic> {
    column.field(record).map(|_| column.get(record)).transpose()
}

/// A field's value, or `None` where it is missing, unset or of another type.
pub(crate) fn lenient<'a, T: FromValue<'a>>(record: Record<'a>, field: &str) -> Option<T> {
    record.field(field)?.value().get()
}

/// An error at `record`'s definition, which also shows each `defm` that instantiated it.
pub(crate) fn error_in(record: Record<'_>, message: impl Into<String>) -> Diagnostic {
    with_instantiations(Diagnostic::error(message, record.location()), record)
}

/// The same for a warning.
pub(crate) fn warning_in(record: Record<'_>, message: impl Into<String>) -> Diagnostic {
    with_instantiations(Diagnostic::warning(message, record.location()), record)
}

fn with_instantiations(diagnostic: Diagnostic, record: Record<'_>) -> Diagnostic {
    let instantiations = record.locations().into_iter().skip(1);
    instantiations.fold(diagnostic, |diagnostic, at| {
        diagnostic.with_related(at, "made by this `defm`")
    })
}

/// Suggests the candidate that `name` may be a misspelling of, if there is one.
pub(crate) fn did_you_mean<'c>(
    error: Diagnostic,
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Diagnostic {
    match closest_name(name, candidates) {
        Some(closest) => error.with_help(format!("did you mean `{closest}`?")),
        None => error,
    }
}

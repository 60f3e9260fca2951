//! What the backends share in reading records and in refusing them.

use tdparse::{Diagnostic, FromValue, Record, closest_name};

/// A field that may be unset, or missing from an older or shorter declaration of the class.
pub(crate) fn optional<'a, T: FromValue<'a>>(
    record: Record<'a>,
    field: &str,
) -> Result<Option<T>, Diagnostic> {
    let Some(found) = record.field(field) else {
        return Ok(None);
    };
    // Only a failure looks the field up again, for its message.
    found.value().get().map_or_else(|| record.get(field), Ok)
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

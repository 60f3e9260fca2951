//! An operation's properties in words, as messages, the reference page and diffs show them.

use std::fmt::Display;

use itertools::Itertools;

use super::{ByVersion, Operation, Version};

/// A result and then its arguments, as `float(float, i8)`.
pub(super) fn signature(types: impl IntoIterator<Item = impl Display>) -> String {
    let mut types = types.into_iter();
    let result = types.next().map(|ty| ty.to_string()).unwrap_or_default();
    format!("{result}({})", types.format(", "))
}

/// Overloads of every kind.
pub(super) fn overloads(op: &Operation) -> String {
    let vectors = op.vector_overloads.entries().iter().map(|entry| {
        format!(
            "from {}: vectors of {}",
            entry.version,
            entry.items.iter().format(", ")
        )
    });
    let user = op.user_overload.iter().map(ToString::to_string);
    let parts = [by_version(op, &op.overloads)]
        .into_iter()
        .chain(user)
        .chain(vectors);
    parts.filter(|part| !part.is_empty()).join("; ")
}

/// Such as `half, float; from 1.3: half, float, double`. Empty where no version lists anything.
pub(super) fn by_version<T: Display>(op: &Operation, list: &ByVersion<T>) -> String {
    if list.items().next().is_none() {
        return String::new();
    }
    let first = op.first_version();
    let at = |version: Version| match list.at(version) {
        [] => "none".to_owned(),
        items => items.iter().join(", "),
    };
    let later = list.versions().filter(|&version| version > first).dedup();
    let later = later.map(|version| format!("from {version}: {}", at(version)));
    [at(first)].into_iter().chain(later).join("; ")
}

//! The rules that let LLVM find an intrinsic by its name.

use std::collections::HashSet;

use itertools::Itertools;
use tdparse::Diagnostic;

use super::{Details, Entry, Intrinsic};
use crate::backends::reading::{error_in, warning_in};

/// Types whose suffix follows no pattern.
const NAMED_TYPES: [&str; 10] = [
    "Metadata", "bf16", "f128", "f16", "f32", "f64", "f80", "isVoid", "ppcf128", "x86amx",
];

/// Errors and warnings for every name in `sorted` that could be taken for another intrinsic's.
pub(super) fn find(sorted: &[Entry<'_>], details: &[Details]) -> Vec<Diagnostic> {
    let by_target = sorted.chunk_by(|left, right| left.intrinsic.target == right.intrinsic.target);
    duplicates(sorted)
        .chain(claims_on_targets(sorted))
        .chain(by_target.flat_map(|sorted| overload_lookalikes(sorted, details)))
        .collect()
}

fn duplicates(sorted: &[Entry<'_>]) -> impl Iterator<Item = Diagnostic> {
    let pairs = sorted.iter().map(|entry| &entry.intrinsic).tuple_windows();
    pairs
        .filter(|(first, second)| first.llvm_name == second.llvm_name)
        .map(|(first, second)| {
            let message = format!("two intrinsics are named `{}`", second.llvm_name);
            error_in(second.record, message)
                .with_related(first.record.location(), "the first is here")
        })
}

fn claims_on_targets(sorted: &[Entry<'_>]) -> impl Iterator<Item = Diagnostic> {
    let (generic, specific) =
        sorted.split_at(sorted.partition_point(|entry| entry.intrinsic.target.is_empty()));
    let targets = specific.iter().map(|entry| entry.intrinsic.target);
    let targets: HashSet<&str> = targets.dedup().collect();
    generic.iter().filter_map(move |Entry { intrinsic, .. }| {
        let target = targets.get(part_after(&intrinsic.llvm_name, "llvm")?)?;
        let message = format!(
            "`{}` belongs to no target, but is named like those of `{target}`",
            intrinsic.llvm_name
        );
        Some(
            error_in(intrinsic.record, message)
                .with_help(format!("rename it, or set `TargetPrefix` to \"{target}\"")),
        )
    })
}

/// The names of one target that read as an overloaded intrinsic's with a type added.
///
/// llvm-tblgen compares each name with only the latest overloaded name that it tracks, and does not start
/// tracking the name that ends a run. The clashes that it finds are errors here, and those that it misses
/// are warnings.
fn overload_lookalikes(sorted: &[Entry<'_>], details: &[Details]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut watched: Option<&Intrinsic<'_>> = None;
    // Sorting puts the names that extend another right after it.
    let mut bases: Vec<&Intrinsic<'_>> = Vec::new();
    for entry in sorted {
        let intrinsic = &entry.intrinsic;
        let part = |base: &Intrinsic<'_>| part_after(&intrinsic.llvm_name, &base.llvm_name);
        bases.retain(|base| intrinsic.llvm_name.starts_with(&base.llvm_name));
        let clash = (watched.iter().chain(&bases))
            .find_map(|&base| Some((base, part(base).filter(|part| is_type_suffix(part))?)));
        if let Some((base, suffix)) = clash {
            let is_refused = watched.is_some_and(|watched| watched.record == base.record);
            let report = if is_refused { error_in } else { warning_in };
            let (name, base_name) = (&intrinsic.llvm_name, &base.llvm_name);
            let message = format!("`{name}` reads as an overload of `{base_name}`");
            let explanation = "calls of this one add their types to its name";
            found.push(
                report(intrinsic.record, message)
                    .with_label(format!("`.{suffix}` could name a type"))
                    .with_related(base.record.location(), explanation),
            );
        }
        let overloaded = details[entry.details].is_overloaded.then_some(intrinsic);
        bases.extend(overloaded);
        watched = watched.map_or(overloaded, |watched| part(watched).map(|_| watched));
    }
    found
}

/// The dotted part of `name` that follows `base`.
fn part_after<'n>(name: &'n str, base: &str) -> Option<&'n str> {
    name.strip_prefix(base)?
        .strip_prefix('.')?
        .split('.')
        .next()
}

fn is_type_suffix(part: &str) -> bool {
    let (letters, rest) = part.split_at(
        part.find(|c: char| c.is_ascii_digit())
            .unwrap_or(part.len()),
    );
    let is_sized = match letters {
        "a" | "v" | "nxv" => !rest.is_empty(),
        "i" | "p" => !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    };
    // Structs, functions and targets' own types all have an underscore in their suffix.
    is_sized || part.contains('_') || NAMED_TYPES.contains(&part)
}

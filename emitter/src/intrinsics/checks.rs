//! The rules that let LLVM find an intrinsic by name and encode its signature.

use std::collections::HashSet;

use itertools::Itertools;
use tdparse::{Diagnostic, List, Record};

use super::Intrinsic;
use crate::reading::error_in;

/// LLVM stores the number of results, less two, in a byte.
const MAX_RESULTS: usize = 257;

/// Types whose suffix follows no pattern.
const NAMED_TYPES: [&str; 10] = [
    "Metadata", "bf16", "f128", "f16", "f32", "f64", "f80", "isVoid", "ppcf128", "x86amx",
];

/// The faults that one intrinsic can have on its own.
pub(super) fn signature(intrinsic: &Intrinsic<'_>) -> Result<(), Diagnostic> {
    let record = intrinsic.record;
    let refuse = |fault: String| Err(error_in(record, format!("`{}` {fault}", record.name())));
    let results = record.get::<List<'_>>("RetTypes")?.len();
    if results > MAX_RESULTS {
        return refuse(format!(
            "returns {results} values, and LLVM allows {MAX_RESULTS}"
        ));
    }
    let mut access = None;
    let mut described = HashSet::new();
    for property in record.get::<Vec<Record<'_>>>("IntrProperties")? {
        match (access, property.name()) {
            (Some(earlier), name @ ("IntrReadMem" | "IntrWriteMem")) if earlier != name => {
                return refuse(format!(
                    "has `{name}` after `{earlier}`, which rules it out"
                ));
            }
            (_, name @ ("IntrNoMem" | "IntrReadMem" | "IntrWriteMem")) => access = Some(name),
            _ if property.is_a("ArgInfo") && !described.insert(property.get::<i64>("ArgNo")?) => {
                return refuse("has two `ArgInfo`s for one argument".to_owned());
            }
            _ => {}
        }
    }
    Ok(())
}

/// Every name in `sorted` that could be taken for another intrinsic's.
pub(super) fn name_clashes(sorted: &[Intrinsic<'_>]) -> Result<Vec<Diagnostic>, Diagnostic> {
    let mut errors = duplicates(sorted)
        .chain(claims_on_targets(sorted))
        .collect_vec();
    // Sorting puts the names that extend an overloaded one right after it.
    let mut overloaded = None;
    for intrinsic in sorted {
        let extended = overloaded.and_then(|base: &Intrinsic<'_>| {
            Some((base, part_after(&intrinsic.llvm_name, &base.llvm_name)?))
        });
        match extended {
            Some((base, part)) if is_type_suffix(part) => {
                let message = format!(
                    "`{}` reads as an overload of `{}`",
                    intrinsic.llvm_name, base.llvm_name
                );
                errors.push(
                    error_in(intrinsic.record, message)
                        .with_label(format!("`.{part}` could name a type"))
                        .with_related(
                            base.record.location(),
                            "calls of this one add their types to its name",
                        ),
                );
            }
            Some(_) => {}
            None => overloaded = is_overloaded(intrinsic.record)?.then_some(intrinsic),
        }
    }
    Ok(errors)
}

fn duplicates(sorted: &[Intrinsic<'_>]) -> impl Iterator<Item = Diagnostic> {
    let pairs = sorted.iter().tuple_windows();
    pairs
        .filter(|(first, second)| first.order() == second.order())
        .map(|(first, second)| {
            error_in(
                second.record,
                format!("two intrinsics are named `{}`", second.llvm_name),
            )
            .with_related(first.record.location(), "the first is here")
        })
}

fn claims_on_targets(sorted: &[Intrinsic<'_>]) -> impl Iterator<Item = Diagnostic> {
    let (generic, specific) =
        sorted.split_at(sorted.partition_point(|intrinsic| intrinsic.target.is_empty()));
    let targets: HashSet<&str> = specific
        .iter()
        .map(|intrinsic| intrinsic.target)
        .dedup()
        .collect();
    generic.iter().filter_map(move |intrinsic| {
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

/// The dotted part of `name` that follows `base`.
fn part_after<'n>(name: &'n str, base: &str) -> Option<&'n str> {
    name.strip_prefix(base)?
        .strip_prefix('.')?
        .split('.')
        .next()
}

fn is_overloaded(record: Record<'_>) -> Result<bool, Diagnostic> {
    record.get::<Record<'_>>("TypeInfo")?.get("isOverloaded")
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

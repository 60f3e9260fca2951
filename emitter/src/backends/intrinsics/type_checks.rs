//! The rules that let LLVM encode an intrinsic's types.

use std::collections::BTreeMap;

use itertools::Itertools;
use tdparse::{Diagnostic, List, Record, Value};

use super::signature::{Shape, Signature, Type, VARARG, overload_position};
use crate::backends::faults::Faults;
use crate::backends::reading::{error_in, optional};
use crate::writers::cpp::Layout;

/// LLVM stores the number of results, less two, in a byte.
const MAX_RESULTS: usize = 257;

/// Checks the types of `intrinsic`, whose `TypeInfo` is `type_info`. It fails where they cannot be read.
pub(super) fn check_types(
    intrinsic: Record<'_>,
    type_info: Record<'_>,
    layout: Layout,
    faults: &Faults,
) -> Result<(), Diagnostic> {
    let results = intrinsic.get::<List<'_>>("RetTypes")?.len();
    if results > MAX_RESULTS {
        let message =
            format!("`{intrinsic}` returns {results} values, and LLVM allows {MAX_RESULTS}");
        faults.add(error_in(intrinsic, message));
    }
    // Up to LLVM 22, the classes look each match up, and leave a failed one unresolved.
    if let Some(resolved) = optional::<List<'_>>(type_info, "Types")? {
        let is_unresolved = |ty: Value<'_>| ty.get::<Record<'_>>().is_none();
        for position in resolved.iter().positions(is_unresolved) {
            let signature = Signature::read(intrinsic)?;
            let culprit = signature.types().nth(position);
            faults.add(match culprit {
                Some(ty) => bad_reference(intrinsic, &signature, ty),
                None => error_in(intrinsic, format!("`{intrinsic}` has an unresolved type")),
            });
        }
    } else if layout == Layout::Main {
        check_on_main(intrinsic, &Signature::read(intrinsic)?, faults);
    }
    Ok(())
}

fn check_on_main(intrinsic: Record<'_>, signature: &Signature<'_>, faults: &Faults) {
    for ty in signature.types() {
        if ty.record.name() == VARARG {
            let message = format!("`{VARARG}` can only be the last parameter of `{intrinsic}`");
            faults.add(error_in(intrinsic, message));
        }
        let is_chosen = |position: i64| {
            let overload = signature.overloads().nth(position.try_into().ok()?)?;
            Some(overload.record.is_a("LLVMAnyType"))
        };
        if overload_position(ty.record).is_some_and(|position| is_chosen(position) != Some(true)) {
            faults.add(bad_reference(intrinsic, signature, ty));
        }
    }
}

/// The error for a dependent type that refers to no `llvm_any*` type.
fn bad_reference(intrinsic: Record<'_>, signature: &Signature<'_>, ty: Type<'_>) -> Diagnostic {
    let class = ty.record.superclasses().last().unwrap_or(ty.record);
    let position = overload_position(ty.record).unwrap_or_default();
    let message = format!(
        "`{class}` in `{intrinsic}` refers to overload {position}, which is no `llvm_any*` type"
    );
    // Equal types are one def, which stands where the first of them was written.
    let (written, defined) = (ty.record.location(), intrinsic.location());
    let error = if written.path() == defined.path() && written.line() >= defined.line() {
        Diagnostic::error(message, written)
    } else {
        error_in(intrinsic, message)
    };
    let choices = (signature.overloads().enumerate())
        .filter(|(_, overload)| overload.record.is_a("LLVMAnyType"))
        .map(|(position, overload)| format!("{position} for `{}`", overload.record))
        .join(", ");
    error.with_help(match choices.as_str() {
        "" => "the intrinsic has no overloaded type: give it one, or name a fixed type".to_owned(),
        _ => format!("only overloaded types are counted: use {choices}"),
    })
}

/// Checks the `DefaultValue`s of `intrinsic`, which are given by parameter.
pub(super) fn check_defaults(
    intrinsic: Record<'_>,
    defaults: &BTreeMap<usize, i64>,
    faults: &Faults,
) {
    let Some(&first) = defaults.keys().next() else {
        return;
    };
    let refuse = |fault: String| faults.add(error_in(intrinsic, format!("`{intrinsic}` {fault}")));
    let Some(signature) = faults.note(Signature::read(intrinsic)) else {
        return;
    };
    if signature.overloads().next().is_some() {
        return refuse("is overloaded, so its parameters can have no defaults".to_owned());
    }
    for (position, _) in defaults.range(signature.parameters.len()..) {
        refuse(format!("has no parameter {position} to give a default to"));
    }
    for (position, parameter) in signature.parameters.iter().enumerate().skip(first) {
        refuse(
            match (defaults.get(&position), integer_width(parameter.shape)) {
                (None, _) => format!(
                    "has a default for parameter {first}, so parameter {position} needs one too"
                ),
                (_, None) => format!("has a default for parameter {position}, which is no integer"),
                (Some(&value), Some(width)) if !fits(value, width) => format!(
                    "has the default {value} for parameter {position}, which is no unsigned `i{width}`"
                ),
                _ => continue,
            },
        );
    }
}

fn fits(value: i64, width: u32) -> bool {
    value >= 0 && value.checked_shr(width).is_none_or(|rest| rest == 0)
}

/// The width of an integer, or of the integers in a vector.
fn integer_width(shape: Shape<'_>) -> Option<u32> {
    match shape {
        Shape::Fixed { element, .. } => element.strip_prefix('i')?.parse().ok(),
        _ => None,
    }
}

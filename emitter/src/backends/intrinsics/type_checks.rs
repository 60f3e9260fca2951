//! The rules that let LLVM encode an intrinsic's types.

use std::collections::BTreeMap;

use itertools::Itertools;
use tdparse::{Diagnostic, List, Record, Value};

use super::signature::{Shape, Signature, Type, VARARG, overload_position};
use crate::backends::reading::{error_in, optional};
use crate::writers::cpp::Layout;

/// LLVM stores the number of results, less two, in a byte.
const MAX_RESULTS: usize = 257;

/// Checks the types of `intrinsic`, whose `TypeInfo` is `type_info`.
pub(super) fn check_types(
    intrinsic: Record<'_>,
    type_info: Record<'_>,
    layout: Layout,
) -> Result<(), Diagnostic> {
    let results = intrinsic.get::<List<'_>>("RetTypes")?.len();
    if results > MAX_RESULTS {
        let message =
            format!("`{intrinsic}` returns {results} values, and LLVM allows {MAX_RESULTS}");
        return Err(error_in(intrinsic, message));
    }
    // Up to LLVM 22, the classes look each match up, and leave a failed one unresolved.
    if let Some(resolved) = optional::<List<'_>>(type_info, "Types")? {
        let is_unresolved = |ty: Value<'_>| ty.get::<Record<'_>>().is_none();
        let Some(position) = resolved.iter().position(is_unresolved) else {
            return Ok(());
        };
        let signature = Signature::read(intrinsic)?;
        let culprit = signature.types().nth(position);
        return Err(match culprit {
            Some(ty) => bad_reference(intrinsic, &signature, ty),
            None => error_in(intrinsic, format!("`{intrinsic}` has an unresolved type")),
        });
    }
    if layout == Layout::Main {
        check_on_main(intrinsic, &Signature::read(intrinsic)?)?;
    }
    Ok(())
}

fn check_on_main(intrinsic: Record<'_>, signature: &Signature<'_>) -> Result<(), Diagnostic> {
    for ty in signature.types() {
        if ty.record.name() == VARARG {
            let message = format!("`{VARARG}` can only be the last parameter of `{intrinsic}`");
            return Err(error_in(intrinsic, message));
        }
        let is_chosen = |position: i64| {
            let overload = signature.overloads().nth(position.try_into().ok()?)?;
            Some(overload.record.is_a("LLVMAnyType"))
        };
        if overload_position(ty.record).is_some_and(|position| is_chosen(position) != Some(true)) {
            return Err(bad_reference(intrinsic, signature, ty));
        }
    }
    Ok(())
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
) -> Result<(), Diagnostic> {
    let (Some(&first), Some(&last)) = (defaults.keys().next(), defaults.keys().last()) else {
        return Ok(());
    };
    let refuse = |fault: String| Err(error_in(intrinsic, format!("`{intrinsic}` {fault}")));
    let signature = Signature::read(intrinsic)?;
    if signature.overloads().next().is_some() {
        return refuse("is overloaded, so its parameters can have no defaults".to_owned());
    }
    if last >= signature.parameters.len() {
        return refuse(format!("has no parameter {last} to give a default to"));
    }
    for (position, parameter) in signature.parameters.iter().enumerate().skip(first) {
        let Some(&value) = defaults.get(&position) else {
            return refuse(format!(
                "has a default for parameter {first}, so parameter {position} needs one too"
            ));
        };
        let Some(width) = integer_width(parameter.shape) else {
            return refuse(format!(
                "has a default for parameter {position}, which is no integer"
            ));
        };
        if value < 0 || value.checked_shr(width).is_some_and(|rest| rest != 0) {
            return refuse(format!(
                "has the default {value} for parameter {position}, which is no unsigned `i{width}`"
            ));
        }
    }
    Ok(())
}

/// The width of an integer, or of the integers in a vector.
fn integer_width(shape: Shape<'_>) -> Option<u32> {
    match shape {
        Shape::Fixed { element, .. } => element.strip_prefix('i')?.parse().ok(),
        _ => None,
    }
}

//! An intrinsic returns a struct with no name, but its operation returns a `dx.types` one.

use std::collections::HashSet;

use tdrs_emitter::dispatch::{Type, VectorBuilder};

use super::builder::{TextBuilder, Value};
use crate::read::{Body, FieldAccess, Name, Span};

/// Where the uses of the struct `value` spell its type, if that is all that must change: it and the
/// structs made from it are only taken apart or changed, never returned, stored or passed on.
pub(super) fn retypable_uses(body: &Body, value: &Name) -> Option<Vec<Span>> {
    let mut spans = Vec::new();
    let mut pending = vec![value];
    let mut seen = HashSet::new();
    while let Some(value) = pending.pop() {
        let accesses = body.accesses.get(value).map_or(&[][..], Vec::as_slice);
        if !seen.insert(value) || body.mentions.get(value) != Some(&(accesses.len() + 1)) {
            return None;
        }
        for access in accesses {
            match access {
                FieldAccess::Extract(ty) => spans.push(ty.clone()),
                FieldAccess::Insert(ty, result) => {
                    spans.push(ty.clone());
                    pending.push(result.as_ref()?);
                }
            }
        }
    }
    Some(spans)
}

/// Copies the fields of `value` into a struct of the type `ty`.
pub(super) fn rebuild(builder: &mut TextBuilder, value: &Value, ty: &Type) {
    let indices = (0..).take(ty.fields().len());
    let fields: Vec<Value> = indices.map(|index| builder.extract(value, index)).collect();
    builder.compose(ty, &fields);
}

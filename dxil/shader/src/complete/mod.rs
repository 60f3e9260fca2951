//! Fills in the parts of a description that follow from the code.

mod code;
mod flags;

use tdrs_dispatch::Version;
use tdrs_dispatch::rows::ContainerRows;

pub(crate) use self::code::{Call, Code};
use crate::describe::{Description, Flags, Properties, SIGNATURES, features, view_id};

/// No container is written for an older validator than this.
const OLDEST_VALIDATOR: Version = Version::new(1, 6);
/// The first validator that allows derivatives in a thread group.
const GROUP_DERIVATIVES: Version = Version::new(1, 8);

pub(crate) fn complete(description: &mut Description, code: &Code<'_>, rows: &ContainerRows) {
    description.validator = validator(description, code, rows);
    mark_used_columns(description, code);
    mark_64_bit_atomics(description, code);
    if let Properties::Mesh(mesh) = &mut description.properties {
        mesh.shared_bytes = code.shared_bytes().try_into().unwrap_or(u32::MAX);
    }
    description.flags = flags::flags(description, code, rows);
    description.features = features(description.flags, rows);
    description.view_id_state = view_id::completed(description);
}

fn validator(description: &Description, code: &Code<'_>, rows: &ContainerRows) -> Version {
    let takes_derivatives = |call: &Call<'_>| {
        let mut rules = rows.flag_rules_of(call.operation.opcode).iter();
        rules.any(|rule| Flags::bit(rule.bit) == Flags::MESH_DERIVATIVES)
    };
    let has_group = description.properties.threads().is_some();
    match has_group && code.calls.iter().any(takes_derivatives) {
        true => description.version.max(GROUP_DERIVATIVES),
        false => description.version.max(OLDEST_VALIDATOR),
    }
}

fn mark_used_columns(description: &mut Description, code: &Code<'_>) {
    for signature in SIGNATURES {
        for element in description.signatures.get_mut(signature) {
            (element.used, element.indexed) = (0, 0);
        }
    }
    for &call in &code.calls {
        if let Some(signature) = call.signature()
            && let (Some(id), Some(column @ ..4)) = (code.literal(call, 0), code.literal(call, 2))
            && let Some(element) = description
                .signatures
                .get_mut(signature)
                .get_mut(id as usize)
        {
            element.used |= 1 << column;
            element.indexed |= u8::from(code.literal(call, 1).is_none()) << column;
        }
    }
}

fn mark_64_bit_atomics(description: &mut Description, code: &Code<'_>) {
    for declared in &mut description.resources {
        declared.has_64_bit_atomics = false;
    }
    for position in code
        .wide_atomics()
        .filter_map(|call| code.resource_of(call)?.declared)
    {
        description.resources[position].has_64_bit_atomics = true;
    }
}

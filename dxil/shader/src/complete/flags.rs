//! Computes the shader flags. The validator computes them too, and refuses any difference.

use tdrs_dispatch::rows::{Calls, ContainerRows};
use tdrs_dispatch::{Resource, ResourceClass, ResourceKind, Stage, Version};
use tdrs_ssa::{BinaryOp, Body, CastOp, Instruction, Module, Op, Type};

use super::{Call, Code};
use crate::describe::{Description, Flags, SIGNATURES};

const V1_7: Version = Version::new(1, 7);
const V1_8: Version = Version::new(1, 8);
/// Hardware that has no more UAV slots than this needs no feature.
const FEW_UAVS: u64 = 8;

pub(super) fn flags(description: &Description, code: &Code<'_>, rows: &ContainerRows) -> Flags {
    let mut flags = description.flags & Flags::CHOSEN & !Flags::RESOURCES_DO_NOT_ALIAS;
    flags |= of_resources(description) | of_elements(description, rows);
    for (_, body) in code.module.bodies() {
        for inst in body.all_insts() {
            flags |= of_types(code.module, body, &body[inst]);
        }
    }
    for calls in code.calls.chunk_by(|a, b| a.function == b.function) {
        flags |= of_calls(description, code, calls, rows);
    }
    flags | of_aliasing(description, code, flags)
}

fn of_resources(description: &Description) -> Flags {
    use ResourceKind::{RawBuffer, StructuredBuffer};
    let uavs = || description.resources_of(ResourceClass::UAV);
    let slots = uavs().map(|uav| u64::from(uav.count().unwrap_or(u32::MAX)));
    let has_uavs_anyway = match description.stage() {
        Stage::Compute | Stage::Pixel => true,
        Stage::Mesh | Stage::Amplification => description.validator >= V1_8,
        _ => false,
    };
    let mut kinds = description.resources.iter().map(|it| it.resource.kind);
    // Later validators go by the handles, as a row of the tables says.
    let writes_samples =
        description.validator == V1_7 && uavs().any(|it| is_multisampled(&it.resource));

    Flags::RAW_BUFFERS.when(kinds.any(|kind| matches!(kind, RawBuffer | StructuredBuffer)))
        | Flags::MANY_UAVS.when(slots.sum::<u64>() > FEW_UAVS)
        | Flags::UAVS_AT_EVERY_STAGE.when(!has_uavs_anyway && uavs().next().is_some())
        | Flags::RASTERIZER_ORDER.when(uavs().any(|it| it.resource.rasterizer_ordered))
        | Flags::WRITABLE_MULTISAMPLING.when(writes_samples)
}

fn of_elements(description: &Description, rows: &ContainerRows) -> Flags {
    let mut flags = Flags::NONE;
    for signature in SIGNATURES {
        let elements = description.signatures.get(signature).iter();
        let uses = elements.filter_map(|it| description.use_of(signature, it.kind.row(rows)?));
        uses.for_each(|(_, used)| flags |= Flags(used.flags));
    }
    flags
}

/// The flags that an instruction sets by the scalar types of its result and its operands.
fn of_types(module: &Module, body: &Body, instruction: &Instruction) -> Flags {
    use CastOp::{FpToSi, FpToUi, SiToFp, UiToFp};
    let is_counted = match instruction.op {
        Op::ExtractElement | Op::InsertElement => false,
        Op::Call(_) => (module.callee_name(instruction)).is_some_and(|it| it.starts_with("dx.op.")),
        _ => true,
    };
    let operands = instruction.operands().iter();
    let types = operands.map(|&it| body.type_of(module, it));
    let mut flags = Flags::NONE;
    for ty in types.chain([instruction.ty]).filter(|_| is_counted) {
        flags |= match ty {
            Type::DOUBLE => Flags::DOUBLES,
            Type::HALF | Type::I16 => Flags::LOW_PRECISION,
            Type::I64 => Flags::INT64,
            _ => continue,
        };
    }
    match instruction.op {
        Op::Binary(BinaryOp::FDiv) | Op::Cast(UiToFp | SiToFp | FpToUi | FpToSi) => {
            flags | Flags::DOUBLE_EXTENSIONS.when(flags.contains(Flags::DOUBLES))
        }
        Op::AtomicRmw(..) | Op::CmpXchg(..) => {
            flags | Flags::SHARED_INT64_ATOMICS.when(flags.contains(Flags::INT64))
        }
        _ => flags,
    }
}

/// The flags that one function's calls set.
fn of_calls<'a>(
    description: &Description,
    code: &Code<'a>,
    calls: &[Call<'a>],
    rows: &ContainerRows,
) -> Flags {
    let mut flags = Flags::NONE;
    for &call in calls {
        for rule in rows.flag_rules_of(call.operation.opcode) {
            let flag = Flags::bit(rule.bit).when(
                description.validator >= rule.validator
                    && (rule.stages.is_empty() || rule.stages.contains(&description.stage())),
            );
            flags = match rule.calls {
                Calls::Never => flags & !flag,
                calls => flags | flag.when(is_among(code, call, calls)),
            };
        }
    }
    flags
}

fn is_among<'a>(code: &Code<'a>, call: Call<'a>, calls: Calls) -> bool {
    let (module, result) = (code.module, call.instruction().ty);
    let is_uav = |it: &Resource| it.class == ResourceClass::UAV;
    let is_sampler_heap = || call.operand("samplerHeap").map(|it| !module.is_zero(it));
    match calls {
        Calls::Always => true,
        Calls::Never => false,
        Calls::OnDouble => result == Type::DOUBLE,
        Calls::WithClamp => (call.operand("clamp"))
            .is_some_and(|it| !module.is_undefined(it) && module.number(it) != Some(0.0)),
        Calls::WithVariableOffset => (["offset0", "offset1", "offset2"].iter()).any(|name| {
            call.operand(name)
                .is_some_and(|it| it.as_constant().is_none())
        }),
        Calls::OnVectorUav => code.resource_of(call).is_some_and(|it| {
            is_uav(&it.resource) && it.resource.kind.is_typed() && it.resource.components > 1
        }),
        Calls::OnTypedInt64 => {
            result == Type::I64
                && (code.resource_of(call)).is_some_and(|it| it.resource.kind.is_typed())
        }
        Calls::OnUndeclaredInt64 => {
            result == Type::I64 && (code.resource_of(call)).is_some_and(|it| it.declared.is_none())
        }
        Calls::OfMultisampledUav => (code.handle_from(call))
            .is_some_and(|it| is_uav(&it.resource) && is_multisampled(&it.resource)),
        Calls::InResourceHeap => is_sampler_heap() == Some(false),
        Calls::InSamplerHeap => is_sampler_heap() == Some(true),
    }
}

fn is_multisampled(resource: &Resource) -> bool {
    use ResourceKind::{Texture2DMS, Texture2DMSArray};
    matches!(resource.kind, Texture2DMS | Texture2DMSArray)
}

/// The promise that UAVs do not alias, where it was chosen and the validator expects it.
fn of_aliasing(description: &Description, code: &Code<'_>, others: Flags) -> Flags {
    let declares_uav = || {
        description
            .resources_of(ResourceClass::UAV)
            .next()
            .is_some()
    };
    let matters = description.version >= V1_7
        && (code.has_uav_handle() || description.validator == V1_7 && declares_uav());
    if description.flags.contains(Flags::RESOURCES_DO_NOT_ALIAS) {
        Flags::RESOURCES_DO_NOT_ALIAS.when(matters)
    } else {
        // With no flag at all, the validator assumes the promise and then misses its flag. This
        // other flag prevents that, and only forbids an optimisation.
        Flags::NO_REFACTORING.when(matters && others == Flags::NONE)
    }
}

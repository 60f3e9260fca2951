//! The rules of declared resources.

use rustc_hash::FxHashMap;
use tdrs_dispatch::{ComponentType, Resource, ResourceClass, ResourceKind, Stage, Type, Version};

use super::{Report, rules as rule};
use crate::complete::Code;
use crate::{DeclaredResource, Description, Flags};

const MAX_CONSTANT_BYTES: u32 = 65_536;
const MAX_STRIDE: u32 = 2048;

pub(super) fn check(report: &mut Report, description: &Description, code: &Code<'_>) {
    for &class in ResourceClass::ALL {
        let mut resources: Vec<_> = description.resources_of(class).collect();
        for (declared, id) in resources.iter().zip(0..) {
            if let Some((rule, problem)) = flaw(description, declared, id) {
                report.add(declared.span, rule, format!("{declared} {problem}"));
            }
        }
        resources.sort_by_key(|it| (it.binding().space, it.binding().first));
        for pair in resources.windows(2) {
            let (lower, upper) = (pair[0].binding(), pair[1].binding());
            if lower.space == upper.space && lower.last >= upper.first {
                let message = format!("{} shares a register with {}", pair[1], pair[0]);
                report.add(pair[1].span, rule::RESOURCE_RANGE_OVERLAP, message);
            }
        }
    }
    counters(report, description, code);
    // The flags for such an operation depend on whether its resource is from a heap.
    for call in code.wide_atomics() {
        let annotation = code.producer(call).filter(|it| it.is("AnnotateHandle"));
        if annotation.is_some_and(|it| code.producer(it).is_none()) {
            let message = "the handle of a 64-bit atomic operation must come from one call";
            report.at_call(code, call, rule::HANDLE_NOT_FROM_CREATE_HANDLE, message);
        }
    }
}

fn flaw(
    description: &Description,
    declared: &DeclaredResource,
    id: u32,
) -> Option<(&'static str, String)> {
    use ResourceKind::{StructuredBuffer, Texture2DMS, Texture2DMSArray};
    let (resource, binding) = (&declared.resource, declared.binding());
    let Resource { kind, size, .. } = *resource;
    let is_native = description.flags.contains(Flags::NATIVE_16_BIT);
    let is_multisampled = matches!(kind, Texture2DMS | Texture2DMSArray);
    let needs = |minor| description.version < Version::new(1, minor);
    Some(if binding.range_id != id {
        let problem = format!("needs the id {id}, which is its position in its class");
        (rule::DENSE_RES_IDS, problem)
    } else if resource.binding.is_none() || binding.first > binding.last {
        (rule::WELL_FORMED, "has no registers".into())
    } else if let Some(rule) = misfit(resource) {
        (
            rule,
            format!("cannot be a {kind:?} of class {:?}", resource.class),
        )
    } else if kind == ResourceKind::CBuffer && size > MAX_CONSTANT_BYTES {
        let problem = format!("has {size} bytes, and the limit is {MAX_CONSTANT_BYTES}");
        (rule::CBUFFER_SIZE, problem)
    } else if kind == StructuredBuffer && size > MAX_STRIDE {
        let problem = format!("has a stride of {size} bytes, and the limit is {MAX_STRIDE}");
        (rule::STRUCT_BUF_ALIGNMENT_OUT_OF_BOUND, problem)
    } else if kind == StructuredBuffer && !is_native && size % 4 != 0 {
        let problem = format!("has a stride of {size} bytes, which is no multiple of 4");
        (rule::STRUCT_BUF_ALIGNMENT, problem)
    } else if resource.samples != 0 && !is_multisampled {
        let problem = "has a number of samples, but is not multisampled";
        (rule::SAMPLE_COUNT_ONLY_ON_2DMS, problem.into())
    } else if resource.rasterizer_ordered && description.stage() != Stage::Pixel {
        let problem = "is rasterizer ordered, which needs a pixel shader";
        (rule::ROV_ONLY_IN_PS, problem.into())
    } else if resource.has_counter && kind != StructuredBuffer {
        let problem = "has a counter, which only a structured buffer can have";
        (rule::COUNTER_ONLY_ON_STRUCT_BUF, problem.into())
    } else if resource.has_counter && (resource.globally_coherent || resource.reorder_coherent) {
        let problem = "has a counter, so it cannot be coherent";
        (rule::COHERENCE_NOT_ON_APPEND_CONSUME, problem.into())
    } else if resource.reorder_coherent && needs(9) {
        let problem = "is reorder coherent, which needs shader model 6.9";
        (rule::INCOMPATIBLE_SHADER_MODEL, problem.into())
    } else if is_multisampled && resource.class == ResourceClass::UAV && needs(7) {
        let problem = "is a multisampled UAV, which needs shader model 6.7";
        (rule::INVALID_TEXTURE_KIND_ON_UAV, problem.into())
    } else if kind.is_typed() {
        return texel_flaw(resource);
    } else {
        return None;
    })
}

/// The rule that a resource breaks if its kind does not suit its class.
fn misfit(resource: &Resource) -> Option<&'static str> {
    use ResourceClass::{SRV, UAV};
    use ResourceKind as Kind;
    let fits = match (resource.kind, resource.class) {
        (Kind::TextureCube | Kind::TextureCubeArray, UAV) => {
            return Some(rule::INVALID_TEXTURE_KIND_ON_UAV);
        }
        (Kind::CBuffer, class) => class == ResourceClass::CBuffer,
        (Kind::Sampler, class) => class == ResourceClass::Sampler,
        (Kind::TBuffer | Kind::RTAccelerationStructure, class) => class == SRV,
        (Kind::FeedbackTexture2D | Kind::FeedbackTexture2DArray, class) => class == UAV,
        (_, class) => matches!(class, SRV | UAV),
    };
    (!fits).then_some(rule::INVALID_RESOURCE_KIND)
}

fn texel_flaw(resource: &Resource) -> Option<(&'static str, String)> {
    use ComponentType::{F16, F32, F64, I16, I32, I64, SNormF32, U16, U32, U64, UNormF32};
    let most = match resource.component {
        Some(it @ (I16 | U16 | I32 | U32 | I64 | U64 | F16 | F32 | F64 | SNormF32 | UNormF32)) => {
            match it.scalar() {
                Type::I64 | Type::Double => 2,
                _ => 4,
            }
        }
        other => {
            let problem = match other {
                Some(component) => format!("cannot hold components of type {component:?}"),
                None => "needs a type for its components".to_owned(),
            };
            return Some((rule::INVALID_RESOURCE_COMP_TYPE, problem));
        }
    };
    (!(1..=most).contains(&resource.components)).then(|| {
        let count = resource.components;
        let problem = format!("has elements of {count} components, and may have 1 to {most}");
        (rule::TEXTURE_TYPE, problem)
    })
}

/// A shader may count a buffer's counter up or down, but not both.
fn counters(report: &mut Report, description: &Description, code: &Code<'_>) {
    let mut directions = FxHashMap::default();
    for call in code.calls_of("BufferUpdateCounter") {
        let step = call.argument(1).and_then(|it| code.module.signed(it));
        let declared = code.resource_of(call).and_then(|it| it.declared);
        if let (Some(step), Some(position)) = (step, declared)
            && *directions.entry(position).or_insert(step > 0) != (step > 0)
        {
            let resource = &description.resources[position];
            let message = format!("the counter of {resource} is counted both up and down");
            report.at_call(code, call, rule::ONLY_ONE_ALLOC_CONSUME, message);
        }
    }
}

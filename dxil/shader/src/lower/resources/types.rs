//! The `target("dx.…")` types of handles.

use rustc_hash::FxHashSet;
use tdrs_dispatch::{
    ComponentType, Resource, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind,
};
use tdrs_ssa::{Layout, Module, Type, TypeKind};

pub(in crate::lower) fn is_handle(module: &Module, ty: Type) -> bool {
    matches!(module[ty], TypeKind::Target { name, .. } if module[name].starts_with("dx."))
        && padding(module, ty).is_none()
}

/// The size of a `target("dx.Padding", N)`.
pub(in crate::lower) fn padding(module: &Module, ty: Type) -> Option<u32> {
    match &module[ty] {
        TypeKind::Target { name, integers, .. } if &module[*name] == "dx.Padding" => {
            integers.first().copied()
        }
        _ => None,
    }
}

pub(in crate::lower) fn holds_handle(module: &Module, ty: Type) -> bool {
    find_within(module, ty, |inner| is_handle(module, inner)).is_some()
}

/// `ty` or one of its fields or elements, at any depth, that passes `test`.
fn find_within(module: &Module, ty: Type, test: impl Fn(Type) -> bool) -> Option<Type> {
    let (mut pending, mut seen) = (vec![ty], FxHashSet::default());
    while let Some(ty) = pending.pop() {
        if test(ty) {
            return Some(ty);
        } else if module.is_aggregate(ty) {
            pending.extend(module.inner_types(ty).filter(|&inner| seen.insert(inner)));
        }
    }
    None
}

/// What a handle's resource holds: its element, or a constant buffer's members.
pub(super) fn contents(module: &Module, handle: Type) -> Option<Type> {
    match &module[handle] {
        TypeKind::Target { types, .. } => types.first().copied(),
        _ => None,
    }
}

/// A struct within `ty` in which clang has put bytes of padding after a vector of three lanes.
pub(super) fn padded_struct(module: &Module, ty: Type) -> Option<Type> {
    let is_padded = |pair: &[Type]| {
        module.lanes(pair[0]) == Some(3) && matches!(module[pair[1]], TypeKind::Array(Type::I8, _))
    };
    find_within(module, ty, |inner| {
        module
            .fields(inner)
            .is_some_and(|fields| fields.windows(2).any(is_padded))
    })
}

/// The resource that a handle of the type `ty` stands for, if LLVM defines that type.
pub(super) fn describe(module: &Module, layout: &Layout, ty: Type) -> Option<Resource> {
    let TypeKind::Target {
        name,
        types,
        integers,
    } = &module[ty]
    else {
        return None;
    };
    let class = |is_writable| match is_writable {
        0 => ResourceClass::SRV,
        _ => ResourceClass::UAV,
    };
    let ordered = |mut resource: Resource, is_ordered| {
        resource.rasterizer_ordered = is_ordered != 0;
        resource
    };
    let size = |ty| u32::try_from(layout.size(module, ty)?).ok();
    let typed = |writable, kind, element, signed| {
        typed(module, class(writable), kind, element, signed != 0)
    };
    // Some of LLVM's own tests spell it `Rawbuffer`.
    let name = module[*name].replace("buffer", "Buffer");
    Some(match (&*name, &types[..], &integers[..]) {
        ("dx.RawBuffer", [Type::I8 | Type::VOID], &[writable, rov, ..]) => {
            ordered(Resource::raw(class(writable)), rov)
        }
        ("dx.RawBuffer", &[element], &[writable, rov, ..]) => {
            let mut resource = Resource::structured(class(writable), size(element)?);
            if module.fields(element).is_some() {
                resource.alignment_log2 = layout.alignment(module, element)?.ilog2() as u8;
            }
            ordered(resource, rov)
        }
        ("dx.TypedBuffer", &[element], &[writable, rov, signed]) => ordered(
            typed(writable, ResourceKind::TypedBuffer, element, signed)?,
            rov,
        ),
        ("dx.Texture", &[element], &[writable, rov, signed, kind]) => ordered(
            typed(writable, ResourceKind::from_value(kind)?, element, signed)?,
            rov,
        ),
        ("dx.MSTexture", &[element], &[writable, samples, signed, kind]) => {
            let mut resource = typed(writable, ResourceKind::from_value(kind)?, element, signed)?;
            resource.samples = samples.try_into().ok()?;
            resource
        }
        ("dx.FeedbackTexture", [], &[feedback, kind]) => {
            let mut resource = Resource::new(ResourceClass::UAV, ResourceKind::from_value(kind)?);
            resource.feedback = SamplerFeedbackType::from_value(feedback)?;
            resource
        }
        ("dx.CBuffer", &[members], []) => Resource::constants(match &module[members] {
            // Before LLVM 22, a constant buffer's type gave its size itself.
            TypeKind::Target { name, integers, .. } if &module[*name] == "dx.Layout" => {
                *integers.first()?
            }
            _ => size(members)?,
        }),
        ("dx.Sampler", [], &[kind]) => Resource::sampler(SamplerKind::from_value(kind)?),
        _ => return None,
    })
}

fn typed(
    module: &Module,
    class: ResourceClass,
    kind: ResourceKind,
    element: Type,
    is_signed: bool,
) -> Option<Resource> {
    let count = module.lanes(element).unwrap_or(1);
    let component = match (module.scalar(element), is_signed) {
        (Type::I16, true) => ComponentType::I16,
        (Type::I16, false) => ComponentType::U16,
        (Type::I32, true) => ComponentType::I32,
        (Type::I32, false) => ComponentType::U32,
        (Type::I64, true) => ComponentType::I64,
        (Type::I64, false) => ComponentType::U64,
        (Type::HALF, _) => ComponentType::F16,
        (Type::FLOAT, _) => ComponentType::F32,
        (Type::DOUBLE, _) => ComponentType::F64,
        _ => return None,
    };
    (count <= 4).then(|| Resource::typed(class, kind, component, count as u8))
}

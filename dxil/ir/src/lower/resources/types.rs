//! The `target("dx.…")` types of handles.

use rustc_hash::FxHashSet;
use tdrs_emitter::dispatch::{
    ComponentType, Resource, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind,
};

use crate::edit::Edits;
use crate::lower::Program;
use crate::read::{Layout, TargetType, Tokens, Type};

/// The type of a handle, if `ty` is one.
pub(super) fn handle_type(ty: &Type) -> Option<&TargetType> {
    match ty {
        Type::Target(target) if target.name.starts_with("dx.") && target.padding().is_none() => {
            Some(target)
        }
        _ => None,
    }
}

pub(in crate::lower) fn holds_handle(ty: &Type, layout: &Layout) -> bool {
    let mut seen = FxHashSet::default();
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop() {
        match ty {
            Type::Named(name) if seen.insert(*name) => pending.push(layout.resolve(ty)),
            Type::Array(_, element) => pending.push(element),
            Type::Struct { fields, .. } => pending.extend(fields.iter()),
            _ if handle_type(ty).is_some() => return true,
            _ => {}
        }
    }
    false
}

/// Replaces each `target("dx.…")` type in `tokens` by an ordinary one of its size: an integer for a
/// handle, whose index it holds, and bytes for padding.
pub(in crate::lower) fn plain_types(
    program: &Program<'_, '_>,
    tokens: Tokens<'_>,
    edits: &mut Edits<'_>,
) {
    let mut replaced_to = 0;
    let starts = tokens.all().filter(|next| next.word() == b"target");
    for start in starts.take_while(|_| program.has_resources()) {
        let mut rest = start;
        if start.next_span().start >= replaced_to
            && let Some(Type::Target(target)) = Type::read(&mut rest)
            && target.name.starts_with("dx.")
        {
            replaced_to = rest.gap().start;
            let plain = match target.padding() {
                Some(bytes) => format!("[{bytes} x i8]"),
                None => format!("i{}", program.layout.pointer_bits),
            };
            edits.replace(start.next_span().start..replaced_to, &plain);
        }
    }
}

/// The resource that a handle of the type `ty` stands for, where that is one that LLVM defines.
pub(super) fn describe(ty: &TargetType, layout: &Layout) -> Option<Resource> {
    let class = |is_writable| match is_writable {
        0 => ResourceClass::SRV,
        _ => ResourceClass::UAV,
    };
    let ordered = |mut resource: Resource, is_ordered| {
        resource.rasterizer_ordered = is_ordered != 0;
        resource
    };
    // Some of LLVM's own tests spell it `Rawbuffer`.
    let name = ty.name.replace("buffer", "Buffer");
    Some(match (&*name, &ty.types[..], &ty.integers[..]) {
        ("dx.RawBuffer", [Type::Integer(8) | Type::Void], &[writable, rov, ..]) => {
            ordered(Resource::raw(class(writable)), rov)
        }
        ("dx.RawBuffer", [element], &[writable, rov, ..]) => {
            let extent = layout.extent(element)?;
            let mut resource = Resource::structured(class(writable), extent.size);
            if matches!(layout.resolve(element), Type::Struct { .. }) {
                resource.alignment_log2 = extent.alignment.ilog2() as u8;
            }
            ordered(resource, rov)
        }
        ("dx.TypedBuffer", [element], &[writable, rov, signed]) => {
            let kind = ResourceKind::TypedBuffer;
            ordered(typed(class(writable), kind, element, signed != 0)?, rov)
        }
        ("dx.Texture", [element], &[writable, rov, signed, kind]) => {
            let kind = ResourceKind::from_value(kind)?;
            ordered(typed(class(writable), kind, element, signed != 0)?, rov)
        }
        ("dx.MSTexture", [element], &[writable, samples, signed, kind]) => {
            let kind = ResourceKind::from_value(kind)?;
            let mut resource = typed(class(writable), kind, element, signed != 0)?;
            resource.samples = samples.try_into().ok()?;
            resource
        }
        ("dx.FeedbackTexture", [], &[feedback, kind]) => {
            let mut resource = Resource::new(ResourceClass::UAV, ResourceKind::from_value(kind)?);
            resource.feedback = SamplerFeedbackType::from_value(feedback)?;
            resource
        }
        // Before LLVM 22, a constant buffer's type gave its size itself.
        ("dx.CBuffer", [Type::Target(old)], []) if old.name == "dx.Layout" => {
            Resource::constants(*old.integers.first()?)
        }
        ("dx.CBuffer", [members], []) => Resource::constants(layout.size(members)?),
        ("dx.Sampler", [], &[kind]) => Resource::sampler(SamplerKind::from_value(kind)?),
        _ => return None,
    })
}

fn typed(
    class: ResourceClass,
    kind: ResourceKind,
    element: &Type,
    is_signed: bool,
) -> Option<Resource> {
    let (count, scalar) = match element {
        Type::Vector(lanes @ 1..=4, scalar) => (*lanes as u8, &**scalar),
        _ => (1, element),
    };
    let component = match (scalar, is_signed) {
        (Type::Integer(16), true) => ComponentType::I16,
        (Type::Integer(16), false) => ComponentType::U16,
        (Type::Integer(32), true) => ComponentType::I32,
        (Type::Integer(32), false) => ComponentType::U32,
        (Type::Integer(64), true) => ComponentType::I64,
        (Type::Integer(64), false) => ComponentType::U64,
        (Type::Half, _) => ComponentType::F16,
        (Type::Float, _) => ComponentType::F32,
        (Type::Double, _) => ComponentType::F64,
        _ => return None,
    };
    Some(Resource::typed(class, kind, component, count))
}

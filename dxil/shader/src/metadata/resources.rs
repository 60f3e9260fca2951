//! The records of resources, in both directions.
//!
//! A record is `{id, symbol, name, space, first register, count, ..., tags}`. The symbol is an
//! `undef` pointer, whose type is the only place that says how many components a texel has.

use tdrs_dispatch::{
    Binding, ComponentType, Resource, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind,
};
use tdrs_ssa::{Module, Type};

use super::node::{Item, Tree};
use crate::check::{innermost, rules as rule};
use crate::ssa_builder::ir_type;
use crate::{DeclaredResource, Description, Fault};

const COMPONENT: u32 = 0;
const STRIDE: u32 = 1;
const FEEDBACK: u32 = 2;
const ATOMICS_64: u32 = 3;
const REORDER_COHERENT: u32 = 4;
const UNBOUNDED: u32 = u32::MAX;
const MAX_TEXEL_BITS: u64 = 128;

/// Each resource, with the type of its symbol. For an array, that is the type of one element.
pub(super) fn read(lists: Item<'_>) -> Result<Vec<(DeclaredResource, Type)>, Fault> {
    let mut resources = Vec::new();
    if !lists.is_null() {
        let lists = lists.fields::<4>("the list of resources")?;
        for (&class, list) in ResourceClass::ALL.iter().zip(lists) {
            for record in list.list("a list of resources")? {
                resources.push(read_record(class, record)?);
            }
        }
    }
    Ok(resources)
}

fn read_record(class: ResourceClass, record: Item<'_>) -> Result<(DeclaredResource, Type), Fault> {
    let fields = match class {
        ResourceClass::SRV => record.fields::<9>("an SRV")?.to_vec(),
        ResourceClass::UAV => record.fields::<11>("a UAV")?.to_vec(),
        ResourceClass::CBuffer => record.fields::<8>("a constant buffer")?.to_vec(),
        _ => record.fields::<8>("a sampler")?.to_vec(),
    };
    let module = record.module;
    let symbol = fields[1].constant().map(|it| module.constant_type(it));
    let symbol = (symbol.and_then(|pointer| module.pointee(pointer)))
        .ok_or_else(|| record.malformed("a resource's symbol must be a pointer"))?;
    let single = innermost(module, symbol);

    let mut resource = match class {
        ResourceClass::CBuffer if module.fields(single).is_none() => {
            let message = "a constant buffer's symbol must point to a struct";
            return Err(record.refuse(rule::CBUFFER_MUST_BE_STRUCT, message));
        }
        ResourceClass::CBuffer => Resource::constants(fields[6].number("the size")?),
        ResourceClass::Sampler => {
            Resource::sampler(fields[6].variant("the sampler's kind", SamplerKind::from_value)?)
        }
        _ => read_view(class, &fields[6..])?,
    };
    resource.is_array = symbol != single;
    if resource.kind.is_typed() {
        let texel = module.fields(single).and_then(|fields| fields.first());
        resource.components = texel
            .and_then(|&it| components(module, it))
            .ok_or_else(|| {
                let message = "the symbol must point to a struct whose first field is the element: \
                           1 to 4 numbers, in at most 16 bytes";
                record.refuse(rule::TEXTURE_TYPE, message)
            })?;
    }

    let first: u32 = fields[4].number("the first register")?;
    let last = match fields[5].number("the number of registers")? {
        UNBOUNDED => Some(u32::MAX),
        count => count.checked_sub(1).and_then(|it| first.checked_add(it)),
    };
    let last = last.ok_or_else(|| record.malformed("the registers are none, or pass 2^32"))?;
    let (id, space) = (fields[0].number("the id")?, fields[3].number("the space")?);
    let name = fields[2].text("a resource's name")?;
    let mut declared = DeclaredResource::new(name, resource, Binding::new(id, space, first, last));
    declared.span = record.span;
    Ok((declared, single))
}

/// An SRV or a UAV, from the fields that follow its registers.
fn read_view(class: ResourceClass, fields: &[Item<'_>]) -> Result<Resource, Fault> {
    let kind = fields[0].variant("the resource's kind", ResourceKind::from_value)?;
    let mut resource = Resource::new(class, kind);
    let known = [COMPONENT, STRIDE, FEEDBACK, ATOMICS_64, REORDER_COHERENT];
    let tags = fields[fields.len() - 1].tags("a resource's tags", &known)?;
    if class == ResourceClass::UAV {
        resource.globally_coherent = fields[1].is_true("`globally coherent`")?;
        resource.has_counter = fields[2].is_true("`has a counter`")?;
        resource.rasterizer_ordered = fields[3].is_true("`rasterizer ordered`")?;
        resource.reorder_coherent = tags.number::<u8>(REORDER_COHERENT, "tag 4")? != 0;
    } else {
        resource.samples = fields[1].number("the number of samples")?;
    }
    if let Some(component) = tags.get(COMPONENT).filter(|_| kind.is_typed()) {
        resource.component = Some(component.variant("the type", ComponentType::from_value)?);
    }
    if kind == ResourceKind::StructuredBuffer {
        resource.size = tags.number(STRIDE, "the stride")?;
    }
    if let Some(feedback) = tags.get(FEEDBACK) {
        resource.feedback = feedback.variant("the feedback", SamplerFeedbackType::from_value)?;
    }
    Ok(resource)
}

/// How many numbers a texel of the type `texel` has, if it is small enough to be one.
fn components(module: &Module, texel: Type) -> Option<u8> {
    let (mut count, mut bits) = (0, 0);
    let mut parts = vec![texel];
    while let Some(ty) = parts.pop() {
        match module.part_count(ty) {
            Some(length @ 1..=4) => {
                parts.extend((0..length).filter_map(|at| module.part_type(ty, at)))
            }
            Some(_) => return None,
            None => (count, bits) = (count + 1, bits + u64::from(module.bits(ty)?)),
        }
        (count <= 4 && bits <= MAX_TEXEL_BITS).then_some(())?;
    }
    Some(count)
}

/// A type for the symbol of a resource that has none yet.
pub(crate) fn symbol_type(module: &mut Module, declared: &DeclaredResource) -> Type {
    let Resource {
        kind,
        components,
        size,
        ..
    } = declared.resource;
    let contents = match (kind, declared.resource.component) {
        (_, Some(component)) if kind.is_typed() => match ir_type(module, &component.scalar()) {
            scalar if components > 1 => module.vector_type(scalar, components.into()),
            scalar => scalar,
        },
        (ResourceKind::StructuredBuffer | ResourceKind::CBuffer, _) => match size % 4 {
            0 => module.array_type(Type::I32, (size / 4).into()),
            _ => module.array_type(Type::I16, size.div_ceil(2).into()),
        },
        _ => Type::I32,
    };
    let name = format!("resource.{kind:?}({})", module.display_type(contents));
    module.named_struct(&name, &[contents])
}

/// The four lists. `symbols` has a type for each of the description's resources.
pub(super) fn tree<'a>(
    module: &mut Module,
    description: &'a Description,
    symbols: &[Type],
) -> Tree<'a> {
    Tree::list(ResourceClass::ALL.iter().map(|&class| {
        let all = description.resources.iter().zip(symbols);
        let of_class = all.filter(|(declared, _)| declared.resource.class == class);
        Tree::list(of_class.map(|(declared, &symbol)| record(module, declared, symbol)))
    }))
}

fn record<'a>(module: &mut Module, declared: &'a DeclaredResource, symbol: Type) -> Tree<'a> {
    let (resource, binding) = (&declared.resource, declared.binding());
    let symbol = match declared.count() {
        Some(1) if !resource.is_array => symbol,
        count => module.array_type(symbol, count.unwrap_or(0).into()),
    };
    let pointer = module.pointer_type(symbol, 0);
    let mut fields = vec![
        binding.range_id.into(),
        Tree::Constant(module.undef(pointer)),
        Tree::Text(&declared.name),
        binding.space.into(),
        binding.first.into(),
        declared.count().unwrap_or(UNBOUNDED).into(),
    ];
    let kind = resource.kind.value().into();
    match resource.class {
        ResourceClass::SRV => fields.extend([kind, u32::from(resource.samples).into()]),
        ResourceClass::UAV => fields.extend([
            kind,
            resource.globally_coherent.into(),
            resource.has_counter.into(),
            resource.rasterizer_ordered.into(),
        ]),
        ResourceClass::CBuffer => fields.push(resource.size.into()),
        _ => fields.push(resource.sampler.value().into()),
    }
    let component = |it: ComponentType| (COMPONENT, it.declared().value().into());
    let contents = match resource.kind {
        ResourceKind::StructuredBuffer => Some((STRIDE, resource.size.into())),
        ResourceKind::FeedbackTexture2D | ResourceKind::FeedbackTexture2DArray => {
            Some((FEEDBACK, resource.feedback.value().into()))
        }
        // These two have no components, but the validator asks for a type.
        ResourceKind::TBuffer => Some(component(ComponentType::U32)),
        ResourceKind::RTAccelerationStructure => Some(component(ComponentType::I32)),
        kind => resource
            .component
            .filter(|_| kind.is_typed())
            .map(component),
    };
    fields.push(Tree::tags([
        contents,
        (declared.has_64_bit_atomics).then(|| (ATOMICS_64, 1u32.into())),
        (resource.reorder_coherent).then(|| (REORDER_COHERENT, true.into())),
    ]));
    Tree::Node(fields)
}

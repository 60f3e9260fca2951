//! `PSV0`: what the runtime needs to validate a pipeline state without reading the bitcode.

use tdrs_dispatch::{ResourceClass, ResourceKind, Version};

use super::bytes::Bytes;
use super::signature::type_number;
use super::stage_number;
use crate::describe::{
    DeclaredResource, Description, Element, Flags, Properties, STREAMS, SemanticKind, WaveSize,
    domain_value, registers_used, view_id,
};

/// From this validator on, the part holds the entry point's name.
const NAMES_ENTRY: Version = Version::new(1, 8);
const STAGE_RECORD_SIZE: usize = 16;
const RESOURCE_RECORD_SIZE: u32 = 24;
const ELEMENT_RECORD_SIZE: u32 = 16;

pub(super) fn part(description: &Description) -> Bytes {
    let mut strings = Bytes::default();
    strings.string("");
    let mut indices = Vec::new();
    let mut elements = Bytes::default();
    for element in description.signatures.all().into_iter().flatten() {
        element_record(&mut elements, element, &mut strings, &mut indices);
    }
    let mut runtime = runtime_record(description);
    if description.validator >= NAMES_ENTRY {
        runtime.word(strings.string(&description.name));
    }
    strings.pad(4);

    let mut out = Bytes::default();
    out.word(runtime.len());
    out.bytes(&runtime.0);
    resources(&mut out, description);
    out.word(strings.len());
    out.bytes(&strings.0);
    out.word(indices.len() as u32);
    out.words(&indices);
    if elements.len() > 0 {
        out.word(ELEMENT_RECORD_SIZE);
        out.bytes(&elements.0);
    }
    dependences(&mut out, description);
    out
}

fn runtime_record(description: &Description) -> Bytes {
    let (properties, signatures) = (&description.properties, &description.signatures);
    let mut out = stage_record(description);
    out.0.resize(STAGE_RECORD_SIZE, 0);

    out.words(&match properties.wave_size() {
        None => [0, u32::MAX],
        Some(WaveSize::Exactly(size)) => [size, size],
        Some(WaveSize::Range { least, most, .. }) => [least, most],
    });
    let uses_view_id = description.flags.contains(Flags::VIEW_ID);
    out.bytes(&[stage_number(properties.stage()) as u8, uses_view_id.into()]);
    let third_registers = registers_used(&signatures.third, 0) as u8;
    match properties {
        Properties::Geometry(geometry) => out.half_word(geometry.max_vertices),
        Properties::Mesh(mesh) => out.bytes(&[third_registers, mesh.topology.value() as u8]),
        _ => out.bytes(&[third_registers, 0]),
    }

    out.bytes(&signatures.all().map(|elements| elements.len() as u8));
    out.bytes(&[registers_used(&signatures.inputs, 0) as u8]);
    for stream in 0..STREAMS {
        out.bytes(&[registers_used(&signatures.outputs, stream) as u8]);
    }
    out.words(&properties.threads().unwrap_or_default());
    out
}

/// The start of the run-time record, which differs for each stage.
fn stage_record(description: &Description) -> Bytes {
    let (inputs, outputs) = (
        &description.signatures.inputs,
        &description.signatures.outputs,
    );
    let has_position = outputs.iter().any(|it| it.kind == SemanticKind::POSITION);
    let mut out = Bytes::default();
    match &description.properties {
        Properties::Compute(_) => {}
        Properties::Vertex => out.word(has_position.into()),
        Properties::Pixel => {
            let has_depth = outputs.iter().any(|output| output.kind.is_depth());
            let runs_per_sample = inputs.iter().any(Element::is_per_sample);
            out.bytes(&[has_depth.into(), runs_per_sample.into()]);
        }
        Properties::Geometry(geometry) => out.words(&[
            geometry.input.value(),
            geometry.topology.value(),
            geometry.streams.max(1),
            has_position.into(),
        ]),
        Properties::Hull(hull) => out.words(&[
            hull.input_points,
            hull.output_points,
            domain_value(hull.domain),
            hull.output.value(),
        ]),
        Properties::Domain(domain) => out.words(&[
            domain.input_points,
            has_position.into(),
            domain_value(domain.domain),
        ]),
        Properties::Mesh(mesh) => {
            out.words(&[mesh.shared_bytes, 0, mesh.payload_bytes]);
            out.half_word(mesh.max_vertices);
            out.half_word(mesh.max_primitives);
        }
        Properties::Amplification(amplification) => out.word(amplification.payload_bytes),
    }
    out
}

fn resources(out: &mut Bytes, description: &Description) {
    use ResourceClass::{CBuffer, SRV, Sampler, UAV};
    out.word(description.resources.len() as u32);
    if !description.resources.is_empty() {
        out.word(RESOURCE_RECORD_SIZE);
    }
    for class in [CBuffer, Sampler, SRV, UAV] {
        for declared in description.resources_of(class) {
            let binding = declared.binding();
            out.words(&[
                resource_type(declared),
                binding.space,
                binding.first,
                binding.last,
            ]);
            out.words(&[
                declared.resource.kind.value(),
                declared.has_64_bit_atomics.into(),
            ]);
        }
    }
}

fn resource_type(DeclaredResource { resource, .. }: &DeclaredResource) -> u32 {
    use ResourceKind::{RTAccelerationStructure, RawBuffer, StructuredBuffer};
    match (resource.class, resource.kind) {
        (ResourceClass::Sampler, _) => 1,
        (ResourceClass::CBuffer, _) => 2,
        (ResourceClass::SRV, RawBuffer | RTAccelerationStructure) => 4,
        (ResourceClass::SRV, StructuredBuffer) => 5,
        (ResourceClass::SRV, _) => 3,
        (_, RawBuffer) => 7,
        (_, StructuredBuffer) if resource.has_counter => 9,
        (_, StructuredBuffer) => 8,
        (_, _) => 6,
    }
}

/// Writes the record of `element`, and adds its name and its indices to their tables.
fn element_record(out: &mut Bytes, element: &Element, strings: &mut Bytes, indices: &mut Vec<u32>) {
    const IS_PLACED: u8 = 1 << 6;
    let name = match element.kind {
        SemanticKind::ARBITRARY => strings.string(&element.name),
        _ => 0,
    };
    let mut runs = indices.windows(element.indices.len());
    let first_index = runs.position(|run| run == element.indices);
    let first_index = first_index.unwrap_or_else(|| {
        indices.extend(&element.indices);
        indices.len() - element.indices.len()
    });
    out.words(&[name, first_index as u32]);

    let start = element.start;
    out.bytes(&[
        element.rows() as u8,
        start.map_or(0, |start| start.row as u8),
        element.columns | start.map_or(0, |start| IS_PLACED | start.column << 4),
        element.kind.0 as u8,
        type_number(element.component) as u8,
        element.interpolation.value() as u8,
        element.indexed | element.stream << 4,
        0,
    ]);
}

/// The view-ID state, regrouped: all that depends on the view ID, then all the tables.
fn dependences(out: &mut Bytes, description: &Description) {
    let groups = view_id::groups(description).unwrap_or_default();
    for group in &groups {
        out.words(group.on_view_id);
    }
    for group in &groups {
        out.words(group.on_inputs);
        // The table has a set for every column of every input register.
        let spare_inputs = group.inputs.next_multiple_of(4) - group.inputs;
        (0..spare_inputs * group.set_words()).for_each(|_| out.word(0));
    }
}

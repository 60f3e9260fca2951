//! Writes a description as a module's metadata.

use tdrs_dispatch::Version;
use tdrs_ssa::{Module, Type};

use super::node::Tree;
use super::{
    DESCRIBED, ENTRY_POINTS, RESOURCES, SHADER_MODEL, STAGE_NAMES, VALIDATOR, VERSION,
    VIEW_ID_STATE, element_tag, property, resources,
};
use crate::describe::{Description, Element, Flags, Properties, WaveSize, domain_value};

/// Named metadata that is only for tools: reflection, the source text, and LLVM's options.
const LEFT_OUT: [&str; 6] = [
    "dx.typeAnnotations",
    "dx.dxrPayloadAnnotations",
    "dx.targetTypes",
    "dx.counters",
    "dx.source.",
    "llvm.module.flags",
];

pub(crate) fn remove_annotations(module: &mut Module) {
    let is_left_out = |name: &str| LEFT_OUT.iter().any(|it| name.starts_with(it));
    module.named_metadata.retain(|name, _| !is_left_out(name));
}

/// Replaces all that the module's metadata says about the shader.
pub(crate) fn write(module: &mut Module, description: &Description, symbols: &[Type]) {
    module
        .named_metadata
        .retain(|name, _| !DESCRIBED.contains(&&**name));
    let version = |it: Version| Tree::numbers(&[it.major, it.minor]);
    let stage = STAGE_NAMES.iter().find(|it| it.0 == description.stage());
    let model = vec![
        Tree::Text(stage.map_or("", |it| it.1)),
        6u32.into(),
        description.version.minor.into(),
    ];
    let signatures = description.signatures.all();
    let signatures = signatures.map(|list| Tree::list(list.iter().zip(0..).map(element)));
    let resources = resources::tree(module, description, symbols);
    let resource_node = resources.add_to(module);
    let entry = vec![
        function(module, &description.function),
        Tree::Text(&description.name),
        Tree::list(signatures),
        resources,
        properties(module, description),
    ];
    let state = view_id_state(module, description);

    for (name, node) in [
        (VERSION, version(description.version).add_to(module)),
        (VALIDATOR, version(description.validator).add_to(module)),
        (SHADER_MODEL, Tree::Node(model).add_to(module)),
        (RESOURCES, resource_node),
        (VIEW_ID_STATE, state.add_to(module)),
        (ENTRY_POINTS, Tree::Node(entry).add_to(module)),
    ] {
        (module.named_metadata).extend(node.map(|node| (name.to_owned(), vec![node])));
    }
}

/// The check reports a function that is missing.
fn function(module: &mut Module, name: &str) -> Tree<'static> {
    let function = module.find_global(name);
    function.map_or(Tree::Null, |it| Tree::Constant(module.address(it)))
}

fn view_id_state(module: &mut Module, description: &Description) -> Tree<'static> {
    let Some(words) = &description.view_id_state else {
        return Tree::Null;
    };
    let words: Vec<_> = words.iter().map(|&it| module.int(Type::I32, it)).collect();
    let ty = module.array_type(Type::I32, words.len() as u64);
    Tree::Node(vec![Tree::Constant(module.aggregate(ty, &words))])
}

fn element((element, id): (&Element, u32)) -> Tree<'_> {
    let byte = |number: u32| Tree::Int(Type::I8, number.into());
    let tag = |tag, value: u8| (value != 0).then(|| (tag, u32::from(value).into()));
    Tree::Node(vec![
        id.into(),
        Tree::Text(&element.name),
        byte(element.component.value()),
        byte(element.kind.0),
        Tree::numbers(&element.indices),
        byte(element.interpolation.value()),
        element.rows().into(),
        byte(element.columns.into()),
        element.start.map_or(u32::MAX, |it| it.row).into(),
        byte(element.start.map_or(u32::MAX, |it| it.column.into())),
        Tree::tags([
            tag(element_tag::STREAM, element.stream),
            tag(element_tag::INDEXED, element.indexed),
            tag(element_tag::USED, element.used),
        ]),
    ])
}

fn properties(module: &mut Module, description: &Description) -> Tree<'static> {
    let flags = (property::FLAGS, Tree::Int(Type::I64, description.flags.0));
    let wave_size = description.properties.wave_size().map(|size| match size {
        WaveSize::Exactly(size) if description.version < WaveSize::RANGES_SINCE => {
            (property::WAVE_SIZE, Tree::numbers(&[size]))
        }
        WaveSize::Exactly(size) => (property::WAVE_SIZE_RANGE, Tree::numbers(&[size, 0, 0])),
        WaveSize::Range {
            least,
            most,
            preferred,
        } => {
            let sizes = Tree::numbers(&[least, most, preferred.unwrap_or(0)]);
            (property::WAVE_SIZE_RANGE, sizes)
        }
    });
    Tree::tags([
        (description.flags != Flags::NONE).then_some(flags),
        stage_properties(module, &description.properties),
        wave_size,
    ])
}

fn stage_properties(module: &mut Module, properties: &Properties) -> Option<(u32, Tree<'static>)> {
    Some(match properties {
        Properties::Vertex | Properties::Pixel => return None,
        Properties::Compute(compute) => (property::THREADS, Tree::numbers(&compute.threads)),
        Properties::Geometry(geometry) => (
            property::GEOMETRY,
            Tree::numbers(&[
                geometry.input.value(),
                geometry.max_vertices,
                geometry.streams,
                geometry.topology.value(),
                geometry.instances,
            ]),
        ),
        Properties::Hull(hull) => (
            property::HULL,
            Tree::Node(vec![
                function(module, &hull.patch_function),
                hull.input_points.into(),
                hull.output_points.into(),
                domain_value(hull.domain).into(),
                hull.partitioning.value().into(),
                hull.output.value().into(),
                Tree::Constant(module.float(Type::FLOAT, hull.max_factor.into())),
            ]),
        ),
        Properties::Domain(domain) => (
            property::DOMAIN,
            Tree::numbers(&[domain_value(domain.domain), domain.input_points]),
        ),
        Properties::Mesh(mesh) => (
            property::MESH,
            Tree::Node(vec![
                Tree::numbers(&mesh.threads),
                mesh.max_vertices.into(),
                mesh.max_primitives.into(),
                mesh.topology.value().into(),
                mesh.payload_bytes.into(),
            ]),
        ),
        Properties::Amplification(amplification) => (
            property::AMPLIFICATION,
            Tree::Node(vec![
                Tree::numbers(&amplification.threads),
                amplification.payload_bytes.into(),
            ]),
        ),
    })
}

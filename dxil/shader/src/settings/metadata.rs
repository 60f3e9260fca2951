//! What a module's metadata tells the rules about calls.
//!
//! It is read leniently, for libraries and half-finished modules too. A fact that is missing or
//! malformed only turns off the rules that need it.

use tdrs_dispatch::{
    Binding, ComponentType, Domain, Interpolation, Launch, Precision, Resource, ResourceClass,
    ResourceKind, SamplerFeedbackType, SamplerKind, Shader, SignatureElement, Stage, Target,
    Version,
};
use tdrs_ssa::{Global, Module, Type};

use super::Entry;
use super::node::Node;

/// The tags of an entry point's properties.
mod property {
    pub(super) const FLAGS: u32 = 0;
    pub(super) const GEOMETRY: u32 = 1;
    pub(super) const DOMAIN: u32 = 2;
    pub(super) const HULL: u32 = 3;
    pub(super) const GROUP: u32 = 4;
    pub(super) const STAGE: u32 = 8;
    pub(super) const MESH: u32 = 9;
    pub(super) const AMPLIFICATION: u32 = 10;
    pub(super) const LAUNCH: u32 = 13;
}

/// The tags of a view's extra properties.
mod extra {
    pub(super) const COMPONENT: u32 = 0;
    pub(super) const STRIDE: u32 = 1;
    pub(super) const FEEDBACK: u32 = 2;
    pub(super) const REORDER_COHERENT: u32 = 4;
}

/// The shader flag that makes `half` and `i16` true 16-bit types.
const NATIVE_16_BITS: u32 = 1 << 23;

const POSITION_SEMANTIC: u32 = 3;

/// By their numbers, each with its name in `!dx.shaderModel` if it has one.
const STAGES: [(Stage, &str); 16] = [
    (Stage::Pixel, "ps"),
    (Stage::Vertex, "vs"),
    (Stage::Geometry, "gs"),
    (Stage::Hull, "hs"),
    (Stage::Domain, "ds"),
    (Stage::Compute, "cs"),
    (Stage::Library, "lib"),
    (Stage::RayGeneration, ""),
    (Stage::Intersection, ""),
    (Stage::AnyHit, ""),
    (Stage::ClosestHit, ""),
    (Stage::Miss, ""),
    (Stage::Callable, ""),
    (Stage::Mesh, "ms"),
    (Stage::Amplification, "as"),
    (Stage::Node, ""),
];

pub(super) fn target(module: &Module) -> Option<Target> {
    let model = Node::named(module, "dx.shaderModel").field(0);
    let kind = model.field(0).text().filter(|kind| !kind.is_empty())?;
    let (stage, _) = STAGES.iter().find(|(_, name)| *name == kind)?;
    let minor = model.field(2).integer();
    let minor = minor.filter(|_| model.field(1).integer() == Some(6))?;
    Some(Target::new(Version::new(1, minor), *stage))
}

/// Replaces the shader model and the version that the metadata states.
pub(super) fn set_target(module: &mut Module, target: Target) {
    let named = STAGES
        .iter()
        .find(|(stage, name)| *stage == target.stage && !name.is_empty());
    let kind = module.metadata_string(named.map_or("lib", |it| it.1));
    let [major, six, minor] = [target.version.major, 6, target.version.minor].map(|number| {
        let number = module.int(Type::I32, number);
        Some(module.metadata_constant(number))
    });
    for (name, items) in [
        ("dx.shaderModel", &[Some(kind), six, minor][..]),
        ("dx.version", &[major, minor]),
    ] {
        let node = module.tuple(items.iter().copied());
        module.named_metadata.insert(name.to_owned(), vec![node]);
    }
}

pub(super) fn precision(module: &Module) -> Option<Precision> {
    let Some(first) = Node::named(module, "dx.entryPoints").fields().next() else {
        return clang_precision(module);
    };
    let flags = first.field(4).tagged(property::FLAGS).integer();
    Some(match flags.unwrap_or(0) & NATIVE_16_BITS {
        0 => Precision::Minimum,
        _ => Precision::Native,
    })
}

/// Clang's modules have flags and a validator's version, and one flag is for `-enable-16bit-types`.
fn clang_precision(module: &Module) -> Option<Precision> {
    let flags = || Node::named(module, "llvm.module.flags").fields();
    let native = flags().find(|flag| flag.field(1).text() == Some("dx.nativelowprec"));
    match native.and_then(|flag| flag.field(2).integer()) {
        Some(1..) => Some(Precision::Native),
        _ => (flags().next())
            .and(Node::named(module, "dx.valver").fields().next())
            .map(|_| Precision::Minimum),
    }
}

/// What holds for every function of the module.
pub(super) fn common(module: &Module) -> Shader {
    let mut shader = Shader::default();
    let validator = Node::named(module, "dx.valver").field(0);
    let validator = (validator.field(0).integer()).zip(validator.field(1).integer());
    // Version 0.0 stands for a module that is not to be validated.
    let validator = validator.filter(|&version| version != (0, 0));
    shader.validator = validator.map(|(major, minor)| Version::new(major, minor));
    if target(module).is_some() {
        let resources = declared_resources(module).map(|(_, resource)| resource);
        shader.resources = Some(resources.collect());
    }
    shader
}

pub(super) fn entries(module: &Module, common: &Shader) -> Vec<Entry> {
    let nodes = Node::named(module, "dx.entryPoints").fields();
    nodes.filter_map(|node| entry(node, common)).collect()
}

fn entry(node: Node<'_>, common: &Shader) -> Option<Entry> {
    let (signatures, properties) = (node.field(2), node.field(4));
    let [geometry, domain, hull] =
        [property::GEOMETRY, property::DOMAIN, property::HULL].map(|tag| properties.tagged(tag));
    let mut shader = common.clone();
    [shader.inputs, shader.outputs, shader.patch_constants] =
        [0, 1, 2].map(|index| signatures.field(index).fields().map(element).collect());
    shader.group = [
        properties.tagged(property::GROUP),
        properties.tagged(property::MESH).field(0),
        properties.tagged(property::AMPLIFICATION).field(0),
    ]
    .into_iter()
    .find_map(|group| {
        let [x, y, z] = [0, 1, 2].map(|axis| group.field(axis).integer());
        Some([x?, y?, z?])
    });
    shader.launch = match properties.tagged(property::LAUNCH).integer() {
        Some(1) => Some(Launch::Broadcasting),
        Some(2) => Some(Launch::Coalescing),
        Some(3) => Some(Launch::Thread),
        _ => None,
    };
    shader.domain = match domain.field(0).integer().or(hull.field(3).integer()) {
        Some(1) => Some(Domain::Isoline),
        Some(2) => Some(Domain::Triangle),
        Some(3) => Some(Domain::Quad),
        _ => None,
    };
    let control_points = domain.field(1).integer().or(hull.field(1).integer());
    shader.input_vertices = control_points.or(geometry.field(0).integer().and_then(vertices));
    shader.streams = geometry.field(2).integer().map(|mask| mask as u8);

    let stage = properties.tagged(property::STAGE).integer();
    Some(Entry {
        function: node.field(0).global()?,
        stage: stage.and_then(|number| Some(STAGES.get(number as usize)?.0)),
        patch_constant_function: hull.field(0).global(),
        shader,
    })
}

/// The number of vertices in a geometry shader's input primitive.
fn vertices(primitive: u32) -> Option<u32> {
    match primitive {
        1..=3 => Some(primitive),
        6 => Some(4),
        7 => Some(6),
        patch @ 8..=39 => Some(patch - 7),
        _ => None,
    }
}

fn element(node: Node<'_>) -> Option<SignatureElement> {
    let mut element = SignatureElement::new(node.field(6).integer()?, node.field(7).integer()?);
    element.is_position = node.field(3).integer()? == POSITION_SEMANTIC;
    element.interpolation = match node.field(5).integer()? {
        1 => Interpolation::Constant,
        2..=7 => Interpolation::Linear,
        _ => Interpolation::Other,
    };
    Some(element)
}

/// Each resource of `!dx.resources`, after the global that stands for it in a library.
pub(crate) fn declared_resources(
    module: &Module,
) -> impl Iterator<Item = (Option<Global>, Resource)> {
    let lists = Node::named(module, "dx.resources").field(0).fields();
    lists.zip(0..).flat_map(|(list, class)| {
        list.fields().filter_map(move |node| {
            let resource = resource(ResourceClass::from_value(class)?, node)?;
            Some((node.field(1).global(), resource))
        })
    })
}

fn resource(class: ResourceClass, node: Node<'_>) -> Option<Resource> {
    let number = |index| node.field(index).integer();
    let mut resource = match class {
        ResourceClass::CBuffer => Resource::constants(number(6)?),
        ResourceClass::Sampler => Resource::sampler(SamplerKind::from_value(number(6)?)?),
        _ => view(class, node)?,
    };
    resource.is_array = node.field(1).points_to_array();
    let first = number(4)?;
    let last = last_register(first, number(5)?);
    Some(resource.bound(Binding::new(number(0)?, number(3)?, first, last)))
}

/// The end of a range of `count` registers. Both 0 and -1 stand for a range with no end.
pub(crate) fn last_register(first: u32, count: u32) -> u32 {
    match count {
        0 | u32::MAX => u32::MAX,
        _ => first.saturating_add(count - 1),
    }
}

fn view(class: ResourceClass, node: Node<'_>) -> Option<Resource> {
    let is_set = |flag: Node<'_>| flag.integer().is_some_and(|flag| flag != 0);
    let mut resource = Resource::new(class, ResourceKind::from_value(node.field(6).integer()?)?);
    let extras = node.fields().last()?;
    if class == ResourceClass::UAV {
        resource.globally_coherent = is_set(node.field(7));
        resource.has_counter = is_set(node.field(8));
        resource.rasterizer_ordered = is_set(node.field(9));
        resource.reorder_coherent = is_set(extras.tagged(extra::REORDER_COHERENT));
    }
    let number = |tag| extras.tagged(tag).integer();
    resource.component = number(extra::COMPONENT).and_then(ComponentType::from_value);
    resource.size = number(extra::STRIDE).unwrap_or(0);
    if let Some(feedback) = number(extra::FEEDBACK).and_then(SamplerFeedbackType::from_value) {
        resource.feedback = feedback;
    }
    Some(resource)
}

//! Reads a description from a module's metadata.

use tdrs_dispatch::{ComponentType, Stage, Version};
use tdrs_ssa::{ConstantKind, Module, Type, TypeKind};

use super::node::{Item, Tags};
use super::{
    ENTRY_POINTS, SHADER_MODEL, STAGE_NAMES, VERSION, VIEW_ID_STATE, element_tag, property,
    resources,
};
use crate::Fault;
use crate::check::rules as rule;
use crate::describe::{
    AmplificationProperties, Cell, ComputeProperties, Description, DomainProperties, Element,
    Flags, GeometryProperties, HullProperties, InputPrimitive, InterpolationMode, MAX_ROWS,
    MeshProperties, MeshTopology, OutputTopology, Partitioning, Properties, SIGNATURES,
    SemanticKind, TessellatorOutput, WaveSize, domain_from_value,
};

const LIBRARY: &str = "lib";
/// No signatures need more words of view-ID state than this.
const MAX_VIEW_ID_WORDS: u64 = 4096;

/// The description, and the type of the symbol that stands for each of its resources.
pub(crate) fn read(module: &Module) -> Result<(Description, Vec<Type>), Fault> {
    let (stage, version) = shader_model(module)?;
    let entry = Item::required(module, ENTRY_POINTS)?;
    let [function, name, signatures, resources, tag_list] = entry.fields("an entry point")?;

    let what = format!("the properties of this {stage} shader");
    let tags = tag_list.tags(&what, &property_tags(stage))?;
    let properties = properties(stage, tag_list, &tags)?;
    let mut description = Description::new(version, name.text("its name")?, properties);
    description.function = function.function("an entry point's first field")?;
    description.flags = Flags(tags.number(property::FLAGS, "the shader flags")?);
    description.span = own_tag(stage)
        .and_then(|it| tags.get(it))
        .unwrap_or(entry)
        .span;
    description.view_id_state = Item::named(module, VIEW_ID_STATE)?.and_then(view_id_state);
    if !signatures.is_null() {
        let lists = signatures.fields::<3>("the list of signatures")?;
        for (signature, list) in SIGNATURES.into_iter().zip(lists) {
            let elements = list.list("a signature")?.into_iter().zip(0..).map(element);
            *description.signatures.get_mut(signature) = elements.collect::<Result<_, _>>()?;
        }
    }
    let symbols;
    (description.resources, symbols) = resources::read(resources)?.into_iter().unzip();
    Ok((description, symbols))
}

pub(crate) fn is_library(module: &Module) -> bool {
    let model = Item::required(module, SHADER_MODEL);
    let name = model.and_then(|it| it.fields::<3>(SHADER_MODEL)?[0].text(SHADER_MODEL));
    name == Ok(LIBRARY)
}

fn shader_model(module: &Module) -> Result<(Stage, Version), Fault> {
    let model = Item::required(module, SHADER_MODEL)?;
    let [name, major, minor] = model.fields("the shader model")?;
    let name = name.text("the shader model's stage")?;
    if name == LIBRARY {
        let message = "this is a library, and tdrs compiles only a shader with one entry point";
        let help = "compile each entry point for its own stage, with a profile such as `cs_6_6`";
        return Err(Fault::new(model.span, message).with_help(help));
    }
    let (major, minor) = (major.number("a version")?, minor.number("a version")?);
    let stage = STAGE_NAMES.iter().find(|it| it.1 == name);
    let (Some(&(stage, _)), 6u32) = (stage, major) else {
        let message = format!("there is no shader model `{name}_{major}_{minor}`");
        return Err(model.refuse(rule::SHADER_MODEL_NAME, message));
    };
    let version = Item::required(module, VERSION)?;
    if version.numbers("the DXIL version")? != [1, minor] {
        let message = format!("shader model 6.{minor} needs DXIL version 1.{minor}");
        return Err(version.refuse(rule::DXIL_VERSION, message));
    }
    Ok((stage, Version::new(1, minor)))
}

/// The tag of the properties that a shader of this stage must have.
fn own_tag(stage: Stage) -> Option<u32> {
    Some(match stage {
        Stage::Compute => property::THREADS,
        Stage::Geometry => property::GEOMETRY,
        Stage::Hull => property::HULL,
        Stage::Domain => property::DOMAIN,
        Stage::Mesh => property::MESH,
        Stage::Amplification => property::AMPLIFICATION,
        _ => return None,
    })
}

fn property_tags(stage: Stage) -> Vec<u32> {
    let mut tags = vec![property::FLAGS, property::AUTO_BINDING_SPACE];
    tags.extend(own_tag(stage));
    if stage == Stage::Compute {
        tags.extend([property::WAVE_SIZE, property::WAVE_SIZE_RANGE]);
    }
    tags
}

fn properties(stage: Stage, list: Item<'_>, tags: &Tags<'_>) -> Result<Properties, Fault> {
    let Some(tag) = own_tag(stage) else {
        return Ok(match stage {
            Stage::Vertex => Properties::Vertex,
            _ => Properties::Pixel,
        });
    };
    let own = tags.get(tag).ok_or_else(|| {
        let message = format!("this {stage} shader lacks the properties of its stage (tag {tag})");
        list.refuse(rule::REQUIRED_METADATA, message)
    })?;
    Ok(match stage {
        Stage::Compute => Properties::Compute(ComputeProperties {
            threads: own.numbers("the group size")?,
            wave_size: wave_size(tags)?,
        }),
        Stage::Geometry => Properties::Geometry(geometry(own)?),
        Stage::Hull => Properties::Hull(hull(own)?),
        Stage::Domain => {
            let [domain, points] = own.fields("a domain shader's state")?;
            Properties::Domain(DomainProperties {
                domain: domain.variant("the domain", domain_from_value)?,
                input_points: points.number("the number of control points")?,
            })
        }
        Stage::Mesh => Properties::Mesh(mesh(own)?),
        _ => {
            let [threads, payload] = own.fields("an amplification shader's state")?;
            Properties::Amplification(AmplificationProperties {
                threads: threads.numbers("the group size")?,
                payload_bytes: payload.number("the payload's size")?,
            })
        }
    })
}

fn wave_size(tags: &Tags<'_>) -> Result<Option<WaveSize>, Fault> {
    let what = "the wave size";
    let one = tags.get(property::WAVE_SIZE);
    Ok(match (one, tags.get(property::WAVE_SIZE_RANGE)) {
        (None, None) => None,
        (Some(one), None) => Some(WaveSize::Exactly(one.numbers::<1>(what)?[0])),
        (None, Some(range)) => Some(match range.numbers(what)? {
            [size, 0, 0] => WaveSize::Exactly(size),
            [least, most, preferred] => WaveSize::Range {
                least,
                most,
                preferred: (preferred != 0).then_some(preferred),
            },
        }),
        (Some(_), Some(range)) => return Err(range.malformed("the wave size is stated twice")),
    })
}

fn geometry(state: Item<'_>) -> Result<GeometryProperties, Fault> {
    let [input, vertices, streams, topology, instances] =
        state.fields("a geometry shader's state")?;
    Ok(GeometryProperties {
        input: input.variant("the input primitive", InputPrimitive::from_value)?,
        max_vertices: vertices.number("the number of vertices")?,
        streams: streams.number("the mask of streams")?,
        topology: topology.variant("the output topology", OutputTopology::from_value)?,
        instances: instances.number("the number of instances")?,
    })
}

fn hull(state: Item<'_>) -> Result<HullProperties, Fault> {
    let [function, input, output, domain, partitioning, made, factor] =
        state.fields("a hull shader's state")?;
    let max_factor = factor.constant().and_then(|it| state.module.number(it));
    let max_factor = max_factor.ok_or_else(|| state.malformed("the last field must be a float"))?;
    Ok(HullProperties {
        patch_function: function.function("the patch constant function")?,
        input_points: input.number("the number of control points")?,
        output_points: output.number("the number of control points")?,
        domain: domain.variant("the domain", domain_from_value)?,
        partitioning: partitioning.variant("the partitioning", Partitioning::from_value)?,
        output: made.variant("the output primitive", TessellatorOutput::from_value)?,
        max_factor: max_factor as f32,
    })
}

fn mesh(state: Item<'_>) -> Result<MeshProperties, Fault> {
    let [threads, vertices, primitives, topology, payload] =
        state.fields("a mesh shader's state")?;
    Ok(MeshProperties {
        threads: threads.numbers("the group size")?,
        max_vertices: vertices.number("the number of vertices")?,
        max_primitives: primitives.number("the number of primitives")?,
        topology: topology.variant("the output topology", MeshTopology::from_value)?,
        payload_bytes: payload.number("the payload's size")?,
        shared_bytes: 0,
    })
}

fn element((node, position): (Item<'_>, u32)) -> Result<Element, Fault> {
    use element_tag::{INDEXED, STREAM, USED};
    let [
        id,
        name,
        ty,
        kind,
        indices,
        mode,
        rows,
        columns,
        row,
        column,
        tags,
    ] = node.fields("a signature element")?;
    if id.number::<u32>("an element's id")? != position {
        return Err(node.malformed(format!(
            "this element's id must be its position, {position}"
        )));
    }
    let mut element = Element::new(
        name.text("an element's name")?,
        0,
        ty.variant("an element's type", ComponentType::from_value)?,
        columns.number("the number of columns")?,
    );
    let indices = indices.list("the list of semantic indices")?;
    if indices.len() > MAX_ROWS as usize {
        let message = format!("an element has at most {MAX_ROWS} rows");
        return Err(node.refuse(rule::SIGNATURE_OUT_OF_RANGE, message));
    }
    let indices = indices.iter().map(|index| index.number("a semantic index"));
    element.indices = indices.collect::<Result<_, _>>()?;
    if rows.number::<u32>("the number of rows")? != element.rows() {
        return Err(node.malformed("an element needs one semantic index for each of its rows"));
    }
    element.kind = SemanticKind(kind.number("an element's kind")?);
    element.interpolation = mode.variant("the interpolation", InterpolationMode::from_value)?;
    element.start = match (row.number("the row")?, column.number("the column")?) {
        (u32::MAX, _) => None,
        (row, column) => Some(Cell { row, column }),
    };
    let tags = tags.tags("an element's tags", &[STREAM, INDEXED, USED])?;
    element.stream = tags.number(STREAM, "the stream")?;
    element.span = node.span;
    Ok(element)
}

/// The words of the state. One that cannot be read is replaced, as is one that does not fit.
fn view_id_state(node: Item<'_>) -> Option<Vec<u32>> {
    let module = node.module;
    let array = node.fields::<1>(VIEW_ID_STATE).ok()?[0].constant()?;
    match (&module[module.constant_type(array)], &module[array]) {
        (TypeKind::Array(Type::I32, _), ConstantKind::Aggregate(words)) => {
            let words = words
                .iter()
                .map(|&word| Some(module.unsigned(word)? as u32));
            words.collect()
        }
        (&TypeKind::Array(Type::I32, length @ ..=MAX_VIEW_ID_WORDS), ConstantKind::Zero) => {
            Some(vec![0; length as usize])
        }
        _ => None,
    }
}

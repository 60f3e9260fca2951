//! The one description of a shader: its stage, properties, resources, signatures and flags.
//!
//! A module's metadata and the container's `SFI0`, `ISG1`, `OSG1`, `PSG1` and `PSV0` parts are all
//! written from a [`Description`], so they cannot disagree.

mod features;
mod flags;
mod numbered;
pub(crate) mod packing;
mod properties;
mod resource;
pub(crate) mod semantics;
mod signature;
pub(crate) mod view_id;

use tdrs_dispatch::{
    Interpolation, Precision, ResourceClass, Shader, SignatureElement, Stage, Target, Version,
};
use tdrs_ssa::Span;

pub use self::features::Feature;
pub(crate) use self::features::features;
pub use self::flags::Flags;
pub use self::properties::{
    AmplificationProperties, ComputeProperties, DomainProperties, GeometryProperties,
    HullProperties, InputPrimitive, MeshProperties, MeshTopology, OutputTopology, Partitioning,
    Properties, TessellatorOutput, WaveSize,
};
pub(crate) use self::properties::{domain_from_value, domain_value};
pub use self::resource::DeclaredResource;
pub use self::semantics::NewElement;
pub use self::signature::{Cell, Element, InterpolationMode, SemanticKind, Signatures};
pub(crate) use self::signature::{MAX_ROWS, SIGNATURES, STREAMS, registers_used};

/// All that a container says about a shader, apart from its code.
///
/// A front end states what it chose. Compiling fills in whatever follows from the code, and the
/// fields' comments say which those are.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// The DXIL version. DXIL 1.N belongs to shader model 6.N.
    pub version: Version,
    /// The version of the validator that the container is written for. Compiling fills this in.
    pub validator: Version,
    /// The entry point's name, as an application gives it.
    pub name: String,
    /// The name of the entry point's function in the module, without the `@`.
    pub function: String,
    /// The stage, and what is particular to it.
    pub properties: Properties,
    /// The resources that are bound to registers. Those of one class are in the order of their ids.
    pub resources: Vec<DeclaredResource>,
    /// The inputs and outputs.
    pub signatures: Signatures,
    /// The shader flags. Compiling keeps those in [`Flags::CHOSEN`], and fills in the rest.
    pub flags: Flags,
    /// The optional features that the hardware must have. Compiling fills these in.
    pub features: Vec<Feature>,
    /// Which outputs depend on which inputs and on the view ID, as the words of `!dx.viewIdState`.
    /// Where this is `None`, every output is taken to depend on all that the shader reads.
    pub view_id_state: Option<Vec<u32>>,
    /// Where the module's text states the properties.
    pub(crate) span: Span,
}

impl Description {
    /// A shader with no resources, inputs or outputs, whose function is called `name`. As in HLSL,
    /// its only flag is [`Flags::RESOURCES_DO_NOT_ALIAS`].
    pub fn new(version: Version, name: &str, properties: Properties) -> Self {
        Self {
            version,
            validator: version,
            name: name.to_owned(),
            function: name.to_owned(),
            properties,
            resources: Vec::new(),
            signatures: Signatures::default(),
            flags: Flags::RESOURCES_DO_NOT_ALIAS,
            features: Vec::new(),
            view_id_state: None,
            span: Span::default(),
        }
    }

    /// The stage.
    pub fn stage(&self) -> Stage {
        self.properties.stage()
    }

    /// The version, the stage and the meaning of 16-bit types.
    pub fn target(&self) -> Target {
        let precision = match self.flags.contains(Flags::NATIVE_16_BIT) {
            true => Precision::Native,
            false => Precision::Minimum,
        };
        Target::new(self.version, self.stage()).with_precision(precision)
    }

    /// The declared resources of one class, in the order of their ids.
    pub fn resources_of(&self, class: ResourceClass) -> impl Iterator<Item = &DeclaredResource> {
        let resources = self.resources.iter();
        resources.filter(move |declared| declared.resource.class == class)
    }

    /// What the dispatcher's rules can know of the shader. It leaves the function's role open.
    pub fn shader(&self) -> Shader {
        let mut shader = Shader::default();
        [shader.inputs, shader.outputs, shader.patch_constants] =
            (self.signatures.all()).map(|list| Some(list.iter().map(outline).collect()));
        shader.resources = Some(self.resources.iter().map(|it| it.resource).collect());
        shader.group = self.properties.threads();
        shader.domain = self.properties.domain();
        shader.input_vertices = self.properties.input_vertices();
        shader.validator = Some(self.validator);
        if let Properties::Geometry(geometry) = &self.properties {
            shader.streams = Some(geometry.streams as u8);
        }
        shader
    }
}

fn outline(element: &Element) -> SignatureElement {
    let mut outline = SignatureElement::new(element.rows(), element.columns.into());
    outline.is_position = element.kind == SemanticKind::POSITION;
    outline.interpolation = match element.interpolation {
        InterpolationMode::None => Interpolation::Other,
        InterpolationMode::Constant => Interpolation::Constant,
        _ => Interpolation::Linear,
    };
    outline
}

//! What rules can know of the shader around a call.

use alloc::vec::Vec;

use super::{Resource, Version};

/// What is known of the function that holds a call, and of its entry point. A rule that needs a
/// field that is `None` is not checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shader {
    /// What the function is to its shader.
    pub role: Option<Role>,
    /// How a node is launched.
    pub launch: Option<Launch>,
    /// The size of a thread group.
    pub group: Option<[u32; 3]>,
    /// The input signature, by id.
    pub inputs: Option<Vec<SignatureElement>>,
    /// The output signature, by id.
    pub outputs: Option<Vec<SignatureElement>>,
    /// The patch constants, or a mesh shader's outputs for each primitive, by id.
    pub patch_constants: Option<Vec<SignatureElement>>,
    /// How many vertices or control points a geometry, hull or domain shader is given.
    pub input_vertices: Option<u32>,
    /// A bit for each stream that a geometry shader declares.
    pub streams: Option<u8>,
    /// What is tessellated.
    pub domain: Option<Domain>,
    /// The version of the validator that the module names.
    pub validator: Option<Version>,
    /// The resources that the module declares, each with its binding.
    pub resources: Option<Vec<Resource>>,
}

impl Shader {
    pub(crate) fn signature(&self, signature: Signature) -> Option<&[SignatureElement]> {
        match signature {
            Signature::Inputs => self.inputs.as_deref(),
            Signature::Outputs => self.outputs.as_deref(),
            Signature::PatchConstants => self.patch_constants.as_deref(),
        }
    }

    /// The resource that `CreateHandle` names by its class and range.
    pub(crate) fn declared(&self, class: i64, range_id: i64) -> Option<&Resource> {
        self.resources.as_ref()?.iter().find(|resource| {
            let range = resource.binding.map(|binding| binding.range_id.into());
            i64::from(resource.class.value()) == class && range == Some(range_id)
        })
    }
}

/// What a function is to its shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Its entry point.
    Entry,
    /// A hull shader's patch constant function.
    PatchConstant,
    /// Any other function.
    Other,
}

/// How a node of a work graph is launched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Launch {
    /// A grid of groups shares one record.
    Broadcasting,
    /// One group takes several records.
    Coalescing,
    /// One thread takes one record.
    Thread,
}

/// What is tessellated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Domain {
    /// Lines.
    Isoline,
    /// A triangle.
    Triangle,
    /// A quadrilateral.
    Quad,
}

/// One of a shader's signatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Signature {
    /// [`Shader::inputs`].
    Inputs,
    /// [`Shader::outputs`].
    Outputs,
    /// [`Shader::patch_constants`].
    PatchConstants,
}

/// One input or output of a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SignatureElement {
    /// How many rows it has.
    pub rows: u32,
    /// How many columns it has.
    pub columns: u32,
    /// How it varies across a primitive.
    pub interpolation: Interpolation,
    /// Whether it is `SV_Position`.
    pub is_position: bool,
}

impl SignatureElement {
    /// An element that is not the position, and states no interpolation.
    #[must_use]
    pub const fn new(rows: u32, columns: u32) -> Self {
        Self {
            rows,
            columns,
            interpolation: Interpolation::Other,
            is_position: false,
        }
    }
}

/// How an input varies across a primitive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// It does not say.
    Other,
    /// It does not vary.
    Constant,
    /// In any of the linear modes.
    Linear,
}

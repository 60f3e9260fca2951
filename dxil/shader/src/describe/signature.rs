//! A shader's inputs and outputs.

use std::fmt;
use std::ops::Range;

use tdrs_dispatch::rows::{ContainerRows, Semantic};
use tdrs_dispatch::{ComponentType, Signature};
use tdrs_ssa::Span;

use super::numbered::numbered;

/// The registers of a signature, or of each stream of one.
pub(crate) const MAX_ROWS: u32 = 32;
/// The streams of a geometry shader.
pub(crate) const STREAMS: u8 = 4;
/// In the order of the metadata and of the container.
pub(crate) const SIGNATURES: [Signature; 3] = [
    Signature::Inputs,
    Signature::Outputs,
    Signature::PatchConstants,
];

/// A shader's three signatures. An element's id is its position in its list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signatures {
    /// The inputs.
    pub inputs: Vec<Element>,
    /// The outputs. In a mesh shader, those of each vertex.
    pub outputs: Vec<Element>,
    /// A hull or domain shader's patch constants, or a mesh shader's outputs for each primitive.
    pub third: Vec<Element>,
}

impl Signatures {
    /// The inputs, the outputs and the third signature.
    pub fn all(&self) -> [&[Element]; 3] {
        [&self.inputs, &self.outputs, &self.third]
    }

    /// The elements of one signature.
    pub fn get(&self, signature: Signature) -> &[Element] {
        match signature {
            Signature::Inputs => &self.inputs,
            Signature::Outputs => &self.outputs,
            _ => &self.third,
        }
    }

    pub(crate) fn get_mut(&mut self, signature: Signature) -> &mut Vec<Element> {
        match signature {
            Signature::Inputs => &mut self.inputs,
            Signature::Outputs => &mut self.outputs,
            _ => &mut self.third,
        }
    }
}

/// The number of the last register that the elements of one stream take, plus one.
pub(crate) fn registers_used(elements: &[Element], stream: u8) -> u32 {
    let elements = elements.iter().filter(|it| it.stream == stream);
    elements.map(|it| it.registers().end).max().unwrap_or(0)
}

/// One input or output: a scalar, a vector, or an array of either.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Element {
    /// Its semantic's name without the index, such as `TEXCOORD` or `SV_Position`.
    pub name: String,
    /// The semantic index of each of its rows.
    pub indices: Vec<u32>,
    /// Which system value it is, if any.
    pub kind: SemanticKind,
    /// The type of its scalars.
    pub component: ComponentType,
    /// How it varies across a primitive.
    pub interpolation: InterpolationMode,
    /// The number of scalars in each row, from 1 to 4.
    pub columns: u8,
    /// Where its first scalar is packed. Some system values have no place in the registers.
    pub start: Option<Cell>,
    /// The geometry shader's stream that it belongs to.
    pub stream: u8,
    /// A bit for each of its columns that the code reads or writes. Compiling fills this in.
    pub used: u8,
    /// A bit for each of its columns whose row the code computes. Compiling fills this in.
    pub indexed: u8,
    /// Where the module's text declares it.
    pub(crate) span: Span,
}

impl Element {
    /// An ordinary element of one row, with no interpolation, that is not packed yet.
    pub fn new(name: &str, index: u32, component: ComponentType, columns: u8) -> Self {
        Self {
            name: name.to_owned(),
            indices: vec![index],
            kind: SemanticKind::ARBITRARY,
            component,
            interpolation: InterpolationMode::None,
            columns,
            start: None,
            stream: 0,
            used: 0,
            indexed: 0,
            span: Span::default(),
        }
    }

    /// The number of its rows.
    pub fn rows(&self) -> u32 {
        self.indices.len() as u32
    }

    /// The registers that it takes, which are none if it has no place.
    pub fn registers(&self) -> Range<u32> {
        match self.start {
            Some(start) => start.row..start.row.saturating_add(self.rows()),
            None => 0..0,
        }
    }

    /// A bit for each of its columns, counted from its first.
    pub(crate) fn all_columns(&self) -> u8 {
        (1 << self.columns.min(4)) - 1
    }

    /// Turns a mask that counts from the element's first column into one of a register's columns.
    pub(crate) fn in_register(&self, mask: u8) -> u8 {
        mask << self.start.map_or(0, |start| start.column.min(4))
    }

    /// Whether this input makes a pixel shader run once for each sample.
    pub(crate) fn is_per_sample(&self) -> bool {
        use InterpolationMode::{NoPerspectiveSample, Sample};
        self.kind == SemanticKind::SAMPLE_INDEX
            || matches!(self.interpolation, Sample | NoPerspectiveSample)
    }
}

/// Its semantic as HLSL writes it, such as `TEXCOORD1`.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.indices.first() {
            None | Some(0) => f.write_str(&self.name),
            Some(index) => write!(f, "{}{index}", self.name),
        }
    }
}

/// One scalar of a signature's registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The register, from 0 to 31.
    pub row: u32,
    /// The component, from 0 to 3.
    pub column: u8,
}

/// DXIL's number for a system value. `defs/dxil/Semantics.td` has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SemanticKind(pub u32);

impl SemanticKind {
    /// No system value: the program names the semantic, and gives it its meaning.
    pub const ARBITRARY: Self = Self(0);
    pub(crate) const POSITION: Self = Self(3);
    pub(crate) const SAMPLE_INDEX: Self = Self(12);
    pub(crate) const TARGET: Self = Self(16);
    pub(crate) const DEPTH: Self = Self(17);
    pub(crate) const DEPTH_LESS_EQUAL: Self = Self(18);
    pub(crate) const DEPTH_GREATER_EQUAL: Self = Self(19);
    pub(crate) const TESS_FACTOR: Self = Self(25);
    pub(crate) const INSIDE_TESS_FACTOR: Self = Self(26);
    pub(crate) const BARYCENTRICS: Self = Self(28);

    pub(crate) fn row(self, rows: &ContainerRows) -> Option<&Semantic> {
        rows.semantics.iter().find(|row| row.kind == self.0)
    }

    pub(crate) fn is_depth(self) -> bool {
        matches!(
            self,
            Self::DEPTH | Self::DEPTH_LESS_EQUAL | Self::DEPTH_GREATER_EQUAL
        )
    }
}

numbered! {
    /// How an element varies across a primitive.
    InterpolationMode {
        /// It does not pass through the rasterizer, as a vertex shader's input does not.
        None = 0,
        /// It does not vary.
        Constant = 1,
        /// With perspective, at the pixel's centre.
        Linear = 2,
        /// With perspective, within the covered part of the pixel.
        Centroid = 3,
        /// Without perspective, at the pixel's centre.
        NoPerspective = 4,
        /// Without perspective, within the covered part of the pixel.
        NoPerspectiveCentroid = 5,
        /// With perspective, at each sample.
        Sample = 6,
        /// Without perspective, at each sample.
        NoPerspectiveSample = 7,
    }
}

impl InterpolationMode {
    pub(crate) fn is_linear(self) -> bool {
        !matches!(self, Self::None | Self::Constant)
    }

    pub(crate) fn has_perspective(self) -> bool {
        matches!(self, Self::Linear | Self::Centroid | Self::Sample)
    }

    pub(crate) fn without_perspective(self) -> Self {
        match self {
            Self::Linear => Self::NoPerspective,
            Self::Centroid => Self::NoPerspectiveCentroid,
            Self::Sample => Self::NoPerspectiveSample,
            other => other,
        }
    }
}

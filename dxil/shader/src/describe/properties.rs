//! What is particular to each stage.

use tdrs_dispatch::{Domain, Stage, Version};

use super::numbered::numbered;

/// A shader's stage, with the properties that this stage has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Properties {
    /// A compute shader.
    Compute(ComputeProperties),
    /// A vertex shader.
    Vertex,
    /// A pixel shader.
    Pixel,
    /// A geometry shader.
    Geometry(GeometryProperties),
    /// A hull shader.
    Hull(HullProperties),
    /// A domain shader.
    Domain(DomainProperties),
    /// A mesh shader.
    Mesh(MeshProperties),
    /// An amplification shader.
    Amplification(AmplificationProperties),
}

impl Properties {
    /// A compute shader with `threads` in a group, which runs in waves of any size.
    pub const fn compute(threads: [u32; 3]) -> Self {
        Self::Compute(ComputeProperties {
            threads,
            wave_size: None,
        })
    }

    /// The stage alone.
    pub const fn stage(&self) -> Stage {
        match self {
            Self::Compute(_) => Stage::Compute,
            Self::Vertex => Stage::Vertex,
            Self::Pixel => Stage::Pixel,
            Self::Geometry(_) => Stage::Geometry,
            Self::Hull(_) => Stage::Hull,
            Self::Domain(_) => Stage::Domain,
            Self::Mesh(_) => Stage::Mesh,
            Self::Amplification(_) => Stage::Amplification,
        }
    }

    /// The size of a thread group, in the stages that have groups.
    pub const fn threads(&self) -> Option<[u32; 3]> {
        match self {
            Self::Compute(ComputeProperties { threads, .. })
            | Self::Mesh(MeshProperties { threads, .. })
            | Self::Amplification(AmplificationProperties { threads, .. }) => Some(*threads),
            _ => None,
        }
    }

    /// The sizes of wave that a compute shader asks for.
    pub const fn wave_size(&self) -> Option<WaveSize> {
        match self {
            Self::Compute(compute) => compute.wave_size,
            _ => None,
        }
    }

    /// What a hull or domain shader tessellates.
    pub const fn domain(&self) -> Option<Domain> {
        match self {
            Self::Hull(HullProperties { domain, .. })
            | Self::Domain(DomainProperties { domain, .. }) => Some(*domain),
            _ => None,
        }
    }

    /// How many vertices or control points a geometry, hull or domain shader is given.
    pub const fn input_vertices(&self) -> Option<u32> {
        match self {
            Self::Geometry(geometry) => Some(geometry.input.vertices()),
            Self::Hull(HullProperties { input_points, .. })
            | Self::Domain(DomainProperties { input_points, .. }) => Some(*input_points),
            _ => None,
        }
    }
}

/// The properties of a compute shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputeProperties {
    /// The size of a thread group.
    pub threads: [u32; 3],
    /// The sizes of wave that it can run in, from shader model 6.6.
    pub wave_size: Option<WaveSize>,
}

/// The number of lanes that a wave must have. Each number is a power of two from 4 to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveSize {
    /// One size.
    Exactly(u32),
    /// A range of sizes, from shader model 6.8.
    Range {
        /// The least.
        least: u32,
        /// The greatest.
        most: u32,
        /// The one that the driver should choose if it can.
        preferred: Option<u32>,
    },
}

impl WaveSize {
    /// The first version that has ranges. From then on, one size is also written as a range.
    pub(crate) const RANGES_SINCE: Version = Version::new(1, 8);
}

/// The properties of a geometry shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeometryProperties {
    /// What it is given.
    pub input: InputPrimitive,
    /// The most vertices that it emits.
    pub max_vertices: u32,
    /// A bit for each stream that it declares.
    pub streams: u32,
    /// What the vertices make.
    pub topology: OutputTopology,
    /// How many times it runs for each primitive.
    pub instances: u32,
}

/// The properties of a hull shader.
#[derive(Clone, Debug, PartialEq)]
pub struct HullProperties {
    /// The name of the patch constant function in the module, without the `@`.
    pub patch_function: String,
    /// The number of control points that it is given.
    pub input_points: u32,
    /// The number of control points that it makes.
    pub output_points: u32,
    /// What is tessellated.
    pub domain: Domain,
    /// How edges are divided.
    pub partitioning: Partitioning,
    /// What the tessellator makes.
    pub output: TessellatorOutput,
    /// The greatest tessellation factor that it gives.
    pub max_factor: f32,
}

/// The properties of a domain shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DomainProperties {
    /// What is tessellated.
    pub domain: Domain,
    /// The number of control points that it is given.
    pub input_points: u32,
}

/// The properties of a mesh shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeshProperties {
    /// The size of a thread group.
    pub threads: [u32; 3],
    /// The most vertices that a group makes.
    pub max_vertices: u32,
    /// The most primitives that a group makes.
    pub max_primitives: u32,
    /// What the primitives are.
    pub topology: MeshTopology,
    /// The size of the payload that it is given.
    pub payload_bytes: u32,
    /// The size of its group-shared memory. Compiling fills this in.
    pub shared_bytes: u32,
}

/// The properties of an amplification shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AmplificationProperties {
    /// The size of a thread group.
    pub threads: [u32; 3],
    /// The size of the payload that it passes to the mesh shader.
    pub payload_bytes: u32,
}

/// What a geometry shader is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputPrimitive {
    /// One vertex.
    Point,
    /// Two vertices.
    Line,
    /// Three vertices.
    Triangle,
    /// A line and its two neighbouring vertices.
    LineWithAdjacency,
    /// A triangle and its three neighbouring vertices.
    TriangleWithAdjacency,
    /// From 1 to 32 control points.
    Patch(u8),
}

impl InputPrimitive {
    /// The primitive that DXIL numbers `value`.
    pub const fn from_value(value: u32) -> Option<Self> {
        Some(match value {
            1 => Self::Point,
            2 => Self::Line,
            3 => Self::Triangle,
            6 => Self::LineWithAdjacency,
            7 => Self::TriangleWithAdjacency,
            8..=39 => Self::Patch(value as u8 - 7),
            _ => return None,
        })
    }

    /// Its number in DXIL.
    pub const fn value(self) -> u32 {
        match self {
            Self::Point => 1,
            Self::Line => 2,
            Self::Triangle => 3,
            Self::LineWithAdjacency => 6,
            Self::TriangleWithAdjacency => 7,
            Self::Patch(points) => 7 + points as u32,
        }
    }

    /// How many vertices it has.
    pub const fn vertices(self) -> u32 {
        match self {
            Self::Point => 1,
            Self::Line => 2,
            Self::Triangle => 3,
            Self::LineWithAdjacency => 4,
            Self::TriangleWithAdjacency => 6,
            Self::Patch(points) => points as u32,
        }
    }
}

numbered! {
    /// What a geometry shader's vertices make.
    OutputTopology {
        /// Separate points.
        Points = 1,
        /// Strips of lines.
        LineStrip = 3,
        /// Strips of triangles.
        TriangleStrip = 5,
    }
}

numbered! {
    /// How the tessellator rounds a factor, and so divides an edge.
    Partitioning {
        /// To an integer.
        Integer = 1,
        /// To a power of two.
        PowerOfTwo = 2,
        /// Smoothly between odd integers.
        FractionalOdd = 3,
        /// Smoothly between even integers.
        FractionalEven = 4,
    }
}

numbered! {
    /// What the tessellator makes.
    TessellatorOutput {
        /// Points.
        Point = 1,
        /// Lines.
        Line = 2,
        /// Triangles that wind clockwise.
        Clockwise = 3,
        /// Triangles that wind anticlockwise.
        Anticlockwise = 4,
    }
}

numbered! {
    /// What a mesh shader's primitives are.
    MeshTopology {
        /// Lines.
        Line = 1,
        /// Triangles.
        Triangle = 2,
    }
}

/// The domains, in the order of their numbers in DXIL, which start at 1.
const DOMAINS: [Domain; 3] = [Domain::Isoline, Domain::Triangle, Domain::Quad];

pub(crate) fn domain_from_value(value: u32) -> Option<Domain> {
    DOMAINS.get(value.checked_sub(1)? as usize).copied()
}

pub(crate) fn domain_value(domain: Domain) -> u32 {
    let position = DOMAINS.iter().position(|&known| known == domain);
    position.map_or(0, |position| position as u32 + 1)
}

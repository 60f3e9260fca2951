//! Shader stages.

use core::fmt;

/// A shader stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// An amplification shader.
    Amplification,
    /// An any-hit shader.
    AnyHit,
    /// A callable shader.
    Callable,
    /// A closest-hit shader.
    ClosestHit,
    /// A compute shader.
    Compute,
    /// A domain shader.
    Domain,
    /// A geometry shader.
    Geometry,
    /// A hull shader.
    Hull,
    /// An intersection shader.
    Intersection,
    /// A library of functions and entry points.
    Library,
    /// A mesh shader.
    Mesh,
    /// A miss shader.
    Miss,
    /// A node of a work graph.
    Node,
    /// A pixel shader.
    Pixel,
    /// A ray generation shader.
    RayGeneration,
    /// A vertex shader.
    Vertex,
}

impl Stage {
    /// Every stage, by name.
    pub const ALL: &'static [Self] = &[
        Self::Amplification,
        Self::AnyHit,
        Self::Callable,
        Self::ClosestHit,
        Self::Compute,
        Self::Domain,
        Self::Geometry,
        Self::Hull,
        Self::Intersection,
        Self::Library,
        Self::Mesh,
        Self::Miss,
        Self::Node,
        Self::Pixel,
        Self::RayGeneration,
        Self::Vertex,
    ];

    /// Its name in a target triple, such as `closesthit`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Amplification => "amplification",
            Self::AnyHit => "anyhit",
            Self::Callable => "callable",
            Self::ClosestHit => "closesthit",
            Self::Compute => "compute",
            Self::Domain => "domain",
            Self::Geometry => "geometry",
            Self::Hull => "hull",
            Self::Intersection => "intersection",
            Self::Library => "library",
            Self::Mesh => "mesh",
            Self::Miss => "miss",
            Self::Node => "node",
            Self::Pixel => "pixel",
            Self::RayGeneration => "raygeneration",
            Self::Vertex => "vertex",
        }
    }

    /// The stage that a target triple calls `name`.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stage| stage.name() == name)
    }

    /// Whether only a library can hold a function of this stage.
    pub(crate) const fn needs_library(self) -> bool {
        !matches!(
            self,
            Self::Amplification
                | Self::Compute
                | Self::Domain
                | Self::Geometry
                | Self::Hull
                | Self::Mesh
                | Self::Pixel
                | Self::Vertex
        )
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

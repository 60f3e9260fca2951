/// A DXIL version. DXIL 1.N belongs to shader model 6.N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Version {
    /// The number before the dot.
    pub major: u32,
    /// The number after the dot.
    pub minor: u32,
}

impl Version {
    /// DXIL `major.minor`.
    #[must_use]
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// Reads `6.3`, or `6` for 6.0.
    fn parse(text: &str) -> Option<Self> {
        let (major, minor) = text.split_once('.').unwrap_or((text, "0"));
        Some(Self::new(major.parse().ok()?, minor.parse().ok()?))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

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
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a shader is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Target {
    /// The DXIL version.
    pub version: Version,
    /// The shader stage.
    pub stage: Stage,
}

#[allow(dead_code)]
impl Target {
    /// A shader of `stage` in DXIL `version`.
    #[must_use]
    pub const fn new(version: Version, stage: Stage) -> Self {
        Self { version, stage }
    }

    /// Reads a triple such as `dxil-pc-shadermodel6.3-compute`. The version is the architecture's
    /// where that has one, as `dxilv1.3` does, and otherwise the shader model's.
    ///
    /// # Errors
    ///
    /// Where the triple is not DXIL's, or lacks a version or a stage.
    pub fn from_triple(triple: &str) -> Result<Self, TripleError> {
        let mut parts = triple.split('-');
        let architecture = parts.next().and_then(|part| part.strip_prefix("dxil"));
        let architecture = architecture.ok_or(TripleError::Architecture)?;
        let model = parts.find_map(|part| part.strip_prefix("shadermodel"));
        let model = model.and_then(Version::parse).filter(|v| v.major == 6);
        let model = model.ok_or(TripleError::ShaderModel)?;
        let version = match architecture {
            "" => Some(Version::new(1, model.minor)),
            text => text.strip_prefix('v').and_then(Version::parse),
        };
        let stage = parts.next().and_then(Stage::from_name);
        Ok(Self {
            version: version.ok_or(TripleError::Architecture)?,
            stage: stage.ok_or(TripleError::Stage)?,
        })
    }
}

/// The part of a target triple that is missing or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TripleError {
    /// It does not start with `dxil` or `dxilv1.N`.
    Architecture,
    /// It has no `shadermodel6.N`.
    ShaderModel,
    /// No stage follows the shader model.
    Stage,
}

impl fmt::Display for TripleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Architecture => f.write_str("the architecture is not `dxil` or `dxilv1.N`"),
            Self::ShaderModel => f.write_str("there is no `shadermodel6.N`"),
            Self::Stage => {
                let stages = Commas(Stage::ALL);
                write!(f, "it does not end in a shader stage (one of {stages})")
            }
        }
    }
}

impl core::error::Error for TripleError {}

//! What a shader is compiled for.

use core::fmt;

use super::Stage;
use super::overloads::NATIVE_16_BIT;
use super::spelling::Commas;

/// A DXIL version. DXIL 1.N belongs to shader model 6.N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Version {
    /// The number before the dot.
    pub major: u32,
    /// The number after the dot.
    pub minor: u32,
}

impl Version {
    /// The newest version that has been released.
    pub const NEWEST: Self = Self::new(1, 9);

    /// DXIL `major.minor`.
    #[must_use]
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// Reads `6.3`, or `6` for 6.0, or `6.x` for the newest.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (major, minor) = match text.split_once('.').unwrap_or((text, "0")) {
            (major, "x") => (major, Self::NEWEST.minor),
            (major, minor) => (major, minor.parse().ok()?),
        };
        Some(Self::new(major.parse().ok()?, minor))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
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
    /// What `half` and `i16` stand for.
    pub precision: Precision,
    /// Whether the module is a library, whose entry points each have a stage of their own.
    pub in_library: bool,
}

/// What a module's 16-bit types stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Precision {
    /// Whichever suits a call: native from DXIL 1.2, unless the call's result shows otherwise.
    Unstated,
    /// At least 16 bits, kept in 32. A constant buffer's row then holds four.
    Minimum,
    /// Exactly 16 bits, which needs DXIL 1.2. A constant buffer's row holds eight.
    Native,
}

impl Target {
    /// A shader of `stage` in DXIL `version`.
    #[must_use]
    pub const fn new(version: Version, stage: Stage) -> Self {
        Self {
            version,
            stage,
            precision: Precision::Unstated,
            in_library: stage.needs_library(),
        }
    }

    /// The target of a function of `stage` in the same module, such as a library's entry point.
    #[must_use]
    pub const fn with_stage(self, stage: Stage) -> Self {
        let in_library = self.in_library || stage.needs_library();
        Self {
            stage,
            in_library,
            ..self
        }
    }

    /// The same target, with 16-bit types of this `precision`.
    #[must_use]
    pub const fn with_precision(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// Whether `half` and `i16` may be exactly 16 bits wide.
    pub(crate) fn may_have_16_bits(self) -> bool {
        match self.precision {
            Precision::Unstated => self.version >= NATIVE_16_BIT,
            stated => stated == Precision::Native,
        }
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
        let version = version.ok_or(TripleError::Architecture)?;
        Ok(Self::new(version, stage.ok_or(TripleError::Stage)?))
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

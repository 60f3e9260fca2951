//! DXIL's metadata: reading a [`Description`](crate::Description) from it, and writing one to it.

mod node;
mod read;
mod resources;
mod write;

use tdrs_dispatch::Stage;

pub(crate) use self::read::{is_library, read};
pub(crate) use self::resources::symbol_type;
pub(crate) use self::write::{remove_annotations, write};

pub(crate) const ENTRY_POINTS: &str = "dx.entryPoints";
const VERSION: &str = "dx.version";
const VALIDATOR: &str = "dx.valver";
const SHADER_MODEL: &str = "dx.shaderModel";
const RESOURCES: &str = "dx.resources";
const VIEW_ID_STATE: &str = "dx.viewIdState";

/// The named metadata that is written from a description.
pub(crate) const DESCRIBED: [&str; 6] = [
    VERSION,
    VALIDATOR,
    SHADER_MODEL,
    RESOURCES,
    VIEW_ID_STATE,
    ENTRY_POINTS,
];

/// Each stage's name in `!dx.shaderModel`.
const STAGE_NAMES: [(Stage, &str); 8] = [
    (Stage::Compute, "cs"),
    (Stage::Vertex, "vs"),
    (Stage::Pixel, "ps"),
    (Stage::Geometry, "gs"),
    (Stage::Hull, "hs"),
    (Stage::Domain, "ds"),
    (Stage::Mesh, "ms"),
    (Stage::Amplification, "as"),
];

/// The tags of an entry point's properties.
mod property {
    pub(super) const FLAGS: u32 = 0;
    pub(super) const GEOMETRY: u32 = 1;
    pub(super) const DOMAIN: u32 = 2;
    pub(super) const HULL: u32 = 3;
    pub(super) const THREADS: u32 = 4;
    /// It matters only while registers are being assigned, so it is read and not written.
    pub(super) const AUTO_BINDING_SPACE: u32 = 5;
    pub(super) const MESH: u32 = 9;
    pub(super) const AMPLIFICATION: u32 = 10;
    pub(super) const WAVE_SIZE: u32 = 11;
    pub(super) const WAVE_SIZE_RANGE: u32 = 23;
}

/// The tags of a signature element.
mod element_tag {
    pub(super) const STREAM: u32 = 0;
    pub(super) const INDEXED: u32 = 2;
    pub(super) const USED: u32 = 3;
}

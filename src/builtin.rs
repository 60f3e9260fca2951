//! The definitions of DXIL that the binary carries.

use std::io;
use std::path::Path;
use std::sync::Arc;

use tdparse::{FileSystem, Loader};
use tdrs_emitter::dxil::Model;

use crate::failure::Failure;

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$((concat!("<built-in>/", $name), include_str!(concat!("../defs/", $name))),)*]
    };
}

/// `defs/DXIL.td`, then all that it includes.
const FILES: &[(&str, &str)] = embed![
    "DXIL.td",
    "dxil/Arithmetic.td",
    "dxil/Compute.td",
    "dxil/Conversion.td",
    "dxil/Graphics.td",
    "dxil/HitObject.td",
    "dxil/Intrinsics.td",
    "dxil/Op.td",
    "dxil/RayQuery.td",
    "dxil/RayTracing.td",
    "dxil/Resource.td",
    "dxil/Sampling.td",
    "dxil/Schema.td",
    "dxil/Wave.td",
    "dxil/WorkGraph.td",
];

struct Embedded;

impl FileSystem for Embedded {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = FILES.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| text.as_bytes().to_vec())
            .ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Every released DXIL operation.
pub(crate) fn dxil() -> Result<Model, Failure> {
    let records = Loader::new()
        .file_system(Arc::new(Embedded))
        .load(FILES[0].0)?;
    Ok(Model::read(&records)?)
}

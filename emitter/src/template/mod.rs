//! Jinja templates over finished records: a backend with no C++ or Rust in it.
//!
//! What a template sees is a stable format, which `docs/templates.md` describes.

mod dxil;
mod environment;
mod files;
mod filters;
mod values;

use std::path::{Path, PathBuf};

use tdparse::Records;

use crate::{Artifact, Error};
use files::Files;

/// A template's output.
#[non_exhaustive]
pub struct Rendered {
    /// The text, named after the template without its last extension.
    pub artifact: Artifact<'static>,
    /// The template, then every one that it included, imported or extended.
    pub files: Vec<PathBuf>,
}

/// Renders the template at `path`, whose content is `bytes`. Templates that it includes are read
/// from beside it.
///
/// The engine holds on to records as the template asks for them, and accepts only values that
/// live for ever. [`Box::leak`] gives such a reference.
pub fn render(records: &'static Records, path: &Path, bytes: Vec<u8>) -> Result<Rendered, Error> {
    let files = Files::new(path, bytes);
    let mut environment = environment::new(records);
    files.serve(&mut environment);
    let template = environment.get_template(files.root());
    let text = template
        .and_then(|template| template.render(()))
        .map_err(|error| files.locate(&error))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Rendered {
        artifact: Artifact::new(name.into_owned(), text),
        files: files.paths(),
    })
}

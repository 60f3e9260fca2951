//! Jinja templates over finished records: a backend with no C++ or Rust in it.
//!
//! What a template sees is a stable format, which `docs/templates.md` describes.

mod comparisons;
mod containers;
mod dxil;
mod environment;
mod files;
mod filters;
mod guards;
mod limits;
mod rewrite;
mod values;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tdparse::Records;

use crate::{Artifact, Error};
use files::Files;
use limits::Budget;
use values::Catalog;

/// The engine works by recursion. This stack holds the deepest that the limits allow.
const STACK: usize = 6 << 20;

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
/// ```
/// let source = "class Op<int code_> { int Code = code_; } def Add : Op<1>; def Sub : Op<2>;";
/// let records = tdparse::Loader::new().load_bytes("ops.td", source)?;
///
/// let template = "{% for op in derived('Op') %}{{ op | upper }} = {{ op.Code }}; {% endfor %}";
/// let rendered = tdrs_emitter::template::render(&records, "ops.h.jinja".as_ref(), template.into())?;
///
/// let mut text = Vec::new();
/// rendered.artifact.content.write_to(&mut text)?;
/// assert_eq!(rendered.artifact.file_name, "ops.h");
/// assert_eq!(text, b"ADD = 1; SUB = 2; ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// A mistake in a template, or a limit that it exceeds, with its place there.
pub fn render(records: &Records, path: &Path, bytes: Vec<u8>) -> Result<Rendered, Error> {
    render_watched(records, path, bytes, &mut Vec::new())
}

/// [`render`], for a caller that watches files. Every template that was looked for is added to
/// `looked_for`, even if it is missing or the rendering fails.
pub fn render_watched(
    records: &Records,
    path: &Path,
    bytes: Vec<u8>,
    looked_for: &mut Vec<PathBuf>,
) -> Result<Rendered, Error> {
    let catalog = Catalog::new(records);
    let budget = Arc::new(Budget::new(records.defs_in_order().count()));
    let rendered = stacker::maybe_grow(STACK, STACK, || {
        let files = Files::new(path, bytes);
        let mut environment = environment::new(&catalog, &budget);
        files.serve(&mut environment);
        let text = (environment.get_template(files.root()))
            .and_then(|template| template.render(()))
            .and_then(|text| budget.check_steps_after(0).map(|()| text));
        looked_for.extend(files.looked_for());
        let text = text.map_err(|error| files.locate(&error, &budget))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Rendered {
            artifact: Artifact::new(name.into_owned(), text),
            files: files.paths(),
        })
    });
    catalog.forget();
    rendered
}

/// The engine needs values that can be shared between threads, though a rendering uses only one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Generating files, with each backend's model read once.

use std::cell::OnceCell;

use tdparse::{Diagnostic, Records};

use super::backends;
use crate::backends::faults::Faults;
use crate::backends::interface::{Backend, Model};
use crate::{Action, ActionOptions, Artifact, Error, Format, dump};

/// Generates files from one set of records. It reads each backend's model at most once, however
/// many formats and actions need it.
///
/// ```
/// use tdrs_emitter::{Action, ActionOptions, Emitter};
///
/// let source = "class Color; def Red : Color; def Blue : Color;";
/// let records = tdparse::Loader::new().load_bytes("colors.td", source)?;
///
/// let mut options = ActionOptions::default();
/// options.class = Some("Color".to_owned());
/// let action = Action::named("print-enums").ok_or("no such action")?;
/// let artifact = Emitter::new(&records).run(action, &options)?;
///
/// let mut text = Vec::new();
/// artifact.content.write_to(&mut text)?;
/// assert_eq!(text, b"Blue, Red, \n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Emitter<'a> {
    records: &'a Records,
    slots: Vec<Slot<'a>>,
}

/// A backend, and its model once that has been asked for.
struct Slot<'a> {
    backend: &'static Backend,
    model: OnceCell<Result<Box<dyn Model<'a> + 'a>, Error>>,
}

impl<'a> Emitter<'a> {
    /// An emitter for `records`.
    pub fn new(records: &'a Records) -> Self {
        let slot = |backend| Slot {
            backend,
            model: OnceCell::new(),
        };
        Self {
            records,
            slots: backends().map(slot).collect(),
        }
    }

    /// Does the part of rendering `format` that needs no records. This is never required, but a
    /// program can save time by calling it on another thread while it loads them.
    pub fn prepare(format: Format) {
        backends().for_each(|backend| (backend.prepare)(format));
    }

    /// Generates what llvm-tblgen does for `action`.
    ///
    /// # Errors
    /// Where the records or the options do not suit the action.
    pub fn run(&self, action: &Action, options: &ActionOptions) -> Result<Artifact<'a>, Error> {
        let slot = (self.slots.iter())
            .find(|slot| slot.backend.actions.contains(action))
            .expect("only the registry gives out actions");
        let model = self.model(slot)?;
        Faults::refusing(|faults| model.write(action.name(), options, faults))
    }

    /// Generates a file of this format from every backend that applies. There is at least one.
    ///
    /// # Errors
    /// Where the records hold nothing for this format, or would give wrong code.
    pub fn render_all(&self, format: Format) -> Result<Vec<Artifact<'a>>, Error> {
        let artifacts = match format {
            Format::Json => vec![dump::json_file(self.records)],
            Format::Records => vec![dump::records_file(self.records)],
            _ => (self.slots.iter())
                .filter(|slot| slot.backend.formats.contains(&format))
                .filter(|slot| (slot.backend.applies)(self.records))
                .map(|slot| self.model(slot)?.render(format))
                .collect::<Result<_, _>>()?,
        };
        if artifacts.is_empty() {
            return Err(Error::NoBackend { format });
        }
        Ok(artifacts)
    }

    /// The first file of [`render_all`](Self::render_all). Records that hold both DXIL operations
    /// and searchable tables give two.
    ///
    /// # Errors
    /// The same.
    pub fn render(&self, format: Format) -> Result<Artifact<'a>, Error> {
        Ok(self.render_all(format)?.swap_remove(0))
    }

    /// The warnings of the backends that have been used so far.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let models = self.slots.iter().filter_map(|slot| slot.model.get());
        let warnings = models.flatten().flat_map(|model| model.warnings());
        warnings.collect()
    }

    fn model<'s>(&self, slot: &'s Slot<'a>) -> Result<&'s dyn Model<'a>, Error> {
        let model = slot.model.get_or_init(|| slot.backend.model(self.records));
        model.as_deref().map_err(Error::clone)
    }
}

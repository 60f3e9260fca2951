//! Dumps of all records, whatever their classes, such as `-print-records` and `-dump-json`.

mod backend;
#[cfg(feature = "headers")]
mod detailed;
mod json;
mod parallel;
#[cfg(feature = "headers")]
mod sets;
#[cfg(feature = "headers")]
mod tags;

use std::io::{self, Write};

use tdparse::{Record, Records};

pub(crate) use backend::BACKENDS;
pub use json::json;

use crate::{Artifact, Content};

/// What [`records`] writes, as a file.
pub(crate) fn records_file(all: &Records) -> Artifact<'_> {
    Artifact::new("records.txt", Content::streamed(all, records))
}

/// What [`json`](fn@json) writes, as a file.
pub(crate) fn json_file(all: &Records) -> Artifact<'_> {
    Artifact::new("records.json", Content::streamed(all, json))
}

/// Writes every class and def, as `-print-records` does.
pub fn records(records: &Records, out: &mut dyn Write) -> io::Result<()> {
    let sections = [
        (
            "------------- Classes -----------------\n",
            "class ",
            records.classes(),
        ),
        (
            "------------- Defs -----------------\n",
            "def ",
            records.defs(),
        ),
    ];
    for (heading, keyword, members) in sections {
        out.write_all(heading.as_bytes())?;
        parallel::write_each(&members, out, |record: Record<'_>, text| {
            text.extend_from_slice(keyword.as_bytes());
            record.write_text(text);
        })?;
    }
    Ok(())
}

/// The names of a class's defs, as `-print-enums` gives them, if there is such a class.
pub fn enums(records: &Records, class: &str) -> Option<String> {
    records.class(class)?;
    let defs = records.derived(class);
    Some(
        defs.iter()
            .flat_map(|def| [def.name(), ", "])
            .chain(["\n"])
            .collect(),
    )
}

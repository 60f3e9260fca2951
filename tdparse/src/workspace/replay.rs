//! Finds how far what an earlier run read is what a new one would read.

use crate::files::Includer;
use crate::run::Transcript;
use crate::source::Source;
use crate::syntax::{Boundary, heading_len};

/// Past this offset a run starts afresh, so that the offsets of reopened files cannot run out.
const LAST_RESUMED_OFFSET: usize = 1 << 31;

/// Follows the includes of an earlier run with the files and folders of a new one.
pub(super) struct Replay<'a> {
    pub(super) includer: Includer<'a>,
    pub(super) input: Source,
    /// The file that each earlier reading would now read.
    sources: Vec<Source>,
    edits: Vec<Edit>,
}

/// How a file differs from the one that was read.
struct Edit {
    reading: usize,
    /// How much longer its heading of blanks and comments is.
    shift: isize,
    /// How many bytes after the heading are the same.
    kept: usize,
}

impl Edit {
    fn new(reading: usize, old: &[u8], new: &[u8]) -> Self {
        let [old_heading, new_heading] = [old, new].map(heading_len);
        let pairs = old[old_heading..].iter().zip(&new[new_heading..]);
        Self {
            reading,
            shift: new_heading.cast_signed() - old_heading.cast_signed(),
            kept: pairs.take_while(|(old, new)| old == new).count(),
        }
    }
}

impl<'a> Replay<'a> {
    pub(super) fn new(input: Source, includer: Includer<'a>) -> Self {
        Self {
            includer,
            input,
            sources: Vec::new(),
            edits: Vec::new(),
        }
    }

    /// Whether all that came before a boundary is the same. Boundaries are to be given in order.
    pub(super) fn reaches(&mut self, boundary: &Boundary, earlier: &Transcript) -> bool {
        let is_unread = |edit: &Edit| {
            (boundary.progress_in(edit.reading)).is_some_and(|read| read <= edit.kept)
        };
        boundary.extent.end <= LAST_RESUMED_OFFSET
            && self.follow(boundary.extent.readings, earlier)
            && self.edits.iter().all(is_unread)
    }

    /// Whether every file is the same, and under the same path.
    pub(super) fn reaches_end(&mut self, earlier: &Transcript) -> bool {
        let readings = &earlier.sources.readings;
        !earlier.lacks_file
            && self.edits.is_empty()
            && self.follow(readings.len(), earlier)
            && (readings.iter().zip(&self.sources)).all(|(old, new)| old.source.is_same_file(new))
    }

    /// Opens the first `count` readings again, and tells whether they are all found.
    fn follow(&mut self, count: usize, earlier: &Transcript) -> bool {
        let readings = earlier.sources.readings[..count].iter().enumerate();
        for (index, reading) in readings.skip(self.sources.len()) {
            let opened = match &reading.include {
                Some(it) => self.includer.open(&it.name, self.sources[it.within].path()),
                None => Ok(self.input.clone()),
            };
            let Ok(source) = opened else {
                return false;
            };
            let (old, new) = (reading.source.bytes(), source.bytes());
            if old != new {
                self.edits.push(Edit::new(index, old, new));
            }
            self.sources.push(source);
        }
        true
    }

    /// What the new run would have read up to a boundary that it [`reaches`](Self::reaches).
    pub(super) fn transcript(&self, boundary: &Boundary, mut earlier: Transcript) -> Transcript {
        earlier.sources.truncate(boundary.extent);
        earlier.macros.truncate(boundary.macro_count);
        earlier.lacks_file = false;
        for (reading, source) in self.sources[..boundary.extent.readings].iter().enumerate() {
            let edit = self.edits.iter().find(|edit| edit.reading == reading);
            let shift = edit.map_or(0, |edit| edit.shift);
            earlier.sources.replace(reading, source.clone(), shift);
        }
        earlier
    }
}

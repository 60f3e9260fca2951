//! Writing files safely. [`Build`](crate::Build) and the `tdrs` binary share this, and it is no
//! part of the crate's stable interface.

mod clash;
mod compare;
mod staged;

use std::io::{self, BufWriter, Write};

pub use self::clash::Clash;
pub use self::compare::{Difference, holds};
pub(crate) use self::staged::remove_leftovers;
pub use self::staged::{identity, is_replaceable, replace};
use crate::Content;
pub use crate::writers::cpp::older_layout_warning;

/// Writes `content` to `sink`. Small writes are gathered, and large ones pass through uncopied.
pub fn stream(content: &Content<'_>, sink: impl Write) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(32 << 10, sink);
    content.write_to(&mut sink)?;
    sink.flush()
}

/// A reader that has gone, as `head` does, has had all that it wanted.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

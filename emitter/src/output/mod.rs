//! Writing files safely. [`Build`](crate::Build) and the `tdrs` binary share this, and it is not
//! part of the crate's stable interface.

mod clash;
mod compare;
mod paths;
mod staged;

use std::io::{self, BufWriter, Write};

pub use self::clash::Clash;
pub use self::compare::{Difference, holds};
pub use self::paths::{identity, is_replaceable};
pub(crate) use self::staged::remove_leftovers;
pub use self::staged::replace;
use crate::Content;
pub use crate::writers::cpp::older_layout_warning;

/// Writes `content` to `sink`. Small writes are buffered, and large ones are passed on as they are.
pub fn stream(content: &Content<'_>, sink: impl Write) -> io::Result<()> {
    let mut sink = BufWriter::with_capacity(32 << 10, sink);
    content.write_to(&mut sink)?;
    sink.flush()
}

/// Treats a closed pipe as success: the reader, such as `head`, has all that it wants.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

//! Formats on several threads, and writes in order.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

use crate::threads;

/// Items in a chunk: few enough that its text stays in the processor's cache.
const CHUNK: usize = 64;
/// More threads than this would only wait for the one that writes.
const MOST_THREADS: usize = 4;
/// How many chunks a thread may have ready.
const AHEAD: usize = 8;

/// Writes the text that `format` appends for each item.
pub(super) fn write_each<T: Copy + Sync>(
    items: &[T],
    out: &mut dyn Write,
    format: impl Fn(T, &mut Vec<u8>) + Sync,
) -> io::Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let count = cores.min(MOST_THREADS).min(items.len().div_ceil(CHUNK));
    thread::scope(|scope| {
        let mut lanes = Vec::new();
        for lane in 0..count {
            let (sender, filled) = mpsc::sync_channel(AHEAD);
            let (recycler, emptied) = mpsc::channel::<Vec<u8>>();
            let format = &format;
            threads::spawn(scope, move || {
                items
                    .chunks(CHUNK)
                    .skip(lane)
                    .step_by(count)
                    .try_for_each(|chunk| {
                        let mut text = emptied.try_recv().unwrap_or_default();
                        text.clear();
                        chunk.iter().for_each(|&item| format(item, &mut text));
                        sender.send(text)
                    })
            })?;
            lanes.push((filled, recycler));
        }
        for (filled, recycler) in lanes.iter().cycle().take(items.len().div_ceil(CHUNK)) {
            let text = filled.recv().map_err(io::Error::other)?;
            out.write_all(&text)?;
            // A thread that has finished needs no more buffers.
            _ = recycler.send(text);
        }
        Ok(())
    })
}

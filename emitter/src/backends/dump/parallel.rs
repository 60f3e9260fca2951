//! Formats on several threads, and writes in order.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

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
    let count = cores.min(MOST_THREADS).min(items.len() / CHUNK);
    let filled = |chunk: &[T], mut text: Vec<u8>| {
        text.clear();
        chunk.iter().for_each(|&item| format(item, &mut text));
        text
    };
    if count < 2 {
        let write = |text, chunk| {
            let text = filled(chunk, text);
            out.write_all(&text).map(|()| text)
        };
        return items.chunks(CHUNK).try_fold(Vec::new(), write).map(drop);
    }
    thread::scope(|scope| {
        // The workers take the chunks in turn. Each gets its buffers back once they are written.
        let start_worker = |number: usize| {
            let (sender, texts) = mpsc::sync_channel(AHEAD);
            let (recycler, emptied) = mpsc::channel::<Vec<u8>>();
            let mut chunks = items.chunks(CHUNK).skip(number).step_by(count);
            scope.spawn(move || {
                chunks.try_for_each(|chunk| {
                    sender.send(filled(chunk, emptied.try_recv().unwrap_or_default()))
                })
            });
            (texts, recycler)
        };
        let workers: Vec<_> = (0..count).map(start_worker).collect();
        for (texts, recycler) in workers.iter().cycle().take(items.len().div_ceil(CHUNK)) {
            let text = texts.recv().map_err(io::Error::other)?;
            out.write_all(&text)?;
            // A worker that has finished needs no more buffers.
            _ = recycler.send(text);
        }
        Ok(())
    })
}

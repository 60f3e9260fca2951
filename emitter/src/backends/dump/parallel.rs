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
    let count = cores.min(MOST_THREADS).min(items.len() / CHUNK).max(1);
    let filled = |chunk: &[T], mut text: Vec<u8>| {
        text.clear();
        chunk.iter().for_each(|&item| format(item, &mut text));
        text
    };
    thread::scope(|scope| {
        let start_lane = |lane: usize| {
            let (sender, texts) = mpsc::sync_channel(AHEAD);
            let (recycler, emptied) = mpsc::channel::<Vec<u8>>();
            let mut chunks = items.chunks(CHUNK).skip(lane).step_by(count);
            let work = move || {
                chunks.try_for_each(|chunk| {
                    sender.send(filled(chunk, emptied.try_recv().unwrap_or_default()))
                })
            };
            thread::Builder::new().spawn_scoped(scope, work).ok()?;
            Some((texts, recycler))
        };
        // This thread does the work of a lane that is not worth a thread, or cannot get one.
        let lanes: Vec<_> = (0..count)
            .map(|lane| (count > 1).then(|| start_lane(lane)).flatten())
            .collect();
        let mut own = Vec::new();
        for (chunk, lane) in items.chunks(CHUNK).zip(lanes.iter().cycle()) {
            let Some((texts, recycler)) = lane else {
                own = filled(chunk, own);
                out.write_all(&own)?;
                continue;
            };
            let text = texts.recv().map_err(io::Error::other)?;
            out.write_all(&text)?;
            // A thread that has finished needs no more buffers.
            _ = recycler.send(text);
        }
        Ok(())
    })
}

//! Comparing an output with a file as it is generated, in bounded memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use itertools::Itertools;
use similar::TextDiff;

use super::is_replaceable;
use crate::Content;

/// How much of each side is diffed, from the first difference on.
const WINDOW_BYTES: usize = 64 << 10;
/// How much of a line is shown on either side of its first difference. JSON is one long line.
const LINE_BYTES: usize = 120;
const LINES_SHOWN: usize = 20;

/// Whether `path` is a file with exactly this content.
pub fn holds(path: &Path, content: &Content<'_>) -> bool {
    let difference = || Difference::first(File::open(path)?, content);
    is_replaceable(path) && matches!(difference(), Ok(None))
}

/// A file and an output, from the line on which they first differ.
pub struct Difference {
    lines_before: usize,
    old: Vec<u8>,
    new: Vec<u8>,
}

/// A sink that compares what is written with `old`. After the first difference it keeps
/// `WINDOW_BYTES` more, and then stops the writer.
struct Comparer {
    old: BufReader<File>,
    /// How many whole lines matched.
    lines: usize,
    /// The last `LINE_BYTES` that matched of the current line.
    line_start: Vec<u8>,
    /// What was written from the first difference on.
    unmatched: Vec<u8>,
}

impl Comparer {
    /// Consumes the start that `new` shares with the old file, and returns its length.
    fn skip_shared(&mut self, new: &[u8]) -> io::Result<usize> {
        let old = self.old.fill_buf()?;
        let mut shared = &new[..new.len().min(old.len())];
        if !old.starts_with(shared) {
            shared = &new[..old
                .iter()
                .zip(new)
                .take_while(|(old, new)| old == new)
                .count()];
        }
        self.old.consume(shared.len());
        self.lines += shared.iter().filter(|&&byte| byte == b'\n').count();
        self.line_start
            .extend(&shared[shared.len().saturating_sub(LINE_BYTES)..]);
        let line = self
            .line_start
            .iter()
            .rev()
            .take(LINE_BYTES)
            .take_while(|&&byte| byte != b'\n');
        let excess = self.line_start.len() - line.count();
        self.line_start.drain(..excess);
        Ok(shared.len())
    }
}

impl Write for Comparer {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        if self.unmatched.is_empty() {
            let shared = self.skip_shared(new)?;
            if shared > 0 {
                return Ok(shared);
            }
        }
        // Once the window is full, accepting no bytes makes the writer stop.
        let taken = new.len().min(WINDOW_BYTES - self.unmatched.len());
        self.unmatched.extend(&new[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Difference {
    /// The first difference between `content` and the unread part of `old`, if there is one.
    pub fn first(old: File, content: &Content<'_>) -> io::Result<Option<Self>> {
        let mut comparer = Comparer {
            old: BufReader::with_capacity(WINDOW_BYTES, old),
            lines: 0,
            line_start: Vec::new(),
            unmatched: Vec::new(),
        };
        let written = content.write_to(&mut comparer);
        if comparer.unmatched.is_empty() {
            written?;
            if comparer.old.fill_buf()?.is_empty() {
                return Ok(None);
            }
        }
        let mut old = comparer.line_start.clone();
        let mut window = comparer.old.take(WINDOW_BYTES as u64);
        window.read_to_end(&mut old)?;
        Ok(Some(Self {
            lines_before: comparer.lines,
            old,
            new: [comparer.line_start, comparer.unmatched].concat(),
        }))
    }

    /// A short diff from the file to the output, under these two names.
    pub fn describe(&self, old_name: &str, new_name: &str) -> String {
        let (old, new) = (
            String::from_utf8_lossy(&self.old),
            String::from_utf8_lossy(&self.new),
        );
        if old.lines().next() == new.lines().next() && old.contains("\r\n") {
            return format!("{old_name} has CRLF line endings, where tdrs writes LF");
        }
        let diff = TextDiff::from_lines(old.as_ref(), new.as_ref());
        // The two windows end at different places in the text, so later hunks may be false.
        let is_whole = self.old.len().max(self.new.len()) < WINDOW_BYTES;
        let hunks = diff
            .grouped_ops(1)
            .into_iter()
            .take(if is_whole { usize::MAX } else { 1 });
        let mut lines = hunks.flat_map(|hunk| {
            let line = self.lines_before + hunk.first().map_or(0, |op| op.old_range().start) + 1;
            let changes = hunk.iter().flat_map(|op| diff.iter_changes(op));
            let changes =
                changes.map(|change| format!("{}{}", change.tag(), shorten(change.value())));
            [format!("@@ line {line} @@")]
                .into_iter()
                .chain(changes)
                .collect_vec()
        });
        let shown = lines.by_ref().take(LINES_SHOWN).join("\n");
        let more = if lines.next().is_some() || !is_whole {
            "\n..."
        } else {
            ""
        };
        format!("--- {old_name}\n+++ {new_name}\n{shown}{more}")
    }
}

fn shorten(line: &str) -> String {
    let line = line.trim_end_matches('\n');
    match line.char_indices().nth(2 * LINE_BYTES) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}

//! Changes to a text, made all at once.

use crate::read::{Span, Tokens, is_line_break};

/// The comment that LLVM prints above a function that has attributes.
const ATTRIBUTES_COMMENT: &[u8] = b"; Function Attrs:";

enum Change {
    /// By this part of [`Edits::replacements`].
    Replace(Span),
    /// Drops whole lines, without leaving two blank ones together.
    RemoveLines,
    /// Adds whole lines, with a blank one on either side.
    InsertParagraph(String),
}

pub(crate) struct Edits<'a> {
    text: &'a [u8],
    changes: Vec<(Span, Change)>,
    /// End to end, since a million small strings that live to the end would slow every allocation.
    replacements: String,
}

impl<'a> Edits<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            changes: Vec::new(),
            replacements: String::new(),
        }
    }

    /// Adds the changes of `other`, which are to the same text.
    pub(crate) fn append(&mut self, other: Self) {
        let shift = self.replacements.len();
        self.replacements.push_str(&other.replacements);
        let moved = other
            .changes
            .into_iter()
            .map(|(span, change)| match change {
                Change::Replace(part) => {
                    (span, Change::Replace(part.start + shift..part.end + shift))
                }
                change => (span, change),
            });
        self.changes.extend(moved);
    }

    pub(crate) fn replace(&mut self, span: Span, text: &str) {
        let start = self.replacements.len();
        self.replacements.push_str(text);
        let part = start..self.replacements.len();
        self.changes.push((span, Change::Replace(part)));
    }

    /// The spaces before `at` on its line.
    pub(crate) fn indent(&self, at: usize) -> &'a str {
        str::from_utf8(&self.text[self.indent_start(at)..at]).unwrap_or_default()
    }

    /// Removes an entity or an instruction, with the lines that it has to itself and the comment on
    /// its attributes.
    pub(crate) fn remove(&mut self, tokens: Tokens<'_>) {
        let (span, start) = (
            tokens.span(),
            self.comments_start(&tokens.gap(), ATTRIBUTES_COMMENT),
        );
        let starts_line = self.text[..start].last().copied().is_none_or(is_line_break);
        self.changes.push(match self.line_end(span.end) {
            Some(end) if starts_line => (start..end, Change::RemoveLines),
            _ => (span, Change::Replace(0..0)),
        });
    }

    /// Adds `lines` above the entity that follows `gap`, and above its comments.
    pub(crate) fn insert_before(&mut self, gap: &Span, lines: &[String]) {
        self.insert(self.comments_start(gap, b";"), lines);
    }

    /// Adds `lines` below the entity that ends at `end`, or else below everything.
    pub(crate) fn insert_after(&mut self, end: Option<usize>, lines: &[String]) {
        let at = end.map(|end| self.line_end(end).unwrap_or(end));
        self.insert(at.unwrap_or(self.text.len()), lines);
    }

    fn insert(&mut self, at: usize, lines: &[String]) {
        if !lines.is_empty() {
            let paragraph = lines.join("\n") + "\n";
            self.changes
                .push((at..at, Change::InsertParagraph(paragraph)));
        }
    }

    fn indent_start(&self, at: usize) -> usize {
        let before = self.text[..at].iter().rev();
        at - before
            .take_while(|byte| matches!(byte, b' ' | b'\t'))
            .count()
    }

    /// Where the next line starts, if only spaces and a comment follow `at` on its own.
    fn line_end(&self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let next = rest.iter().find(|byte| !matches!(byte, b' ' | b'\t'));
        let is_last = next.is_none_or(|&byte| byte == b';' || is_line_break(byte));
        is_last.then(|| at + lines(rest).next().map_or(0, <[u8]>::len))
    }

    /// The start of the lines at the end of `gap` that begin with `prefix`.
    fn comments_start(&self, gap: &Span, prefix: &[u8]) -> usize {
        let end = self.indent_start(gap.end);
        let text = &self.text[gap.start..end];
        // Inside a block comment, a line that starts with `;` may hold its `*/`.
        if text.windows(2).any(|pair| pair == b"/*") {
            return end;
        }
        let comments = lines(text)
            .rev()
            .take_while(|line| line.starts_with(prefix));
        end - comments.map(<[u8]>::len).sum::<usize>()
    }

    pub(crate) fn apply(mut self) -> Vec<u8> {
        self.changes.sort_by_key(|(span, _)| (span.start, span.end));
        let mut out = Vec::with_capacity(self.text.len() + self.replacements.len());
        let mut copied = 0;
        for (span, change) in &self.changes {
            // Changes overlap only in the whitespace and comments between entities.
            out.extend(&self.text[copied..span.start.max(copied)]);
            copied = span.end.max(copied);
            let before_blank = matches!(self.text.get(copied), None | Some(b'\n'));
            match change {
                Change::Replace(part) => out.extend(self.replacements[part.clone()].as_bytes()),
                Change::RemoveLines if before_blank && out.ends_with(b"\n\n") => drop(out.pop()),
                Change::RemoveLines if before_blank && out.is_empty() => {
                    copied = self.text.len().min(copied + 1);
                }
                Change::RemoveLines => {}
                Change::InsertParagraph(paragraph) => {
                    while !out.is_empty() && !out.ends_with(b"\n\n") {
                        out.push(b'\n');
                    }
                    out.extend(paragraph.bytes().chain((!before_blank).then_some(b'\n')));
                }
            }
        }
        out.extend(&self.text[copied..]);
        out
    }
}

/// The lines of `text`, each with its line break.
fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split_inclusive(|&byte| is_line_break(byte))
}

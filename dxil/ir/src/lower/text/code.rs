//! The text of the added instructions, with holes for the names of values.
//!
//! Names come last, since only then is it known which instructions are needed, and which take over
//! the name of one that they replace.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::value::{Value, Variable};
use crate::read::Name;

/// The position of an instruction among those added to its function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::lower) struct Added(pub(super) u32);

/// What an added value's name has after that of its origin.
#[derive(Clone, Copy)]
pub(in crate::lower) enum Suffix {
    /// `.i0`
    Lane(u32),
    /// `.elem0`
    Field(u32),
    /// `.upto0`, for an aggregate that is filled so far.
    UpTo(u32),
    /// `.op`
    Call,
    /// The instruction's opcode, as in `.fmul`.
    Opcode,
}

pub(super) struct Line {
    text: Range<usize>,
    holes: Range<usize>,
    /// What it is named after. `None` for an instruction with no result.
    pub(super) name: Option<(Option<Variable>, Suffix)>,
    /// Whether it stays even if nothing uses its result.
    pub(super) has_effect: bool,
}

#[derive(Default)]
pub(in crate::lower) struct Code {
    text: String,
    holes: Vec<(usize, Variable)>,
    /// Where the text and the holes of the unfinished line start.
    start: (usize, usize),
    pub(super) lines: Vec<Line>,
    /// The globals that constants in the text name.
    pub(super) globals: Vec<Name>,
}

impl Code {
    pub(in crate::lower) fn put(&mut self, text: impl Display) -> &mut Self {
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{text}");
        self
    }

    pub(in crate::lower) fn word(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    /// Appends `value` after its type.
    pub(in crate::lower) fn typed(&mut self, value: &Value<'_>) -> &mut Self {
        self.put(&value.ty).word(" ").value(value)
    }

    pub(in crate::lower) fn value(&mut self, value: &Value<'_>) -> &mut Self {
        if let Some(variable) = value.variable() {
            self.holes.push((self.text.len(), variable));
            return self;
        }
        self.globals.extend(value.globals());
        self.put(value)
    }

    /// The line that will be added next.
    pub(in crate::lower) fn next(&self) -> Added {
        Added(self.lines.len() as u32)
    }

    /// Makes a line of all that has been appended since the last.
    pub(super) fn end_line(&mut self, name: Option<(Option<Variable>, Suffix)>, has_effect: bool) {
        let (text, holes) = self.take();
        self.lines.push(Line {
            text,
            holes,
            name,
            has_effect,
        });
    }

    /// Puts all that has been appended since the last line in place of the text of `added`.
    pub(in crate::lower) fn rewrite(&mut self, added: Added) {
        let taken = self.take();
        let line = &mut self.lines[added.0 as usize];
        (line.text, line.holes) = taken;
    }

    fn take(&mut self) -> (Range<usize>, Range<usize>) {
        let end = (self.text.len(), self.holes.len());
        let start = std::mem::replace(&mut self.start, end);
        (start.0..end.0, start.1..end.1)
    }

    pub(super) fn operands(&self, line: &Line) -> impl Iterator<Item = Variable> {
        self.holes[line.holes.clone()].iter().map(|hole| hole.1)
    }

    pub(super) fn opcode(&self, line: &Line) -> &str {
        let mut words = self.text[line.text.clone()].split(' ');
        words.next().unwrap_or_default()
    }

    /// Appends `line` to `out`, and has `fill` append each variable.
    pub(super) fn write(
        &self,
        line: &Line,
        out: &mut String,
        fill: impl Fn(Variable, &mut String),
    ) {
        let mut copied = line.text.start;
        for &(at, variable) in &self.holes[line.holes.clone()] {
            out.push_str(&self.text[copied..at]);
            fill(variable, out);
            copied = at;
        }
        out.push_str(&self.text[copied..line.text.end]);
    }
}

//! Which parts of a file may change.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::branches::Variant;
use super::outline::{Outline, Role};
use super::pieces::{Kind, Pieces};
use crate::Source;
use crate::syntax::tolerant::{Lexed, NodeKind};

/// The part of a file to format. Text between `// clang-format off` and `on` is never part of it.
///
/// A `let`, a loop or a multiclass counts apart from the statements in its body.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Scope {
    /// All of it.
    File,
    /// The statements and fields that are on a line with any of these bytes.
    Bytes(Range<usize>),
    /// The statements that this earlier version of the file lacks, or has with different text.
    ChangedSince(Source),
}

/// The lines of one statement, or of one comment between statements, as ranges of pieces.
type Unit = Vec<Range<usize>>;

impl Scope {
    /// For each piece, whether the whitespace before it may change. One more entry follows, for
    /// the whitespace at the end of the file.
    pub(super) fn editable(&self, text: &[u8], pieces: &Pieces) -> Vec<bool> {
        let selected = match self {
            Self::File => vec![vec![0..pieces.len()]; 1],
            Self::Bytes(bytes) => touching(bytes, text, pieces),
            Self::ChangedSince(old) => changed(old.bytes(), text, pieces),
        };
        let mut editable = vec![false; pieces.len()];
        for line in selected.into_iter().flatten().unique() {
            editable[line].fill(true);
        }
        editable.push(
            editable
                .last()
                .copied()
                .unwrap_or(matches!(self, Self::File)),
        );

        let mut is_on = true;
        for (index, editable) in editable.iter_mut().enumerate() {
            *editable &= is_on;
            if let Some(comment) = pieces.get(index).filter(|it| it.kind == Kind::Comment) {
                is_on = switch(&text[comment.bytes.clone()]).unwrap_or(is_on);
            }
        }
        editable
    }
}

fn touching(bytes: &Range<usize>, text: &[u8], pieces: &Pieces) -> Vec<Unit> {
    // A selection of whole lines ends at the start of the next one.
    let last = bytes.end.saturating_sub(1).max(bytes.start);
    let is_touched = |line: &Range<usize>| {
        let line = bytes_of(line, text, pieces);
        line.start <= last && bytes.start <= line.end
    };
    let mut units = units(text, pieces, false);
    units.retain(|unit| unit.iter().any(is_touched));
    units
}

fn changed(old: &[u8], text: &[u8], pieces: &Pieces) -> Vec<Unit> {
    let old_pieces = Pieces::new(old, &Lexed::new(old));
    // Each distinct line gets a number, so that a long line with many statements is read once.
    let mut numbers = HashMap::new();
    let mut keys = |text, pieces: &Pieces| {
        let mut number_at = vec![0; pieces.len()];
        for line in pieces.lines() {
            let next = numbers.len();
            let bytes: &[u8] = text;
            number_at[line.start] =
                *(numbers.entry(&bytes[bytes_of(&line, text, pieces)])).or_insert(next);
        }
        let units = units(text, pieces, true).into_iter();
        units.map(move |unit| {
            (
                unit.iter().map(|it| number_at[it.start]).collect_vec(),
                unit,
            )
        })
    };
    let mut unmatched = keys(old, &old_pieces).map(|(key, _)| key).counts();
    let changed = keys(text, pieces).filter(|(key, _)| {
        let count = unmatched.get_mut(key).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_none()
    });
    changed.map(|(_, unit)| unit).collect()
}

/// `joins_fields` makes one unit of a def or a class with all of its body.
fn units(text: &[u8], pieces: &Pieces, joins_fields: bool) -> Vec<Unit> {
    let outline = Outline::new(text, pieces, &Variant::default());
    let is_joined = |statement: usize| {
        joins_fields
            && matches!(
                outline.statements[statement].kind,
                NodeKind::Class | NodeKind::Def
            )
    };
    let mut units = vec![Unit::new(); outline.statements.len()];
    for line in pieces.lines() {
        let contexts = outline.contexts[line.clone()].iter();
        let owners = contexts.filter_map(|it| match it.role {
            Role::Outside => None,
            Role::Remark => is_joined(it.statement).then_some(it.statement),
            _ => {
                let parent = outline.statements[it.statement].parent;
                Some(if is_joined(parent) {
                    parent
                } else {
                    it.statement
                })
            }
        });
        let owners = owners.dedup().collect_vec();
        if owners.is_empty() {
            units.push(vec![line.clone(); 1]);
        }
        for owner in owners {
            if units[owner].last() != Some(&line) {
                units[owner].push(line.clone());
            }
        }
    }
    units
}

/// The offsets of a line, with its blanks but without its line break.
fn bytes_of(line: &Range<usize>, text: &[u8], pieces: &Pieces) -> Range<usize> {
    let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t');
    let (start, end) = (
        pieces[line.start].bytes.start,
        pieces[line.end - 1].bytes.end,
    );
    let before = text[..start].iter().rev().take_while(is_blank).count();
    start - before..end + text[end..].iter().take_while(is_blank).count()
}

/// `true` for `clang-format on`, and `false` for `off`. A colon and a reason may follow.
fn switch(comment: &[u8]) -> Option<bool> {
    let text = comment.strip_suffix(b"*/").unwrap_or(comment).get(2..)?;
    let setting = text.trim_ascii().strip_prefix(b"clang-format ")?;
    match setting.split(|&byte| byte == b':').next()? {
        b"on" => Some(true),
        b"off" => Some(false),
        _ => None,
    }
}

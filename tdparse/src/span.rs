//! Compact places: offsets into all the files of one run, laid end to end.

use std::iter::successors;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use crate::source::{Location, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// Whether `other` starts within this span.
    pub(crate) fn holds_start_of(self, other: Self) -> bool {
        (self.start..self.end).contains(&other.start)
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }
}

/// One reading of a file. A file that is included twice has two.
#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) source: Source,
    /// The input has none.
    pub(crate) include: Option<Include>,
}

#[derive(Clone)]
pub(crate) struct Include {
    pub(crate) name: Arc<str>,
    pub(crate) span: Span,
    /// The reading that holds the `include`.
    pub(crate) within: usize,
}

/// Offsets that stand for bytes of one reading. A run that resumes gives what is left of each open
/// file new offsets, so that the file may have grown.
#[derive(Clone, Copy)]
struct Stretch {
    span: Span,
    /// The byte of the file at `span.start`, which is negative if its heading has shrunk since.
    first_byte: isize,
    reading: usize,
}

/// How much a [`SourceMap`] held at some moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub(crate) readings: usize,
    stretches: usize,
    /// The first offset that is free.
    pub(crate) end: usize,
}

impl Extent {
    /// Makes room for a reading, and gives the offset of its first byte. A file's end has an offset
    /// of its own.
    pub(crate) fn add(&mut self, source: &Source) -> u32 {
        let base = self.end;
        self.readings += 1;
        self.stretches += 1;
        self.end += source.bytes().len() + 1;
        base as u32
    }
}

/// Every reading of a file, in order. The first is the input.
#[derive(Clone, Default)]
pub(crate) struct SourceMap {
    pub(crate) readings: Vec<Reading>,
    stretches: Vec<Stretch>,
}

impl SourceMap {
    pub(crate) fn input(&self) -> &Source {
        &self.readings[0].source
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent {
            readings: self.readings.len(),
            stretches: self.stretches.len(),
            end: (self.stretches.last()).map_or(0, |last| last.span.end as usize + 1),
        }
    }

    pub(crate) fn add(&mut self, reading: Reading) {
        self.readings.push(reading);
        self.reopen(self.readings.len() - 1, 0);
    }

    /// Gives new offsets to a reading from a byte on, and gives the one that its first byte would have.
    pub(crate) fn reopen(&mut self, reading: usize, from: usize) -> u32 {
        let base = self.extent().end.saturating_sub(from);
        let len = self.readings[reading].source.bytes().len();
        self.stretches.push(Stretch {
            span: Span {
                start: (base + from) as u32,
                end: (base + len) as u32,
            },
            first_byte: from.cast_signed(),
            reading,
        });
        base as u32
    }

    pub(crate) fn truncate(&mut self, extent: Extent) {
        self.readings.truncate(extent.readings);
        self.stretches.truncate(extent.stretches);
    }

    /// Makes a reading one of `source`, in which what has been read lies `shift` bytes later.
    pub(crate) fn replace(&mut self, reading: usize, source: Source, shift: isize) {
        self.readings[reading].source = source;
        if shift != 0 {
            let own = self.stretches.iter_mut().filter(|it| it.reading == reading);
            own.for_each(|stretch| stretch.first_byte += shift);
        }
    }

    /// Each file once, the input first.
    pub(crate) fn files(&self) -> Vec<&Source> {
        let files = self.readings.iter().map(|reading| &reading.source);
        files.unique_by(|file| file.path().as_os_str()).collect()
    }

    pub(crate) fn included_paths(&self) -> Vec<&Path> {
        let paths = self.readings[1..].iter().map(|file| file.source.path());
        paths.unique_by(|path| path.as_os_str()).collect()
    }

    /// The spans that stand for a range of a file.
    pub(crate) fn spans(&self, path: &Path, range: Range<usize>) -> Vec<Span> {
        let stretches = self.stretches.iter();
        stretches
            .filter(|stretch| self.readings[stretch.reading].source.path() == path)
            .map(
                |&Stretch {
                     span, first_byte, ..
                 }| {
                    let offset = |at: usize| {
                        let distance = at.saturating_add_signed(-first_byte);
                        span.start + distance.min((span.end - span.start) as usize) as u32
                    };
                    Span {
                        start: offset(range.start),
                        end: offset(range.end),
                    }
                },
            )
            .collect()
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        let stretch = self.stretch(span);
        let byte = |offset: u32| {
            (offset.saturating_sub(stretch.span.start) as usize)
                .saturating_add_signed(stretch.first_byte)
        };
        let source = &self.readings[stretch.reading].source;
        source.location(byte(span.start)..byte(span.end))
    }

    /// The `include` lines that led to `span`, innermost first.
    pub(crate) fn include_chain(&self, span: Span) -> impl Iterator<Item = Span> {
        let include_of = |reading: usize| self.readings[reading].include.as_ref();
        let innermost = include_of(self.stretch(span).reading);
        successors(innermost, move |include| include_of(include.within)).map(|include| include.span)
    }

    fn stretch(&self, span: Span) -> &Stretch {
        let after = (self.stretches).partition_point(|it| it.span.start <= span.start);
        &self.stretches[after - 1]
    }
}

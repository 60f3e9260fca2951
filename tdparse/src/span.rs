//! Compact places: offsets into all the files of one run, laid end to end.

use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;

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

/// Every reading of a file, in order. The first is the input; a file included twice is here twice.
pub(crate) struct SourceMap {
    readings: Vec<Reading>,
}

struct Reading {
    source: Source,
    base: u32,
    included_at: Option<Span>,
}

impl SourceMap {
    pub(crate) fn new(input: Source) -> Self {
        let first = Reading {
            source: input,
            base: 0,
            included_at: None,
        };
        Self {
            readings: vec![first],
        }
    }

    pub(crate) fn input(&self) -> &Source {
        &self.readings[0].source
    }

    pub(crate) fn len(&self) -> usize {
        self.readings.len()
    }

    /// The first offset past every file. A file's end has an offset of its own.
    pub(crate) fn end(&self) -> usize {
        let last = &self.readings[self.readings.len() - 1];
        last.base as usize + last.source.bytes().len() + 1
    }

    /// Adds a reading and gives the offset of its first byte.
    pub(crate) fn include(&mut self, source: Source, at: Span) -> u32 {
        let base = self.end() as u32;
        self.readings.push(Reading {
            source,
            base,
            included_at: Some(at),
        });
        base
    }

    /// Each file once, the input first.
    pub(crate) fn files(&self) -> Vec<&Source> {
        let mut seen = FxHashSet::default();
        let files = self.readings.iter().map(|reading| &reading.source);
        files
            .filter(|file| seen.insert(file.path().as_os_str()))
            .collect()
    }

    /// The spans of a range of a file, one for each time that it was read.
    pub(crate) fn spans(&self, path: &Path, range: Range<usize>) -> Vec<Span> {
        let readings = self.readings.iter();
        readings
            .filter(|reading| reading.source.path() == path)
            .map(|reading| {
                let offset = |at: usize| reading.base + at.min(reading.source.bytes().len()) as u32;
                Span {
                    start: offset(range.start),
                    end: offset(range.end),
                }
            })
            .collect()
    }

    pub(crate) fn included_paths(&self) -> Vec<&Path> {
        let mut seen = FxHashSet::default();
        let paths = self.readings[1..].iter().map(|file| file.source.path());
        paths.filter(|path| seen.insert(path.as_os_str())).collect()
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        let Reading { source, base, .. } = self.reading(span);
        source.location((span.start - base) as usize..span.end.saturating_sub(*base) as usize)
    }

    /// The `include` lines that led to `span`, innermost first.
    pub(crate) fn include_chain(&self, span: Span) -> impl Iterator<Item = Span> {
        let includer = |span: &Span| self.reading(*span).included_at;
        std::iter::successors(includer(&span), includer)
    }

    fn reading(&self, span: Span) -> &Reading {
        let after = self
            .readings
            .partition_point(|file| file.base <= span.start);
        &self.readings[after - 1]
    }
}

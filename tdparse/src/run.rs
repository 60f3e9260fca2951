//! One run: a parser feeds an evaluator, from the start of the input or from a checkpoint.

use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};
use std::thread;

use crate::cancellation::Cancellation;
use crate::eval::{Evaluator, Settings, State};
use crate::files::Includer;
use crate::records::Records;
use crate::source::Source;
use crate::span::{Reading, SourceMap};
use crate::stack;
use crate::syntax::{Batch, Boundary, Parser, Start};
use crate::version::VersionSource;

/// An input that has included this many bytes seldom ends soon, so a thread for the parser pays.
const BYTES_WORTH_A_THREAD: usize = 4 << 10;
/// How far parsing runs ahead, in batches.
const BATCHES_AHEAD: usize = 8;

/// What a run has read, which says whether its checkpoints hold for another input.
#[derive(Clone, Default)]
pub(crate) struct Transcript {
    pub(crate) sources: SourceMap,
    /// Each once, in the order of definition.
    pub(crate) macros: Vec<Arc<[u8]>>,
    pub(crate) lacks_file: bool,
}

pub(crate) struct Run {
    pub(crate) transcript: Transcript,
    pub(crate) evaluator: Evaluator,
}

impl Run {
    pub(crate) fn of_input(input: Source, settings: &Settings) -> (Self, Start) {
        let mut transcript = Transcript::default();
        transcript.macros.clone_from(&settings.macros);
        let (source, include) = (input, None);
        transcript.sources.add(Reading { source, include });
        let start = Start::of_input(&transcript.sources, &transcript.macros);
        let evaluator = Evaluator::new(settings);
        let run = Self {
            transcript,
            evaluator,
        };
        (run, start)
    }

    /// Goes on from `boundary`, up to which `transcript` reaches, and at which `state` was saved.
    pub(crate) fn resumed(
        mut transcript: Transcript,
        boundary: &Boundary,
        state: State,
        settings: &Settings,
    ) -> (Self, Start) {
        let start = Start::at(boundary, &mut transcript.sources, &transcript.macros);
        let evaluator = Evaluator::resumed(state, settings);
        let run = Self {
            transcript,
            evaluator,
        };
        (run, start)
    }

    /// Evaluates the rest of the input, and shows `observe` each boundary as it is reached.
    pub(crate) fn finish<'a>(
        &mut self,
        start: Start,
        includer: Includer<'a>,
        cancellation: &Cancellation,
        mut observe: impl FnMut(Boundary, &Self),
    ) -> Includer<'a> {
        self.evaluator.cancel_with(cancellation.clone());
        let mut evaluate = |batch: Batch| self.evaluate(batch, &mut observe);
        stack::with_room(|| {
            let mut parser = Parser::new(start, includer);
            let size_at_start = parser.size();
            let mut may_split = true;
            while let Some(batch) = parser.next_batch() {
                if evaluate(batch).is_break() {
                    break;
                }
                if may_split && parser.size() - size_at_start > BYTES_WORTH_A_THREAD {
                    may_split = false;
                    if parse_ahead(&mut parser, &mut evaluate) {
                        break;
                    }
                }
            }
            parser.into_includer()
        })
    }

    fn evaluate(
        &mut self,
        mut batch: Batch,
        observe: &mut impl FnMut(Boundary, &Self),
    ) -> ControlFlow<()> {
        let (news, transcript) = (&mut batch.news, &mut self.transcript);
        for reading in news.readings.drain(..) {
            transcript.sources.add(reading);
        }
        transcript.macros.append(&mut news.macros);
        transcript.lacks_file |= news.lacks_file;
        // A missing file leaves no reading, so nothing would show that it has appeared.
        let boundary = batch.boundary.take().filter(|_| !transcript.lacks_file);
        self.evaluator.evaluate(batch)?;
        if let Some(boundary) = boundary {
            observe(boundary, self);
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn into_records(self, version: (u32, VersionSource)) -> Records {
        let (store, faults) = self.evaluator.into_results();
        let sources = self.transcript.sources;
        let diagnostics = (faults.into_iter())
            .map(|fault| fault.into_diagnostic(&sources))
            .collect();
        Records::new(store, sources, diagnostics, version)
    }
}

/// Parses the rest on another thread while this one evaluates. Tells whether a thread would start.
fn parse_ahead(
    parser: &mut Parser<'_>,
    evaluate: &mut impl FnMut(Batch) -> ControlFlow<()>,
) -> bool {
    let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
    let parse = move || {
        while parser
            .next_batch()
            .is_some_and(|it| sender.send(it).is_ok())
        {}
    };
    thread::scope(|scope| {
        let has_started = thread::Builder::new().spawn_scoped(scope, parse).is_ok();
        _ = batches.into_iter().try_for_each(evaluate);
        has_started
    })
}

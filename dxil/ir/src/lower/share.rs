//! Lowers a run of functions. A large module is cut into several, each for a thread of its own.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use rustc_hash::FxHashSet;
use tdparse::Diagnostic;

use super::Program;
use super::declarations::Declarations;
use super::function::FunctionPass;
use crate::edit::Edits;
use crate::read::Name;
use crate::shader::Setting;

/// For less text than this, a thread costs more than it saves.
const LEAST_BYTES: usize = 1 << 19;
/// Each thread keeps its own view of the module, so more would cost memory and save little.
const MOST_THREADS: usize = 4;
/// As much as a program's first thread has.
const STACK_BYTES: usize = 8 << 20;

/// What lowering some functions has given.
pub(super) struct Share<'p> {
    pub(super) edits: Edits<'p>,
    pub(super) declarations: Declarations,
    /// The globals that the lowered functions still name.
    pub(super) mentioned: FxHashSet<Name>,
    pub(super) errors: Vec<Diagnostic>,
}

impl<'p> Share<'p> {
    /// Lowers every function. `settings` has, for each, its own and then those of its callers.
    pub(super) fn whole(program: &Program<'p, '_>, settings: &[Vec<Setting>]) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = (program.source.bytes().len() / LEAST_BYTES).min(cores.min(MOST_THREADS));
        let shared = (threads > 1).then(|| Self::side_by_side(program, settings, threads));
        // Only one run over all functions can say which call clashes with an earlier one.
        (shared.flatten()).unwrap_or_else(|| Self::of(program, settings, 0..settings.len()))
    }

    /// `None` where a thread cannot start, or two shares declare one function differently.
    fn side_by_side(
        program: &Program<'p, '_>,
        settings: &[Vec<Setting>],
        threads: usize,
    ) -> Option<Self> {
        let size = settings.len().div_ceil(threads);
        let functions = |share: usize| share * size..(share + 1) * size;
        let (options, source, module) = (program.options, program.source, program.module);
        let is_live = &program.is_live;
        let (mut whole, others) = thread::scope(|scope| {
            let start = |share| {
                let lower = move || {
                    let program = Program::new(options, source, module, is_live.clone());
                    Self::of(&program, settings, functions(share))
                };
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, lower)
                    .ok()
            };
            let others: Vec<_> = (1..threads).map(start).collect::<Option<_>>()?;
            let first = Self::of(program, settings, functions(0));
            let others = others.into_iter().map(|thread| thread.join());
            let others = others.map(|share| share.unwrap_or_else(|panic| resume_unwind(panic)));
            Some((first, others.collect::<Vec<_>>()))
        })?;
        for later in others {
            whole
                .declarations
                .append(program, later.declarations)
                .ok()?;
            whole.edits.append(later.edits);
            whole.mentioned.extend(later.mentioned);
            whole.errors.extend(later.errors);
        }
        Some(whole)
    }

    fn of(program: &Program<'p, '_>, settings: &[Vec<Setting>], functions: Range<usize>) -> Self {
        let mut share = Self {
            edits: Edits::new(program.source.bytes()),
            declarations: Declarations::new(program.module),
            mentioned: FxHashSet::default(),
            errors: Vec::new(),
        };
        let live = program.live_functions().map(|(function, _)| function);
        for function in live.filter(|function| functions.contains(function)) {
            let lower = |setting, declarations: &mut Declarations, output| {
                FunctionPass::new(program, function, setting, declarations).run(output)
            };
            let (own, callers) = settings[function].split_at(1);
            let output = Some((&mut share.edits, &mut share.mentioned));
            let result = lower(&own[0], &mut share.declarations, output);
            // What an entry point of a library calls must suit that entry's stage too.
            let result = callers.iter().fold(result, |result, setting| {
                result.and_then(|()| lower(setting, &mut share.declarations.emptied(), None))
            });
            share.errors.extend(result.err().into_iter().flatten());
        }
        share
    }
}

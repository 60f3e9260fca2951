//! Syntax to records.
//!
//! Anonymous records are numbered as they are made, so the order of events is part of the language
//! and is llvm-tblgen's: each item takes effect when it arrives, an expression folds as soon as its
//! operands allow, and classes, multiclasses and loops hold open values that later substitutions
//! complete.

mod arguments;
mod assign;
mod blame;
mod choice;
mod clash;
mod class;
mod damage;
mod direct;
mod draft;
mod entry;
mod expand;
mod expr;
mod finish;
mod fold;
mod inherit;
mod input;
mod lookup;
mod multiclass;
mod provenance;
mod ranges;
mod record;
mod recovery;
mod resolve;
mod scope;
mod shortcut;
mod state;
mod statement;
mod substitution;
mod trace;
mod trace_choice;
mod typing;
mod unresolved;

use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use self::state::{Settings, State};
use crate::cancellation::Cancellation;
use crate::diagnostic::Fault;
use crate::id::IdVec;
use crate::stack::Stack;
use crate::store::{DefId, Extents, MulticlassId, Name, Store, Value};
use crate::syntax::Batch;

type Eval<T> = Result<T, Fault>;

pub(crate) struct Evaluator {
    // What lasts from one top-level statement to the next, and makes up a `State`.
    store: Store,
    scope: scope::Scope,
    bindings: substitution::Bindings,
    multiclass_bodies: IdVec<MulticlassId, Arc<Vec<entry::Entry>>>,
    extents: Extents,
    provenance: provenance::Provenance,
    damage: damage::Damage,
    counts: state::Counts,
    /// Errors, warnings and notes, in order.
    messages: Vec<Fault>,

    // What is given, or can be worked out again.
    settings: Settings,
    input: input::Input,
    regexes: fold::Regexes,
    repeats: fold::Repeats,
    ancestry: inherit::Ancestry,
    dag_names: fold::DagNames,
    /// The def that was last asked about, and whether its fields held a call then.
    calls_in_def: Option<(DefId, bool)>,
    stack: Stack,
    spare_drafts: draft::SpareDrafts,

    // What one statement uses.
    /// The operands of the values that are being built, innermost last.
    operands: Vec<Value>,
    /// An allocation for the next list of template arguments.
    spare_bindings: Vec<(Name, Value)>,
    /// The class or def whose body is being read.
    current: Option<Box<draft::Draft>>,
    /// The multiclass whose body is being read.
    multiclass: Option<MulticlassId>,
    /// The entries so far of each `foreach` and `if` that is being read.
    loops: Vec<Vec<entry::Entry>>,
    lets: Vec<assign::EnclosingLet>,
    defsets: Vec<statement::Defset>,
    /// The def whose last pass is under way. It can name itself but not read its own fields.
    finishing: Option<DefId>,
    /// Whether values are computed for a record, which makes `!instances` wait for the last pass.
    is_for_record: bool,
    instantiation: class::Instantiation,
    /// How many cases of `!cond` that are not needed are being resolved, one within another.
    needless_depth: usize,
    tracer: trace::Tracer,
}

impl Evaluator {
    pub(crate) fn cancel_with(&mut self, cancellation: Cancellation) {
        self.bindings.cancellation = cancellation;
    }

    /// Runs the statements of a batch. It breaks at a fault that ends the run.
    pub(crate) fn evaluate(&mut self, batch: Batch) -> ControlFlow<()> {
        self.stack = Stack::here();
        self.take_batch(batch);
        let outcome = (self.bindings.cancellation.check()).and_then(|()| self.statements());
        let Err(fault) = outcome else {
            self.messages.append(&mut self.input.batch.news.warnings);
            return ControlFlow::Continue(());
        };
        self.messages.extend((!fault.is_quiet()).then_some(fault));
        ControlFlow::Break(())
    }

    pub(crate) fn into_results(self) -> (Store, Vec<Fault>) {
        (self.store, self.messages)
    }

    /// Runs one step of a recursion, on more stack if there is little left.
    #[inline(always)]
    fn deeper<T>(&mut self, step: impl FnOnce(&mut Self) -> Eval<T>) -> Eval<T> {
        if self.stack.is_full() {
            return self.on_new_stack(step);
        }
        step(self)
    }

    #[cold]
    #[inline(never)]
    fn on_new_stack<T>(&mut self, step: impl FnOnce(&mut Self) -> Eval<T>) -> Eval<T> {
        let outer = self.stack;
        let result = outer.grow(|stack| {
            self.stack = stack;
            step(self)
        });
        self.stack = outer;
        result
    }

    /// Makes a value of the operands from `base` on, and drops them.
    #[inline(always)]
    fn build<T>(&mut self, base: usize, make: impl FnOnce(&mut Store, &[Value]) -> T) -> T {
        let built = make(&mut self.store, &self.operands[base..]);
        self.operands.truncate(base);
        built
    }

    /// Runs `work` with [`Self::is_for_record`] set.
    #[inline(always)]
    fn for_record<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_for_record, true);
        let result = work(self);
        self.is_for_record = outer;
        result
    }
}

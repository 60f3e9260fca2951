//! Syntax to records.
//!
//! Anonymous records are numbered as they are made, so the order of events is part of the language
//! and is llvm-tblgen's: each item takes effect when it arrives, an expression folds as soon as its
//! operands allow, and classes, multiclasses and loops hold open values that later substitutions
//! complete.

mod arguments;
mod assign;
mod blame;
mod clash;
mod class;
mod expand;
mod expr;
mod finish;
mod fold;
mod input;
mod multiclass;
mod ranges;
mod record;
mod resolve;
mod scope;
mod statement;
mod substitution;
mod trace;
mod typing;
mod unresolved;

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use crate::diagnostic::Fault;
use crate::id::IdVec;
use crate::limits;
use crate::store::{DefId, Extents, MulticlassId, Store, Value};
use crate::syntax::Batch;

type Eval<T> = Result<T, Fault>;

/// The stack that evaluation needs: its limit, and room for the frames between two checks.
pub(crate) const STACK_BYTES: usize = limits::STACK.most + (56 << 20);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(crate) warns_of_unused_params: bool,
    /// Whether `!cond` skips the cases that it does not need. llvm-tblgen 22 evaluates them, which
    /// shows in the numbers of anonymous records, so this is only for input that fails otherwise.
    pub(crate) has_lazy_cond: bool,
}

pub(crate) struct Outcome {
    pub(crate) store: Store,
    /// Warnings and notes, in order.
    pub(crate) messages: Vec<Fault>,
    pub(crate) error: Option<Fault>,
    /// Whether the error arose in a case of `!cond` that was not needed.
    pub(crate) failed_needlessly: bool,
}

struct Evaluator {
    settings: Settings,
    store: Store,
    input: input::Input,
    scope: scope::Scope,
    bindings: substitution::Bindings,
    regexes: fold::Regexes,
    repeats: fold::Repeats,
    extents: Extents,
    givers: trace::Givers,
    messages: Vec<Fault>,
    /// The operands of the values that are being built, innermost last.
    operands: Vec<Value>,

    /// The class or def whose body is being read.
    current: Option<record::Draft>,
    /// The multiclass whose body is being read.
    multiclass: Option<MulticlassId>,
    multiclass_bodies: IdVec<MulticlassId, Arc<Vec<expand::Entry>>>,
    /// The entries so far of each `foreach` and `if` that is being read.
    loops: Vec<Vec<expand::Entry>>,
    lets: Vec<assign::Let>,
    defsets: Vec<statement::Defset>,

    /// The def whose last pass is under way. It can name itself but not read its own fields.
    finishing: Option<DefId>,
    /// Whether values are computed for a record, which makes `!instances` wait for the last pass.
    is_for_record: bool,
    failed_needlessly: bool,
    anonymous_count: u32,
    record_count: usize,
    field_count: usize,
    iteration_count: usize,
    instantiation_depth: usize,
    /// The lowest address that the stack, which grows downwards, may reach.
    stack_floor: usize,
}

pub(crate) fn evaluate(batches: Receiver<Batch>, settings: Settings, traced: &[String]) -> Outcome {
    let mut evaluator = Evaluator {
        settings,
        store: Store::new(),
        input: input::Input::new(batches),
        scope: scope::Scope::default(),
        bindings: substitution::Bindings::default(),
        regexes: fold::Regexes::default(),
        extents: Extents::default(),
        givers: trace::Givers::default(),
        repeats: fold::Repeats::default(),
        messages: Vec::new(),
        operands: Vec::new(),
        current: None,
        multiclass: None,
        multiclass_bodies: IdVec::default(),
        loops: Vec::new(),
        lets: Vec::new(),
        defsets: Vec::new(),
        finishing: None,
        is_for_record: false,
        failed_needlessly: false,
        anonymous_count: 0,
        record_count: 0,
        field_count: 0,
        iteration_count: 0,
        instantiation_depth: 0,
        stack_floor: stack_position().saturating_sub(limits::STACK.most),
    };
    evaluator.start_tracing(traced);
    let error = evaluator.statements().err();
    Outcome {
        store: evaluator.store,
        messages: evaluator.messages,
        error,
        failed_needlessly: evaluator.failed_needlessly,
    }
}

#[inline(always)]
fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}

impl Evaluator {
    /// The depth limits multiply, so recursion is also bounded by the stack that it has used.
    #[inline(always)]
    fn check_stack(&self) -> Eval<()> {
        if stack_position() < self.stack_floor {
            return Err(limits::STACK.exceeded());
        }
        Ok(())
    }

    /// Makes a value of the operands from `base` on, and drops them.
    #[inline]
    fn build<T>(&mut self, base: usize, make: impl FnOnce(&mut Store, &[Value]) -> T) -> T {
        let built = make(&mut self.store, &self.operands[base..]);
        self.operands.truncate(base);
        built
    }

    /// Runs `work` with [`Self::is_for_record`] set as given.
    #[inline]
    fn for_record<T>(&mut self, is_for_record: bool, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_for_record, is_for_record);
        let result = work(self);
        self.is_for_record = outer;
        result
    }
}

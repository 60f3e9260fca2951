//! Which kind of intrinsic a name stands for.

use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{AccessIntrinsic, Dispatcher};

use crate::read::{Instruction, Module, Name};

#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// Mapped to an operation, or expanded.
    Computation,
    /// Reads or writes through a handle, or a signature.
    Access(AccessIntrinsic),
    Binding,
    ImplicitBinding,
    /// Gives the place of an element, or of the start of a resource.
    Pointer,
    NonUniformIndex,
    /// Gives a handle DXIL's type.
    CastHandle,
    /// `memcpy`
    Copy,
    /// `memmove`
    Move,
    /// `memset`
    Fill,
    /// By the word for its operation in an `atomicrmw`.
    Interlocked(&'static str),
    /// Computes nothing, and so needs no operation: it only marks a place or a fact.
    Marker,
    Unknown,
}

/// The intrinsics that concern pointers or nothing, so that the dispatcher does not know them.
pub(super) const OWN: &[(&str, Callee)] = &[
    ("llvm.assume", Callee::Marker),
    ("llvm.codeview.annotation", Callee::Marker),
    ("llvm.dbg", Callee::Marker),
    ("llvm.donothing", Callee::Marker),
    ("llvm.dx.interlocked.add", Callee::Interlocked("add")),
    ("llvm.dx.interlocked.and", Callee::Interlocked("and")),
    ("llvm.dx.interlocked.or", Callee::Interlocked("or")),
    ("llvm.dx.interlocked.xor", Callee::Interlocked("xor")),
    ("llvm.dx.resource.casthandle", Callee::CastHandle),
    ("llvm.dx.resource.getbasepointer", Callee::Pointer),
    ("llvm.dx.resource.getpointer", Callee::Pointer),
    ("llvm.dx.resource.handlefrombinding", Callee::Binding),
    (
        "llvm.dx.resource.handlefromimplicitbinding",
        Callee::ImplicitBinding,
    ),
    ("llvm.dx.resource.nonuniformindex", Callee::NonUniformIndex),
    ("llvm.experimental.convergence", Callee::Marker),
    ("llvm.experimental.noalias.scope.decl", Callee::Marker),
    ("llvm.fake.use", Callee::Marker),
    ("llvm.invariant", Callee::Marker),
    ("llvm.lifetime", Callee::Marker),
    ("llvm.memcpy", Callee::Copy),
    ("llvm.memmove", Callee::Move),
    ("llvm.memset", Callee::Fill),
    ("llvm.sideeffect", Callee::Marker),
    ("llvm.var.annotation", Callee::Marker),
];

/// The intrinsics that a module declares or calls.
pub(super) struct Callees(FxHashMap<Name, Callee>);

impl Callees {
    pub(super) fn new(module: &Module<'_>, dispatcher: &Dispatcher) -> Self {
        let instructions = (module.definitions.iter()).flat_map(|it| &it.body.instructions);
        let called = instructions.filter_map(|instruction| instruction.callee);
        let mut callees = FxHashMap::default();
        for name in called.chain(module.declarations.iter().map(|it| it.name)) {
            let text = module.names.text(name);
            if text.starts_with("llvm.") {
                (callees.entry(name)).or_insert_with(|| classify(text, dispatcher));
            }
        }
        Self(callees)
    }

    /// `None` for a function that is no intrinsic.
    pub(super) fn named(&self, name: Name) -> Option<Callee> {
        self.0.get(&name).copied()
    }

    pub(super) fn of(&self, instruction: &Instruction<'_>) -> Option<Callee> {
        self.named(instruction.callee?)
    }
}

fn classify(name: &str, dispatcher: &Dispatcher) -> Callee {
    if dispatcher.lowers(name) {
        return Callee::Computation;
    }
    let own = OWN.iter().find(|(stem, _)| {
        let rest = name.strip_prefix(stem);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    });
    let access = AccessIntrinsic::named(name).map(Callee::Access);
    access.or(own.map(|own| own.1)).unwrap_or(Callee::Unknown)
}

//! Which kind of intrinsic a function is.

use tdrs_dispatch::{AccessIntrinsic, Dispatcher};
use tdrs_ssa::{Global, Instruction, Module, RmwOp, SecondaryMap};

#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// Mapped to an operation, or expanded. It holds the length of its name without type suffixes.
    Computation(usize),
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
    Interlocked(RmwOp),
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
    ("llvm.dx.interlocked.add", Callee::Interlocked(RmwOp::Add)),
    ("llvm.dx.interlocked.and", Callee::Interlocked(RmwOp::And)),
    ("llvm.dx.interlocked.or", Callee::Interlocked(RmwOp::Or)),
    ("llvm.dx.interlocked.xor", Callee::Interlocked(RmwOp::Xor)),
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

/// The intrinsics of a module.
pub(super) struct Callees(SecondaryMap<Global, Option<Callee>>);

impl Callees {
    pub(super) fn new(module: &Module, dispatcher: &Dispatcher) -> Self {
        let mut callees = SecondaryMap::new();
        for (global, data) in module.globals() {
            let name = module.global_name(global);
            if data.function().is_some() && name.starts_with("llvm.") {
                callees[global] = Some(classify(name, dispatcher));
            }
        }
        Self(callees)
    }

    /// `None` for a global that is no intrinsic.
    pub(super) fn get(&self, global: Global) -> Option<Callee> {
        self.0[global]
    }

    /// The intrinsic that `instruction` calls.
    pub(super) fn of(&self, module: &Module, instruction: &Instruction) -> Option<Callee> {
        self.get(module.callee(instruction)?)
    }

    pub(super) fn any(&self, test: impl Fn(Callee) -> bool) -> bool {
        self.0.values().flatten().copied().any(test)
    }
}

fn classify(name: &str, dispatcher: &Dispatcher) -> Callee {
    if let Some(stem) = dispatcher.stem(name) {
        return Callee::Computation(stem.len());
    }
    let own = OWN.iter().find(|(stem, _)| {
        let rest = name.strip_prefix(stem);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    });
    let access = AccessIntrinsic::named(name).map(Callee::Access);
    access.or(own.map(|own| own.1)).unwrap_or(Callee::Unknown)
}

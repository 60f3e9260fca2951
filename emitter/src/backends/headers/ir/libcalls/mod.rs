//! `-gen-runtime-libcalls`: the calls that code generation may emit, the functions that implement
//! them, and which of those each system has.

mod condition;
mod lookup;
mod system;
mod write;

use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records};

use self::system::System;
use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::interface::{ActionOptions, Model};
use crate::backends::reading::{error_in, if_declared};
use crate::{Artifact, Error};

const DECLARED_IN: &str = "llvm/IR/RuntimeLibcallsImpl.td";

pub(super) struct Libcalls<'a> {
    records: &'a Records,
    /// A call's number is its position.
    calls: Vec<Record<'a>>,
    /// Sorted by symbol, then by name.
    implementations: Vec<Implementation<'a>>,
    systems: Vec<System<'a>>,
    warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy)]
struct Implementation<'a> {
    def: Record<'a>,
    /// Its position plus one, as 0 stands for none.
    number: usize,
    symbol: &'a str,
    /// The number and the name of the call that it implements.
    call: (usize, &'a str),
}

impl<'a> Libcalls<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let calls = defs_of(records, "RuntimeLibcall", DECLARED_IN, faults);
        let implementations = read_implementations(records, &calls, faults);
        let by_def = implementations.iter().map(|&it| (it.def, it)).collect();
        let mut warnings = Vec::new();
        let systems = defs_of(records, "SystemRuntimeLibrary", DECLARED_IN, faults).into_iter();
        let systems = systems.map(|def| System::read(records, def, &by_def, &mut warnings, faults));
        Self {
            records,
            systems: systems.collect(),
            calls,
            implementations,
            warnings,
        }
    }
}

fn read_implementations<'a>(
    records: &'a Records,
    calls: &[Record<'a>],
    faults: &Faults,
) -> Vec<Implementation<'a>> {
    let numbers: FxHashMap<Record<'a>, usize> = calls.iter().copied().zip(0..).collect();
    let mut implementations = Vec::new();
    for def in defs_of(records, "RuntimeLibcallImpl", DECLARED_IN, faults) {
        let call = faults.note(def.get("Provides").and_then(|call: Record<'a>| {
            let number = numbers.get(&call).ok_or_else(|| {
                let message = format!("`{def}` provides `{call}`, which is no `RuntimeLibcall`");
                error_in(def, message)
            })?;
            Ok((*number, faults.get(call, "Name")))
        }));
        // Only `.td` files use this bit, but llvm-tblgen refuses an unset one.
        faults.note(if_declared::<bool>(def, "IsDefault"));
        let symbol = faults.get(def, "LibCallFuncName");
        implementations.extend(call.map(|call| Implementation {
            def,
            number: 0,
            symbol,
            call,
        }));
    }
    implementations.sort_unstable_by_key(|it| (it.symbol, it.def.name()));
    for (implementation, number) in implementations.iter_mut().zip(1..) {
        implementation.number = number;
    }
    implementations
}

impl<'a> Model<'a> for Libcalls<'a> {
    fn write(&self, _: &str, options: &ActionOptions, _: &Faults) -> Result<Artifact<'a>, Error> {
        let bytes = write::file(self, options.long_string_literals);
        Ok(Artifact::new("RuntimeLibcalls.inc", bytes))
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings.clone()
    }
}

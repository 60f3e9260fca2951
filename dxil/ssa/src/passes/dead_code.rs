//! Removes instructions whose results nothing needs.

use crate::{Body, Flags, Instruction, Module, Op};

/// Keeps only what has an effect, and what that uses. So a cycle of unused phis goes too.
pub fn remove_dead_code(module: &mut Module, body: &mut Body) -> bool {
    let all: Vec<_> = body.all_insts().collect();
    let mut is_needed = body.inst_table::<bool>();
    let mut pending: Vec<_> = all
        .iter()
        .copied()
        .filter(|&it| has_effect(module, &body[it]))
        .collect();
    while let Some(inst) = pending.pop() {
        if !std::mem::replace(&mut is_needed[inst], true) {
            pending.extend(body[inst].operands().iter().filter_map(|it| it.as_inst()));
        }
    }
    let dead = all.into_iter().filter(|&inst| !is_needed[inst]);
    dead.map(|inst| body.remove(inst)).count() > 0
}

fn has_effect(module: &Module, instruction: &Instruction) -> bool {
    match instruction.op {
        Op::Phi | Op::Alloca(..) => false,
        Op::Load(access) => {
            access.ordering.is_some() || instruction.flags.contains(Flags::VOLATILE)
        }
        Op::Call(_) => module.memory_use(instruction) == MemoryUse::Writes,
        op => !op.is_pure(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MemoryUse {
    None,
    Reads,
    Writes,
}

impl Module {
    /// What the declaration of the function that `call` calls says about memory.
    pub(super) fn memory_use(&self, call: &Instruction) -> MemoryUse {
        let Some(callee) = self.callee(call).filter(|&it| self[it].body().is_none()) else {
            return MemoryUse::Writes;
        };
        let attribute = |name| self.function_attribute(self[callee].attributes, name);
        match attribute("memory") {
            _ if attribute("noreturn").is_some() => MemoryUse::Writes,
            Some("none") => MemoryUse::None,
            Some(text) if !text.contains("write") => MemoryUse::Reads,
            None if attribute("readnone").is_some() => MemoryUse::None,
            None if attribute("readonly").is_some() => MemoryUse::Reads,
            _ => MemoryUse::Writes,
        }
    }
}

//! Removes the instructions of a function that lowering has made useless.
//!
//! Code that was dead in the input stays, since `tdrs lower` is no optimiser.

use tdrs_ssa::{Body, ConstantKind, Inst, Module, Op, SecondaryMap, Value};

use super::Program;
use super::callee::Callee;
use super::problem::Problem;
use super::resources::References;

pub(super) struct Sweep {
    last_original: Option<Inst>,
    /// The instructions of the input whose users lowering may all replace.
    may_lose_users: SecondaryMap<Inst, bool>,
}

impl Sweep {
    /// Looks at `body` before it is lowered.
    pub(super) fn new(body: &Body) -> Self {
        use Op::{
            Alloca, ExtractElement, ExtractValue, Gep, InsertElement, InsertValue, ShuffleVector,
        };
        let mut may_lose_users = body.inst_table();
        let mut last_original = None;
        for inst in body.all_insts() {
            last_original = last_original.max(Some(inst));
            may_lose_users[inst] = body.use_count(inst) > 0
                && matches!(
                    body[inst].op,
                    Alloca(..)
                        | ExtractElement
                        | ExtractValue
                        | Gep(_)
                        | InsertElement
                        | InsertValue
                        | ShuffleVector
                );
        }
        Self {
            last_original,
            may_lose_users,
        }
    }

    /// Whether lowering has made `inst`.
    pub(super) fn is_new(&self, inst: Inst) -> bool {
        Some(inst) > self.last_original
    }

    /// Gives the instructions that still need a handle or a pointer into a resource as a value.
    pub(super) fn run(
        &self,
        module: &mut Module,
        body: &mut Body,
        program: &Program<'_>,
        references: &References,
    ) -> Vec<(Inst, Problem)> {
        let is_reference = |value: Value| match value {
            Value::Inst(inst) => references.has(inst),
            Value::Constant(constant) => program.constants.is_named_in(module, constant),
            _ => false,
        };
        let is_root = |inst: Inst| {
            let instruction = &body[inst];
            match program.callees.of(module, instruction) {
                _ if references.has(inst) => false,
                // What a marker says of a pointer into a resource goes with that pointer.
                Some(Callee::Marker)
                    if instruction.op.call().is_some() && !instruction.op.is_terminator() =>
                {
                    is_debug(module, body, inst)
                        || !instruction.operands().iter().any(|&it| is_reference(it))
                }
                _ if self.is_new(inst) => {
                    !(instruction.op.is_pure() || matches!(instruction.op, Op::Phi | Op::Load(_)))
                }
                _ => !self.may_lose_users[inst],
            }
        };

        let mut is_needed = body.inst_table::<bool>();
        let all = body.insts_of(body.blocks());
        let mut pending = all.clone();
        pending.retain(|&inst| is_root(inst));
        let (mut escapes, mut debug) = (Vec::new(), Vec::new());
        while let Some(inst) = pending.pop() {
            let operands = body[inst].operands();
            if std::mem::replace(&mut is_needed[inst], true) {
                continue;
            } else if is_debug(module, body, inst) {
                debug.push(inst);
            } else if operands.iter().any(|&it| is_reference(it)) {
                escapes.push((inst, Problem::escape(body[inst].op)));
            } else {
                pending.extend(
                    operands
                        .iter()
                        .filter_map(|it| it.as_inst())
                        .filter(|&it| !is_needed[it]),
                );
            }
        }
        if !escapes.is_empty() {
            return escapes;
        }

        for inst in debug {
            for index in 0..body[inst].operands().len() {
                let operand = body[inst].operands()[index];
                if operand.as_inst().is_some_and(|it| !is_needed[it]) {
                    let poison =
                        module.constant(body.type_of(module, operand), ConstantKind::Poison);
                    body.set_operand(inst, index, poison);
                }
            }
        }
        let dead = all.into_iter().filter(|&inst| !is_needed[inst]);
        dead.for_each(|inst| body.remove(inst));
        Vec::new()
    }
}

/// Whether `inst` only tells a debugger about its operands.
pub(super) fn is_debug(module: &Module, body: &Body, inst: Inst) -> bool {
    matches!(body[inst].op, Op::DebugRecord(..))
        || module
            .callee_name(&body[inst])
            .is_some_and(|name| name.starts_with("llvm.dbg."))
}

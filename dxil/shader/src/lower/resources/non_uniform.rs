//! Which indices into arrays of resources may differ between the lanes of a wave.
//!
//! `NonUniformResourceIndex` marks a value. The mark spreads to all that may be computed from it,
//! also through memory and calls. A needless mark only costs speed, but a missing one gives a lane
//! the wrong resource.

use rustc_hash::{FxHashMap, FxHashSet};
use tdrs_ssa::{Body, Global, Inst, Module, Op, Value};

use super::variables::Variable;
use crate::lower::Program;
use crate::lower::callee::Callee;

/// Something that can carry the mark.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Carrier {
    /// An argument or an instruction of a function, even one with no result.
    Value(Global, Value),
    /// What a function returns.
    Result(Global),
    Variable(Variable),
    /// What is written through a pointer of unknown origin, and so may be in any variable.
    WrittenAnywhere,
    /// What is read through such a pointer.
    ReadAnywhere,
}

/// The calls that bind a resource at a marked index.
#[derive(Default)]
pub(in crate::lower) struct NonUniform(FxHashSet<(Global, Inst)>);

impl NonUniform {
    pub(in crate::lower) fn find(module: &Module, program: &Program<'_>) -> Self {
        if !program
            .callees
            .any(|callee| matches!(callee, Callee::NonUniformIndex))
        {
            return Self::default();
        }
        let mut flows: FxHashMap<Carrier, Vec<Carrier>> = FxHashMap::default();
        let (mut pending, mut bindings) = (Vec::new(), Vec::new());
        for (function, body) in module.bodies() {
            for inst in body.all_insts() {
                visit_flows(module, program, function, body, inst, &mut |from, to| {
                    flows.entry(from).or_default().push(to)
                });
                match program.callees.of(module, &body[inst]) {
                    Some(Callee::NonUniformIndex) => {
                        pending.push(Carrier::Value(function, inst.into()))
                    }
                    Some(Callee::Binding | Callee::ImplicitBinding) => {
                        bindings.push((function, inst))
                    }
                    _ => {}
                }
            }
        }
        let mut marked = FxHashSet::default();
        while let Some(carrier) = pending.pop() {
            marked.insert(carrier);
            pending.extend(flows.remove(&carrier).unwrap_or_default());
        }
        bindings
            .retain(|&(function, inst)| marked.contains(&Carrier::Value(function, inst.into())));
        Self(bindings.into_iter().collect())
    }

    pub(super) fn has(&self, function: Global, call: Inst) -> bool {
        self.0.contains(&(function, call))
    }
}

/// Tells `flow` each way in which `inst` passes a mark on.
fn visit_flows(
    module: &Module,
    program: &Program<'_>,
    function: Global,
    body: &Body,
    inst: Inst,
    flow: &mut impl FnMut(Carrier, Carrier),
) {
    let (instruction, own) = (&body[inst], Carrier::Value(function, inst.into()));
    let (operands, arguments) = (instruction.operands(), instruction.arguments());
    for &operand in operands
        .iter()
        .filter(|it| matches!(it, Value::Inst(_) | Value::Argument(_)))
    {
        flow(Carrier::Value(function, operand), own);
    }
    if let Some(callee) = module
        .callee(instruction)
        .filter(|&it| module[it].body().is_some())
    {
        flow(Carrier::Result(callee), own);
        for (&argument, index) in arguments.iter().zip(0..) {
            flow(
                Carrier::Value(function, argument),
                Carrier::Value(callee, Value::Argument(index)),
            );
        }
    }
    let (read, written) = match (instruction.op, program.callees.of(module, instruction)) {
        (Op::Ret, _) => return flow(own, Carrier::Result(function)),
        (Op::Load(_), _) => (operands.first(), None),
        (Op::Store(_), _) => (None, operands.get(1)),
        (Op::AtomicRmw(..) | Op::CmpXchg(..), _) => (operands.first(), operands.first()),
        (_, Some(Callee::Interlocked(_))) => (arguments.first(), arguments.first()),
        (_, Some(Callee::Copy | Callee::Move)) => (arguments.get(1), arguments.first()),
        (_, Some(Callee::Fill)) => (None, arguments.first()),
        _ => return,
    };
    let cells = |pointer: &Value| program.cells(module, body, function, *pointer);
    if let Some(cells) = read.map(cells) {
        flow(Carrier::WrittenAnywhere, own);
        cells
            .known
            .iter()
            .for_each(|cell| flow(Carrier::Variable(cell.0), own));
        if !cells.is_complete {
            flow(Carrier::ReadAnywhere, own);
        }
    }
    if let Some(cells) = written.map(cells) {
        flow(own, Carrier::ReadAnywhere);
        cells
            .known
            .iter()
            .for_each(|cell| flow(own, Carrier::Variable(cell.0)));
        if !cells.is_complete {
            flow(own, Carrier::WrittenAnywhere);
        }
    }
}

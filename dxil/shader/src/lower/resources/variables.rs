//! Which variables a pointer may point into.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tdrs_ssa::{Body, CastOp, ConstantKind, Global, Inst, Module, Op, Type, Value};

use crate::lower::Program;
use crate::lower::callee::Callee;

/// How many instructions may stand between a pointer and its variables.
const LONGEST_SEARCH: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    Global(Global),
    /// An `alloca` of a function.
    Local(Global, Inst),
    /// All the resources whose handles have this type.
    Resources(Type),
}

/// A place in a variable, at an offset that may not be known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Cell(pub(super) Variable, pub(super) Option<u32>);

impl Cell {
    pub(super) fn moved(self, by: Option<u32>) -> Self {
        Self(self.0, sum(self.1, by))
    }
}

fn sum(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    Some(a?.wrapping_add(b?))
}

/// The places that a pointer may point to.
pub(super) struct Cells {
    pub(super) known: Vec<Cell>,
    /// Whether it can point nowhere else.
    pub(super) is_complete: bool,
}

/// What computes `value`, whether that is an instruction or a constant expression.
pub(super) fn producer(
    module: &Module,
    body: &Body,
    value: Value,
) -> Option<(Op, SmallVec<[Value; 8]>)> {
    match value {
        Value::Inst(inst) => Some((body[inst].op, body[inst].operands().into())),
        Value::Constant(constant) => match &module[constant] {
            ConstantKind::Expression { op, operands, .. } => {
                Some((*op, operands.iter().map(|&it| it.into()).collect()))
            }
            _ => None,
        },
        _ => None,
    }
}

/// The operands of which the result of `op` is one, unchanged.
pub(super) fn forwarded(op: Op, operands: &[Value]) -> Option<Vec<Value>> {
    Some(match op {
        Op::Freeze | Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast) => operands.to_vec(),
        Op::Select => operands[1..].to_vec(),
        Op::Phi => operands.iter().copied().step_by(2).collect(),
        _ => return None,
    })
}

/// Whether `value` is `undef`, `poison` or `null`, and so stands for no handle and no place.
pub(super) fn is_absent(module: &Module, value: Value) -> bool {
    module.is_undefined(value) || module.is_zero(value)
}

impl Program<'_> {
    /// The places that `pointer`, a value of `function`, may point to.
    pub(super) fn cells(
        &self,
        module: &Module,
        body: &Body,
        function: Global,
        pointer: Value,
    ) -> Cells {
        let mut cells = Cells {
            known: Vec::new(),
            is_complete: true,
        };
        let mut pending: SmallVec<[_; 4]> = smallvec![(pointer, Some(0))];
        let mut seen: FxHashMap<Value, Option<u32>> = FxHashMap::default();
        while let Some((pointer, mut offset)) = pending.pop() {
            // A pointer that is reached at two offsets, as in a loop, may be at any.
            if let Some(earlier) = seen.get_mut(&pointer) {
                if earlier.is_none() || *earlier == offset {
                    continue;
                }
                offset = None;
            }
            seen.insert(pointer, offset);
            let callee = body
                .producer(pointer)
                .and_then(|it| self.callees.of(module, it));
            let variable = match (pointer, producer(module, body, pointer)) {
                _ if seen.len() > LONGEST_SEARCH => None,
                _ if is_absent(module, pointer) => continue,
                (Value::Inst(inst), Some((Op::Alloca(..), _))) => {
                    Some(Variable::Local(function, inst))
                }
                (_, Some((_, operands))) if matches!(callee, Some(Callee::Pointer)) => operands
                    .get(1)
                    .map(|&handle| Variable::Resources(body.type_of(module, handle))),
                (_, Some((Op::Gep(source), operands))) => {
                    let step = self.layout.offset(module, source, &operands[1..]);
                    let step = step
                        .filter(|it| it.scaled.is_empty())
                        .map(|it| it.constant as u32);
                    pending.push((operands[0], sum(offset, step)));
                    continue;
                }
                (_, Some((op, operands))) => match forwarded(op, &operands) {
                    Some(pointers) => {
                        pending.extend(pointers.into_iter().map(|it| (it, offset)));
                        continue;
                    }
                    None => None,
                },
                (_, None) => module.as_global(pointer).map(Variable::Global),
            };
            cells
                .known
                .extend(variable.map(|variable| Cell(variable, offset)));
            cells.is_complete &= variable.is_some();
        }
        cells
    }
}

//! Which of DXIL's operations each of a table's is meant to be, and the findings where its name,
//! its opcode and its intrinsics disagree about that.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdrs_dispatch::rows::{Node, Operator};

use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, MappingDefinition, Model, Selected};

/// DXIL's operations, indexed by name and by intrinsic.
pub(in crate::backends::dxil) struct Directory<'d> {
    pub(super) dxil: &'d Model,
    /// By DXIL's names and LLVM's, in lower case.
    by_name: FxHashMap<String, &'d Definition>,
    by_intrinsic: FxHashMap<&'d str, (&'d Definition, &'d MappingDefinition)>,
}

impl<'d> Directory<'d> {
    pub(in crate::backends::dxil) fn new(dxil: &'d Model) -> Self {
        let (mut by_name, mut by_intrinsic) = (FxHashMap::default(), FxHashMap::default());
        for op in &dxil.operations {
            for name in op.dxil_name.iter().chain([&op.name]) {
                by_name.entry(name.to_ascii_lowercase()).or_insert(op);
            }
            by_intrinsic.extend(
                op.mappings
                    .iter()
                    .map(|it| (&*it.intrinsic.llvm_name, (op, it))),
            );
        }
        Self {
            dxil,
            by_name,
            by_intrinsic,
        }
    }

    fn named(&self, op: &Definition) -> Option<&'d Definition> {
        self.by_name.get(&op.name.to_ascii_lowercase()).copied()
    }

    /// Identifies `op` without its opcode: by its name, its intrinsics, or a class that one
    /// operation alone has.
    pub(super) fn recognize(&self, op: &Definition) -> Option<&'d Definition> {
        let by_intrinsic = || {
            let mut names = op.mappings.iter().map(|it| &*it.intrinsic.llvm_name);
            names.find_map(|name| Some(self.by_intrinsic.get(name)?.0))
        };
        let by_class = || {
            let alike = self
                .dxil
                .operations
                .iter()
                .filter(|it| it.class == op.class);
            alike.exactly_one().ok()
        };
        self.named(op).or_else(by_intrinsic).or_else(by_class)
    }

    /// The operation that `op` is meant to be. Where its name and opcode disagree, its class tells
    /// which of the two is wrong, so that one mistake gives one finding.
    pub(super) fn identify(
        &self,
        op: &Definition,
        findings: &mut Vec<Finding>,
    ) -> Option<&'d Definition> {
        let by_opcode = self.dxil.operation(op.opcode);
        let Some(named) = self.named(op).filter(|named| named.opcode != op.opcode) else {
            if by_opcode.is_none() {
                let problem = format!(
                    "has opcode {}, which no released DXIL version has",
                    op.opcode
                );
                let help = "correct the opcode, or allow this code for an operation that is newer";
                findings.push(Finding::of(Code::UnknownOpcode, op, problem).help(help));
            }
            return by_opcode;
        };

        let problem = format!(
            "has opcode {}, but in DXIL it is {}",
            op.opcode, named.opcode
        );
        let mut finding = Finding::of(Code::WrongOpcode, op, problem);
        if let Some(owner) = by_opcode {
            finding = finding.note(format!("opcode {} is `{}`", op.opcode, owner.name));
        }
        let misnamed = by_opcode.filter(|owner| owner.class == op.class && named.class != op.class);
        findings.push(match misnamed {
            Some(owner) => (finding.help(format!("rename it `{}`", owner.name)))
                .replacing(op.location.clone(), &owner.name),
            None => with_opcode(finding, op, named.opcode),
        });
        misnamed.or(Some(named))
    }

    /// An intrinsic that DXIL gives to another operation than `specified`, to none, or with other
    /// constants.
    pub(super) fn wrong_mapping(
        &self,
        op: &Definition,
        specified: &Definition,
        mapping: &MappingDefinition,
    ) -> Option<Finding> {
        let name = &mapping.intrinsic.llvm_name;
        let finding = match self.by_intrinsic.get(&**name) {
            Some((owner, _)) if owner.opcode != specified.opcode => {
                let problem = format!("maps `{name}`, which in DXIL is `{}`", owner.name);
                let help = format!("map it from the operation with opcode {}", owner.opcode);
                Finding::of(Code::WrongIntrinsic, op, problem).help(help)
            }
            Some((_, expected)) if selects_otherwise(mapping, expected) => {
                let problem = format!("maps `{mapping}`, but in DXIL that call is `{expected}`");
                Finding::of(Code::WrongSelection, op, problem).help("select the same values")
            }
            Some(_) => return None,
            None => {
                let patterns = self
                    .dxil
                    .expansions
                    .iter()
                    .filter(|it| it.intrinsic.llvm_name == *name);
                let are_calls = patterns.map(|it| is_call_of(specified, &it.row.body));
                // With no pattern, DXIL says nothing of this intrinsic.
                if are_calls.max() != Some(false) {
                    return None;
                }
                let problem =
                    format!("maps `{name}`, which in DXIL takes more than that operation");
                Finding::of(Code::InexactIntrinsic, op, problem)
                    .note(format!("`tdrs explain` shows what `{name}` expands to"))
                    .help("expand the intrinsic, and map what it expands to")
            }
        };
        Some(finding.related(&mapping.location, "in this mapping"))
    }
}

/// Whether `node` does no more than call `op`, and change the type of what it gives.
fn is_call_of(op: &Definition, node: &Node) -> bool {
    let Node::Apply(operator, arguments) = node else {
        return false;
    };
    let is_plain = arguments
        .iter()
        .all(|it| matches!(it, Node::Named(_) | Node::Integer(_)));
    match operator {
        Operator::Operation(name) => is_plain && op.names().contains(name),
        Operator::Intrinsic(name) => {
            is_plain && op.mappings.iter().any(|it| it.intrinsic.llvm_name == *name)
        }
        Operator::Cast(_) | Operator::Parts | Operator::Vector | Operator::Fields => {
            arguments.first().is_some_and(|inner| is_call_of(op, inner))
        }
        _ => false,
    }
}

/// Only constants are compared: a table's intrinsic may take its parameters in another order.
fn selects_otherwise(ours: &MappingDefinition, theirs: &MappingDefinition) -> bool {
    let mut pairs = ours.selection.iter().zip(&theirs.selection);
    ours.selection.len() == theirs.selection.len()
        && pairs.any(|pair| matches!(pair, (Selected::Constant(_, ours), Selected::Constant(_, theirs)) if ours != theirs))
}

/// Proposes `opcode`, also as a quick fix where the def's line spells the present one out.
pub(super) fn with_opcode(finding: Finding, op: &Definition, opcode: u32) -> Finding {
    let finding = finding.help(format!("change the opcode to {opcode}"));
    let (source, start) = (op.location.source(), op.location.range().end);
    let line = source.bytes()[start..]
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let Some(first) = line.iter().position(|&byte| byte == b'<').map(|at| at + 1) else {
        return finding;
    };
    let length = line[first..]
        .iter()
        .take_while(|it| it.is_ascii_digit())
        .count();
    let written = source.location(start + first..start + first + length);
    if written.text() != op.opcode.to_string() || !op.instantiations.is_empty() {
        return finding;
    }
    finding.replacing(written, opcode)
}

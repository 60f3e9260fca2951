//! The rules of the metadata that is no part of a description.

use tdrs_ssa::{Body, Instruction, Metadata, Module, Op, Type, limits};

use super::{Problem, Report, rules as rule};
use crate::{Flags, metadata};

const BRANCH: u64 = 1;
const FLATTEN: u64 = 2;
const FORCE_CASE: u64 = 5;

pub(super) fn check_named(report: &mut Report, module: &Module) {
    for (name, nodes) in &module.named_metadata {
        let span_of = |node| module.node_spans.get(node).copied();
        if name == "llvm.ident" {
            for node in nodes {
                if !matches!(module.items(*node), Some(&[Some(it)]) if is_string(module, it)) {
                    let message = "each node of `!llvm.ident` is one string";
                    report.add(
                        span_of(node).unwrap_or_default(),
                        rule::BITCODE_VALID,
                        message,
                    );
                }
            }
        } else if !metadata::DESCRIBED.contains(&&**name) {
            let span = nodes
                .first()
                .and_then(span_of)
                .unwrap_or(module.triple_span);
            let message = format!("DXIL has no metadata `!{name}`");
            report.add(span, rule::KNOWN_METADATA, message);
        }
    }
}

/// Checks the metadata on one instruction.
pub(super) fn check(
    module: &Module,
    body: &Body,
    instruction: &Instruction,
    flags: Flags,
) -> Result<(), Problem> {
    for &(kind, node) in &module[instruction.attachments] {
        let kind = &module[kind];
        let is_well_formed = match kind {
            "dx.precise" => is_precise(module, body, instruction, node, flags)?,
            "dx.controlflow.hints" => are_hints(module, instruction.op, node)?,
            "llvm.loop" => is_loop(module, node),
            "tbaa" => is_type_tree(module, node),
            "range" => is_range(module, instruction, node),
            "noalias" | "alias.scope" => module.items(node).is_some(),
            _ => {
                return Err((
                    rule::USED_METADATA,
                    format!("DXIL has no `!{kind}` metadata"),
                ));
            }
        };
        if !is_well_formed {
            let message = format!("this `!{kind}` does not have the form that DXIL gives it");
            return Err((rule::WELL_FORMED, message));
        }
    }
    Ok(())
}

fn is_string(module: &Module, metadata: Metadata) -> bool {
    matches!(module[metadata], tdrs_ssa::MetadataKind::String(_))
}

fn integer(module: &Module, item: Option<Metadata>) -> Option<u64> {
    module.unsigned(module.as_constant(item?)?)
}

fn is_precise(
    module: &Module,
    body: &Body,
    instruction: &Instruction,
    node: Metadata,
    flags: Flags,
) -> Result<bool, Problem> {
    let mut types = (instruction.operands().iter()).map(|&it| body.type_of(module, it));
    if !flags.contains(Flags::NATIVE_16_BIT) && types.any(|ty| ty == Type::HALF || ty == Type::I16)
    {
        let message = "an operand of minimum precision cannot be precise";
        return Err((rule::MIN_PRECISION_NOT_PRECISE, message.to_owned()));
    }
    Ok(matches!(module.items(node), Some(&[value]) if integer(module, value) == Some(1)))
}

/// `{itself, name, hints...}` on a terminator.
fn are_hints(module: &Module, op: Op, node: Metadata) -> Result<bool, Problem> {
    let hints = module.items(node).and_then(|items| items.get(2..));
    let hints = || hints.into_iter().flatten().map(|&it| integer(module, it));
    let has = |hint| hints().any(|it| it == Some(hint));
    if has(BRANCH) && has(FLATTEN) {
        let message = "a branch cannot be both kept and flattened";
        return Err((rule::BRANCH_FLATTEN, message.to_owned()));
    }
    if has(FORCE_CASE) && op != Op::Switch {
        let message = "only a `switch` takes the hint `forcecase`";
        return Err((rule::FORCE_CASE_ON_SWITCH, message.to_owned()));
    }
    Ok(op.is_terminator()
        && hints().next().is_some()
        && hints().all(|hint| matches!(hint, Some(BRANCH | FLATTEN | FORCE_CASE))))
}

/// `{itself}`, or that and one hint about unrolling.
fn is_loop(module: &Module, node: Metadata) -> bool {
    let hint = match module.items(node) {
        Some(&[first]) => return first == Some(node),
        Some(&[first, Some(hint)]) if first == Some(node) => module.items(hint),
        _ => None,
    };
    let Some([Some(name), rest @ ..]) = hint else {
        return false;
    };
    match (module.as_string(*name), rest) {
        (Some("llvm.loop.unroll.full" | "llvm.loop.unroll.disable"), []) => true,
        (Some("llvm.loop.unroll.count"), &[count]) => integer(module, count).is_some(),
        _ => false,
    }
}

/// Each node names its parent second, up to a root that is one string.
fn is_type_tree(module: &Module, mut node: Metadata) -> bool {
    for _ in 0..limits::NESTING {
        node = match module.items(node) {
            Some(&[Some(name)]) => return is_string(module, name),
            Some(&[Some(_), Some(parent)]) => parent,
            Some(&[Some(_), Some(parent), last])
                if matches!(integer(module, last), Some(0 | 1)) =>
            {
                parent
            }
            _ => return false,
        };
    }
    false
}

/// On a load or a call: pairs of bounds of its type. The intervals rise, and do not touch.
fn is_range(module: &Module, instruction: &Instruction, node: Metadata) -> bool {
    let bound = |item: &Option<Metadata>| {
        let constant = module.as_constant((*item)?)?;
        (module.signed(constant)).filter(|_| module.constant_type(constant) == instruction.ty)
    };
    let bounds = module.items(node).unwrap_or_default().iter().map(bound);
    matches!(instruction.op, Op::Load(_) | Op::Call(_))
        && match bounds.collect::<Option<Vec<_>>>().as_deref() {
            None | Some([]) => false,
            Some([low, high]) => low != high,
            Some(bounds) => bounds.len() % 2 == 0 && bounds.is_sorted_by(|a, b| a < b),
        }
}

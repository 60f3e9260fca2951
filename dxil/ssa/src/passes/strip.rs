//! Removes what tells a debugger or an optimiser about the code, and does not change what it does.

use crate::{Attachments, Body, Bundles, Call, Inst, MetadataKind, Module, Op};

/// Removes debug records and intrinsics, and all metadata that describes the source.
pub fn strip_debug_info(module: &mut Module) {
    module
        .named_metadata
        .retain(|name, _| !name.starts_with("llvm.dbg."));
    let globals: Vec<_> = module.globals().map(|it| it.0).collect();
    for global in globals {
        module[global].attachments = without_debug_info(module, module[global].attachments);
    }
    module.edit_all(|module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            if matches!(body[inst].op, Op::DebugRecord(..))
                || calls(module, body, inst, &["llvm.dbg."])
            {
                remove_marker(module, body, inst);
            } else {
                body[inst].attachments = without_debug_info(module, body[inst].attachments);
            }
        }
    });
}

/// Removes the names of arguments, blocks and instructions.
pub fn strip_local_names(module: &mut Module) {
    module.edit_all(|_, body| {
        for argument in body.arguments_mut() {
            argument.name = None;
        }
        for block in body.blocks().collect::<Vec<_>>() {
            body.rename_block(block, None);
        }
        for inst in body.all_insts().collect::<Vec<_>>() {
            body[inst].name = None;
        }
    });
}

fn without_debug_info(module: &mut Module, attachments: Attachments) -> Attachments {
    if attachments == Attachments::EMPTY {
        return attachments;
    }
    let mut list = module[attachments].to_vec();
    list.retain(|it| !matches!(module[it.1], MetadataKind::Debug { .. }));
    module.attachments(&list)
}

/// Removes lifetime markers, assumptions, scopes of aliasing and tokens of convergence. Inlining
/// and splitting would have to keep each of them true.
pub fn strip_hints(module: &mut Module) {
    const HINTS: &[&str] = &[
        "llvm.assume",
        "llvm.donothing",
        "llvm.experimental.convergence.",
        "llvm.experimental.noalias.scope.decl",
        "llvm.fake.use",
        "llvm.invariant.",
        "llvm.lifetime.",
        "llvm.sideeffect",
    ];
    module.edit_all(|module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            if calls(module, body, inst, HINTS) {
                remove_marker(module, body, inst);
                continue;
            }
            if let Op::Call(call) = body[inst].op
                && call.has_bundles()
            {
                body.truncate_operands(inst, 1 + body[inst].arguments().len());
                body[inst].op = Op::Call(Call {
                    bundles: Bundles::EMPTY,
                    trailing_operands: 0,
                    ..call
                });
            }
            if body[inst].attachments != Attachments::EMPTY {
                let is_kept = |kind: &str| !matches!(kind, "noalias" | "alias.scope");
                body[inst].attachments = module.filter_attachments(body[inst].attachments, is_kept);
            }
        }
    });
}

/// Removes a call that computes nothing. If it is written with a result, that becomes zero.
fn remove_marker(module: &mut Module, body: &mut Body, inst: Inst) {
    if body.use_count(inst) > 0 {
        body.replace_uses(inst, module.zero(body[inst].ty));
    }
    body.remove(inst);
}

fn calls(module: &Module, body: &Body, inst: Inst, prefixes: &[&str]) -> bool {
    let name = module.callee_name(&body[inst]);
    name.is_some_and(|name| prefixes.iter().any(|it| name.starts_with(it)))
        && !body[inst].op.is_terminator()
}

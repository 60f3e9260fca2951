//! Treats a variable that only entry points use as a local of each, so that it can become values.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Body, Cursor, Global, GlobalKind, Inst, Module, Value};

/// The writable variables that nothing but the code of `entries` can name.
pub(super) fn private_to(module: &Module, entries: &[Global]) -> FxHashSet<Global> {
    let mut statics = FxHashSet::default();
    for (global, data) in module.globals() {
        if let GlobalKind::Variable {
            is_constant: false,
            initializer: Some(_),
        } = data.kind
            && data.linkage.is_local()
            && data.space == 0
        {
            statics.insert(global);
        }
    }
    for (user, _) in module.globals().filter(|it| !entries.contains(&it.0)) {
        module.visit_uses(user, &mut |used| _ = statics.remove(&used));
    }
    // An address inside another constant could not be replaced.
    for body in entries.iter().filter_map(|&it| module[it].body()) {
        let operands = body.all_insts().flat_map(|it| body[it].operands());
        for constant in operands.filter_map(|it| it.as_constant()) {
            if let crate::ConstantKind::Aggregate(_) = module[constant] {
                module.visit_globals(constant, &mut |used| _ = statics.remove(&used));
            }
        }
    }
    statics
}

/// A local that stands for a variable.
pub(super) struct StandIn {
    variable: Global,
    local: Value,
    /// The store of the variable's first value.
    initialization: Inst,
}

pub(super) fn make_local(
    module: &mut Module,
    body: &mut Body,
    statics: &FxHashSet<Global>,
) -> Vec<StandIn> {
    let mut stand_ins = Vec::new();
    let mut locals = FxHashMap::default();
    for user in body.all_insts().collect::<Vec<_>>() {
        for index in 0..body[user].operands().len() {
            if let Some(variable) = module.as_global(body[user].operands()[index])
                && let Some(first_value) = module[variable].initializer()
                && statics.contains(&variable)
            {
                let local = *locals.entry(variable).or_insert_with(|| {
                    let mut cursor = Cursor::at_start(module, body);
                    cursor.span = cursor.module[variable].span;
                    let local = cursor.alloca(cursor.module[variable].ty, None);
                    let initialization = cursor.store(first_value.into(), local, None);
                    stand_ins.push(StandIn {
                        variable,
                        local,
                        initialization,
                    });
                    local
                });
                body.set_operand(user, index, local);
            }
        }
    }
    stand_ins
}

/// Gives back to its variable each local that is still in memory, where a first value costs no code.
pub(super) fn restore_unsplit(module: &mut Module, body: &mut Body, stand_ins: Vec<StandIn>) {
    for stand_in in stand_ins {
        if let Value::Inst(local) = stand_in.local
            && body.block_of(stand_in.initialization).is_some()
        {
            body.remove(stand_in.initialization);
            body.replace(local, module.address(stand_in.variable));
        }
    }
}

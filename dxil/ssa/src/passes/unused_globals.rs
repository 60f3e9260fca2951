//! Removes the variables and functions that nothing needs.

use cranelift_entity::SecondaryMap;

use crate::{Global, GlobalData, Module};

/// Removes each declaration and local definition that no exported definition leads to.
pub fn remove_unused_globals(module: &mut Module) {
    remove_unreached(module, |_, data| {
        !data.linkage.is_local() && is_needed_if_exported(data)
    });
}

/// Metadata may describe a declared variable that no code uses, so only functions are dropped.
fn is_needed_if_exported(data: &GlobalData) -> bool {
    data.function()
        .is_none_or(|function| function.body.is_some())
}

/// Removes every global that those which pass `is_root` do not lead to.
pub fn remove_unreached(module: &mut Module, is_root: impl Fn(Global, &GlobalData) -> bool) {
    let mut is_reached = SecondaryMap::<Global, bool>::new();
    let roots = module
        .globals()
        .filter(|&(global, data)| is_root(global, data));
    let mut pending: Vec<_> = roots.map(|it| it.0).collect();
    while let Some(global) = pending.pop() {
        if !std::mem::replace(&mut is_reached[global], true) {
            module.visit_uses(global, &mut |used| pending.push(used));
        }
    }
    let all = module.globals().map(|it| it.0);
    for global in all.filter(|&it| !is_reached[it]).collect::<Vec<_>>() {
        module.remove_global(global);
    }
}

impl Module {
    /// Tells `visit` each global that the value or the code of `user` names.
    pub fn visit_uses(&self, user: Global, visit: &mut impl FnMut(Global)) {
        if let Some(body) = self[user].body() {
            for inst in body.all_insts() {
                let constants = body[inst]
                    .operands()
                    .iter()
                    .filter_map(|it| it.as_constant());
                constants.for_each(|it| self.visit_globals(it, visit));
            }
        }
        (self[user].constants()).for_each(|it| self.visit_globals(it, visit));
    }
}

//! Turns lowered IR into what DXIL allows: scalars, flat memory, and the language of LLVM 3.7.

mod annotations;
mod instructions;
mod pointers;

use tdrs_ssa::passes::{self, IntegerWidths};
use tdrs_ssa::{Body, Global, Module, Value};

use crate::{Error, Fault};

/// Legalises `entry`, which calls only `dx.op` functions, and removes all that it does not use.
/// `has_16_bits` says whether `i16` has exactly 16 bits, and not just at least so many.
pub(crate) fn legalise(module: &mut Module, entry: Global, has_16_bits: bool) -> Result<(), Error> {
    let widths = IntegerWidths { has_16_bits };
    passes::strip_hints(module);
    module.edit(entry, |module, body| -> Result<(), Error> {
        passes::expand_expressions(module, body);
        passes::expand_copies(module, body);
        passes::split_values(module, body)?;
        passes::tidy(module, body);
        check_variables(module, body)?;
        let has_changed = passes::flatten_memory(module, body, widths)?
            | passes::split_wide_integers(module, body)?
            | passes::widen_integers(module, body, widths)?;
        if has_changed {
            passes::tidy(module, body);
        }
        passes::share_expressions(module, body);
        instructions::replace_newer(module, body);
        pointers::remove_stray_accesses(module, body);
        instructions::define_operands(module, body);
        passes::remove_dead_code(module, body);
        annotations::translate(module, body);
        Ok(())
    })?;
    passes::remove_unreached(module, |global, _| global == entry);
    annotations::translate_globals(module);
    pointers::give_types(module);
    Ok(())
}

/// Refuses a variable that would have to come from outside the shader.
fn check_variables(module: &Module, body: &Body) -> Result<(), Fault> {
    const GROUP_SHARED: u32 = 3;
    let is_foreign = |&global: &Global| match module[global].space {
        _ if module[global].function().is_some() => false,
        0 => module[global].initializer().is_none(),
        space => space != GROUP_SHARED,
    };
    for instruction in body.all_insts().map(|inst| &body[inst]) {
        let globals = instruction.operands().iter();
        if let Some(global) = globals
            .filter_map(|&it: &Value| module.as_global(it))
            .find(is_foreign)
        {
            let name = module.global_name(global);
            let message = format!("`@{name}` has no value, and belongs to no resource");
            let help = "a shader's own variables are static or group-shared";
            return Err(Fault::new(instruction.span, message).with_help(help));
        }
    }
    Ok(())
}

//! Turns lowered IR into what DXIL allows: scalars, flat memory, and the language of LLVM 3.7.

mod annotations;
mod instructions;
mod pointers;

use tdrs_ssa::passes::{self, IntegerWidths};
use tdrs_ssa::{Body, Global, Module, Op, RmwOp};

use crate::{Error, Fault, SHARED_SPACE};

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
        // Splitting and folding bring out the expressions that were inside other constants.
        passes::expand_expressions(module, body);
        check_memory(module, body)?;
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

/// Refuses, in the user's own terms, the uses of memory that DXIL has no form for.
fn check_memory(module: &Module, body: &Body) -> Result<(), Fault> {
    for instruction in body.all_insts().map(|inst| &body[inst]) {
        let refuse = |message: String| Err(Fault::new(instruction.span, message));
        if let Op::AtomicRmw(operator, _) = instruction.op
            && operator > RmwOp::UMin
        {
            return refuse(format!("DXIL has no atomic `{}`", operator.keyword()));
        }
        let operands = instruction
            .operands()
            .iter()
            .skip(instruction.op.call().iter().len());
        for global in operands.filter_map(|&it| module.as_global(it)) {
            let (data, name) = (&module[global], module.global_name(global));
            if data.function().is_some() {
                return refuse(format!(
                    "DXIL has no pointers to functions, such as `@{name}`"
                ));
            }
            if data.space != SHARED_SPACE && (data.space != 0 || data.initializer().is_none()) {
                return refuse(format!(
                    "`@{name}` has no value, and is neither group-shared nor in a resource"
                ));
            }
        }
    }
    Ok(())
}

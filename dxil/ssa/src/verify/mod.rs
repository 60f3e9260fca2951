//! Checks that a module is well formed: its types, its phis, and that each value is defined before
//! it is used.

mod flow;
mod types;

pub(crate) use self::types::check_types;
use crate::error::Result;
use crate::{Body, Error, GlobalData, Inst, Module, Op, Type, Value};

/// The first fault of `module`, if it has any. Passes may assume that it has none.
pub fn verify(module: &Module) -> Result<()> {
    (module.globals()).try_for_each(|(_, global)| verify_global(module, global))
}

/// Checks one variable or function. It needs nothing of the others but their handles.
pub(crate) fn verify_global(module: &Module, global: &GlobalData) -> Result<()> {
    if global
        .initializer()
        .is_some_and(|it| module.constant_type(it) != global.ty)
    {
        let message = "the first value of this variable has another type";
        return Err(Error::new(global.span, message));
    }
    (global.body()).map_or(Ok(()), |body| verify_function(module, global, body))
}

fn verify_function(module: &Module, function: &GlobalData, body: &Body) -> Result<()> {
    let result = module.signature(function.ty).map_or(Type::VOID, |it| it.0);
    for inst in body.all_insts() {
        check_instruction(module, body, inst)?;
        let instruction = &body[inst];
        let fail = |message: String| Err(Error::new(instruction.span, message));
        if instruction.op == Op::Ret {
            let value = instruction.operands().first();
            if value.map_or(Type::VOID, |&it| body.type_of(module, it)) != result {
                let result = module.display_type(result);
                return fail(format!("this function must return `{result}`"));
            }
        }
        let mut globals = instruction
            .operands()
            .iter()
            .filter_map(|&it| module.as_global(it));
        if let Some(removed) = globals.find(|&global| module[global].is_removed()) {
            let name = module.global_name(removed);
            return fail(format!("`@{name}` is used, but was removed"));
        }
    }
    flow::check(function, body)
}

/// Checks the types of one instruction.
pub(crate) fn check_instruction(module: &Module, body: &Body, inst: Inst) -> Result<()> {
    let instruction = &body[inst];
    let operands: &[Value] = instruction.operands();
    check_types(module, body, instruction.op, instruction.ty, operands)
        .map_err(|message| Error::new(instruction.span, message))
}

//! The way from a front end's IR to a container: simplify, lower, legalise, and describe.

mod entry;
mod resources;

use tdrs_dispatch::{Dispatcher, Target};
use tdrs_ssa::{Linkage, Module, Span, passes};

use crate::legalise::legalise;
use crate::{Compiled, Description, Error, Fault, Flags, Lower, compile};

/// Compiles the IR of a front end such as clang, optimised or not. `entry` names the entry point,
/// and may be `None` if the module has only one. `target` is as [`target_of`](crate::target_of)
/// gives it.
///
/// # Errors
/// With all that cannot be lowered, or else with every rule that the shader breaks.
pub fn compile_ir(
    module: Module,
    target: Target,
    entry: Option<&str>,
    dispatcher: &Dispatcher,
) -> Result<Compiled, Error> {
    let function = entry::choose(&module, entry)?;
    let description = entry::describe(&module, function, target)?;
    compile_entry(module, description, dispatcher)
}

/// Compiles the function that `description` names. The resources that the module binds through
/// intrinsics are added to the description.
pub(crate) fn compile_entry(
    mut module: Module,
    mut description: Description,
    dispatcher: &Dispatcher,
) -> Result<Compiled, Error> {
    let missing = || {
        Fault::new(
            Span::default(),
            format!("there is no function `{}`", description.function),
        )
    };
    let entry = module
        .find_global(&description.function)
        .ok_or_else(missing)?;
    for function in module.bodies().map(|it| it.0).collect::<Vec<_>>() {
        module[function].linkage = if function == entry {
            Linkage::External
        } else {
            Linkage::Internal
        };
    }
    passes::simplify(&mut module, &[entry])?;
    debug_assert_eq!(tdrs_ssa::verify(&module), Ok(()));
    let lowered = Lower::new(dispatcher, description.target())
        .scalarize(true)
        .run_simplified(module)?;
    let mut module = lowered.module;
    debug_assert_eq!(tdrs_ssa::verify(&module), Ok(()));
    legalise(
        &mut module,
        entry,
        description.flags.contains(Flags::NATIVE_16_BIT),
    )?;
    resources::declare(&mut module, &lowered.resources, &mut description)?;
    let mut compiled = compile(module, description, dispatcher)?;
    compiled.warnings = lowered.warnings;
    Ok(compiled)
}

//! The way from a legal module to a signed container.

use std::fmt;

use tdrs_dispatch::rows::ContainerRows;
use tdrs_dispatch::{Dispatcher, Target};
use tdrs_ssa::{Dialect, Module, Span, Type, passes};

use crate::check::rules as rule;
use crate::complete::{Code, complete};
use crate::{
    Description, Error, Fault, Flags, check, container, faulty_calls, metadata, target_of,
};

const TRIPLE: &str = "dxil-ms-dx";
const MINIMUM_PRECISION_LAYOUT: &str =
    "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64";
const NATIVE_16_BIT_LAYOUT: &str =
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";

/// A shader that passed every check, with its signed container.
#[derive(Clone)]
pub struct Compiled {
    module: Module,
    description: Description,
    bytes: Vec<u8>,
    pub(crate) warnings: Vec<Fault>,
}

impl Compiled {
    /// The container, which Direct3D 12 loads.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The container, without the rest.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The container's module in DXIL's own syntax, which is that of LLVM 3.7.
    pub fn text(&self) -> String {
        tdrs_ssa::print(&self.module)
    }

    /// What was compiled as written, but may not be what its author meant.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// What an engine needs to bind the shader, with everything filled in.
    pub fn description(&self) -> &Description {
        &self.description
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Compiled");
        fields.field("description", &self.description);
        fields.finish_non_exhaustive()
    }
}

/// Compiles a module whose code is legal DXIL, and whose entry point `description` describes.
/// The module's triple, data layout and DXIL metadata are replaced.
///
/// # Errors
/// With every rule that the module or the description breaks.
pub fn compile(
    mut module: Module,
    description: Description,
    dispatcher: &Dispatcher,
) -> Result<Compiled, Error> {
    tdrs_ssa::verify(&module).map_err(not_bitcode)?;
    let resources = description.resources.iter();
    let symbols: Vec<_> = (resources.map(|it| metadata::symbol_type(&mut module, it))).collect();
    finish(module, description, &symbols, dispatcher)
}

/// Compiles a module that is DXIL already, as [`tdrs_ssa::read`] gives it. Its metadata describes
/// it, except that `target` can give it another shader model.
///
/// # Errors
/// With every rule that the module breaks.
pub fn compile_dxil(
    module: Module,
    target: Option<Target>,
    dispatcher: &Dispatcher,
) -> Result<Compiled, Error> {
    match describe(&module, target) {
        Ok((description, symbols)) => finish(module, description, &symbols, dispatcher),
        Err(fault) if metadata::is_library(&module) => Err(fault.into()),
        // The calls can be checked without a description.
        Err(fault) => {
            let target = target_of(&module, None).ok().flatten();
            let calls = target.map(|target| faulty_calls(&module, dispatcher, target));
            Err(Error::of(fault, calls.unwrap_or_default()))
        }
    }
}

/// Whether `module` is DXIL already, and so is for [`compile_dxil`].
pub fn is_dxil(module: &Module) -> bool {
    module.named_metadata.contains_key(metadata::ENTRY_POINTS)
}

/// Whether `module` is one finished shader, to which the rules of a whole module apply. It is not
/// if it is taken for a `target` of another stage than its own.
pub fn is_whole_shader(module: &Module, target: Option<Target>) -> bool {
    let own = || target_of(module, None).ok().flatten();
    is_dxil(module)
        && module.triple.as_deref() == Some(TRIPLE)
        && !metadata::is_library(module)
        && target.is_none_or(|given| own().is_some_and(|own| own.stage == given.stage))
}

fn finish(
    mut module: Module,
    mut description: Description,
    symbols: &[Type],
    dispatcher: &Dispatcher,
) -> Result<Compiled, Error> {
    let rows = container_rows(dispatcher);
    prepare(&mut module, description.flags)?;
    let code = Code::new(&module, &description, dispatcher);
    complete(&mut description, &code, rows);
    let mut faults = check::module(&description, &code, rows);
    metadata::write(&mut module, &description, symbols);
    faults.extend(faulty_calls(&module, dispatcher, description.target()));
    faults.sort_by_key(|fault| fault.span.start);
    Error::unless_empty(faults)?;

    let bitcode = tdrs_ssa::bitcode::write(&module).map_err(not_bitcode)?;
    Ok(Compiled {
        bytes: container::write(&description, &bitcode, rows),
        module,
        description,
        warnings: Vec::new(),
    })
}

/// Gives the module DXIL's target, and drops what is only for tools.
fn prepare(module: &mut Module, flags: Flags) -> Result<(), Fault> {
    if module.dialect != Dialect::Llvm37 {
        let message = "DXIL has typed pointers such as `float*`, and this module has `ptr`";
        return Err(Fault::new(module.triple_span, message).with_rule(rule::BITCODE_VALID));
    }
    let layout = match flags.contains(Flags::NATIVE_16_BIT) {
        true => NATIVE_16_BIT_LAYOUT,
        false => MINIMUM_PRECISION_LAYOUT,
    };
    module.triple = Some(TRIPLE.to_owned());
    module.data_layout = Some(layout.to_owned());
    module.source_filename = None;
    remove_debug_info(module);
    metadata::remove_annotations(module);
    Ok(())
}

fn remove_debug_info(module: &mut Module) {
    // A debug build also names its values after the source's variables.
    if module.named_metadata.contains_key("llvm.dbg.cu") {
        passes::strip_local_names(module);
    }
    passes::strip_debug_info(module);
    for name in ["llvm.dbg.declare", "llvm.dbg.value"] {
        if let Some(intrinsic) = module.find_global(name) {
            module.remove_global(intrinsic);
        }
    }
}

fn describe(module: &Module, target: Option<Target>) -> Result<(Description, Vec<Type>), Fault> {
    let (mut description, symbols) = metadata::read(module)?;
    if module.triple.as_deref() != Some(TRIPLE) {
        let message = format!("a module with `!dx.entryPoints` needs the triple `{TRIPLE}`");
        return Err(Fault::new(module.triple_span, message).with_rule(rule::TARGET));
    }
    if let Some(Target { version, stage, .. }) = target {
        let own = description.stage();
        if stage != own {
            let message = format!("the target's stage is {stage}, but this module's is {own}");
            return Err(Fault::new(Span::default(), message));
        }
        description.version = version;
    }
    Ok((description, symbols))
}

/// Definitions with no flags or semantics of their own, such as LLVM's, use the built-in ones.
fn container_rows(dispatcher: &Dispatcher) -> &ContainerRows {
    match &dispatcher.tables().container {
        rows if rows.semantics.is_empty() => &crate::dispatcher().tables().container,
        rows => rows,
    }
}

fn not_bitcode(error: tdrs_ssa::Error) -> Fault {
    Fault::new(error.span, error.message).with_rule(rule::BITCODE_VALID)
}

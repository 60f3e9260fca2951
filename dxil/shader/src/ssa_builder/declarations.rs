//! Declares each `dx.op` function once.

use rustc_hash::FxHashMap;
use tdrs_dispatch::{self as dx, Function};
use tdrs_ssa::{Attributes, Constant, Dialect, Global, Module, Span, Type};

use super::types::{dispatch_type, ir_type, ir_types};
use crate::Fault;

/// The `dx.op` functions that have been called so far, by name.
#[derive(Default)]
pub(super) struct Declarations(FxHashMap<String, Declared>);

struct Declared {
    /// With the attributes that hold for every operation that has called it.
    function: Function,
    /// The attributes that those were last merged with. Merging them again would change nothing.
    last_merged: Vec<dx::Attribute>,
    global: Global,
    address: Constant,
    first_call: Span,
}

impl Declarations {
    /// The address and the signature of `function`, for a call at `span`.
    pub(super) fn get(
        &mut self,
        module: &mut Module,
        function: &Function,
        span: Span,
    ) -> Result<(Constant, Type), Fault> {
        let Some(known) = self.0.get_mut(&function.name) else {
            let global = declare(module, function, span)?;
            let address = module.address(global);
            let declared = Declared {
                function: function.clone(),
                last_merged: Vec::new(),
                global,
                address,
                first_call: span,
            };
            self.0.insert(function.name.clone(), declared);
            return Ok((address, module[global].ty));
        };
        let first = &known.function;
        if first.result != function.result || first.parameters != function.parameters {
            let note = "this call gives that function another signature";
            let help = "operations of one class must agree: `tdrs check` shows those that do not";
            let fault = needs(function, span).with_note(known.first_call, note);
            return Err(fault.with_help(help));
        }
        if first.attributes != function.attributes && known.last_merged != function.attributes {
            known.function.merge_attributes(function);
            known.last_merged.clone_from(&function.attributes);
            module[known.global].attributes = attributes(module, &known.function);
        }
        Ok((known.address, module[known.global].ty))
    }
}

pub(super) fn signature(module: &mut Module, function: &Function) -> Type {
    let result = ir_type(module, &function.result);
    let parameters = ir_types(module, &function.parameters);
    module.function_type(result, &parameters)
}

/// Fails where the module has that function, or one of its structs, in another form.
fn declare(module: &mut Module, function: &Function, span: Span) -> Result<Global, Fault> {
    for wanted in [&function.result].into_iter().chain(&function.parameters) {
        let found = ir_type(module, wanted);
        if matches!(wanted, dx::Type::Named(..)) && dispatch_type(module, found) != *wanted {
            let (name, fields) = (&function.name, dx::Type::Struct(wanted.fields().to_vec()));
            let message = format!("`{name}` needs `{wanted}` to be `{fields}`");
            return Err(Fault::new(span, message).with_help("the module defines it otherwise"));
        }
    }
    let (signature, attributes) = (signature(module, function), attributes(module, function));
    let global = module.declare(&function.name, signature, attributes);
    if std::mem::take(&mut module[global].is_implicit) {
        (module[global].ty, module[global].attributes) = (signature, attributes);
    } else if module[global].ty != signature {
        let note = "the module declares it otherwise";
        return Err(needs(function, span).with_note(module[global].span, note));
    }
    Ok(global)
}

fn attributes(module: &mut Module, function: &Function) -> Attributes {
    let spell = |attribute: &dx::Attribute| match module.dialect {
        Dialect::Current => attribute.to_string(),
        Dialect::Llvm37 => attribute.dxil_spelling().to_owned(),
    };
    let spellings: Vec<_> = function.attributes.iter().map(spell).collect();
    module.function_attributes(&spellings.iter().map(String::as_str).collect::<Vec<_>>())
}

fn needs(function: &Function, span: Span) -> Fault {
    let parameters: Vec<_> = function
        .parameters
        .iter()
        .map(|it| it.to_string())
        .collect();
    let (result, name, parameters) = (&function.result, &function.name, parameters.join(", "));
    let message = format!("this call needs `{result} @{name}({parameters})`");
    Fault::new(span, message)
}

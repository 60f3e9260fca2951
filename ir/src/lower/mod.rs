//! Lowers every call in a module, and keeps its declarations in step.

mod builder;
mod declarations;
mod report;
mod structs;
mod types;

use std::collections::HashMap;

use tdparse::{Diagnostic, Source};
use tdrs_emitter::dispatch::{Dispatcher, Target, Type};

use crate::edit::Edits;
use crate::read::{Call, Definition, Module, Name};
use builder::{Locals, TextBuilder, Value};
use declarations::Declarations;
pub use report::Error;
use report::Site;

/// The intrinsics that compute nothing, and so need no operation: they only mark a place or a fact.
const MARKERS: &[&str] = &[
    "llvm.assume",
    "llvm.codeview.annotation",
    "llvm.dbg",
    "llvm.donothing",
    "llvm.experimental.convergence",
    "llvm.experimental.noalias.scope.decl",
    "llvm.fake.use",
    "llvm.invariant",
    "llvm.lifetime",
    "llvm.sideeffect",
    "llvm.var.annotation",
];

/// How to lower a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lowering<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
    scalarize: bool,
}

impl<'a> Lowering<'a> {
    /// Lowers by the tables of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        Self {
            dispatcher,
            target: None,
            scalarize: false,
        }
    }

    /// Lowers for `target`. With `None`, the module's triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// Whether a call on vectors is split into lanes, rather than refused.
    pub fn scalarize(self, scalarize: bool) -> Self {
        Self { scalarize, ..self }
    }

    /// The text of the module `source`, with its calls lowered.
    pub fn run(self, source: &Source) -> Result<Vec<u8>, Error> {
        let module = Module::read(source.bytes())
            .map_err(|error| Diagnostic::error(error.message, source.location(error.span)))?;
        let target = match (self.target, &module.triple) {
            (Some(target), _) => target,
            (None, Some((triple, span))) => Target::from_triple(triple)
                .map_err(|why| report::bad_triple(why, source.location(span.clone())))?,
            (None, None) => return Err(Error::NoTriple),
        };
        let mut pass = Pass {
            options: self,
            target,
            source,
            module: &module,
            edits: Edits::new(source.bytes()),
            declarations: Declarations::new(&module),
            lowered: HashMap::new(),
        };
        let functions = module.definitions.iter();
        let errors: Vec<_> = functions
            .flat_map(|function| pass.function(function))
            .collect();
        if errors.is_empty() {
            Ok(pass.finish())
        } else {
            Err(Error::Source(errors))
        }
    }
}

/// One run over one module.
struct Pass<'a> {
    options: Lowering<'a>,
    target: Target,
    source: &'a Source,
    module: &'a Module,
    edits: Edits<'a>,
    declarations: Declarations<'a>,
    /// How many calls of each intrinsic have been replaced.
    lowered: HashMap<&'a Name, usize>,
}

impl<'a> Pass<'a> {
    fn function(&mut self, function: &'a Definition) -> Vec<Diagnostic> {
        let mut locals = Locals::new(&function.body);
        let calls = function.body.calls.iter();
        let results = calls.map(|call| self.call(function, call, &mut locals));
        results.filter_map(Result::err).collect()
    }

    fn call(
        &mut self,
        function: &'a Definition,
        call: &'a Call,
        locals: &mut Locals<'a>,
    ) -> Result<(), Diagnostic> {
        let site = Site {
            source: self.source,
            function,
            call,
        };
        let dispatcher = self.options.dispatcher;
        let Some(intrinsic) = dispatcher.intrinsic(call.callee.text()) else {
            return match is_marker(call.callee.text()) {
                true => Ok(()),
                false => Err(site.unmapped(dispatcher)),
            };
        };
        let result = types::convert(&call.result, self.module);
        let arguments = call.arguments.iter().map(|(ty, operand)| Value {
            ty: types::convert(ty, self.module),
            operand: operand.clone(),
        });
        let arguments: Vec<Value> = arguments.collect();

        let mut builder = TextBuilder::new(call, locals);
        let value = if self.options.scalarize {
            intrinsic.lower_scalarized(&mut builder, self.target, &arguments, &result)
        } else {
            intrinsic.lower(&mut builder, self.target, &arguments, &result)
        };
        let value = value.map_err(|error| site.refused(&error, self.options.scalarize))?;
        if let Some(callee) = builder.callee() {
            self.declarations.add(intrinsic.operation(), callee, site)?;
        }
        if value.ty != result {
            self.adapt_uses(site, &mut builder, &value, &result);
        }
        self.edits.replace(call.span.clone(), &builder.finish());
        *self.lowered.entry(&call.callee).or_default() += 1;
        Ok(())
    }

    /// Suits the uses of a call that returned the struct `old` to `value`, a named struct.
    fn adapt_uses(&mut self, site: Site<'_>, builder: &mut TextBuilder, value: &Value, old: &Type) {
        let name = site.call.name.as_ref();
        match name.and_then(|name| structs::retypable_uses(&site.function.body, name)) {
            Some(spans) => {
                for span in spans {
                    self.edits.replace(span, &[value.ty.to_string()]);
                }
            }
            None => structs::rebuild(builder, value, old),
        }
    }

    fn finish(mut self) -> Vec<u8> {
        for declaration in &self.module.declarations {
            let name = &declaration.name;
            let calls = self.lowered.get(name).copied().unwrap_or(0);
            let is_unused = self.module.mentions.get(name) == Some(&(calls + 1));
            if is_unused && self.options.dispatcher.intrinsic(name.text()).is_some() {
                self.edits.remove(&declaration.span, &declaration.gap);
            }
        }
        self.declarations.write(&mut self.edits);
        self.edits.apply()
    }
}

fn is_marker(callee: &str) -> bool {
    let mut rests = MARKERS
        .iter()
        .filter_map(|marker| callee.strip_prefix(marker));
    rests.any(|rest| rest.is_empty() || rest.starts_with('.'))
}

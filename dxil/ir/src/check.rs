//! Checks the `dx.op` calls that a module already has.

use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Source};
use tdrs_emitter::dispatch::{Dispatcher, Fact, Resource, Target};

use crate::error::{Error, at_instruction};
use crate::read::{
    Definition, Instruction, Kind, Layout, Lexed, Module, Name, Opcode, Operand, SyntaxError, Typed,
};
use crate::shader::{self, CallGraph, Setting, constant_fact, dxil_type, is_status};

/// The functions whose argument is a resource's global, loaded.
const FROM_GLOBAL: &str = "dx.op.createHandleForLib";

/// A call that DXIL forbids.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Violation {
    /// The first rule that it breaks, by the name that DXIL's validator has for it.
    pub code: String,
    /// Where it is, and what would be allowed.
    pub diagnostic: Diagnostic,
}

/// How to check a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
}

impl<'a> Check<'a> {
    /// The code of a read of a dimension that its resource lacks. The others are the dispatcher's.
    pub const UNDEFINED_DIMENSION: &'static str = "Instr.UndefResultForGetDimension";

    /// Checks by the rules of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        let target = None;
        Self { dispatcher, target }
    }

    /// Checks for `target`. With `None`, the module's metadata or its triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// The faulty `dx.op` calls of the module `source`, in order.
    pub fn run(self, source: &Source) -> Result<Vec<Violation>, Error> {
        let syntax = |error: SyntaxError| error.in_source(source);
        let lexed = Lexed::new(source.bytes()).map_err(syntax)?;
        let module = Module::read(&lexed).map_err(syntax)?;
        let target = shader::target(self.target, &module, source)?;
        let settings = shader::settings(&module, &CallGraph::new(&module), target);
        self.violations(source, &module, &settings)
    }

    /// `settings` has, for each function, its own and then those of its callers.
    pub(crate) fn violations(
        self,
        source: &Source,
        module: &Module<'_>,
        settings: &[Vec<Setting>],
    ) -> Result<Vec<Violation>, Error> {
        let layout = Layout::new(module);
        let globals = shader::declared_resources(module);
        let globals = globals.filter_map(|(global, resource)| Some((global?, resource)));
        let globals = globals.collect();

        let mut faults = Vec::new();
        for (function, settings) in module.definitions.iter().zip(settings) {
            let checker = Checker {
                dispatcher: self.dispatcher,
                source,
                module,
                layout: &layout,
                globals: &globals,
                function,
                settings,
                facts: FxHashMap::default(),
            };
            faults.extend(checker.run().map_err(|error| error.in_source(source))?);
        }
        Ok(faults)
    }
}

/// The check of one function.
struct Checker<'c, 'a> {
    dispatcher: &'c Dispatcher,
    source: &'c Source,
    module: &'c Module<'a>,
    layout: &'c Layout,
    globals: &'c FxHashMap<Name, Resource>,
    function: &'c Definition<'a>,
    settings: &'c [Setting],
    /// What is known of the results of the `dx.op` calls so far.
    facts: FxHashMap<Name, Fact>,
}

impl<'a> Checker<'_, 'a> {
    fn run(mut self) -> Result<Vec<Violation>, SyntaxError> {
        let body = &self.function.body;
        let mut faults = Vec::new();
        for position in body.in_dominance_order() {
            let callee = body.instructions[position].callee;
            let callee = callee.map_or("", |name| self.module.names.text(name));
            if callee.starts_with("dx.op.") {
                faults.extend(self.call(position, callee)?.map(|fault| (position, fault)));
            }
        }
        faults.sort_by_key(|(position, _)| *position);
        Ok(faults.into_iter().map(|(_, fault)| fault).collect())
    }

    fn call(&mut self, position: usize, callee: &str) -> Result<Option<Violation>, SyntaxError> {
        let instruction = &self.function.body.instructions[position];
        let call = instruction.call()?;
        let arguments = call.arguments.iter().map(|argument| {
            let ty = dxil_type(&argument.ty, self.module, self.layout);
            let fact = match argument.operand.local() {
                None => constant_fact(argument.operand, &ty),
                Some(_) if callee.starts_with(FROM_GLOBAL) => self.loaded_global(argument.operand),
                Some(name) => self.local_fact(name, argument.operand),
            };
            (ty, fact)
        });
        let arguments: Vec<_> = arguments.collect();
        let result = dxil_type(&call.result, self.module, self.layout);

        let shader = &self.settings[0].shader;
        let outcome = self.dispatcher.outcome(Some(shader), &arguments);
        (self.facts).extend(instruction.name.map(|name| (name, outcome)));
        for setting in self.settings {
            let (target, shader) = (setting.target, Some(&*setting.shader));
            if let Err(error) = (self.dispatcher).check(target, shader, callee, &arguments, &result)
            {
                return Ok(Some(Violation {
                    code: error.code().to_owned(),
                    diagnostic: setting.explain(self.fault(instruction, &error), self.module),
                }));
            }
        }
        Ok(match &arguments[..] {
            [(_, Fact::Integer(opcode)), (_, Fact::Handle(resource)), ..]
                if self.dispatcher.reads_dimensions(*opcode) =>
            {
                self.missing_dimension(position, resource)
            }
            _ => None,
        })
    }

    fn fault(&self, instruction: &Instruction<'a>, cause: impl std::fmt::Display) -> Diagnostic {
        at_instruction(self.source, self.module, self.function, instruction, cause)
    }

    fn local_fact(&self, name: Name, operand: Operand<'a>) -> Fact {
        let status = || {
            let definition = self.function.body.definition(operand)?;
            let (whole, index) = field_read(definition)?;
            is_status(&dxil_type(&whole.ty, self.module, self.layout), index)
                .then_some(Fact::Status)
        };
        let known = self.facts.get(&name).cloned();
        known.or_else(status).unwrap_or(Fact::Computed)
    }

    /// The resource whose global, or an element of it, `operand` was loaded from.
    fn loaded_global(&self, operand: Operand<'a>) -> Fact {
        let body = &self.function.body;
        let resource = || {
            let load = body.definition(operand)?;
            let [pointer] = load.typed_operands().ok()?;
            let address = body.definition(pointer.operand).map(|gep| gep.operands);
            let mut globals = address.unwrap_or(pointer.operand.0).mentions(Kind::Global);
            self.globals.get(&globals.next()?).copied()
        };
        match (resource(), &self.settings[0].shader.resources) {
            (Some(resource), _) => Fact::Handle(resource),
            (None, Some(_)) => Fact::Computed,
            (None, None) => Fact::Variable,
        }
    }

    /// A fault of the call at `position`, if a dimension is read from it that `resource` lacks.
    fn missing_dimension(&self, position: usize, resource: &Resource) -> Option<Violation> {
        let body = &self.function.body;
        let users = body.users(position).map(|user| &body.instructions[user]);
        let mut reads = users.filter_map(|user| Some((user, field_read(user)?.1)));
        let (user, field) = reads.find(|&(_, field)| !resource.has_dimension(field))?;
        let cause = format!("a {:?} has no dimension {field}", resource.kind);
        let fault = self.fault(&body.instructions[position], cause);
        let read = self.source.location(user.tokens.span());
        Some(Violation {
            code: Check::UNDEFINED_DIMENSION.to_owned(),
            diagnostic: fault.with_related(read, "it is read here"),
        })
    }
}

/// The struct that `instruction` reads a field of, and that field's position.
fn field_read<'a>(instruction: &Instruction<'a>) -> Option<(Typed<'a>, u32)> {
    (instruction.opcode == Opcode::Extract).then_some(())?;
    let [whole] = instruction.typed_operands().ok()?;
    Some((whole, *instruction.literal_indices()?.first()?))
}

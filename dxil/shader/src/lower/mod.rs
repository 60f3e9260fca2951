//! Replaces intrinsics, handles and pointers into resources by `dx.op` calls.

mod callee;
mod calls;
mod function;
mod leftovers;
mod plain_types;
mod problem;
mod resources;
mod sweep;

use tdrs_dispatch::{Dispatcher, Target, Vectors};
use tdrs_ssa::{Global, Layout, Module};

use self::callee::Callees;
use self::function::FunctionPass;
use self::leftovers::Leftovers;
use self::plain_types::PlainTypes;
use self::problem::Failures;
pub(crate) use self::resources::Bound;
use self::resources::{Bindings, ConstantBuffers, NonUniform, Origins};
use crate::check::calls::faulty_calls;
use crate::settings::{Settings, set_target};
use crate::ssa_builder::BuilderState;
use crate::{Error, Fault};

/// How to lower a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lower<'a> {
    dispatcher: &'a Dispatcher,
    target: Target,
    scalarize: bool,
    keep_unmapped: bool,
    checks_calls: bool,
}

/// A module in which `dx.op` calls have replaced the intrinsics.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lowered {
    /// The module, still in its own version of LLVM IR.
    pub module: Module,
    /// What was lowered as written, but may not be what its author meant.
    pub warnings: Vec<Fault>,
    pub(crate) resources: Vec<Bound>,
}

impl<'a> Lower<'a> {
    /// Lowers for `target`, by the tables of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher, target: Target) -> Self {
        Self {
            dispatcher,
            target,
            scalarize: false,
            keep_unmapped: false,
            checks_calls: true,
        }
    }

    /// Whether calls and arithmetic on vectors are split into lanes.
    pub fn scalarize(self, scalarize: bool) -> Self {
        Self { scalarize, ..self }
    }

    /// Whether a call of an unknown intrinsic stays as it is, rather than being refused.
    pub fn keep_unmapped(self, keep_unmapped: bool) -> Self {
        Self {
            keep_unmapped,
            ..self
        }
    }

    /// Lowers `module`. If that needs simpler code, as unoptimised IR does, it starts again from the
    /// copy that `original` gives, and simplifies that first. So the usual case keeps no copy.
    pub fn run(
        self,
        module: Module,
        original: impl FnOnce() -> Result<Module, Error>,
    ) -> Result<Lowered, Error> {
        // Split first, so that lanes pass straight between arithmetic and calls.
        let split = |mut module| {
            if self.scalarize {
                tdrs_ssa::passes::scalarize(&mut module);
            }
            module
        };
        let mut lowered = match self.attempt(split(module), false) {
            Err(first) if first.may_be_cured() => {
                let mut module = original()?;
                let entries = leftovers::entry_points(&module);
                tdrs_ssa::passes::simplify(&mut module, &entries)?;
                first.settled_by(self.attempt(split(module), true))?
            }
            outcome => outcome?,
        };
        set_target(&mut lowered.module, self.target);
        Ok(lowered)
    }

    /// Lowers a module that has been simplified, for a caller that checks all its calls later.
    /// Arithmetic on vectors stays whole.
    pub(crate) fn run_simplified(self, module: Module) -> Result<Lowered, Error> {
        Ok(Self {
            checks_calls: false,
            ..self
        }
        .attempt(module, true)?)
    }

    fn attempt(self, mut module: Module, is_simplified: bool) -> Result<Lowered, Failures> {
        let mut leftovers = Leftovers::new(&module);
        leftovers::remove_unreachable_code(&mut module);
        let settings = Settings::new(&module, self.target);
        let is_operation = |(global, _)| module.global_name(global).starts_with("dx.op.");
        let needs_check =
            self.checks_calls && (settings.has_callers() || module.globals().any(is_operation));

        let mut program = Program::new(self, &module, is_simplified);
        let (mut state, mut failures) = (BuilderState::default(), Failures::default());
        let functions: Vec<Global> = module.bodies().map(|(function, _)| function).collect();
        let mut plain_types =
            (program.has_resources()).then(|| PlainTypes::new(&mut module, &program.layout));
        // All the work on one function is done together, while it is in the processor's cache.
        for function in functions {
            module.edit(function, |module, body| {
                let mut problems =
                    resources::branch_on_owners(module, body, function, &mut program);
                if problems.is_empty() {
                    let setting = settings.own(function);
                    problems =
                        FunctionPass::new(&program, function, setting, module, body, &mut state)
                            .run();
                }
                if !problems.is_empty() {
                    return failures.add(&program, module, body, function, problems);
                }
                body.compact();
                if let Some(plain_types) = &mut plain_types {
                    plain_types.replace_in(module, body);
                }
            });
            leftovers.note_lowered(&module, function);
        }
        if !failures.is_empty() {
            return Err(failures);
        }

        leftovers.remove(&mut module, &program);
        let warnings = program.bindings.warnings(&module);
        if let Some(plain_types) = &mut plain_types {
            plain_types.replace_in_declarations(&mut module);
        }
        if needs_check {
            failures.add_incurable(faulty_calls(&module, self.dispatcher, self.target));
        }
        match failures.is_empty() {
            true => Ok(Lowered {
                module,
                warnings,
                resources: program.bindings.into_list(),
            }),
            false => Err(failures),
        }
    }

    fn vectors(self) -> Vectors {
        match self.scalarize {
            true => Vectors::Split,
            false => Vectors::Keep,
        }
    }
}

/// What is known of the whole module before any function is lowered.
struct Program<'a> {
    options: Lower<'a>,
    is_simplified: bool,
    layout: Layout,
    callees: Callees,
    constants: ConstantBuffers,
    bindings: Bindings,
    origins: Origins,
    non_uniform: NonUniform,
}

impl<'a> Program<'a> {
    fn new(options: Lower<'a>, module: &Module, is_simplified: bool) -> Self {
        let layout = Layout::of(module);
        let callees = Callees::new(module, options.dispatcher);
        let mut program = Self {
            options,
            is_simplified,
            constants: ConstantBuffers::read(module, &layout),
            bindings: Bindings::read(module, &layout, &callees),
            origins: Origins::default(),
            non_uniform: NonUniform::default(),
            layout,
            callees,
        };
        if program.has_resources() {
            program.origins = Origins::find(module, &program);
            program.non_uniform = NonUniform::find(module, &program);
            program.bindings.give_counters(program.origins.counted());
        }
        program
    }

    fn has_resources(&self) -> bool {
        !self.bindings.is_empty() || !self.constants.is_empty()
    }
}

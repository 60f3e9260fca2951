//! Lowers every function of a module, and keeps its declarations in step.

mod callee;
mod calls;
mod declarations;
mod division;
mod function;
mod leftovers;
mod report;
mod resources;
mod share;
mod text;

use tdparse::Source;
use tdrs_emitter::dispatch::{Dispatcher, Target, Type, Vectors};

use crate::read::{self, Definition, Layout, Lexed, Module, SyntaxError};
use crate::shader::{self, CallGraph, dxil_type};
use crate::{Check, Error};
use callee::Callees;
use resources::{Bindings, ConstantBuffers, Origins};
use share::Share;

/// How to lower a module.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Lowering<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
    scalarize: bool,
    keep_unmapped: bool,
}

impl<'a> Lowering<'a> {
    /// Lowers by the tables of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        Self {
            dispatcher,
            target: None,
            scalarize: false,
            keep_unmapped: false,
        }
    }

    /// Lowers for `target`. With `None`, the module's metadata or its triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// Whether a call on vectors is split into lanes, rather than kept whole or refused. An `fdiv`
    /// of vectors that may use a reciprocal is split with them.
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

    /// The text of the module `source`, with its calls and its use of resources lowered.
    pub fn run(self, source: &Source) -> Result<Vec<u8>, Error> {
        let syntax = |error: SyntaxError| error.in_source(source);
        let lexed = Lexed::new(source.bytes()).map_err(syntax)?;
        let module = Module::read(&lexed).map_err(syntax)?;
        let target = shader::target(self.target, &module, source)?;
        let calls = CallGraph::new(&module);
        let settings = shader::settings(&module, &calls, target);
        let is_live = leftovers::live_functions(&module, &calls);
        let program = Program::new(self, source, &module, is_live);

        let Share {
            mut edits,
            declarations,
            mentioned,
            mut errors,
        } = Share::whole(&program, &settings);
        let is_operation = |name| module.names.text(name).starts_with("dx.op.");
        if module.declarations.iter().any(|it| is_operation(it.name)) {
            let violations = Check::new(self.dispatcher).violations(source, &module, &settings)?;
            errors.extend(violations.into_iter().map(|it| it.diagnostic));
        }
        if !errors.is_empty() {
            return Err(Error::Source(errors));
        }
        leftovers::remove(&program, mentioned, &mut edits);
        declarations.write(&program, &mut edits);
        Ok(edits.apply())
    }

    fn vectors(self) -> Vectors {
        match self.scalarize {
            true => Vectors::Split,
            false => Vectors::Keep,
        }
    }
}

/// What is known of the whole module before any function is lowered.
struct Program<'p, 'a> {
    options: Lowering<'p>,
    source: &'p Source,
    module: &'p Module<'a>,
    layout: Layout,
    /// For each definition, whether it stays.
    is_live: Vec<bool>,
    callees: Callees,
    constants: ConstantBuffers,
    bindings: Bindings,
    origins: Origins,
}

impl<'p, 'a> Program<'p, 'a> {
    fn new(
        options: Lowering<'p>,
        source: &'p Source,
        module: &'p Module<'a>,
        is_live: Vec<bool>,
    ) -> Self {
        let layout = Layout::new(module);
        let mut program = Self {
            options,
            source,
            module,
            is_live,
            callees: Callees::new(module, options.dispatcher),
            constants: ConstantBuffers::read(module, &layout),
            bindings: Bindings::default(),
            origins: Origins::default(),
            layout,
        };
        program.bindings = Bindings::read(&program);
        resources::follow_handles(&mut program);
        program
    }

    /// The functions that stay, each after its position in the module.
    fn live_functions(&self) -> impl Iterator<Item = (usize, &'p Definition<'a>)> {
        let functions = self.module.definitions.iter().enumerate();
        functions.filter(|&(position, _)| self.is_live[position])
    }

    fn ty(&self, ty: &read::Type) -> Type {
        dxil_type(ty, self.module, &self.layout)
    }
}

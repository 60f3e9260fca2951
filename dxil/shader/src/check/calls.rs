//! Checks each `dx.op` call of a module by the dispatcher's rules.

use rustc_hash::FxHashMap;
use tdrs_dispatch::{Dispatcher, Fact, Resource, Target};
use tdrs_ssa::{Body, Global, Inst, Module, Op, Span, Value};

use crate::Fault;
use crate::settings::{Setting, Settings, declared_resources};
use crate::ssa_builder::{constant_fact, dispatch_type, is_status};
use crate::walk::in_dominance_order;

/// The rule against reading a dimension that a resource lacks. The others are the dispatcher's.
pub const UNDEFINED_DIMENSION: &str = "Instr.UndefResultForGetDimension";

/// The functions whose argument is loaded from a resource's global.
const FROM_GLOBAL: &str = "dx.op.createHandleForLib";

/// The first rule that each faulty `dx.op` call breaks. The facts about stages, signatures and
/// resources come from the module's metadata, or else from clang's attributes.
pub fn faulty_calls(module: &Module, dispatcher: &Dispatcher, target: Target) -> Vec<Fault> {
    let settings = &Settings::new(module, target);
    let declared = declared_resources(module);
    let globals = &declared
        .filter_map(|(it, resource)| Some((it?, resource)))
        .collect();
    let check = |(function, body)| {
        let checker = Checker {
            dispatcher,
            module,
            globals,
            settings,
            function,
            body,
            facts: FxHashMap::default(),
        };
        checker.run()
    };
    module.bodies().flat_map(check).collect()
}

/// The check of one function.
struct Checker<'a> {
    dispatcher: &'a Dispatcher,
    module: &'a Module,
    /// The resource that each of a library's globals stands for.
    globals: &'a FxHashMap<Global, Resource>,
    settings: &'a Settings,
    function: Global,
    body: &'a Body,
    /// What is known of the results of the `dx.op` calls so far.
    facts: FxHashMap<Value, Fact>,
}

impl Checker<'_> {
    fn run(mut self) -> Vec<Fault> {
        let name = self.module.global_name(self.function);
        let order = in_dominance_order(self.body).0.into_iter();
        let faults = order.filter_map(|inst| Some(self.call(inst)?.in_function(name)));
        let mut faults: Vec<_> = faults.collect();
        faults.sort_by_key(|fault| fault.span);
        faults
    }

    fn call(&mut self, inst: Inst) -> Option<Fault> {
        let (module, call) = (self.module, &self.body[inst]);
        let callee = (module.callee_name(call)).filter(|name| name.starts_with("dx.op."))?;
        let arguments = call.arguments().iter().map(|&argument| {
            let ty = dispatch_type(module, self.body.type_of(module, argument));
            (ty, self.fact(argument, callee))
        });
        let arguments: Vec<_> = arguments.collect();
        let result = dispatch_type(module, call.ty);

        let shader = &self.settings.own(self.function).shader;
        let outcome = self.dispatcher.outcome(Some(shader), &arguments);
        self.facts.insert(inst.into(), outcome);
        for setting in self.settings.all(self.function) {
            let (target, shader) = (setting.target, Some(&*setting.shader));
            if let Err(error) = (self.dispatcher).check(target, shader, callee, &arguments, &result)
            {
                let fault = Fault::new(call.span, error.to_string());
                return Some(self.explain(fault.with_rule(error.code().to_owned()), setting));
            }
        }
        match &arguments[..] {
            [(_, Fact::Integer(opcode)), (_, Fact::Handle(resource)), ..]
                if self.dispatcher.reads_dimensions(*opcode) =>
            {
                self.missing_dimension(inst, resource)
            }
            _ => None,
        }
    }

    /// Says why the function has `setting`, where that is not its own.
    fn explain(&self, fault: Fault, setting: &Setting) -> Fault {
        let Some(caller) = setting.caller else {
            return fault;
        };
        let (caller, stage) = (self.module.global_name(caller), setting.target.stage);
        let note = format!("the {stage} shader `{caller}` calls this function");
        fault.with_note(Span::default(), note)
    }

    fn fact(&self, argument: Value, callee: &str) -> Fact {
        match argument {
            Value::Constant(constant) => constant_fact(self.module, constant),
            _ if callee.starts_with(FROM_GLOBAL) => {
                let declared = &self.settings.own(self.function).shader.resources;
                match (self.loaded_resource(argument), declared) {
                    (Some(resource), _) => Fact::Handle(resource),
                    (None, Some(_)) => Fact::Computed,
                    (None, None) => Fact::Variable,
                }
            }
            _ if is_status(self.module, self.body, argument) => Fact::Status,
            _ => self.facts.get(&argument).cloned().unwrap_or(Fact::Computed),
        }
    }

    /// The resource whose global, or an element of it, `value` was loaded from.
    fn loaded_resource(&self, value: Value) -> Option<Resource> {
        let mut pointer = *self.body.producer(value)?.operands().first()?;
        if let Some(element) = self.body.producer(pointer) {
            pointer = *element.operands().first()?;
        }
        let mut resource = None;
        self.module
            .visit_globals(pointer.as_constant()?, &mut |it| {
                resource = resource.or(self.globals.get(&it).copied());
            });
        resource
    }

    /// A fault of `call`, if a dimension is read from its result that `resource` lacks.
    fn missing_dimension(&self, call: Inst, resource: &Resource) -> Option<Fault> {
        let users = self.body.users(call).into_iter().map(|it| &self.body[it]);
        let mut reads = users.filter(|user| user.op == Op::ExtractValue);
        reads.find_map(|read| {
            let field = self.module.unsigned(*read.operands().get(1)?)? as u32;
            (!resource.has_dimension(field)).then(|| {
                let message = format!("a {:?} has no dimension {field}", resource.kind);
                let fault = Fault::new(self.body[call].span, message);
                (fault.with_rule(UNDEFINED_DIMENSION)).with_note(read.span, "it is read here")
            })
        })
    }
}

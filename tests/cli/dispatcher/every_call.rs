//! A program that builds every operation in every overload, for every version and stage.
//!
//! It prints one module for each target. Each has the same calls, and marks those that the
//! dispatcher refuses there.

use generated::*;

/// A value as it is spelt. A call's value is the whole call.
#[derive(Clone)]
struct Value(Type, String, Fact);

#[derive(Default)]
struct Text {
    callee: Option<Function>,
}

impl Builder for Text {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.0.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        Value(ty.clone(), value.to_string(), Fact::Integer(value))
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        let spelt = arguments.iter().map(|it| format!("{} {}", it.0.dxil_spelling(), it.1));
        let (result, spelt) = (function.result.dxil_spelling(), Vec::from_iter(spelt).join(", "));
        self.callee = Some(function.clone());
        Value(function.result.clone(), format!("call {result} @{}({spelt})", function.name), Fact::Computed)
    }

    fn fact(&self, value: &Value) -> Fact {
        value.2.clone()
    }
}

impl ConstantBuilder for Text {
    fn undef(&mut self, ty: &Type) -> Value {
        Value(ty.clone(), "undef".into(), Fact::Undef)
    }

    fn constant_struct(&mut self, ty: &Type, fields: &[i64]) -> Value {
        let spelt = ty.fields().iter().zip(fields).map(|(ty, field)| format!("{ty} {field}"));
        Value(ty.clone(), format!("{{ {} }}", Vec::from_iter(spelt).join(", ")), Fact::Constant(fields.to_vec()))
    }
}

/// The values that calls take, as the lines that define them.
#[derive(Default)]
struct Prelude {
    types: std::collections::BTreeSet<String>,
    functions: std::collections::BTreeMap<String, String>,
    lines: Vec<String>,
}

impl Prelude {
    fn define(&mut self, ty: &Type, instruction: String, fact: Fact) -> Value {
        let at = self.lines.iter().position(|line| *line == instruction).unwrap_or_else(|| {
            self.lines.push(instruction);
            self.lines.len() - 1
        });
        Value(ty.clone(), format!("%p{at}"), fact)
    }

    fn variable(&mut self, ty: &Type) -> Value {
        let spelt = ty.dxil_spelling();
        self.define(ty, format!("select i1 %c, {spelt} undef, {spelt} undef"), Fact::Computed)
    }

    fn handle(&mut self, ty: &Type, resource: Resource) -> Value {
        let [first, second] = resource.properties();
        let call = format!(
            "call {ty} @dx.op.annotateHandle(i32 216, {ty} undef, %dx.types.ResourceProperties {{ i32 {first}, i32 {second} }})"
        );
        self.define(ty, call, Fact::Handle(resource))
    }

    fn status(&mut self) -> Value {
        let read = self.variable(&ParamType::ResRetFloat.resolve(&Type::Void).unwrap());
        self.define(&Type::I32, format!("extractvalue {} {}, 4", read.0, read.1), Fact::Status)
    }

    fn declare(&mut self, function: &Function) {
        self.functions.insert(function.name.clone(), function.dxil_declaration());
        for ty in function.parameters.iter().chain([&function.result]) {
            if let Type::Named(_, fields) = ty {
                self.types.insert(format!("{ty} = type {}", Type::Struct(fields.clone()).dxil_spelling()));
            }
        }
    }
}

struct Call {
    op: OpCode,
    overload: Option<Type>,
    arguments: Vec<Value>,
}

impl Call {
    fn build(&self, text: &mut Text, target: Target) -> Result<Value, LowerError> {
        let arguments = Vec::from_iter(self.arguments.iter().map(Argument::Value));
        Dispatcher.build(text, target, self.op.dxil_name(), self.overload.as_ref(), &arguments)
    }

    /// Changes one argument to what the refusal says would be legal.
    fn mend(&mut self, refusal: &Refusal, prelude: &mut Prelude) {
        let Refusal::Rule { needs, .. } = refusal else {
            panic!("{}: {refusal}", self.op);
        };
        let at = match needs {
            Condition::Is(
                Test::Literal(at) | Test::Defined(at) | Test::OneOf(at, _) | Test::AnyBit(at, _) | Test::Status(at) | Test::Described(at)
                | Test::Class(at, _) | Test::Kind(at, _) | Test::Comparison(at) | Test::Counter(at),
            )
            | Condition::Not(Test::Defined(at)) => *at,
            _ => panic!("{}: {refusal}", self.op),
        };
        let Value(ty, _, fact) = self.arguments[at].clone();
        let mut resource = match fact {
            Fact::Handle(resource) => resource,
            _ => Resource::typed(ResourceClass::SRV, ResourceKind::Texture2D, ComponentType::F32, 4),
        };
        match needs {
            Condition::Is(Test::Class(_, classes)) if **classes == [ResourceClass::Sampler] => resource = Resource::sampler(SamplerKind::Default),
            Condition::Is(Test::Class(_, classes)) if **classes == [ResourceClass::CBuffer] => resource = Resource::constants(0),
            Condition::Is(Test::Class(_, classes)) => resource.class = classes[0],
            Condition::Is(Test::Kind(_, kinds)) => resource = Resource::new(resource.class, kinds[0]),
            Condition::Is(Test::Comparison(_)) => resource.sampler = SamplerKind::Comparison,
            Condition::Is(Test::Counter(_)) => resource.has_counter = true,
            _ => {}
        }
        let text = &mut Text::default();
        self.arguments[at] = match needs {
            Condition::Not(_) => text.undef(&ty),
            Condition::Is(Test::Literal(_)) if ty.is_integer() => text.constant(&ty, 0),
            Condition::Is(Test::Literal(_) | Test::Described(_)) if ty.fields().iter().all(Type::is_integer) => text.constant_struct(&ty, &[2, 1033, 0, 0][..ty.fields().len()]),
            Condition::Is(Test::OneOf(_, values)) => text.constant(&ty, values[values.len() - 1]),
            Condition::Is(Test::AnyBit(_, mask)) => text.constant(&ty, 1 << mask.ilog2()),
            Condition::Is(Test::Status(_)) => prelude.status(),
            Condition::Is(Test::Defined(_)) => prelude.variable(&ty),
            _ => prelude.handle(&ty, resource),
        };
    }
}

/// Every overload that `op` has in some version.
fn overloads(op: OpCode) -> Vec<Option<Type>> {
    let scalar = |ty: &ParamType| {
        let ty = ty.resolve(&Type::Void).unwrap();
        ty.fields().first().unwrap_or(&ty).clone()
    };
    let scalars = op.overloads(Version::NEWEST).iter().map(scalar);
    let vectors = op.vector_overloads(Version::NEWEST).iter().map(|ty| scalar(ty).vector(5));
    let listed = Vec::from_iter(scalars.chain(vectors).map(Some));
    let user = Type::Named("struct.User".into(), vec![Type::Float]);
    match op {
        _ if !listed.is_empty() => listed,
        OpCode::CreateHandleForLib => vec![Some(user)],
        _ if op.parameters().contains(&ParamType::Overload) || op.result() == ParamType::Overload => vec![Some(user.pointer())],
        _ => vec![None],
    }
}

fn main() {
    let targets = (0..=Version::NEWEST.minor).flat_map(|minor| Stage::ALL.iter().map(move |&stage| Target::new(Version::new(1, minor), stage)));
    let targets = Vec::from_iter(targets);
    let (mut prelude, mut calls, text) = (Prelude::default(), Vec::new(), &mut Text::default());
    for &op in OpCode::ALL {
        for overload in overloads(op) {
            let types = op.parameters().iter().map(|ty| ty.resolve(overload.as_ref().unwrap_or(&Type::Void)).unwrap());
            let arguments = types.map(|ty| prelude.variable(&ty)).collect();
            let mut call = Call { op, overload, arguments };
            // The library's rules are the mildest, and a compute shader has what that lacks.
            let homes = [(9, Stage::Library), (9, Stage::Compute), (5, Stage::Compute)].map(|(minor, stage)| Target::new(Version::new(1, minor), stage));
            let is_home = |target: &&Target| op.stages(target.version).contains(&target.stage) && !(op == OpCode::CreateHandle && target.in_library);
            let home = *homes.iter().chain(targets.iter().rev()).find(is_home).unwrap();
            let spelt = loop {
                match call.build(text, home) {
                    Ok(value) => break value.1,
                    Err(error) => call.mend(error.cause(), &mut prelude),
                }
            };
            let at_home = text.callee.clone().unwrap();
            // The first version has its own struct for a row of 16-bit constants.
            if call.build(text, targets[0]).is_ok() {
                prelude.declare(text.callee.as_ref().unwrap());
            }
            prelude.declare(&at_home);
            calls.push((call, spelt));
        }
    }

    let types = Vec::from_iter(prelude.types).join("\n");
    let start = String::from_iter(prelude.lines.iter().enumerate().map(|(at, line)| format!("  %p{at} = {line}\n")));
    for target in targets {
        let (mut functions, mut code) = (prelude.functions.clone(), start.clone());
        for (at, (call, spelt)) in calls.iter().enumerate() {
            let (spelt, verdict) = call.build(text, target).map_or((spelt.clone(), "refused"), |built| (built.1, "built"));
            functions.extend(text.callee.take().filter(|_| verdict == "built").map(|it| (it.name.clone(), it.dxil_declaration())));
            let name = if spelt.starts_with("call void") { String::new() } else { format!("%r{at} = ") };
            code += &format!("  {name}{spelt} ; {verdict}\n");
        }
        let functions = Vec::from_iter(functions.into_values()).join("\n");
        println!("target triple = \"dxil-pc-shadermodel6.{}-{}\"\n{types}\n{functions}", target.version.minor, target.stage);
        print!("define void @main(i1 %c) {{\n{code}  ret void\n}}\n\u{c}");
    }
}

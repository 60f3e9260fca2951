//! A program that uses the dispatcher of `defs/DXIL.td`.

use generated::*;

/// Values are their own text, and the builder remembers its last callee.
#[derive(Default)]
struct Text {
    callee: Option<Function>,
    steps: usize,
}

type Value = (Type, String);

impl Text {
    fn step(&mut self, ty: &Type, text: String) -> Value {
        self.steps += 1;
        (ty.clone(), text)
    }
}

fn list(values: &[Value]) -> String {
    let texts: Vec<&str> = values.iter().map(|value| value.1.as_str()).collect();
    texts.join(", ")
}

impl Builder for Text {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.0.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        self.step(ty, format!("{ty} {value}"))
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        self.callee = Some(function.clone());
        self.step(
            &function.result,
            format!("{}({})", function.name, list(arguments)),
        )
    }
}

impl VectorBuilder for Text {
    fn extract(&mut self, (ty, text): &Value, index: u32) -> Value {
        let ty = match ty {
            Type::Vector(_, element) => element,
            _ => &ty.fields()[index as usize],
        };
        self.step(ty, format!("{text}[{index}]"))
    }

    fn compose(&mut self, ty: &Type, parts: &[Value]) -> Value {
        self.step(ty, format!("<{}>", list(parts)))
    }
}

const COMPUTE: Target = Target::new(Version::new(1, 3), Stage::Compute);

fn values(types: &[Type]) -> Vec<Value> {
    let named = types.iter().cloned().zip(["x", "y", "z", "w", "v"]);
    named.map(|(ty, name)| (ty, name.to_owned())).collect()
}

fn try_lower(
    target: Target,
    name: &str,
    types: &[Type],
    result: Type,
) -> Result<String, LowerError> {
    let (mut builder, intrinsic) = (Text::default(), Intrinsic::from_name(name).unwrap());
    let value = lower(&mut builder, target, intrinsic, &values(types), &result);
    assert_eq!(value.is_err(), builder.steps == 0);
    Ok(value?.1)
}

fn split(name: &str, types: &[Type], result: Type) -> Result<String, LowerError> {
    let (mut builder, intrinsic) = (Text::default(), Intrinsic::from_name(name).unwrap());
    let value = lower_scalarized(&mut builder, COMPUTE, intrinsic, &values(types), &result);
    assert_eq!(value.is_err(), builder.steps == 0);
    Ok(value?.1)
}

fn callee(opcode: OpCode, types: &[Type], result: Type) -> Function {
    let mut builder = Text::default();
    let target = Target::new(Version::new(1, 9), Stage::Library);
    build_call(&mut builder, target, opcode, &values(types), &result).unwrap();
    builder.callee.unwrap()
}

fn lowers() {
    let lowered = |name, types, result| try_lower(COMPUTE, name, types, result).unwrap();
    assert_eq!(
        lowered(
            "llvm.dx.group.memory.barrier.with.group.sync",
            &[],
            Type::Void
        ),
        "dx.op.barrier(i32 80, i32 9)"
    );
    assert_eq!(
        lowered("llvm.dx.wave.reduce.usum", &[Type::I32], Type::I32),
        "dx.op.waveActiveOp.i32(i32 119, x, i8 0, i8 1)"
    );
    assert_eq!(
        lowered("llvm.dx.wave.is.first.lane", &[], Type::I1),
        "dx.op.waveIsFirstLane(i32 110)"
    );
    assert_eq!(
        lowered(
            "llvm.dx.asdouble.i32",
            &[Type::I32, Type::I32],
            Type::Double
        ),
        "dx.op.makeDouble.f64(i32 101, x, y)"
    );
}

fn refuses() {
    let error = try_lower(COMPUTE, "llvm.sin.f64", &[Type::Double], Type::Double).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Sin has no overload for double, only for half, float"
    );
    let (found, allowed) = (Type::Double, vec![Type::Half, Type::Float]);
    assert_eq!(error.operation(), "Sin");
    assert_eq!(error.cause(), &Refusal::Overload { found, allowed });

    let thread_id = |stage| {
        let target = Target::new(Version::new(1, 8), stage);
        try_lower(target, "llvm.dx.thread.id", &[Type::I32], Type::I32)
    };
    let cause = thread_id(Stage::Pixel).unwrap_err().cause().clone();
    assert!(matches!(
        cause,
        Refusal::Stage {
            found: Stage::Pixel,
            ..
        }
    ));
    let allowed = Stage::ALL.iter().filter(|&&stage| thread_id(stage).is_ok());
    let allowed: Vec<&str> = allowed.map(|stage| stage.name()).collect();
    assert_eq!(allowed, ["amplification", "compute", "mesh", "node"]);

    let message = |name, types: &[Type], result| {
        try_lower(COMPUTE, name, types, result)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message("llvm.sin", &[], Type::Float),
        "Sin needs 1 argument, but the call has 0"
    );
    assert_eq!(
        message("llvm.dx.all.memory.barrier", &[Type::I32], Type::Void),
        "Barrier needs 0 arguments, but the call has 1"
    );
    assert_eq!(
        message("llvm.maxnum", &[Type::Float, Type::Half], Type::Float),
        "FMax needs float as argument 1, not half"
    );
    assert_eq!(
        message("llvm.sin", &[Type::Float], Type::Half),
        "Sin returns float, not half"
    );
    assert_eq!(
        message("llvm.sin", &[Type::Float.vector(4)], Type::Float.vector(4)),
        "Sin has no overload for <4 x float>, only for half, float; DXIL version 1.9 allows it"
    );
    assert_eq!(
        message("llvm.dx.dot4add.i8packed", &vec![Type::I32; 3], Type::I32),
        "Dot4AddI8Packed needs DXIL version 1.4, but the target has 1.3"
    );
}

fn splits() {
    let pair = Type::I32.vector(2);
    assert_eq!(
        split(
            "llvm.dx.wave.readlane",
            &[pair.clone(), Type::I32],
            pair.clone()
        )
        .unwrap(),
        "<dx.op.waveReadLaneAt.i32(i32 117, x[0], y), dx.op.waveReadLaneAt.i32(i32 117, x[1], y)>"
    );
    let halves = Type::Struct(vec![Type::I32.vector(1); 2]);
    assert_eq!(
        split("llvm.dx.splitdouble", &[Type::Double.vector(1)], halves).unwrap(),
        "<<dx.op.splitDouble.f64(i32 102, x[0])[0]>, <dx.op.splitDouble.f64(i32 102, x[0])[1]>>"
    );
    let uneven = split("llvm.smax", &[pair.clone(), Type::I32.vector(3)], pair);
    assert!(matches!(
        uneven.unwrap_err().cause(),
        Refusal::Overload { .. }
    ));
    let long = Type::Float.vector(u32::MAX);
    let long = split("llvm.sin", &[long.clone()], long);
    assert!(matches!(
        long.unwrap_err().cause(),
        Refusal::LaneCount { .. }
    ));
}

fn builds_any_operation() {
    let handle = ParamType::Handle.resolve(&Type::Void).unwrap();
    let row = ParamType::CBufRetHalf.resolve(&Type::Void).unwrap();
    let load = callee(OpCode::CBufferLoadLegacy, &[handle, Type::I32], row);
    assert_eq!(load.name, "dx.op.cbufferLoadLegacy.f16");
    assert_eq!(load.result.to_string(), "%dx.types.CBufRet.f16.8");
    assert_eq!(load.attributes, [Attribute::NoUnwind, Attribute::ReadOnly]);

    let four = Type::Struct(vec![Type::I16; 4]);
    let unpack = callee(OpCode::Unpack4x8, &[Type::I8, Type::I32], four);
    assert_eq!(unpack.name, "dx.op.unpack4x8.i16");
    assert_eq!(unpack.result.to_string(), "%dx.types.fouri16");

    let mut sin = callee(OpCode::Sin, &[Type::Half], Type::Half);
    assert_eq!(sin.parameters, [Type::I32, Type::Half]);
    assert_eq!(sin.attributes, [Attribute::NoUnwind, Attribute::ReadNone]);
    sin.merge_attributes(&load);
    assert_eq!(sin.attributes, load.attributes);
    sin.merge_attributes(&callee(OpCode::Barrier, &[Type::I32], Type::Void));
    assert_eq!(
        sin.attributes,
        [Attribute::NoDuplicate, Attribute::NoUnwind]
    );
}

fn looks_up() {
    assert_eq!(OpCode::ALL.len(), 280);
    for &op in OpCode::ALL {
        assert_eq!(OpCode::from_number(op as u32), Some(op));
        assert_eq!(OpCode::from_name(op.name()), Some(op));
    }
    assert_eq!(OpCode::from_number(9999), None);
    assert_eq!(OpCode::from_name("sin"), None);
    for &intrinsic in Intrinsic::ALL {
        for suffix in ["", ".f32", ".v4i16.i32", ".sl_i32i1s"] {
            let name = format!("{intrinsic}{suffix}");
            assert_eq!(Intrinsic::from_name(&name), Some(intrinsic));
        }
    }
    for name in [
        "",
        "llvm.",
        "llvm.sin.",
        "llvm.sincos.f32",
        "llvm.smax.fix.i32",
        "é.é1",
    ] {
        assert_eq!(Intrinsic::from_name(name), None, "{name}");
    }

    let sin = Intrinsic::Sin.opcode();
    let (old, new) = (Version::new(1, 0), Version::new(1, 9));
    assert_eq!((sin.number(), sin.class().name()), (13, "unary"));
    assert_eq!(sin.result(), ParamType::Overload);
    assert_eq!(sin.parameters(), [ParamType::Overload]);
    assert_eq!(sin.overloads(old), [ParamType::Half, ParamType::Float]);
    assert_eq!(sin.vector_overloads(old), []);
    assert_eq!(sin.vector_overloads(new), sin.overloads(new));
    assert_eq!(sin.stages(old).len(), 16);
    assert_eq!(sin.attributes(old), [Attribute::ReadNone]);
    assert_eq!(OpCode::Dot2AddHalf.since(), Version::new(1, 4));
    assert_eq!(OpCode::Dot2AddHalf.stages(old), []);
}

fn reads_triples() {
    for (triple, expected) in [
        ("dxil-pc-shadermodel6.3-compute", Ok(COMPUTE)),
        ("dxil--shadermodel6.3-compute", Ok(COMPUTE)),
        ("dxilv1.3-unknown-shadermodel6.6-compute", Ok(COMPUTE)),
        ("dxil-pc-shadermodel6.3", Err(TripleError::Stage)),
        ("dxil-pc-shadermodel6.3-kernel", Err(TripleError::Stage)),
        (
            "dxil-pc-shadermodel5.1-pixel",
            Err(TripleError::ShaderModel),
        ),
        (
            "spirv-unknown-vulkan-compute",
            Err(TripleError::Architecture),
        ),
    ] {
        assert_eq!(Target::from_triple(triple), expected, "{triple}");
    }
}

fn main() {
    lowers();
    refuses();
    splits();
    builds_any_operation();
    looks_up();
    reads_triples();
    println!("all checks passed");
}

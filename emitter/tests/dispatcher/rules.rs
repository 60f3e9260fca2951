//! For each kind of rule, a call that keeps it and one that breaks it.

use pretty_assertions::assert_eq;
use tdrs_emitter::dispatch::ResourceClass::{SRV, UAV};
use tdrs_emitter::dispatch::ResourceKind::*;
use tdrs_emitter::dispatch::*;

use crate::DXIL;

type Value = (Type, Fact);

#[derive(Default)]
struct Recorder {
    shader: Shader,
    calls: Vec<(Function, Vec<Fact>)>,
}

impl Builder for Recorder {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.0.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        (ty.clone(), Fact::Integer(value))
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        let facts = arguments.iter().map(|value| value.1.clone());
        self.calls.push((function.clone(), facts.collect()));
        (function.result.clone(), Fact::Variable)
    }

    fn fact(&self, value: &Value) -> Fact {
        value.1.clone()
    }

    fn shader(&self) -> Option<&Shader> {
        Some(&self.shader)
    }
}

impl ConstantBuilder for Recorder {
    fn undef(&mut self, ty: &Type) -> Value {
        (ty.clone(), Fact::Undef)
    }

    fn constant_struct(&mut self, ty: &Type, fields: &[i64]) -> Value {
        (ty.clone(), Fact::Constant(fields.to_vec()))
    }
}

fn target(minor: u32, stage: Stage) -> Target {
    Target::new(Version::new(1, minor), stage)
}

fn handle_type() -> Type {
    Type::Named("dx.types.Handle".into(), vec![Type::Pointer])
}

fn texture(class: ResourceClass, kind: ResourceKind) -> Resource {
    Resource::typed(class, kind, ComponentType::F32, 4)
}

fn resource(word: &str) -> Option<Resource> {
    let mut counted = Resource::structured(UAV, 4);
    counted.has_counter = true;
    Some(match word {
        "2d" => texture(SRV, Texture2D),
        "2d-int" => Resource::typed(SRV, Texture2D, ComponentType::U32, 1),
        "2d-ms" => texture(SRV, Texture2DMS),
        "3d" => texture(SRV, Texture3D),
        "cube" => texture(SRV, TextureCube),
        "rw-2d" => texture(UAV, Texture2D),
        "rw-typed" => texture(UAV, TypedBuffer),
        "bytes" => Resource::raw(SRV),
        "rw-bytes" => Resource::raw(UAV),
        "rw-structs" => Resource::structured(UAV, 16),
        "counted" => counted,
        "constants" => Resource::constants(32),
        "sampler" => Resource::sampler(SamplerKind::Default),
        "comparer" => Resource::sampler(SamplerKind::Comparison),
        _ => return None,
    })
}

/// Builds `call`: an operation, with `.T` where no argument gives that, and a word for each
/// argument. `_` is undef, a type's name a variable, and a number a literal.
fn build(builder: &mut Recorder, target: Target, call: &str) -> Result<Value, LowerError> {
    let scalar = |word: &str| {
        let types = [Type::I8, Type::I32, Type::I64, Type::Half, Type::Float];
        types.into_iter().find(|ty| ty.to_string() == word)
    };
    let mut words = call.split(' ');
    let (operation, overload) = words.next().unwrap().split_once('.').unzip();
    let value = |word: &str| match (scalar(word), resource(word)) {
        (Some(ty), _) => Some((ty, Fact::Computed)),
        (_, Some(resource)) => Some((handle_type(), Fact::Handle(resource))),
        _ if word == "phi" => Some((handle_type(), Fact::Computed)),
        _ if word == "status" => Some((Type::I32, Fact::Status)),
        _ if word.contains('.') || word == "inf" => {
            Some((Type::Float, Fact::Float(word.parse().unwrap())))
        }
        _ => None,
    };
    let values: Vec<_> = words.map(|word| (word, value(word))).collect();
    let arguments = values.iter().map(|(word, value)| match value {
        Some(value) => Argument::Value(value),
        None => word.parse().map_or(Argument::Undef, Argument::Literal),
    });
    let (operation, overload) = (
        operation.or(call.split(' ').next()).unwrap(),
        overload.and_then(scalar),
    );
    DXIL.build(
        builder,
        target,
        operation,
        overload.as_ref(),
        &Vec::from_iter(arguments),
    )
}

/// Each line is a minor version, a stage, the code of the refusal or `ok`, and a call.
#[track_caller]
fn assert_verdicts(shader: &Shader, lines: &str) {
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let parts = Vec::from_iter(line.splitn(4, ' '));
        let target = target(
            parts[0].parse().unwrap(),
            Stage::from_name(parts[1]).unwrap(),
        );
        let mut builder = Recorder {
            shader: shader.clone(),
            calls: Vec::new(),
        };
        let built = build(&mut builder, target, parts[3]);
        assert_eq!(
            built.as_ref().map_or_else(LowerError::code, |_| "ok"),
            parts[2],
            "{line}: {built:?}"
        );
        assert_eq!(builder.calls.len(), usize::from(built.is_ok()));
    }
}

#[test]
fn versions_stages_and_literals() {
    assert_verdicts(
        &Shader::default(),
        "
        8 pixel Instr.Oload IsInf half
        9 pixel ok IsInf half
        5 compute Sm.Opcode DerivFineX float
        6 compute ok DerivFineX float
        6 pixel Instr.NoIndefiniteDsxy DerivFineX inf
        0 pixel Instr.NoIndefiniteLog Log inf
        5 pixel ok CreateHandle 0 0 0 0
        6 pixel Sm.OpcodeInInvalidFunction CreateHandle 0 0 0 0
        5 library Sm.OpcodeInInvalidFunction CreateHandle 0 0 0 0
        5 pixel Instr.OpConst CreateHandle 0 i32 0 0
        0 compute Documented.EnumValue WaveActiveOp float 99 0
        0 compute Instr.OpConst WaveActiveOp float i8 0
        0 compute Documented.PrefixOperation WavePrefixOp float 2 0
        0 compute Documented.OperandRange ThreadId 3
        0 compute ok ThreadId i32
        0 pixel Documented.OperandRange QuadReadLaneAt float 4
        8 compute Documented.EnumValue AllocateRayQuery 1024
        9 compute Decl.AllowOpacityMicromapsExpectedGivenForceOMM2State AllocateRayQuery2 1024 0
        9 compute ok AllocateRayQuery2 1024 1
        9 raygeneration Instr.UndefHitObject HitObject_IsHit _
    ",
    );
}

#[test]
fn barriers() {
    assert_verdicts(
        &Shader::default(),
        "
        0 compute ok Barrier 9
        0 pixel ok Barrier 2
        0 pixel Instr.BarrierModeForNonCS Barrier 9
        0 compute Instr.BarrierModeNoMemory Barrier 1
        0 compute Instr.BarrierModeUselessUGroup Barrier 6
        8 pixel ok BarrierByMemoryType 15 4
        8 pixel ok BarrierByMemoryType 0 0
        8 pixel Instr.BarrierModeForNonCS BarrierByMemoryType 2 0
        8 pixel Instr.BarrierModeForNonCS BarrierByMemoryType 1 1
        8 compute Instr.BarrierRequiresNode BarrierByMemoryType 4 2
        8 compute Instr.BarrierFlagInvalid BarrierByMemoryType 16 2
        8 compute Instr.BarrierNonConstantFlagArgument BarrierByMemoryType i32 2
        8 raygeneration Instr.BarrierFlagInvalid BarrierByMemoryType 1 8
        9 raygeneration ok BarrierByMemoryType 1 8
        9 compute Sm.IncompatibleStage BarrierByMemoryHandle rw-bytes 8
    ",
    );
}

#[test]
fn buffers() {
    assert_verdicts(
        &Shader::default(),
        "
        2 compute ok RawBufferLoad.float bytes i32 _ 1 4
        2 compute Instr.Oload RawBufferLoad.i64 bytes i32 _ 1 8
        3 compute ok RawBufferLoad.i64 bytes i32 _ 1 8
        2 compute Instr.CoordinateCountForRawTypedBuf RawBufferLoad.float bytes i32 0 1 4
        2 compute Instr.CoordinateCountForStructBuf RawBufferLoad.float rw-structs i32 _ 1 4
        2 compute Instr.ResourceKindForBufferLoadStore RawBufferLoad.float rw-typed i32 _ 1 4
        2 compute Instr.ConstAlignForRawBuf RawBufferLoad.float bytes i32 _ 1 i32
        0 compute Instr.HandleNotFromCreateHandle BufferLoad.float phi i32 _
        0 compute Instr.NoReadingUninitialized BufferLoad.float _ i32 _
        0 compute ok BufferStore rw-bytes i32 _ i32 i32 _ _ 3
        0 compute Instr.ResourceClassForUAVStore BufferStore bytes i32 _ i32 i32 _ _ 3
        0 compute Instr.WriteMaskGapForUAV BufferStore rw-bytes i32 _ i32 _ i32 _ 5
        0 compute Instr.UndefinedValueForUAVStore BufferStore rw-bytes i32 _ i32 _ _ _ 3
        0 compute Instr.WriteMaskMatchValueForUAVStore BufferStore rw-bytes i32 _ i32 i32 _ _ 1
        0 compute Instr.WriteMaskForTypedUAVStore BufferStore rw-typed i32 _ float _ _ _ 1
        0 compute ok BufferUpdateCounter counted -1
        0 compute Documented.OperandRange BufferUpdateCounter counted 5
        0 compute Instr.BufferUpdateCounterOnResHasCounter BufferUpdateCounter rw-structs 1
        0 compute ok CBufferLoadLegacy.float constants 1
        0 compute Instr.CBufferOutOfBound CBufferLoadLegacy.float constants 2
        0 compute Instr.CBufferClassForCBufferHandle CBufferLoadLegacy.float bytes 0
        5 compute Instr.Oload AtomicBinOp rw-bytes 0 i32 _ _ i64
        6 compute ok AtomicBinOp rw-bytes 0 i32 _ _ i64
        6 compute Instr.AtomicIntrinNonUAV AtomicBinOp bytes 0 i32 _ _ i32
        6 compute Documented.Coordinates AtomicBinOp rw-structs 0 i32 _ _ i32
        0 compute Instr.MipLevelForGetDimension GetDimensions bytes 0
        0 compute Instr.ResourceKindForGetDim GetDimensions constants _
        0 compute ok CheckAccessFullyMapped status
        0 compute Instr.CheckAccessFullyMapped CheckAccessFullyMapped i32
    ",
    );
}

#[test]
fn textures() {
    assert_verdicts(&Shader::default(), "
        0 pixel ok Sample.float 2d sampler float float _ _ -8 7 _ _
        0 pixel Instr.ResourceCoordinateMiss Sample.float 3d sampler float float _ _ _ _ _ _
        0 pixel Instr.ResourceCoordinateTooMany Sample.float 2d sampler float float float _ _ _ _ _
        0 pixel Instr.ResourceOffsetMiss Sample.float 2d sampler float float _ _ 1 _ _ _
        0 pixel Instr.ResourceOffsetTooMany Sample.float 2d sampler float float _ _ 1 1 1 _
        6 pixel Instr.TextureOffset Sample.float 2d sampler float float _ _ 8 0 _ _
        6 pixel Instr.TextureOffset Sample.float 2d sampler float float _ _ i32 0 _ _
        7 pixel ok Sample.float 2d sampler float float _ _ i32 8 _ _
        6 pixel Instr.SampleCompType Sample.i32 2d-int sampler float float _ _ _ _ _ _
        7 pixel ok Sample.i32 2d-int sampler float float _ _ _ _ _ _
        0 pixel Instr.SamplerModeForSample Sample.float 2d comparer float float _ _ _ _ _ _
        0 pixel Instr.ResourceClassForSamplerGather Sample.float rw-2d sampler float float _ _ _ _ _ _
        0 pixel Instr.ResourceKindForSampleC SampleCmpLevelZero.float 3d comparer float float float _ _ _ _ float
        0 pixel ok SampleBias.float 2d sampler float float _ _ _ _ _ 15.99 _
        0 pixel Instr.ImmBiasForSampleB SampleBias.float 2d sampler float float _ _ _ _ _ 16.0 _
        7 pixel Instr.SamplerModeForLOD CalculateLOD 2d comparer float float _ 1
        8 pixel ok CalculateLOD 2d comparer float float _ 1
        0 pixel ok TextureGather.float 2d sampler float float _ _ i32 i32 0
        0 pixel Instr.ResourceOffsetTooMany TextureGather.float cube sampler float float float _ 0 _ 0
        0 pixel ok TextureLoad.float rw-2d _ i32 i32 _ _ _ _
        0 pixel Instr.MipOnUAVLoad TextureLoad.float rw-2d 0 i32 i32 _ _ _ _
        0 pixel Instr.OffsetOnUAVLoad TextureLoad.float rw-2d _ i32 i32 _ 0 0 _
        0 pixel Instr.SampleIndexForLoad2DMS TextureLoad.float 2d-ms _ i32 i32 _ _ _ _
        0 pixel Instr.ResourceKindForTextureLoad TextureLoad.float cube 0 i32 i32 i32 _ _ _
    ");
}

#[test]
fn what_the_shader_declares() {
    let mut shader = Shader::default();
    let mut flat = SignatureElement::new(2, 3);
    flat.interpolation = Interpolation::Constant;
    shader.inputs = Some(vec![flat]);
    (shader.input_vertices, shader.streams, shader.domain) =
        (Some(3), Some(0b01), Some(Domain::Quad));
    (shader.role, shader.group) = (Some(Role::Entry), Some([3, 2, 1]));
    shader.resources = Some(vec![Resource::raw(UAV).bound(Binding::new(0, 0, 4, 4))]);
    assert_verdicts(
        &shader,
        "
        0 pixel ok LoadInput.float 0 1 2 _
        0 pixel Instr.OpConstRange LoadInput.float 1 0 0 _
        0 pixel Instr.OperandRange LoadInput.float 0 2 0 _
        0 pixel Instr.OperandRange LoadInput.float 0 0 4 _
        0 pixel Sm.Operand LoadInput.float 0 0 0 0
        0 geometry ok LoadInput.float 0 0 0 2
        0 geometry Instr.OperandRange LoadInput.float 0 0 0 3
        0 pixel Instr.EvalInterpolationMode EvalCentroid.float 0 0 0
        1 pixel ok AttributeAtVertex.float 0 0 0 1
        0 geometry ok EmitStream 0
        0 geometry Instr.OperandRange EmitStream 1
        0 domain Sm.DomainLocationIdxOOB DomainLocation 2
        0 hull Sm.OpcodeInInvalidFunction StorePatchConstant 0 0 0 float
        6 compute Sm.IncompatibleThreadGroupDim DerivFineX float
        0 compute ok CreateHandle 1 0 4 0
        0 compute Instr.OpConstRange CreateHandle 1 0 0 0
        0 compute Instr.OpConstRange CreateHandle 1 0 i32 0
        0 compute Instr.OpConstRange CreateHandle 0 0 4 0
    ",
    );
    (shader.role, shader.launch) = (Some(Role::Other), Some(Launch::Thread));
    assert_verdicts(
        &shader,
        "
        0 pixel Instr.SignatureOperationNotInEntry Coverage
        8 node Instr.SVConflictingLaunchMode ThreadId 0
        8 node Sm.IncompatibleRequiresGroup Barrier 9
        8 node Sm.IncompatibleDerivLaunch DerivFineX float
    ",
    );
}

#[test]
fn a_refusal_says_what_would_be_legal() {
    let refusal = |minor, stage, call| {
        build(&mut Recorder::default(), target(minor, stage), call).unwrap_err()
    };
    assert_eq!(
        refusal(0, Stage::Pixel, "Barrier 9").to_string(),
        "Barrier needs `barrierMode` to be 2 when the stage is pixel, but `barrierMode` is 9"
    );
    assert_eq!(
        refusal(0, Stage::Pixel, "WaveActiveOp float 99 0").to_string(),
        "WaveActiveOp has no `op` 99, only Sum (0), Product (1), Min (2), Max (3)"
    );
    assert_eq!(
        refusal(3, Stage::Pixel, "IsInf half").since(),
        Some(Version::new(1, 9))
    );
    assert_eq!(
        refusal(0, Stage::Compute, "DerivFineX float").since(),
        Some(Version::new(1, 6))
    );
    let sine = |ty: Type| {
        let arguments = [Argument::Undef];
        DXIL.build(
            &mut Recorder::default(),
            target(9, Stage::Pixel),
            "Sin",
            Some(&ty),
            &arguments,
        )
        .unwrap_err()
    };
    for (error, end) in [
        (
            refusal(3, Stage::Pixel, "IsInf half"),
            "float; DXIL version 1.9 allows it",
        ),
        (
            refusal(0, Stage::Compute, "DerivFineX float"),
            "pixel; DXIL version 1.6 allows it",
        ),
        (
            refusal(3, Stage::Pixel, "Dot4AddI8Packed i32 i32 i32"),
            "1.4, but the target has 1.3",
        ),
        (sine(Type::Float.vector(0)), "takes no vector of 0 lanes"),
        (
            sine(Type::Double.vector(1025)),
            "at most 1024 lanes, not 1025",
        ),
    ] {
        assert!(error.to_string().ends_with(end), "{error}");
    }
}

#[test]
fn resources_pack_as_the_validator_reads_them() {
    for (resource, words) in [
        (texture(SRV, Texture2D), [2, 1033]),
        (Resource::raw(UAV), [4107, 0]),
        (Resource::sampler(SamplerKind::Comparison), [32782, 0]),
        (resource("counted").unwrap(), [12 + 4096 + 32768, 4]),
        (Resource::constants(48), [13, 48]),
    ] {
        assert_eq!(resource.properties(), words);
        assert_eq!(Resource::from_properties(words), Some(resource));
    }
}

#[test]
fn a_handle_is_made_as_the_version_requires() {
    let array = texture(UAV, Texture2D).bound(Binding::new(2, 1, 5, u32::MAX));
    let made = |minor| {
        let mut builder = Recorder::default();
        let handle = DXIL.handle(
            &mut builder,
            target(minor, Stage::Pixel),
            &array,
            None,
            true,
        );
        assert_eq!(handle.is_err(), builder.calls.is_empty());
        Vec::from_iter(builder.calls.into_iter().map(|call| call.1))
    };
    let integers = |values: &[i64]| Vec::from_iter(values.iter().copied().map(Fact::Integer));
    assert_eq!(made(5), [integers(&[57, 1, 2, 5, 1])]);
    let (bind, properties) = (
        Fact::Constant(vec![5, -1, 1, 1]),
        Fact::Constant(vec![4098, 1033]),
    );
    assert_eq!(
        made(6),
        [
            vec![Fact::Integer(217), bind, Fact::Integer(5), Fact::Integer(1)],
            vec![Fact::Integer(216), Fact::Variable, properties],
        ]
    );
}

/// Why `resource` gets no handle in DXIL 1.`minor`, where `register` picks it.
fn refusal_of_handle(minor: u32, resource: Resource, register: Fact) -> Option<LowerError> {
    let (mut builder, target) = (Recorder::default(), target(minor, Stage::Pixel));
    let handle = DXIL.handle(
        &mut builder,
        target,
        &resource,
        Some(&(Type::I32, register)),
        false,
    );
    assert_eq!(handle.is_err(), builder.calls.is_empty());
    handle.err()
}

#[test]
fn a_register_is_held_to_its_binding_in_every_version() {
    for (minor, last, register, is_legal) in [
        (5, 5, Fact::Integer(3), false),
        (5, 5, Fact::Integer(5), true),
        (5, 5, Fact::Integer(6), false),
        (6, 5, Fact::Integer(6), false),
        (5, 5, Fact::Variable, true),
        (5, 4, Fact::Variable, false),
        (5, 4, Fact::Unknown, true),
    ] {
        let array = Resource::raw(UAV).bound(Binding::new(1, 0, 4, last));
        let refusal = refusal_of_handle(minor, array, register);
        assert_eq!(
            refusal.as_ref().map(LowerError::code),
            (!is_legal).then_some("Instr.OpConstRange")
        );
    }
}

#[test]
fn a_resource_needs_its_version() {
    let mut coherent = Resource::raw(UAV);
    coherent.reorder_coherent = true;
    for (resource, since) in [(texture(UAV, Texture2DMS), 7), (coherent, 9)] {
        let bound = resource.bound(Binding::new(0, 0, 0, 0));
        for minor in 0..=9 {
            let refusal = refusal_of_handle(minor, bound, Fact::Integer(0));
            assert_eq!(refusal.is_some(), minor < since);
            assert!(
                refusal.is_none_or(|it| it.to_string().contains(&format!("at least 1.{since}")))
            );
        }
        let (mut builder, object) = (Recorder::default(), (handle_type(), Fact::Variable));
        let handle = DXIL.library_handle(&mut builder, target(5, Stage::Library), &bound, &object);
        assert!(
            handle
                .unwrap_err()
                .to_string()
                .contains("when the resource is")
        );
    }
}

#[test]
fn a_description_of_no_resource_is_refused() {
    let bytes = |change: fn(&mut Resource)| {
        let mut resource = Resource::raw(SRV);
        change(&mut resource);
        resource
    };
    for (resource, last, end) in [
        (Resource::raw(SRV), 2, "backwards, from 5 to 2"),
        (
            Resource::raw(ResourceClass::Sampler),
            5,
            "only of class SRV or UAV",
        ),
        (Resource::new(UAV, CBuffer), 5, "only of class CBuffer"),
        (texture(UAV, TextureCube), 5, "only of class SRV"),
        (
            Resource::typed(UAV, TypedBuffer, ComponentType::F32, 9),
            5,
            "1 to 4 components",
        ),
        (Resource::new(SRV, Texture2D), 5, "1 to 4 components"),
        (texture(UAV, StructuredBuffer), 5, "has components"),
        (bytes(|it| it.samples = 4), 5, "has samples"),
        (
            bytes(|it| it.sampler = SamplerKind::Comparison),
            5,
            "compares",
        ),
        (bytes(|it| it.has_counter = true), 5, "has a counter"),
        (bytes(|it| it.rasterizer_ordered = true), 5, "ordered"),
        (bytes(|it| it.globally_coherent = true), 5, "coherent"),
    ] {
        for minor in [5, 6] {
            let bound = resource.bound(Binding::new(0, 0, 5, last));
            let refusal = refusal_of_handle(minor, bound, Fact::Integer(5)).unwrap();
            assert!(refusal.to_string().ends_with(end), "{refusal}");
        }
    }
}

#[test]
fn declarations_in_dxils_spelling() {
    let declared = |target, operation, overload: Option<Type>, values: &[Value]| {
        let (mut builder, arguments) = (
            Recorder::default(),
            Vec::from_iter(values.iter().map(Argument::Value)),
        );
        DXIL.build(
            &mut builder,
            target,
            operation,
            overload.as_ref(),
            &arguments,
        )
        .unwrap();
        builder.calls[0].0.dxil_declaration()
    };
    let (library, any) = (target(9, Stage::Library), |ty| (ty, Fact::Unknown));
    assert_eq!(
        declared(library, "IsNaN", None, &[any(Type::Half.vector(8))]),
        "declare <8 x i1> @dx.op.isSpecialFloat.v8f16(i32, <8 x half>) nounwind readnone"
    );
    let object = Type::Named("class.RWBuffer<float>".into(), vec![Type::Float]);
    assert_eq!(
        declared(library, "CreateHandleForLib", None, &[any(object)]),
        "declare %dx.types.Handle @\"dx.op.createHandleForLib.class.RWBuffer<float>\"\
         (i32, %\"class.RWBuffer<float>\") nounwind readonly"
    );
    let payload = Type::Named("struct.Payload".into(), vec![Type::Float]).pointer();
    assert_eq!(
        declared(library, "CallShader", None, &[any(Type::I32), any(payload)]),
        "declare void @dx.op.callShader.struct.Payload(i32, i32, %struct.Payload*) nounwind"
    );
    let row = [any(handle_type()), any(Type::I32)];
    let halves = |target| declared(target, "CBufferLoadLegacy", Some(Type::Half), &row);
    assert!(halves(library).starts_with("declare %dx.types.CBufRet.f16.8 @"));
    assert!(
        halves(library.with_precision(Precision::Minimum))
            .starts_with("declare %dx.types.CBufRet.f16 @")
    );
    assert_eq!(Type::Struct(vec![Type::Pointer]).dxil_spelling(), "{ i8* }");
}

//! The numbers that SPIR-V's grammar gives to names, from the `spirv` crate.

use std::fmt::Debug;

use rustc_hash::FxHashMap;
use spirv::Op;

type Numbers = FxHashMap<String, u32>;

pub(super) struct Grammar {
    /// By name, without `Op`.
    opcodes: Numbers,
    /// By LLVM's name for each extended instruction set.
    extended: [(&'static str, Numbers); 4],
}

impl Grammar {
    pub(super) fn new() -> Self {
        use spirv::{GlslStd450Op, OpenclStd100Op, SpvAmdShaderTrinaryMinmaxOp};
        let mut opcodes = numbers(Op::from_u32);
        opcodes.extend(aliases().map(|(name, op)| (name.to_owned(), op as u32)));
        let minmax = numbers(SpvAmdShaderTrinaryMinmaxOp::from_u32);
        let debug_info = numbers(spirv::NonsemanticShaderDebuginfo100Op::from_u32);
        let extended = [
            ("OpenCL_std", numbers(OpenclStd100Op::from_u32)),
            ("GLSL_std_450", numbers(GlslStd450Op::from_u32)),
            ("SPV_AMD_shader_trinary_minmax", minmax),
            ("NonSemantic_Shader_DebugInfo_100", debug_info),
        ];
        Self { opcodes, extended }
    }

    /// `name` may start with `Op`.
    pub(super) fn opcode(&self, name: &str) -> Option<u32> {
        let name = name.strip_prefix("Op").unwrap_or(name);
        self.opcodes.get(name).copied()
    }

    pub(super) fn extended_instruction(&self, set: &str, name: &str) -> Option<u32> {
        let (_, numbers) = self.extended.iter().find(|it| it.0 == set)?;
        numbers.get(name).copied()
    }

    /// `kind` is the name of LLVM's `OperandCategory`, without `Operand` at its end.
    pub(super) fn enumerant(&self, kind: &str, name: &str) -> Option<u32> {
        macro_rules! value {
            ($kind:ident) => {
                name.parse::<spirv::$kind>().ok().map(|it| it as u32)
            };
        }
        macro_rules! flag {
            ($kind:ident) => {
                flag(
                    name,
                    spirv::$kind::all()
                        .iter_names()
                        .map(|it| (it.0, it.1.bits())),
                )
            };
        }
        match kind {
            "AccessQualifier" => value!(AccessQualifier),
            "AddressingModel" => value!(AddressingModel),
            "BuiltIn" => value!(BuiltIn),
            "Capability" => value!(Capability),
            "CooperativeMatrixLayout" => value!(CooperativeMatrixLayout),
            "Decoration" => value!(Decoration),
            "ExecutionMode" => value!(ExecutionMode),
            "ExecutionModel" => value!(ExecutionModel),
            "FPEncoding" => value!(FPEncoding),
            "FPRoundingMode" => value!(FPRoundingMode),
            "FunctionParameterAttribute" => value!(FunctionParameterAttribute),
            "GroupOperation" => value!(GroupOperation),
            "ImageChannelDataType" => value!(ImageChannelDataType),
            "ImageChannelOrder" => value!(ImageChannelOrder),
            "ImageFormat" => value!(ImageFormat),
            "KernelEnqueueFlags" => value!(KernelEnqueueFlags),
            "LinkageType" => value!(LinkageType),
            "MemoryModel" => value!(MemoryModel),
            "SamplerAddressingMode" => value!(SamplerAddressingMode),
            "SamplerFilterMode" => value!(SamplerFilterMode),
            "Scope" => value!(Scope),
            "SourceLanguage" => value!(SourceLanguage),
            "StorageClass" => value!(StorageClass),
            "PackedVectorFormats" => value!(PackedVectorFormat),
            "CooperativeMatrixOperands" => flag!(CooperativeMatrixOperands),
            "FPFastMathMode" => flag!(FPFastMathMode),
            "FunctionControl" => flag!(FunctionControl),
            "KernelProfilingInfo" => flag!(KernelProfilingInfo),
            "LoopControl" => flag!(LoopControl),
            "MatrixMultiplyAccumulateOperands" => flag!(MatrixMultiplyAccumulateOperands),
            "MemorySemantics" => flag!(MemorySemantics),
            "SelectionControl" => flag!(SelectionControl),
            "ImageOperand" => flag!(ImageOperands),
            "MemoryOperand" => flag!(MemoryAccess),
            // The crate puts `Dim` before these names, as some start with a digit.
            "Dim" => (format!("Dim{name}").parse::<spirv::Dim>().ok()).map(|it| it as u32),
            "Opcode" | "SpecConstantOpOperands" => self.opcode(name),
            _ => None,
        }
    }
}

/// The crate can only turn the number of an instruction into its name, so this asks for each one.
fn numbers<T: Debug>(from_u32: fn(u32) -> Option<T>) -> Numbers {
    let all = (0..=u16::MAX).map(u32::from);
    (all.filter_map(|number| Some((format!("{:?}", from_u32(number)?), number)))).collect()
}

/// The crate spells the flag `ConstOffset` as `CONST_OFFSET`, and does not list `None`.
fn flag<'a>(name: &str, mut flags: impl Iterator<Item = (&'a str, u32)>) -> Option<u32> {
    let found = flags.find(|(flag, _)| flag.replace('_', "").eq_ignore_ascii_case(name));
    found.map(|it| it.1).or((name == "None").then_some(0))
}

/// The other names of instructions, which the crate has only as constants.
fn aliases() -> impl Iterator<Item = (&'static str, Op)> {
    macro_rules! named {
        ($($name:ident)*) => { [$((stringify!($name), Op::$name)),*].into_iter() };
    }
    named! {
        SDotKHR UDotKHR SUDotKHR SDotAccSatKHR UDotAccSatKHR SUDotAccSatKHR TypeCooperativeVectorNV
        GroupNonUniformPartitionNV ReportIntersectionNV TypeAccelerationStructureNV
        RayQueryGetClusterIdNV DemoteToHelperInvocationEXT DecorateStringGOOGLE
        MemberDecorateStringGOOGLE ArbitraryFloatSinCosPiINTEL ArbitraryFloatCastINTEL
        ArbitraryFloatCastFromIntINTEL ArbitraryFloatCastToIntINTEL ArbitraryFloatAddINTEL
        ArbitraryFloatSubINTEL ArbitraryFloatMulINTEL ArbitraryFloatDivINTEL ArbitraryFloatGTINTEL
        ArbitraryFloatGEINTEL ArbitraryFloatLTINTEL ArbitraryFloatLEINTEL ArbitraryFloatEQINTEL
        ArbitraryFloatRecipINTEL ArbitraryFloatRSqrtINTEL ArbitraryFloatCbrtINTEL
        ArbitraryFloatHypotINTEL ArbitraryFloatSqrtINTEL FixedSqrtINTEL FixedRecipINTEL
        FixedRsqrtINTEL FixedSinINTEL FixedCosINTEL FixedSinCosINTEL FixedSinPiINTEL FixedCosPiINTEL
        FixedSinCosPiINTEL FixedLogINTEL FixedExpINTEL PtrCastToCrossWorkgroupINTEL
        CrossWorkgroupCastToPtrINTEL ReadPipeBlockingINTEL WritePipeBlockingINTEL FPGARegINTEL
        TaskSequenceCreateINTEL TaskSequenceAsyncINTEL TaskSequenceGetINTEL TaskSequenceReleaseINTEL
        TypeTaskSequenceINTEL
    }
}

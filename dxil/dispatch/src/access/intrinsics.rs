//! LLVM's intrinsics that read or write a resource or a signature.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::super::stems::stems;
use super::super::{ArithmeticBuilder, Dispatcher, LowerError, Refusal, Target, Type, Vectors};
use super::Access;

/// What an intrinsic that reads or writes a resource or a signature does.
#[derive(Clone, Copy)]
pub(super) enum AccessForm {
    /// One call, with operands made of the intrinsic's arguments.
    Call(&'static [Slot]),
    /// The same, where the intrinsic gives the lanes of its result.
    Texel(&'static [Slot]),
    /// The same, and the fields of its result that the intrinsic gives.
    Dimensions(&'static [Slot], &'static [u32]),
    LoadTyped,
    StoreTyped,
    LoadBytes,
    StoreBytes,
    LoadInput,
    StoreOutput,
}

/// Operands of an operation, by the position of the intrinsic's argument that gives them.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Whole(usize),
    /// Its lanes, then `undef` up to this many.
    Lanes(usize, usize),
    /// The same, but only `undef` where every lane is zero.
    Offsets(usize, usize),
    /// A mip level or a sample, which is `undef` for a resource that has neither.
    Level(usize),
    /// Level 0, or `undef` for a buffer or a multisampled texture.
    FirstLevel,
    Flag(bool),
    Absent,
}

/// Each intrinsic after `llvm.dx.`, its number of arguments, its operation, and its form.
#[rustfmt::skip]
const ACCESS_INTRINSICS: &[(&str, usize, &str, AccessForm)] = {
    use AccessForm::{Call, Dimensions, Texel};
    use Slot::{Absent, FirstLevel, Flag, Lanes, Level, Offsets, Whole};
    &[
        ("load.input", 5, "LoadInput", AccessForm::LoadInput),
        ("store.output", 6, "StoreOutput", AccessForm::StoreOutput),
        ("resource.load.typedbuffer", 2, "BufferLoad", AccessForm::LoadTyped),
        ("resource.store.typedbuffer", 3, "BufferStore", AccessForm::StoreTyped),
        ("resource.load.rawbuffer", 3, "RawBufferLoad", AccessForm::LoadBytes),
        ("resource.store.rawbuffer", 4, "RawBufferStore", AccessForm::StoreBytes),
        ("resource.load.cbufferrow.2", 2, "CBufferLoadLegacy", Call(&[Whole(0), Whole(1)])),
        ("resource.load.cbufferrow.4", 2, "CBufferLoadLegacy", Call(&[Whole(0), Whole(1)])),
        ("resource.load.cbufferrow.8", 2, "CBufferLoadLegacy", Call(&[Whole(0), Whole(1)])),
        ("resource.updatecounter", 2, "BufferUpdateCounter", Call(&[Whole(0), Whole(1)])),
        ("resource.getdimensions.x", 1, "GetDimensions", Dimensions(&[Whole(0), FirstLevel], &[0])),
        ("resource.getdimensions.xy", 1, "GetDimensions", Dimensions(&[Whole(0), FirstLevel], &[0, 1])),
        ("resource.getdimensions.levels.xy", 2, "GetDimensions", Dimensions(&[Whole(0), Whole(1)], &[0, 1, 3])),
        ("resource.load.level", 4, "TextureLoad", Texel(&[Whole(0), Level(2), Lanes(1, 3), Offsets(3, 3)])),
        ("resource.sample", 4, "Sample", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(3, 3), Absent])),
        ("resource.sample.clamp", 5, "Sample", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(3, 3), Whole(4)])),
        ("resource.samplebias", 5, "SampleBias", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3), Absent])),
        ("resource.samplebias.clamp", 6, "SampleBias", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3), Whole(5)])),
        ("resource.samplegrad", 6, "SampleGrad", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(5, 3), Lanes(3, 3), Lanes(4, 3), Absent])),
        ("resource.samplegrad.clamp", 7, "SampleGrad", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(5, 3), Lanes(3, 3), Lanes(4, 3), Whole(6)])),
        ("resource.samplelevel", 5, "SampleLevel", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3)])),
        ("resource.samplecmp", 5, "SampleCmp", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3), Absent])),
        ("resource.samplecmp.clamp", 6, "SampleCmp", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3), Whole(5)])),
        ("resource.samplecmplevelzero", 5, "SampleCmpLevelZero", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 3), Whole(3)])),
        ("resource.gather", 5, "TextureGather", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(4, 2), Whole(3)])),
        ("resource.gather.cmp", 6, "TextureGatherCmp", Texel(&[Whole(0), Whole(1), Lanes(2, 4), Offsets(5, 2), Whole(4), Whole(3)])),
        ("resource.calculate.lod", 3, "CalculateLOD", Call(&[Whole(0), Whole(1), Lanes(2, 3), Flag(true)])),
        ("resource.calculate.lod.unclamped", 3, "CalculateLOD", Call(&[Whole(0), Whole(1), Lanes(2, 3), Flag(false)])),
    ]
};

/// An intrinsic that reads or writes a resource through its handle, or a shader's signature.
#[derive(Clone, Copy)]
pub struct AccessIntrinsic(&'static (&'static str, usize, &'static str, AccessForm));

impl AccessIntrinsic {
    /// The intrinsic that LLVM calls `name`, with or without type suffixes.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        let find = |stem| ACCESS_INTRINSICS.iter().find(|row| row.0 == stem);
        stems(name.strip_prefix("llvm.dx.")?)
            .find_map(find)
            .map(Self)
    }

    /// The names of them all.
    pub fn names() -> impl Iterator<Item = String> {
        (ACCESS_INTRINSICS.iter()).map(|row| format!("llvm.dx.{}", row.0))
    }

    /// Whether the resource that it takes must have a counter.
    #[must_use]
    pub fn uses_counter(self) -> bool {
        let &(_, _, operation, _) = self.0;
        operation == "BufferUpdateCounter"
    }

    /// The position of its argument that is a row of a signature, if it has one. An array takes a
    /// call for each of its rows.
    #[must_use]
    pub fn row_argument(self) -> Option<usize> {
        let (.., form) = self.0;
        matches!(form, AccessForm::LoadInput | AccessForm::StoreOutput).then_some(2)
    }

    /// Whether it gives a struct of its value and of whether that was read from mapped memory.
    #[must_use]
    pub fn gives_status(self) -> bool {
        let (.., form) = self.0;
        matches!(form, AccessForm::LoadTyped | AccessForm::LoadBytes)
    }
}

impl fmt::Debug for AccessIntrinsic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, ..) = self.0;
        write!(f, "llvm.dx.{name}")
    }
}

impl Dispatcher {
    /// Lowers a call of `intrinsic`, and gives its result if it has one. The builder's
    /// [`fact`](Builder::fact) must say which resource each handle among `arguments` stands for.
    ///
    /// To spare the test of a [status](AccessIntrinsic::gives_status), give the type of the value
    /// alone as `result`. A row of a constant buffer comes back as DXIL's struct.
    ///
    /// # Errors
    ///
    /// Where the target or the resource does not allow the access. Calls may have been built by
    /// then.
    pub fn lower_access<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        intrinsic: AccessIntrinsic,
        arguments: &[B::Value],
        result: &Type,
        vectors: Vectors,
    ) -> Result<Option<B::Value>, LowerError> {
        let &(_, expected, operation, form) = intrinsic.0;
        let found = arguments.len();
        if found != expected {
            let cause = Refusal::ArgumentCount { found, expected };
            return Err(LowerError::new(operation, cause));
        }
        let mut access = Access::new(self, builder, target, vectors);
        let value = access.lower(operation, form, arguments, result)?;
        let gives = (value.as_ref()).map_or(Type::Void, |value| builder.type_of(value));
        let is_row = matches!(result, Type::Struct(fields) if !fields.is_empty() && fields == gives.fields());
        if gives == *result || is_row {
            Ok(value)
        } else {
            let (found, expected) = (result.clone(), gives);
            let cause = Refusal::ResultType { found, expected };
            Err(LowerError::new(operation, cause))
        }
    }
}

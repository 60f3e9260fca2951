//! The text of tdrs's definitions of DXIL. `tdrs-emitter` evaluates them: see its `Model::embedded`.

#![no_std]

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!($path)),)*]
    };
}

/// `DXIL.td`, then all that it includes: each file's path in this folder, and its text.
pub const DXIL: &[(&str, &str)] = embed![
    "DXIL.td",
    "dxil/Arithmetic.td",
    "dxil/Compute.td",
    "dxil/Conversion.td",
    "dxil/Enums.td",
    "dxil/ExpandConversions.td",
    "dxil/ExpandFloats.td",
    "dxil/ExpandIntegers.td",
    "dxil/ExpandOddIntegers.td",
    "dxil/ExpandVectors.td",
    "dxil/Flags.td",
    "dxil/Graphics.td",
    "dxil/HitObject.td",
    "dxil/Intrinsics.td",
    "dxil/Op.td",
    "dxil/Operands.td",
    "dxil/Pattern.td",
    "dxil/RayQuery.td",
    "dxil/RayTracing.td",
    "dxil/Resource.td",
    "dxil/ResourceEnums.td",
    "dxil/Rules.td",
    "dxil/Sampling.td",
    "dxil/Schema.td",
    "dxil/Semantics.td",
    "dxil/Wave.td",
    "dxil/WorkGraph.td",
];

/// `Methods.td`, the operations of `tdrs-shader`'s builder. It includes `DXIL.td`.
pub const METHODS: &str = include_str!("Methods.td");

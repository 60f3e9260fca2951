//! The rows from which a container's shader flags and signatures are made.

use super::super::{ComponentType, Domain, Stage, Version};
use super::{List, Name};

/// An enum whose variants the definitions name.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// The variant of this name.
            #[must_use]
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($variant) => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

/// Shader flags and semantics. Definitions such as LLVM's have none.
#[derive(Clone, Debug, Default)]
pub struct ContainerRows {
    /// The shader flags.
    pub flags: List<ShaderFlag>,
    /// Which calls set a flag, sorted by opcode.
    pub flag_rules: List<FlagRule>,
    /// The semantics.
    pub semantics: List<Semantic>,
}

impl ContainerRows {
    /// The rules for the calls of one operation.
    #[must_use]
    pub fn flag_rules_of(&self, opcode: u32) -> &[FlagRule] {
        let start = self.flag_rules.partition_point(|it| it.opcode < opcode);
        let end = self.flag_rules.partition_point(|it| it.opcode <= opcode);
        &self.flag_rules[start..end]
    }
}

/// One shader flag.
#[derive(Clone, Debug)]
pub struct ShaderFlag {
    /// Its name, such as `WaveOperations`.
    pub name: Name,
    /// Its bit in the entry point's flags.
    pub bit: u32,
    /// Its bit in the container's `SFI0` part, if the hardware must support it.
    pub feature: Option<u32>,
}

/// Says that some calls of an operation set a shader flag.
#[derive(Clone, Debug)]
pub struct FlagRule {
    /// The operation.
    pub opcode: u32,
    /// The flag.
    pub bit: u32,
    /// Which of its calls.
    pub calls: Calls,
    /// The first version of the validator that expects the flag.
    pub validator: Version,
    /// The stages in which the rule applies. Empty for all.
    pub stages: List<Stage>,
}

named! {
    /// Which calls of an operation set a flag.
    Calls {
        /// All of them.
        Always,
        /// None, and they undo the earlier calls of their function.
        Never,
        /// Those that give a scalar `double`.
        OnDouble,
        /// Those whose `clamp` is neither undef nor 0.
        WithClamp,
        /// Those with an offset that is computed.
        WithVariableOffset,
        /// Those on a typed UAV with more than one component.
        OnVectorUav,
        /// Those that give an `i64` from a typed resource.
        OnTypedInt64,
        /// Those that give an `i64` from a resource that the module does not declare.
        OnUndeclaredInt64,
        /// Those that give the handle of a multisampled UAV.
        OfMultisampledUav,
        /// Those whose `samplerHeap` is false.
        InResourceHeap,
        /// Those whose `samplerHeap` is true.
        InSamplerHeap,
    }
}

/// A system value, or with kind 0, any name that a program makes up.
#[derive(Clone, Debug)]
pub struct Semantic {
    /// Its name, such as `SV_Position`.
    pub name: Name,
    /// Its number in the metadata.
    pub kind: u32,
    /// Its number in the container's signature parts.
    pub part_number: u32,
    /// For a tessellation factor, the number of each row instead: in isolines, triangles and quads.
    pub factor_rows: [List<u32>; 3],
    /// The types that an element may have. Empty for any.
    pub types: List<ComponentType>,
    /// The numbers of columns that an element may have.
    pub columns: List<u32>,
    /// The most rows that an element may have.
    pub max_rows: Option<u32>,
    /// The highest index that an element may start at.
    pub max_index: Option<u32>,
    /// What it means at each point where it is allowed.
    pub uses: List<SemanticUse>,
}

impl Semantic {
    /// What it means at `point`, if it is allowed there.
    #[must_use]
    pub fn use_at(&self, point: Point) -> Option<&SemanticUse> {
        self.uses.iter().find(|it| it.points.contains(&point))
    }

    /// The number of each row of a tessellation factor in `domain`.
    #[must_use]
    pub fn factor_rows_in(&self, domain: Domain) -> &[u32] {
        &self.factor_rows[domain as usize]
    }
}

/// What a semantic means at some points.
#[derive(Clone, Debug)]
pub struct SemanticUse {
    /// Where.
    pub points: List<Point>,
    /// What it means there.
    pub meaning: Meaning,
    /// The first version that allows it there.
    pub since: Version,
    /// The shader flags that such an element sets.
    pub flags: u64,
}

named! {
    /// Where a value enters or leaves a stage, by DXIL's names.
    #[allow(clippy::upper_case_acronyms)]
    Point {
        /// A vertex shader's inputs.
        VSIn,
        /// A vertex shader's outputs.
        VSOut,
        /// A patch constant function's inputs, apart from control points.
        PCIn,
        /// A hull shader's inputs, apart from control points.
        HSIn,
        /// The control points that a hull shader is given.
        HSCPIn,
        /// The control points that a hull shader makes.
        HSCPOut,
        /// The patch constants that a hull shader makes.
        PCOut,
        /// A domain shader's inputs, apart from control points.
        DSIn,
        /// The control points that a domain shader is given.
        DSCPIn,
        /// A domain shader's outputs.
        DSOut,
        /// The vertices that a geometry shader is given.
        GSVIn,
        /// A geometry shader's other inputs.
        GSIn,
        /// A geometry shader's outputs.
        GSOut,
        /// A pixel shader's inputs.
        PSIn,
        /// A pixel shader's outputs.
        PSOut,
        /// A compute shader's inputs.
        CSIn,
        /// A mesh shader's inputs.
        MSIn,
        /// A mesh shader's outputs for each vertex.
        MSOut,
        /// A mesh shader's outputs for each primitive.
        MSPOut,
        /// An amplification shader's inputs.
        ASIn,
    }
}

named! {
    /// What a semantic means at one point.
    Meaning {
        /// An element to which the hardware gives no meaning.
        Ordinary,
        /// A system value.
        System,
        /// A clip or cull distance. These are packed apart from the rest.
        ClipOrCull,
        /// A tessellation factor, which has a row for each edge.
        TessFactor,
        /// A system value that the hardware may supply.
        Generated,
        /// A render target, whose index is its register.
        Target,
        /// An element with no register.
        Unpacked,
        /// An element with no register, which an operation of its own reads.
        Shadow,
        /// No element: an operation of its own reads it.
        Operation,
    }
}

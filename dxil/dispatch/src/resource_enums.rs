//! DXIL's enums that describe a resource.

use super::Type;

/// An enum with DXIL's names and numbers.
macro_rules! numbered {
    ($doc:literal $name:ident { $($variant:ident = $value:literal,)* }) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        #[allow(clippy::upper_case_acronyms)]
        pub enum $name {
            $(#[doc = concat!("DXIL's number ", stringify!($value), ".")] $variant = $value,)*
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The variant that DXIL numbers `value`.
            #[must_use]
            pub fn from_value(value: u32) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.value() == value)
            }

            /// Its number in DXIL.
            #[must_use]
            pub const fn value(self) -> u32 {
                self as u32
            }
        }

        impl From<$name> for i64 {
            fn from(variant: $name) -> Self {
                variant.value().into()
            }
        }
    };
}

numbered!("How a shader may use a resource." ResourceClass {
    SRV = 0, UAV = 1, CBuffer = 2, Sampler = 3,
});

numbered!("What a resource is." ResourceKind {
    Texture1D = 1, Texture2D = 2, Texture2DMS = 3, Texture3D = 4, TextureCube = 5,
    Texture1DArray = 6, Texture2DArray = 7, Texture2DMSArray = 8, TextureCubeArray = 9,
    TypedBuffer = 10, RawBuffer = 11, StructuredBuffer = 12, CBuffer = 13, Sampler = 14,
    TBuffer = 15, RTAccelerationStructure = 16, FeedbackTexture2D = 17,
    FeedbackTexture2DArray = 18,
});

numbered!("The type of each component of a texel." ComponentType {
    I1 = 1, I16 = 2, U16 = 3, I32 = 4, U32 = 5, I64 = 6, U64 = 7, F16 = 8, F32 = 9, F64 = 10,
    SNormF16 = 11, UNormF16 = 12, SNormF32 = 13, UNormF32 = 14, SNormF64 = 15, UNormF64 = 16,
    PackedS8x32 = 17, PackedU8x32 = 18,
});

numbered!("Whether a sampler filters texels, or the outcomes of comparing them." SamplerKind {
    Default = 0, Comparison = 1,
});

numbered!("What a feedback texture records." SamplerFeedbackType {
    MinMip = 0, MipRegionUsed = 1,
});

impl ResourceKind {
    /// Whether it is a texture or a typed buffer, whose elements have a [`ComponentType`].
    #[must_use]
    pub const fn is_typed(self) -> bool {
        self.value() <= Self::TypedBuffer.value()
    }

    /// The classes that a resource of this kind may have.
    pub(crate) const fn classes(self) -> &'static [ResourceClass] {
        match self {
            Self::CBuffer => &[ResourceClass::CBuffer],
            Self::Sampler => &[ResourceClass::Sampler],
            Self::TextureCube
            | Self::TextureCubeArray
            | Self::TBuffer
            | Self::RTAccelerationStructure => &[ResourceClass::SRV],
            Self::FeedbackTexture2D | Self::FeedbackTexture2DArray => &[ResourceClass::UAV],
            _ => &[ResourceClass::SRV, ResourceClass::UAV],
        }
    }

    pub(crate) const fn is_feedback(self) -> bool {
        matches!(self, Self::FeedbackTexture2D | Self::FeedbackTexture2DArray)
    }
}

impl ComponentType {
    /// The type that a shader declares for it. A 64-bit component is stored as a pair of `U32`.
    #[must_use]
    pub const fn declared(self) -> Self {
        match self {
            Self::I64 | Self::U64 | Self::F64 | Self::SNormF64 | Self::UNormF64 => Self::U32,
            _ => self,
        }
    }

    /// The type in which a shader sees such a component.
    #[must_use]
    pub const fn scalar(self) -> Type {
        match self {
            Self::I1 => Type::I1,
            Self::I16 | Self::U16 => Type::I16,
            Self::I32 | Self::U32 | Self::PackedS8x32 | Self::PackedU8x32 => Type::I32,
            Self::I64 | Self::U64 => Type::I64,
            Self::F16 | Self::SNormF16 | Self::UNormF16 => Type::Half,
            Self::F32 | Self::SNormF32 | Self::UNormF32 => Type::Float,
            Self::F64 | Self::SNormF64 | Self::UNormF64 => Type::Double,
        }
    }
}

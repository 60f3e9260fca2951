//! A set of shader flags.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// A set of shader flags, which tell the runtime and the driver what a shader needs.
///
/// `defs/dxil/Flags.td` has them all. The public constants are those that a front end chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(pub u64);

/// Declares each flag that the code names, with the name of its row in the tables.
macro_rules! flags {
    ($($(#[$doc:meta])* $visibility:vis $name:ident = $bit:literal $row:literal;)*) => {
        impl Flags {
            $($(#[$doc])* $visibility const $name: Self = Self::bit($bit);)*
        }

        #[test]
        fn the_constants_agree_with_the_tables() {
            let rows = &crate::dispatcher().tables().container.flags;
            $(assert!(rows.iter().any(|row| row.name == $row && row.bit == $bit), $row);)*
        }
    };
}

flags! {
    /// The driver should not optimise the shader.
    pub NO_OPTIMISATION = 0 "NoOptimisation";
    /// The driver may not rearrange floating-point arithmetic.
    pub NO_REFACTORING = 1 "NoRefactoring";
    /// Depth and stencil are tested before a pixel shader runs.
    pub EARLY_DEPTH_STENCIL = 3 "EarlyDepthStencil";
    /// The application binds every resource that the shader declares.
    pub ALL_RESOURCES_BOUND = 8 "AllResourcesBound";
    /// `half` and `i16` have exactly 16 bits, and not merely at least 16.
    pub NATIVE_16_BIT = 23 "Native16Bit";
    /// No two UAVs share memory. It is dropped before shader model 6.7, and where there is no UAV.
    pub RESOURCES_DO_NOT_ALIAS = 33 "ResourcesDoNotAlias";

    pub(crate) DOUBLES = 2 "Doubles";
    pub(crate) RAW_BUFFERS = 4 "RawBuffers";
    pub(crate) LOW_PRECISION = 5 "LowPrecision";
    pub(crate) DOUBLE_EXTENSIONS = 6 "DoubleExtensions";
    pub(crate) MANY_UAVS = 15 "ManyUAVs";
    pub(crate) UAVS_AT_EVERY_STAGE = 16 "UAVsAtEveryStage";
    pub(crate) RASTERIZER_ORDER = 18 "RasterizerOrder";
    pub(crate) INT64 = 20 "Int64";
    pub(crate) VIEW_ID = 21 "ViewID";
    pub(crate) SHARED_INT64_ATOMICS = 28 "SharedInt64Atomics";
    pub(crate) MESH_DERIVATIVES = 29 "MeshDerivatives";
    pub(crate) WRITABLE_MULTISAMPLING = 35 "WritableMultisampling";
}

impl Flags {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The flags that an option or an attribute chooses. All others follow from the shader.
    pub const CHOSEN: Self = Self(
        Self::NO_OPTIMISATION.0
            | Self::NO_REFACTORING.0
            | Self::EARLY_DEPTH_STENCIL.0
            | Self::ALL_RESOURCES_BOUND.0
            | Self::NATIVE_16_BIT.0
            | Self::RESOURCES_DO_NOT_ALIAS.0,
    );

    /// The set of the one flag that DXIL numbers `position`.
    pub(crate) const fn bit(position: u32) -> Self {
        Self(1 << position)
    }

    /// Whether it has all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// These flags if `condition` holds, or else none.
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Flags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Flags {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Flags {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Flags {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

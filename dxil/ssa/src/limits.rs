//! The limits on a module's size and nesting. Input past one of them is refused.

/// The bytes of a module's text.
pub const TEXT_SIZE: usize = 1 << 30;

/// How deeply types, constants or inline metadata nest. It bounds every recursion over them.
pub const NESTING: u32 = 100;

/// The lanes of a vector. DXIL's longest has 1,024.
pub const LANES: u32 = 4096;

/// The bits of an integer type. A literal must still fit in 128 bits.
pub const INTEGER_BITS: u32 = 1 << 16;

/// The instructions that inlining may copy, in all.
pub const INLINED_INSTRUCTIONS: usize = 2_000_000;

/// The fields, elements and lanes of one value that is split into its scalars.
pub const SCALARS: usize = 1 << 16;

/// The elements of an array, once memory is flat.
pub const ARRAY_ELEMENTS: u64 = 1 << 22;

//! Intrinsics, and the other headers that describe LLVM IR.

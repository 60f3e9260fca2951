//! Headers that describe LLVM IR: attributes, value types and library calls.

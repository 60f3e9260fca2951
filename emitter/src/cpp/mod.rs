//! The writer that every C++ backend shares.

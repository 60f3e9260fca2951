//! A reader of textual LLVM IR that knows nothing of DXIL.
//!
//! It lexes the whole text and matches its brackets, but parses only the outline of a module, the
//! calls of intrinsics, and the instructions that take structs apart. So it reads the IR of any
//! LLVM release, and checks little of it.

mod body;
mod lexer;
mod module;
mod name;
mod tokens;
mod types;

use std::ops::Range;

pub(crate) use body::{Body, Call, FieldAccess, Operand};
pub(crate) use lexer::is_line_break;
pub(crate) use module::{Definition, Module};
pub(crate) use name::Name;
pub(crate) use types::Type;

/// A range of bytes in the text.
pub(crate) type Span = Range<usize>;

/// The first place where the text is not IR.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(crate) message: &'static str,
    pub(crate) span: Span,
}

//! A reader of textual LLVM IR that knows nothing of DXIL.
//!
//! It lexes the whole text, matches its brackets, and cuts it into entities, blocks and
//! instructions. The operands of an instruction are parsed only when they are asked for. So it
//! reads the IR of any LLVM release since 3.7, and checks little of it.

mod body;
mod instruction;
mod layout;
mod lexer;
mod metadata;
mod module;
mod name;
mod operand;
mod tokens;
mod types;

use std::ops::Range;

pub(crate) use body::Body;
pub(crate) use instruction::{Call, ElementAddress, Instruction, Opcode};
pub(crate) use layout::Layout;
pub(crate) use lexer::{Kind, Lexed, is_line_break};
pub(crate) use metadata::Metadata;
pub(crate) use module::{Definition, Entity, Module};
pub(crate) use name::{Name, Names, Spelling, escaped};
pub(crate) use operand::{Operand, Typed};
pub(crate) use tokens::Tokens;
pub(crate) use types::{TargetType, Type};

/// A range of bytes in the text.
pub(crate) type Span = Range<usize>;

/// A place where the text is not IR.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(crate) message: &'static str,
    pub(crate) span: Span,
}

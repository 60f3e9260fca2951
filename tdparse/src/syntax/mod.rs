//! Sources to tokens to syntax. Knows nothing of what a name means or what a value is, which lets
//! it run ahead of evaluation on a thread of its own.

mod boundary;
mod directive;
mod lexer;
mod parser;
mod record;
mod recovery;
mod statement;
mod stream;
mod token;
pub mod tolerant;
mod tree;
mod value;

pub(crate) use boundary::{Boundary, Start};
pub(crate) use directive::is_macro_name;
pub(crate) use lexer::heading_len;
pub(crate) use parser::Parser;
pub(crate) use token::Symbol;
pub(crate) use tree::*;

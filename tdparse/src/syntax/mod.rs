//! Sources to tokens to syntax. Knows nothing of what a name means or what a value is, which lets
//! it run ahead of evaluation on a thread of its own.

mod directive;
mod lexer;
mod parser;
mod statement;
mod stream;
mod token;
mod tree;
mod value;

pub(crate) use directive::is_macro_name;
pub(crate) use parser::parse;
pub(crate) use token::Symbol;
pub(crate) use tree::*;

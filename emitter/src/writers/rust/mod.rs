//! What every writer of Rust shares: how a user's names and text become Rust that compiles.

pub(crate) mod enums;
mod names;
mod text;

pub(crate) use names::{Case, identifiers};
pub(crate) use text::{doc_comment, header, lines, string_literal};

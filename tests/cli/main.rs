//! End-to-end tests of the `tdrs` command, for what a golden file cannot show.

mod build_rules;
mod build_script;
mod check;
mod check_faults;
mod cmake;
mod compile;
mod diff;
mod dispatcher;
mod emit;
mod explain;
mod fallback;
mod fmt;
mod headers;
mod help;
mod intrinsics;
mod limits;
mod lower;
mod lsp;
#[cfg(unix)]
mod opening_examples;
mod output;
mod output_depfile;
mod rust_module;
mod saved_files;
mod support;
mod tables;
mod tblgen;
mod templates;
mod watch;

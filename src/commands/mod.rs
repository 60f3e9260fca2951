//! The subcommands, a module each, and in `checkout` and `review` what several of them share.

mod check;
mod checkout;
mod compile;
mod completions;
mod diff;
mod emit;
mod explain;
mod fmt;
mod lower;
pub(crate) mod lsp;
mod man_pages;
mod review;

use std::process::ExitCode;

use clap::Subcommand;

use crate::console::Console;
use crate::failure::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    Emit(emit::Emit),
    Check(check::Check),
    Diff(diff::Diff),
    Explain(explain::Explain),
    Lower(lower::Lower),
    Compile(compile::Compile),
    Fmt(fmt::Fmt),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
    ManPages(man_pages::ManPages),
}

impl Command {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        match self {
            Self::Emit(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Diff(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Lower(command) => command.run(console),
            Self::Compile(command) => command.run(console),
            Self::Fmt(command) => command.run(console),
            Self::Lsp(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::ManPages(command) => command.run(),
        }
    }
}

/// The exit status of the named subcommand when it fails. As in diff(1), `diff` keeps 1 for "different".
pub(crate) fn failure_status(command: Option<&str>) -> u8 {
    if command == Some("diff") { 2 } else { 1 }
}

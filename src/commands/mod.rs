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

// Only the command that is run has its options built, which shows in the time of a small file.
// A doc comment on a struct of options would replace its command's summary, so those have none.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Generate C++, Rust and other files from one evaluation
    Emit(emit::Emit),
    /// Report the faults of a table, or what is illegal in a DXIL module
    Check(check::Check),
    /// Show how the meaning of .td files changed
    Diff(diff::Diff),
    /// Show where a record, or the value of one of its fields, comes from
    Explain(explain::Explain),
    /// Replace the intrinsics and resource accesses in textual LLVM IR by dx.op calls
    Lower(lower::Lower),
    /// Compile textual LLVM IR to a signed DXIL container
    Compile(compile::Compile),
    /// Format TableGen files
    Fmt(fmt::Fmt),
    /// Serve diagnostics, evaluated values and completion to an editor
    Lsp(lsp::Lsp),
    /// Print a completion script for a shell
    Completions(completions::Completions),
    /// Write a manual page for tdrs, and one for each of its commands
    #[command(hide = true)]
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

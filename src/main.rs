//! The `tdrs` command: reads the command line, runs one command and reports how it ended.

mod commands;
mod console;
mod failure;
mod fallback;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
/// Other systems keep their allocator as it is.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod heap {
    pub(crate) fn keep_free_memory() {}
    pub(crate) fn use_huge_pages() {}
    pub(crate) fn share_between_threads() {}
}
mod output;
mod parallel;
mod sources;
mod tblgen;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::Command;
use crate::console::Console;
use crate::failure::Failure;
use crate::fallback::Fallback;
use crate::tblgen::{Line, Tblgen};

const EXAMPLES: &str = "\
Examples:
  tdrs emit DXIL.td                    Write the C++ table and the Rust dispatcher
  tdrs diff --rev HEAD DXIL.td         Show what the uncommitted edits mean
  tdrs -dump-json -I include X86.td    Print every record, as llvm-tblgen does
  tdrs -gen-dxil-operation -I include DXIL.td -o DXILOperation.inc -d DXILOperation.d

Without a command, options take one dash or two, and @FILE reads more of them from FILE.

Environment:
  TDRS_FALLBACK=llvm-tblgen            Hand the actions that tdrs lacks to this program
  TDRS_VERIFY=1                        Run it for the others too, and fail where the two differ";

/// A fast TableGen processor that gives the same bytes as llvm-tblgen.
#[derive(Parser)]
#[command(name = "tdrs", bin_name = "tdrs", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    tblgen: Tblgen,
}

fn main() -> ExitCode {
    heap::keep_free_memory();
    let mut args: Vec<OsString> = std::env::args_os().collect();
    // Someone who types the bare name wants help, not a wait for standard input.
    if args.len() == 1 && io::stdin().is_terminal() {
        args.push("help".into());
    }
    if commands::lsp::is_implied(&args) {
        args.insert(1, "lsp".into());
    }
    let command = args.get(1).and_then(|arg| arg.to_str());
    let command = command.filter(|&name| name == "help" || Command::has_subcommand(name));
    let trouble = ExitCode::from(commands::failure_status(command));
    let mut console = Console::new();
    let ended = match command {
        Some(_) => run(Cli::command(), args, &[], &mut console),
        None => stand_in(args.get(1..).unwrap_or_default(), &mut console),
    };
    ended.unwrap_or_else(|failure| {
        console.failure(&failure);
        trouble
    })
}

/// Does what llvm-tblgen would with `args`.
fn stand_in(args: &[OsString], console: &mut Console) -> Result<ExitCode, Failure> {
    *console = console.location_first();
    heap::use_huge_pages();
    heap::share_between_threads();
    let command = Cli::command();
    match tblgen::read(&command, args)? {
        Line::Native {
            args,
            response_files,
        } => run(command, args, &response_files, console),
        Line::Lacking { args, refusal } => Fallback::named().ok_or(refusal)?.hand_over(&args),
    }
}

fn run(
    mut command: clap::Command,
    args: Vec<OsString>,
    response_files: &[PathBuf],
    console: &mut Console,
) -> Result<ExitCode, Failure> {
    let parsed = (command.try_get_matches_from_mut(args)).and_then(|mut matches| {
        Cli::from_arg_matches_mut(&mut matches).map_err(|error| error.format(&mut command))
    });
    match parsed {
        Ok(Cli {
            command: Some(command),
            ..
        }) => command.run(*console),
        Ok(Cli { tblgen, .. }) => {
            *console = tblgen.console(*console);
            tblgen.run(response_files, *console)
        }
        Err(error) if error.use_stderr() => Err(Failure::Usage(error)),
        Err(help) => output::finish_stdout(help.print()).map(|()| ExitCode::SUCCESS),
    }
}

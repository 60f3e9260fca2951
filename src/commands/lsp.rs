//! `tdrs lsp`: the language server, on standard input and output.

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};
use tdrs_lsp::{Ending, Settings};

use crate::failure::Failure;

const EXAMPLES: &str = "\
An editor starts this command. It needs no options: it finds the root that includes each open
file, and that root's include folders.

Examples:
  tdrs lsp
  tdrs lsp --root llvm/lib/Target/AMDGPU/R600.td";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Lsp {
    /// Evaluate the files that FILE includes as part of it
    #[arg(long = "root", value_name = "FILE")]
    roots: Vec<PathBuf>,
    /// Take roots and include folders from this tablegen_compile_commands.yml
    #[arg(long = "tablegen-compilation-database", value_name = "FILE")]
    databases: Vec<PathBuf>,
    /// Look for included files in DIR
    #[arg(short = 'I', alias = "tablegen-extra-dir", long = "include-dir")]
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    include_dirs: Vec<PathBuf>,
    /// Define NAME for #ifdef
    #[arg(short = 'D', value_name = "NAME")]
    defines: Vec<String>,
    #[command(flatten)]
    _ignored: Ignored,
}

// What editors pass to any server, or to tblgen-lsp-server.
#[derive(Args)]
struct Ignored {
    #[arg(long, hide = true)]
    stdio: bool,
    #[arg(long, hide = true)]
    pretty: bool,
    #[arg(long, hide = true)]
    log: Option<String>,
    /// The server ends when its input does, so it need not watch the editor's process.
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<String>,
}

impl Lsp {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let settings = Settings {
            roots: self.roots,
            databases: self.databases,
            include_dirs: self.include_dirs,
            macros: self.defines,
        };
        match tdrs_lsp::serve(io::stdin(), io::stdout().lock(), settings) {
            Ok(Ending::Orderly) => Ok(ExitCode::SUCCESS),
            Ok(Ending::Abrupt) => Ok(ExitCode::FAILURE),
            Err(error) => Err(Failure::new(
                "tdrs::lsp",
                format!("cannot serve the editor: {error}"),
                "restart the language server",
            )),
        }
    }
}

/// Whether an editor that means to start tblgen-lsp-server has started tdrs, with no subcommand.
///
/// With no database to name, VS Code's MLIR extension passes no arguments at all. But a message's
/// header is no TableGen, so the first bytes of the input tell.
pub(crate) fn is_implied(args: &[OsString]) -> bool {
    let Some(first) = args.get(1).map(|arg| arg.to_string_lossy()) else {
        let mut input = io::stdin().lock();
        let starts_message = |bytes: &[u8]| bytes.starts_with(b"Content-Length");
        return !input.is_terminal() && input.fill_buf().is_ok_and(starts_message);
    };
    let name = first.split('=').next().unwrap_or_default();
    matches!(
        name,
        "--tablegen-compilation-database"
            | "--tablegen-extra-dir"
            | "--clientProcessId"
            | "--stdio"
            | "--log"
            | "--pretty"
    )
}

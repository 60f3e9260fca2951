//! `tdrs completions`.

use std::process::ExitCode;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Failure;
use crate::{Cli, output};

const EXAMPLES: &str = "\
Examples:
  tdrs completions bash > ~/.local/share/bash-completion/completions/tdrs
  tdrs completions fish > ~/.config/fish/completions/tdrs.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "tdrs", &mut script);
        output::print(script)?;
        Ok(ExitCode::SUCCESS)
    }
}

//! The TableGen that the user names in `TDRS_FALLBACK`, which runs what tdrs lacks.

mod verify;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, io};

pub(crate) use self::verify::{Rule, Verifier};
use crate::failure::Failure;

pub(crate) const VARIABLE: &str = "TDRS_FALLBACK";
/// Set for the fallback. A tdrs that sees it was started by one, perhaps through a script.
const MARK: &str = "TDRS_IN_FALLBACK";

pub(crate) struct Fallback {
    program: PathBuf,
}

impl Fallback {
    /// The program that the user has named. None is ever guessed: one of another version of LLVM
    /// would write C++ that does not fit the tree.
    pub(crate) fn named() -> Option<Self> {
        let program = env::var_os(VARIABLE).filter(|name| !name.is_empty())?;
        Some(Self {
            program: program.into(),
        })
    }

    /// Runs it in this process's place, so that the streams, signals and exit status are its own.
    #[cfg(unix)]
    pub(crate) fn hand_over(&self, args: &[OsString]) -> Result<ExitCode, Failure> {
        use std::os::unix::process::CommandExt;
        Err(self.cannot_run(&self.command()?.args(args).exec()))
    }

    /// Runs it with this process's streams, and ends with its exit status.
    #[cfg(not(unix))]
    pub(crate) fn hand_over(&self, args: &[OsString]) -> Result<ExitCode, Failure> {
        let status = self.command()?.args(args).status();
        let status = status.map_err(|error| self.cannot_run(&error))?;
        std::process::exit(status.code().unwrap_or(1))
    }

    fn command(&self) -> Result<Command, Failure> {
        if let Some(first) = env::var_os(MARK) {
            return Err(Failure::new(
                "tdrs::fallback",
                format!(
                    "{VARIABLE} names `{}`, which leads back to tdrs",
                    first.display()
                ),
                format!("set {VARIABLE} to LLVM's own llvm-tblgen"),
            ));
        }
        let mut command = Command::new(&self.program);
        command.env(MARK, &self.program);
        Ok(command)
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        Failure::new(
            "tdrs::fallback",
            format!(
                "cannot run `{}`, which {VARIABLE} names: {error}",
                self.program.display()
            ),
            "give the path of a program, or a name on PATH, without arguments",
        )
    }
}

//! `tdrs man-pages`, for the release archive.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory};

use crate::failure::Failure;
use crate::{Cli, output};

#[derive(Args)]
pub(crate) struct ManPages {
    /// The folder to write to, which must exist
    folder: PathBuf,
}

impl ManPages {
    pub(crate) fn run(self) -> Result<ExitCode, Failure> {
        clap_mangen::generate_to(Cli::command(), &self.folder)
            .map_err(|error| output::cannot_write(&self.folder, &error))?;
        Ok(ExitCode::SUCCESS)
    }
}

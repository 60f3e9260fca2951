//! `--watch`: running a command again after each saved edit.

mod changes;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use tdparse::{Loader, Records, Workspace};

use self::changes::Changes;
use crate::console::Console;
use crate::failure::Failure;
use crate::sources;

/// Calls `round` with the records of `root`, now and after each change to a file that they came
/// from. It returns only where it cannot start.
///
/// The records may have errors, and none of their diagnostics has been printed. `round` adds any
/// other file that it looks for to the list that it is given.
pub(crate) fn run(
    loader: Loader,
    root: &Path,
    console: Console,
    mut round: impl FnMut(&Records, &mut Vec<PathBuf>) -> Result<ExitCode, Failure>,
) -> Result<ExitCode, Failure> {
    refuse_standard_input(root)?;
    let mut workspace = Workspace::new(loader);
    let mut changes = Changes::new();
    let mut others = Vec::new();
    let mut is_first = true;
    loop {
        let started = SystemTime::now();
        let mut read = Vec::new();
        let ended = match workspace.load_partial(root) {
            // At the start this is a mistake in the command line; later, a file between two saves.
            Err(error) if is_first => return Err(error.into()),
            Err(error) => Err(error.into()),
            Ok(records) => {
                read.extend(records.llvm_version_source().file().map(PathBuf::from));
                round(&records, &mut read)
            }
        };
        is_first = false;
        match ended {
            Ok(_) => others = read,
            Err(failure) => {
                console.failure(&failure);
                // A round that stopped early has not named all the files that could mend it.
                others.extend(read);
                others.sort();
                others.dedup();
            }
        }

        let known = [workspace.files(), workspace.missing_files(), &others];
        let paths = known.into_iter().flatten().map(PathBuf::as_path);
        if !changes.watch(paths.chain([root]).collect(), started) {
            console.status("waiting for changes");
            changes.wait();
        }
    }
}

/// Standard input can be read only once.
pub(crate) fn refuse_standard_input(path: &Path) -> Result<(), Failure> {
    if sources::is_standard_stream(path) {
        let message = "--watch cannot watch standard input";
        return Err(Failure::new("tdrs::watch", message, "name a file"));
    }
    Ok(())
}

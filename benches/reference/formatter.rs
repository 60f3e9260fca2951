//! Formatting a whole tree, against llvm-tblgen's evaluation of one target.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::measure::{self, Call, Cost};
use crate::{Options, Result, table};

const NAME: &str = "fmt";

/// Measures the row if the filter keeps it, and says whether it did.
pub(crate) fn report(options: &Options) -> Result<bool> {
    if !NAME.contains(&options.filter) {
        return Ok(false);
    }
    let target = options.tree.join("llvm/lib/Target/X86");
    let evaluate: [OsString; 6] = [
        "-null-backend".into(),
        "-I".into(),
        options.tree.join("llvm/include").into(),
        "-I".into(),
        target.clone().into(),
        target.join("X86.td").into(),
    ];
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..options.runs.get() {
        let copy = tempfile::tempdir()?;
        copy_td_files(&options.tree, copy.path())?;
        ours.push(Call(&options.tdrs, &[NAME.into(), copy.path().into()]).cost()?);
        theirs.push(Call(&options.reference, &evaluate).cost()?);
    }
    let median = |costs: &[Cost]| Cost {
        wall: measure::median(costs.iter().map(|it| it.wall)),
        cpu: measure::median(costs.iter().map(|it| it.cpu)),
        memory: measure::median(costs.iter().map(|it| it.memory)),
    };
    table::start("Work", "tdrs, then llvm-tblgen's `-null-backend X86.td`");
    table::row(
        "`fmt` of every file outside tests",
        median(&ours),
        median(&theirs),
    );
    Ok(true)
}

/// Skips test folders, since they hold syntax errors on purpose.
fn copy_td_files(from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() && entry.file_name() != "test" {
            copy_td_files(&path, &copy)?;
        } else if path.extension().is_some_and(|it| it == "td") {
            fs::create_dir_all(to)?;
            fs::write(copy, fs::read(path)?)?;
        }
    }
    Ok(())
}

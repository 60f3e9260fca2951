//! `tdrs lower` against `opt -S`, which only reads a module and prints it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use tempfile::TempDir;

use crate::measure::{self, Call};
use crate::{Options, Result, table};

const OPT: &str = "opt-22";

/// Clang's output for the shader of `docs/lower.md`.
const SHADER: &str = include_str!("../../golden/lower/manual.ll");

/// Each row's name, and the least size of its module in bytes.
const ROWS: [(&str, usize); 3] = [
    ("lower a small shader", 0),
    ("lower 5 MB", 5_000_000),
    ("lower 50 MB", 50_000_000),
];

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    let mut rows = ROWS.to_vec();
    rows.retain(|(name, _)| name.contains(&options.filter));
    if rows.is_empty() {
        return Ok(false);
    }
    table::start("Job", "`tdrs lower --scalarize`, then `opt -S`");
    let folder = TempDir::new()?;
    let module = folder.path().join("shader.ll");
    for (name, size) in rows {
        generate(&module, size)?;
        let ours: [OsString; 3] = ["lower".into(), "--scalarize".into(), (&module).into()];
        let theirs: [OsString; 2] = ["-S".into(), (&module).into()];
        let calls = [Call(&options.tdrs, &ours), Call(Path::new(OPT), &theirs)];
        let [ours, theirs] = measure::in_turn(calls, options)?;
        table::row(name, ours, theirs);
    }
    Ok(true)
}

/// Writes the shader, and then copies of its entry point until the module has `size` bytes.
fn generate(path: &Path, size: usize) -> Result<()> {
    let start = SHADER.find("define ").ok_or("the shader has no function")?;
    let (entry, _) = (SHADER[start..].split_once("\n}\n")).ok_or("its function has no end")?;
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(SHADER.as_bytes())?;
    for copy in 0..size.div_ceil(entry.len()) {
        writeln!(
            file,
            "{}\n}}",
            entry.replace("@main", &format!("@main{copy}"))
        )?;
    }
    Ok(file.flush()?)
}

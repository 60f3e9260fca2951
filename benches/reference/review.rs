//! Reviewing an edit that every target includes, against llvm-tblgen parsing those roots once.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use crate::{Options, Result, measure};

const NAME: &str = "review IntrinsicsDirectX.td";
const EDITED: &str = "llvm/include/llvm/IR/IntrinsicsDirectX.td";
const ADDED: &str = "let TargetPrefix = \"dx\" in def int_dx_added : Intrinsic<[], []>;\n";

/// Measures the row if the filter keeps it, and says whether it did.
pub(crate) fn report(options: &Options) -> Result<bool> {
    if !NAME.contains(&options.filter) {
        return Ok(false);
    }
    let folder = tempfile::tempdir()?;
    let (tree, tdrs) = (folder.path(), options.tdrs.canonicalize()?);
    for part in ["llvm/include", "llvm/lib/Target", "cmake"] {
        copy_tables(&options.tree.join(part), &tree.join(part))?;
    }
    let run = |program: &Path, args: &[&str], status: i32| -> Result<Output> {
        let output = Command::new(program)
            .args(args)
            .current_dir(tree)
            .output()?;
        match output.status.code() == Some(status) {
            true => Ok(output),
            false => Err(String::from_utf8_lossy(&output.stderr).into()),
        }
    };
    let git = |args: &[&str]| run(Path::new("git"), args, 0);
    git(&["init"])?;
    git(&["add", "--all"])?;
    git(&[
        "-c",
        "user.name=bench",
        "-c",
        "user.email=bench@example.invalid",
        "commit",
        "-m",
        "base",
    ])?;
    fs::write(
        tree.join(EDITED),
        fs::read_to_string(tree.join(EDITED))? + ADDED,
    )?;

    let listing = run(&tdrs, &["diff", "--rev", "HEAD", "--format", "json"], 1)?;
    let mut listing: serde_json::Value = serde_json::from_slice(&listing.stdout)?;
    let roots: Vec<String> = serde_json::from_value(listing["roots"].take())?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..options.runs.get() {
        let start = Instant::now();
        run(&tdrs, &["diff", "--rev", "HEAD"], 1)?;
        run(&tdrs, &["check", "--rev", "HEAD"], 0)?;
        ours.push(start.elapsed().as_secs_f64());
        let start = Instant::now();
        for root in &roots {
            let (own, _) = root.rsplit_once('/').unwrap_or_default();
            let args = ["-null-backend", "-I", "llvm/include", "-I", own, root];
            run(&options.reference, &args, 0)?;
        }
        theirs.push(start.elapsed().as_secs_f64());
    }

    let [ours, theirs] = [ours, theirs].map(|it| measure::median(it.into_iter()));
    println!("\n| Work | Roots | `diff` and `check` (s) | llvm-tblgen on each root (s) | Ratio |");
    println!("| --- | --- | --- | --- | --- |");
    let (count, ratio) = (roots.len(), theirs / ours);
    println!("| `{NAME}` | {count} | {ours:.1} | {theirs:.1} | **{ratio:.1}×** |");
    Ok(true)
}

/// Copies the `.td` files under `from`, and the CMake files, one of which has LLVM's version.
fn copy_tables(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            copy_tables(&path, &copy)?;
        } else if path
            .extension()
            .is_some_and(|it| it == "td" || it == "cmake")
        {
            fs::write(copy, fs::read(path)?)?;
        }
    }
    Ok(())
}

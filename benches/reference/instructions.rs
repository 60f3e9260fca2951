//! The instructions that both programs execute. Unlike a time, the count is the same on every run.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::targets::Job;
use crate::{Options, Result};

/// The main job and a small file. Valgrind makes a run some fifty times as long.
const COUNTED: [&str; 2] = ["-gen-dxil-operation DXIL.td", "-null-backend ArithOps.td"];

pub(crate) fn report(jobs: &[Job], options: &Options) -> Result<()> {
    let is_counted = |job: &&Job| COUNTED.contains(&job.name.as_str());
    for (index, job) in jobs.iter().filter(is_counted).enumerate() {
        if index == 0 {
            println!("\n| Work | Instructions (millions) |\n| --- | --- |");
        }
        let args = job.args(job.action);
        let (ours, theirs) = (
            count(&options.tdrs, &args)?,
            count(&options.reference, &args)?,
        );
        let (name, ratio) = (&job.name, theirs / ours);
        println!("| `{name}` | {ours:.1} / {theirs:.1} (**{ratio:.1}×**) |");
    }
    Ok(())
}

/// In millions, over all threads.
fn count(program: &Path, args: &[OsString]) -> Result<f64> {
    let run = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
        .arg(program)
        .args(args)
        .stdout(Stdio::null())
        .output()
        .map_err(|error| format!("cannot run `valgrind`, which counts instructions: {error}"))?;
    let log = String::from_utf8_lossy(&run.stderr);
    let total = log.lines().find_map(|line| line.split_once("Collected :"));
    match total.filter(|_| run.status.success()) {
        Some((_, total)) => Ok(total.trim().parse::<f64>()? / 1e6),
        None => Err(format!("`{}` failed under valgrind:\n{log}", program.display()).into()),
    }
}

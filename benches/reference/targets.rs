//! Both programs on the files of an LLVM tree.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::measure::{self, Call};
use crate::{Options, Result, table};

const EVALUATE: &str = "-null-backend";

/// An action, a target's folder and its top file.
const JOBS: [(&str, &str, &str); 9] = [
    ("-gen-dxil-operation", "DirectX", "DXIL.td"),
    (EVALUATE, "SPIRV", "SPIRV.td"),
    (EVALUATE, "AArch64", "AArch64.td"),
    (EVALUATE, "X86", "X86.td"),
    (EVALUATE, "RISCV", "RISCV.td"),
    (EVALUATE, "AMDGPU", "AMDGPU.td"),
    ("-print-records", "X86", "X86.td"),
    ("-dump-json", "DirectX", "DXIL.td"),
    ("-gen-searchable-tables", "SPIRV", "SPIRV.td"),
];

pub(crate) struct Job {
    name: String,
    action: &'static str,
    include_dirs: [PathBuf; 2],
    file: PathBuf,
}

impl Job {
    fn args(&self, action: &str) -> Vec<OsString> {
        let includes = self
            .include_dirs
            .iter()
            .flat_map(|dir| ["-I".into(), dir.into()]);
        includes
            .chain([action.into(), self.file.clone().into()])
            .collect()
    }
}

/// The jobs that the filter keeps.
pub(crate) fn jobs(options: &Options) -> Result<Vec<Job>> {
    let llvm = options.tree.join("llvm");
    let jobs = JOBS.into_iter().map(|(action, target, file)| {
        let folder = llvm.join("lib/Target").join(target);
        Job {
            name: format!("{action} {file}"),
            action,
            file: folder.join(file),
            include_dirs: [llvm.join("include"), folder],
        }
    });
    let jobs: Vec<_> = jobs
        .filter(|job| job.name.contains(&options.filter))
        .collect();
    match jobs.iter().find(|job| !job.file.is_file()) {
        Some(job) => Err(format!(
            "there is no `{}`: name the folder that holds llvm/",
            job.file.display()
        )
        .into()),
        None => Ok(jobs),
    }
}

pub(crate) fn report(jobs: &[Job], options: &Options) -> Result<()> {
    table::start("Work", "tdrs, then llvm-tblgen");
    let mut speedups = Vec::new();
    for job in jobs {
        // An empty output would agree whatever was skipped. This run also fills the file cache.
        let shown = if job.action == EVALUATE {
            "-print-records"
        } else {
            job.action
        };
        measure::require_agreement(&job.name, &job.args(shown), options)?;

        let args = job.args(job.action);
        let [ours, theirs] = measure::in_turn(
            [Call(&options.tdrs, &args), Call(&options.reference, &args)],
            options,
        )?;
        table::row(&format!("`{}`", job.name), ours, theirs);
        if job.action == EVALUATE {
            speedups.push(theirs.wall / ours.wall);
        }
    }
    if speedups.len() > 1 {
        let mean = speedups
            .iter()
            .product::<f64>()
            .powf(1.0 / speedups.len() as f64);
        println!("\nBy geometric mean, `{EVALUATE}` is {mean:.1} times as fast.");
    }
    Ok(())
}

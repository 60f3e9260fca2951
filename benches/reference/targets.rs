//! Both programs on the files of an LLVM tree.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::measure::{self, Call};
use crate::{Options, Result, table};

const EVALUATE: &str = "-null-backend";

/// The inputs whose `-null-backend` ratios are summed up together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Targets,
    Mlir,
}

/// An action, a target's folder and its top file.
const TARGET_JOBS: [(&str, &str, &str); 10] = [
    ("-gen-dxil-operation", "DirectX", "DXIL.td"),
    (EVALUATE, "SPIRV", "SPIRV.td"),
    (EVALUATE, "AArch64", "AArch64.td"),
    (EVALUATE, "X86", "X86.td"),
    (EVALUATE, "RISCV", "RISCV.td"),
    (EVALUATE, "AMDGPU", "AMDGPU.td"),
    (EVALUATE, "PowerPC", "PPC.td"),
    ("-print-records", "X86", "X86.td"),
    ("-dump-json", "DirectX", "DXIL.td"),
    ("-gen-searchable-tables", "SPIRV", "SPIRV.td"),
];

/// Targets that a whole checkout has, and the conformance corpus lacks.
const FURTHER_TARGETS: [&str; 2] = ["Hexagon", "NVPTX"];

/// Each has its operations in `IR/NAMEOps.td`. Files of this size are TableGen's most common input.
const MLIR_DIALECTS: [&str; 5] = ["Arith", "Linalg", "SPIRV", "Vector", "GPU"];

pub(crate) struct Job {
    pub(crate) name: String,
    pub(crate) action: &'static str,
    family: Family,
    include_dirs: Vec<PathBuf>,
    file: PathBuf,
}

impl Job {
    fn new(
        action: &'static str,
        family: Family,
        mut include_dirs: Vec<PathBuf>,
        file: PathBuf,
    ) -> Self {
        include_dirs.extend(file.parent().map(PathBuf::from));
        Self {
            name: format!(
                "{action} {}",
                file.file_name().unwrap_or_default().display()
            ),
            action,
            family,
            include_dirs,
            file,
        }
    }

    pub(crate) fn args(&self, action: &str) -> Vec<OsString> {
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
    let [llvm, mlir] = ["llvm/include", "mlir/include"].map(|dir| options.tree.join(dir));
    let target = |action: &'static str, folder: &str, file: &str| {
        let file = options.tree.join("llvm/lib/Target").join(folder).join(file);
        Job::new(action, Family::Targets, vec![llvm.clone()], file)
    };
    let further = FURTHER_TARGETS.map(|name| target(EVALUATE, name, &format!("{name}.td")));
    let dialects = MLIR_DIALECTS.map(|name| {
        let file = mlir.join(format!("mlir/Dialect/{name}/IR/{name}Ops.td"));
        Job::new(
            EVALUATE,
            Family::Mlir,
            vec![llvm.clone(), mlir.clone()],
            file,
        )
    });
    let jobs: Vec<_> = (TARGET_JOBS.into_iter())
        .map(|(action, folder, file)| target(action, folder, file))
        .chain(further.into_iter().filter(|job| job.file.is_file()))
        .chain(dialects)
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
            speedups.push((job.family, theirs.wall / ours.wall));
        }
    }
    for (family, name) in [(Family::Targets, "targets"), (Family::Mlir, "MLIR")] {
        let own = speedups.iter().filter(|(it, _)| *it == family);
        let ratios: Vec<f64> = own.map(|&(_, ratio)| ratio).collect();
        if ratios.len() > 1 {
            let mean = ratios
                .iter()
                .product::<f64>()
                .powf(1.0 / ratios.len() as f64);
            let lowest = ratios.iter().copied().fold(f64::INFINITY, f64::min);
            println!(
                "\nOn {name}, `{EVALUATE}` is {mean:.1} times as fast by geometric mean, \
                 and {lowest:.1} at the lowest."
            );
        }
    }
    Ok(())
}

//! Measures tdrs against llvm-tblgen on an LLVM tree, and how its cost grows with its input.
//!
//! `cargo bench --bench reference -- LLVM_TREE [FILTER]` prints the figures as Markdown tables.

mod actions;
mod compiling;
mod editor;
mod emitting;
mod formatter;
mod growth;
mod instructions;
mod lowering;
mod measure;
#[path = "../../dxil/shader/examples/shaders/reduction.rs"]
mod reduction;
mod review;
mod table;
mod targets;
mod watch;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Measure tdrs against llvm-tblgen
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench reference --")]
struct Options {
    /// A checkout of llvm-project: the folder that holds llvm/
    #[arg(value_name = "LLVM_TREE")]
    tree: PathBuf,
    /// Run only the rows whose names hold this text, such as X86, null-backend or growth
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// The fewest timed runs that a median is taken over
    #[arg(long, default_value = "5")]
    runs: NonZeroUsize,
    /// The tdrs to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_tdrs"), hide_default_value = true)]
    tdrs: PathBuf,
    /// The llvm-tblgen to measure
    #[arg(long, default_value = "llvm-tblgen-22")]
    reference: PathBuf,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, without that flag.
    if !std::env::args_os().any(|arg| arg == "--bench") {
        eprintln!("this is a benchmark: run it with `cargo bench --bench reference -- LLVM_TREE`");
        return ExitCode::SUCCESS;
    }
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<()> {
    let (jobs, cases) = (targets::jobs(options)?, growth::cases(options));
    let (runs, cores) = (options.runs, std::thread::available_parallelism()?);
    println!("Fewest runs for each median: {runs}. Cores: {cores}.");
    if !jobs.is_empty() {
        targets::report(&jobs, options)?;
        instructions::report(&jobs, options)?;
    }
    let mut measured = !jobs.is_empty() || !cases.is_empty();
    for report in [
        emitting::report,
        actions::report,
        watch::report,
        review::report,
        editor::report,
        formatter::report,
        lowering::report,
        compiling::report,
    ] {
        measured |= report(options)?;
    }
    if !cases.is_empty() {
        growth::report(&cases, options)?;
    }
    if !measured {
        return Err(format!("no row's name holds `{}`", options.filter).into());
    }
    Ok(())
}

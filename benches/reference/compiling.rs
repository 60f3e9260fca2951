//! `tdrs_ir::Compile` against Microsoft's assembler and compiler, both in process. The shaders and
//! Microsoft's library come from `../shared`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tdparse::Source;
use tdrs_emitter::dispatch::{Stage, Target, Version};
use tempfile::TempDir;

use crate::measure::{self, Call, median};
use crate::{Options, Result, reduction, table};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// One shader takes about a millisecond, so each median is taken over this many times more runs.
const MORE_RUNS: usize = 10;

/// The kernel of `docs/compile.md`.
const KERNEL: &str = include_str!("../../golden/compile/manual.ll");
/// How many times the smaller module of the growth row repeats the kernel's code.
const COPIES: usize = 10_000;

const LEGEND: &str = "
Each time is the median shader's: tdrs, then Microsoft's library, which from HLSL also parses and
optimises. Code is the geometric mean of tdrs's instructions over Microsoft's.

| Job | Shaders | Time in process (ms) | Code |
| --- | --- | --- | --- |";

/// One shader on both sides.
struct Pair {
    seconds: [f64; 2],
    instructions: [usize; 2],
}

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    type Row = (&'static str, fn(&Options) -> Result<Vec<Pair>>);
    let mut rows: Vec<Row> = vec![
        ("compile DXIL's text, against the assembler", from_dxil),
        ("compile clang's IR, against the HLSL compiler", from_clang),
        (
            "compile the builder's reduction, against the HLSL compiler",
            from_builder,
        ),
    ];
    rows.retain(|(name, _)| name.contains(&options.filter));
    if !rows.is_empty() {
        println!("{LEGEND}");
    }
    for (name, pairs) in &rows {
        print_row(name, &pairs(options)?);
    }
    let name = "compile growth in instructions";
    let has_growth = name.contains(&options.filter);
    if has_growth {
        growth(name, options)?;
    }
    Ok(has_growth || !rows.is_empty())
}

fn print_row(name: &str, pairs: &[Pair]) {
    let [ours, theirs] = [0, 1].map(|side| median(pairs.iter().map(|it| it.seconds[side] * 1e3)));
    let ratios = pairs
        .iter()
        .map(|it| it.instructions[0] as f64 / it.instructions[1] as f64);
    let code = (ratios.map(f64::ln).sum::<f64>() / pairs.len() as f64).exp();
    let (count, ratio) = (pairs.len(), theirs / ours);
    println!("| {name} | {count} | {ours:.2} / {theirs:.2} (**{ratio:.1}×**) | {code:.2} |");
}

/// The compute shaders of `stages/cases`, up to the newest model that the library at hand knows.
fn from_dxil(options: &Options) -> Result<Vec<Pair>> {
    let cases = shared("stages/cases");
    let mut pairs = Vec::new();
    for row in fs::read_to_string(cases.join("cases.tsv"))?.lines() {
        let words: Vec<_> = row.split_whitespace().collect();
        if let [file, "cs_6_0" | "cs_6_2" | "cs_6_5" | "cs_6_6", ..] = words[..] {
            let theirs = microsoft("assemble", &cases.join(file), &words[1..], options)?;
            let source = Source::new(file, theirs.1.clone());
            pairs.push(pair(&source, None, &theirs, options)?);
        }
    }
    Ok(pairs)
}

fn from_clang(options: &Options) -> Result<Vec<Pair>> {
    let target = Target::new(Version::new(1, 6), Stage::Compute);
    let mut pairs = Vec::new();
    for file in fs::read_dir(shared("shaders/harder"))? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with("kernel-") && name.ends_with(".ll") {
            let arguments = ["cs_6_6", "-HV", "2021", "-enable-16bit-types"];
            let theirs = microsoft("compile", &path.with_extension("hlsl"), &arguments, options)?;
            pairs.push(pair(&Source::read(&path)?, Some(target), &theirs, options)?);
        }
    }
    Ok(pairs)
}

fn from_builder(options: &Options) -> Result<Vec<Pair>> {
    let hlsl = Path::new(ROOT).join("dxil/shader/examples/shaders/reduction.hlsl");
    let theirs = microsoft("compile", &hlsl, &["cs_6_0"], options)?;
    Ok(vec![timed(|| Ok(reduction::build()?), &theirs, options)?])
}

fn shared(path: &str) -> PathBuf {
    Path::new(ROOT).join("../shared").join(path)
}

/// The seconds that Microsoft's library takes for `job`, and its text of the shader.
fn microsoft(
    job: &str,
    hlsl: &Path,
    arguments: &[&str],
    options: &Options,
) -> Result<(f64, String)> {
    let output = Command::new("python3")
        .args(["-B", &format!("{ROOT}/benches/reference/microsoft.py")])
        .args([&(options.runs.get() * MORE_RUNS).to_string(), job])
        .arg(hlsl)
        .args(arguments)
        .output()?;
    let printed = String::from_utf8(output.stdout)?;
    let (seconds, text) = (printed.split_once('\n'))
        .ok_or_else(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    Ok((seconds.parse()?, text.to_owned()))
}

fn pair(
    source: &Source,
    target: Option<Target>,
    theirs: &(f64, String),
    options: &Options,
) -> Result<Pair> {
    let compile = tdrs_ir::Compile::new(tdrs_shader::dispatcher()).target(target);
    timed(|| Ok(compile.run(source)?), theirs, options)
}

fn timed(
    compile: impl Fn() -> Result<tdrs_shader::Compiled>,
    (their_seconds, their_text): &(f64, String),
    options: &Options,
) -> Result<Pair> {
    let text = compile()?.text();
    let mut seconds = Vec::new();
    for _ in 0..options.runs.get() * MORE_RUNS {
        let start = Instant::now();
        drop(compile()?);
        seconds.push(start.elapsed().as_secs_f64());
    }
    Ok(Pair {
        seconds: [median(seconds.into_iter()), *their_seconds],
        instructions: [instructions(&text), instructions(their_text)],
    })
}

/// Both sides indent an instruction by two spaces, and a switch's cases by more.
fn instructions(text: &str) -> usize {
    let lines = text.lines().filter_map(|line| line.strip_prefix("  "));
    lines.filter(|rest| !rest.starts_with([' ', ']'])).count()
}

fn growth(name: &str, options: &Options) -> Result<()> {
    let folder = TempDir::new()?;
    let mut arguments = Vec::new();
    for copies in [COPIES, 10 * COPIES] {
        let module = folder.path().join(format!("{copies}.ll"));
        generate(&module, copies)?;
        arguments.push([OsString::from("compile"), module.into()]);
    }
    let calls = [0, 1].map(|size| Call(&options.tdrs, &arguments[size]));
    let [small, large] = measure::in_turn(calls, options)?;
    table::start("Input", "`tdrs compile` at 1× and at 10×");
    table::row(name, small, large);
    Ok(())
}

/// Writes the kernel with its code repeated, each time in a block of its own.
fn generate(path: &Path, copies: usize) -> Result<()> {
    let (start, rest) = (KERNEL.split_once("@main() {")).ok_or("the kernel has no function")?;
    let (code, end) = (rest.split_once("  ret void")).ok_or("its function has no end")?;
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, "{start}@main() {{")?;
    for copy in 0..copies {
        let names = ["%data", "%id", "%read", "%x", "%twice"].into_iter();
        let code = names.fold(code.to_owned(), |code, it| {
            code.replace(it, &format!("{it}{copy}"))
        });
        write!(file, "{code}  br label %next{copy}\nnext{copy}:")?;
    }
    write!(file, "  ret void{end}")?;
    Ok(file.flush()?)
}

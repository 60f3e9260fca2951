//! From a saved edit to the outputs of `tdrs emit --watch`.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::{Options, Result, measure};

const NAME: &str = "emit --watch DXIL.td";
/// An edit is short, so one run is this many.
const EDITS_PER_RUN: usize = 20;

/// Measures the rows that the filter keeps, and says whether there were any.
pub(crate) fn report(options: &Options) -> Result<bool> {
    if !NAME.contains(&options.filter) {
        return Ok(false);
    }
    let llvm = options.tree.join("llvm");
    let original = fs::read_to_string(llvm.join("lib/Target/DirectX/DXIL.td"))?;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("DXIL.td");
    fs::write(&file, &original)?;
    let input: [OsString; 3] = [
        "-I".into(),
        llvm.join("include").into(),
        file.clone().into(),
    ];
    let cold = [&["-gen-dxil-operation".into()], &input[..]].concat();

    let mut watching = Watching::start(&options.tdrs, &input, folder.path())?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for run in 0..options.runs.get() {
        for edit in 0..EDITS_PER_RUN {
            let text = with_new_operation(&original, run * EDITS_PER_RUN + edit);
            let start = Instant::now();
            fs::write(&file, text)?;
            watching.await_both_outputs()?;
            ours.push(start.elapsed());
        }
        let start = Instant::now();
        let expected = Command::new(&options.reference).args(&cold).output()?;
        theirs.push(start.elapsed());
        if expected.stdout != fs::read(folder.path().join("DXILOperation.inc"))? {
            return Err(format!("the outputs for `{NAME}` differ").into());
        }
    }

    let [ours, theirs] =
        [ours, theirs].map(|times| 1e3 * measure::median(times.iter().map(Duration::as_secs_f64)));
    println!(
        "\n| Work | From a save to both outputs (ms) | One llvm-tblgen run (ms) | Times as soon |"
    );
    println!("| --- | --- | --- | --- |");
    println!(
        "| `{NAME}` | {ours:.1} | {theirs:.0} | **{:.1}×** |",
        theirs / ours
    );
    Ok(true)
}

/// An edit that changes both outputs.
fn with_new_operation(original: &str, number: usize) -> String {
    format!(
        "{original}
def Added{number} : DXILOp<400, unary> {{
  let Doc = \"A new operation.\";
  let arguments = [OverloadTy];
  let result = OverloadTy;
  let overloads = [Overloads<DXIL1_0, [HalfTy, FloatTy]>];
  let stages = [Stages<DXIL1_0, [all_stages]>];
}}
"
    )
}

/// A watching tdrs, which ends when this is dropped.
struct Watching {
    child: Child,
    messages: Lines<BufReader<ChildStderr>>,
}

impl Watching {
    fn start(tdrs: &Path, input: &[OsString], out_dir: &Path) -> Result<Self> {
        let mut command = Command::new(tdrs);
        command.args(["emit", "--watch", "--out-dir"]).arg(out_dir);
        let mut child = command.args(input).stderr(Stdio::piped()).spawn()?;
        let messages = BufReader::new(child.stderr.take().ok_or("no pipe")?).lines();
        let mut watching = Self { child, messages };
        watching.await_both_outputs()?;
        Ok(watching)
    }

    fn await_both_outputs(&mut self) -> Result<()> {
        loop {
            let lines = self.messages.by_ref().map_while(std::io::Result::ok);
            let round = lines
                .take_while(|line| line != "waiting for changes")
                .collect_vec();
            let count = |text| round.iter().filter(|line| line.contains(text)).count();
            match (count("wrote "), count(" is up to date")) {
                (2, _) => return Ok(()),
                (_, 2) => {}
                _ => return Err(format!("`{NAME}` failed:\n{}", round.join("\n")).into()),
            }
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

//! Running a program for its output, or for its cost.

use std::ffi::OsString;
use std::io::{BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use itertools::{EitherOrBoth, Itertools};
use wait4::Wait4;

use crate::{Options, Result};

/// A quick job is repeated for this long, since a few of its runs may all fall in one busy spell.
const LEAST_TIME: Duration = Duration::from_secs(6);

/// What a run took.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    /// In seconds.
    pub(crate) wall: f64,
    /// In seconds, over all threads, in user and kernel mode.
    pub(crate) cpu: f64,
    /// The peak resident size, in MiB.
    pub(crate) memory: f64,
}

/// A program and its arguments.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a>(pub(crate) &'a Path, pub(crate) &'a [OsString]);

impl Call<'_> {
    fn start(self, output: Stdio) -> Result<Child> {
        let Self(program, args) = self;
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::null()).stdout(output);
        Ok(command
            .spawn()
            .map_err(|error| format!("cannot run `{}`: {error}", program.display()))?)
    }

    fn require_success(self, status: ExitStatus) -> Result<()> {
        if status.success() {
            return Ok(());
        }
        let (program, args) = (
            self.0.display(),
            self.1.iter().map(|arg| arg.display()).format(" "),
        );
        Err(format!("`{program} {args}` ended with {status}").into())
    }

    pub(crate) fn cost(self) -> Result<Cost> {
        let start = Instant::now();
        let ended = self.start(Stdio::null())?.wait4()?;
        let wall = start.elapsed().as_secs_f64();
        self.require_success(ended.status)?;
        Ok(Cost {
            wall,
            cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            memory: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// The median costs of two calls. They take turns, so that a busy spell slows both.
pub(crate) fn in_turn(calls: [Call<'_>; 2], options: &Options) -> Result<[Cost; 2]> {
    let mut costs = [Vec::new(), Vec::new()];
    let start = Instant::now();
    while costs[0].len() < options.runs.get() || start.elapsed() < LEAST_TIME {
        for (call, costs) in calls.iter().zip(&mut costs) {
            costs.push(call.cost()?);
        }
    }
    Ok(costs.map(|costs| Cost {
        wall: median(costs.iter().map(|cost| cost.wall)),
        cpu: median(costs.iter().map(|cost| cost.cpu)),
        memory: median(costs.iter().map(|cost| cost.memory)),
    }))
}

pub(crate) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// Fails unless tdrs and the reference print the same bytes.
///
/// The outputs are never held: on Linux, a child's peak memory counts from its parent's.
pub(crate) fn require_agreement(name: &str, args: &[OsString], options: &Options) -> Result<()> {
    let calls = [Call(&options.tdrs, args), Call(&options.reference, args)];
    let mut children = [
        calls[0].start(Stdio::piped())?,
        calls[1].start(Stdio::piped())?,
    ];
    let [ours, theirs] = children.each_mut().map(|child| {
        let output = child.stdout.take().into_iter();
        output.flat_map(|output| BufReader::new(output).bytes().map_while(|byte| byte.ok()))
    });
    let differs = |pair| !matches!(pair, EitherOrBoth::Both(ours, theirs) if ours == theirs);
    let difference = ours.zip_longest(theirs).position(differs);
    let statuses = [children[0].wait()?, children[1].wait()?];
    match difference {
        Some(at) => Err(format!("the outputs for `{name}` differ from byte {at}").into()),
        None => calls
            .iter()
            .zip(statuses)
            .try_for_each(|(call, status)| call.require_success(status)),
    }
}

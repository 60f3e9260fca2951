//! `tdrs diff`.

mod includers;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use tdparse::{LoadError, Records};
use tdrs_emitter::diff::{self, Options, Order};

use self::includers::Includers;
use super::checkout::{Input, InputOptions, State};
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::{output, sources};

const USAGE: &str = "\
tdrs diff [OPTIONS] <OLD> <NEW>
       tdrs diff [OPTIONS] --rev <REV[..REV]> <FILE>";

const EXAMPLES: &str = "\
Examples:
  tdrs diff old/DXIL.td new/DXIL.td
  tdrs diff --rev HEAD DXIL.td                       Compare a commit with the working tree
  tdrs diff --rev main...HEAD --format markdown DXIL.td
  tdrs diff --rev v1..v2 --stat X86.td
  tdrs diff --rev v1..v2 --record 'ADD32*' --field SchedRW X86.td

Exit status is 0 where both sides mean the same, 1 where they differ, and 2 for trouble.";

/// Show how the meaning of a .td file changed
#[derive(Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub(crate) struct Diff {
    /// The earlier file, or with --rev the only one
    #[arg(value_name = "OLD")]
    file: PathBuf,
    /// The later file
    #[arg(required_unless_present = "rev", conflicts_with = "rev")]
    new: Option<PathBuf>,
    /// Read the file and its includes from git: REV against the working tree, A..B, A...B for B
    /// against its merge base with A, or A^! for one commit
    #[arg(long, value_name = "REV[..REV]")]
    rev: Option<String>,
    /// How to write the differences
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Only count what changed, and in which fields
    #[arg(long)]
    stat: bool,
    /// Count defs that have moved as a difference
    #[arg(long)]
    order: bool,
    /// Compare the records that derive from this class, field by field
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Keep to these records, operations or tables; * and ? are wildcards
    #[arg(long = "record", value_name = "PATTERN", value_delimiter = ',')]
    records: Vec<String>,
    /// Keep to these fields
    #[arg(long = "field", value_name = "PATTERN", value_delimiter = ',')]
    fields: Vec<String>,
    /// Leave these fields out
    #[arg(long = "ignore-field", value_name = "PATTERN", value_delimiter = ',')]
    ignored_fields: Vec<String>,
    /// Look for the earlier side's includes in DIR, before those of -I
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    old_include: Vec<PathBuf>,
    /// Look for the later side's includes in DIR, before those of -I
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    new_include: Vec<PathBuf>,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

type Evaluated = [Result<Records, LoadError>; 2];

impl Diff {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let mut sides = self.sides()?;
        for side in sides.iter().filter(|side| side.bytes.is_none()) {
            let file = side.file.display();
            console.status(format!("note: {file} is not {}", side.state));
        }
        let evaluated = self.evaluate_in_roots(&mut sides, console)?;
        let [old, new] = accept(&sides, evaluated, console)?;
        // The old side's warnings are past mending, and mostly repeat the new side's.
        let (old, new) = (sources::leak(old), sources::keep(Ok(new), console)?);

        let options = self.options();
        let mut diff =
            diff::Diff::with_options(old, new, &options).map_err(|error| match error {
                tdrs_emitter::Error::UnmatchedPattern { .. } => Failure::new(
                    "tdrs::pattern",
                    error,
                    "a pattern matches a whole name, in the same case; `*` stands for any text",
                ),
                tdrs_emitter::Error::UnknownClass { class, closest, .. } => {
                    Failure::no_class(&class, closest.as_deref(), new)
                }
                other => other.into(),
            })?;
        let mut notes = Vec::new();
        if (diff.is_empty() || self.rev.is_some())
            && let Some(edit) = includers::first_edit(old, new)
        {
            if self.input.root.is_none() {
                let mut includers = Includers::of(&sides[1]);
                if self.rev.is_some() {
                    diff = includers.compare(&sides, diff, &options, console)?;
                }
                notes.extend(includers.notes(&sides[1]));
            }
            // Nothing else tells of a multiclass that is never used, or of what an `#ifdef` hides.
            if diff.is_empty() && options.keeps_all() {
                let (file, line) = (edit.path().display(), edit.line());
                let note = format!("the text differs at {file}:{line}, but no def does");
                notes.insert(0, note);
            }
        }
        output::print(match self.format {
            Format::Text => diff.text(console::takes_color(&io::stdout())),
            Format::Markdown => diff.markdown(),
            Format::Json => diff.json(),
        })?;
        for remark in diff.remarks().iter().chain(&notes) {
            console.status(format!("note: {remark}"));
        }
        Ok(ExitCode::from(u8::from(!diff.is_empty())))
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.class.clone_from(&self.class);
        options.records.clone_from(&self.records);
        options.fields.clone_from(&self.fields);
        options.ignored_fields.clone_from(&self.ignored_fields);
        options.order = if self.order {
            Order::Counted
        } else {
            Order::Noted
        };
        options.stat = self.stat;
        options
    }

    fn sides(&self) -> Result<[Input; 2], Failure> {
        let files = [&self.file, self.new.as_ref().unwrap_or(&self.file)];
        if files.iter().all(|file| sources::is_standard_stream(file)) {
            let message = "standard input cannot be both sides";
            return Err(Failure::new("tdrs::diff", message, "name a file"));
        }
        let [old, new] = [&self.old_include, &self.new_include].map(|first| {
            let mut options = self.input.clone();
            options.sources.include_dirs.splice(..0, first.clone());
            options
        });
        match &self.rev {
            Some(range) => Input::in_range(&self.file, range, [&old, &new]),
            None => Ok([Input::open(files[0], &old)?, Input::open(files[1], &new)?]),
        }
    }

    /// Evaluates the files alone where that says what changed, and otherwise through their roots.
    fn evaluate_in_roots(
        &self,
        sides: &mut [Input; 2],
        console: Console,
    ) -> Result<Evaluated, Failure> {
        if self.input.root.is_none() {
            let alone = evaluate(sides);
            let needs_root = |side: &Result<Records, LoadError>| match side {
                // Classes and multiclasses show their changes only in the defs of an includer.
                Ok(records) => self.rev.is_some() && is_library(records),
                Err(error) => matches!(error, LoadError::Source(_)),
            };
            if !alone.iter().any(needs_root) || !find_roots(sides, console) {
                return Ok(alone);
            }
        } else if !find_roots(sides, console) {
            return Err(sides[1].not_included());
        }
        Ok(evaluate(sides))
    }
}

fn is_library(records: &Records) -> bool {
    let has_templates = !(records.classes().is_empty() && records.multiclasses().is_empty());
    has_templates
        && records
            .defs_in_order()
            .all(|def| def.location().path() != records.input())
}

/// Whether either side has a root. A side that has none, such as a saved copy, takes the other's.
fn find_roots([old, new]: &mut [Input; 2], console: Console) -> bool {
    let has_new = new.find_root(console);
    let has_old = old.file != new.file && old.find_root(console);
    match (has_old, has_new) {
        (false, true) => old.stand_in_for(new),
        (true, false) => new.stand_in_for(old),
        _ => {}
    }
    has_old || has_new
}

fn evaluate([old, new]: &[Input; 2]) -> Evaluated {
    tdparse::load_pair((&old.loader(), old.root()), (&new.loader(), new.root()))
}

/// The records of both sides, or the errors of one. Those of the new side are the ones to mend.
fn accept(
    sides: &[Input; 2],
    [old, new]: Evaluated,
    console: Console,
) -> Result<[Records; 2], Failure> {
    let new = new.map_err(|error| blame(&sides[1], error, console))?;
    Ok([old.map_err(|error| blame(&sides[0], error, console))?, new])
}

/// Adds the revision to a failure, whose paths and lines are not those of the working tree.
fn blame(side: &Input, error: LoadError, console: Console) -> Failure {
    let State::Committed(commit) = &side.state else {
        return error.into();
    };
    console.failure(&error.into());
    let root = side.root().display();
    Failure::new(
        "tdrs::git",
        format!("cannot evaluate `{root}` as it was at `{}`", commit.name),
        "the error above is in the files of that revision",
    )
}

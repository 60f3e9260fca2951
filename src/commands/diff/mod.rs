//! `tdrs diff`.

mod files;
mod roots;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use tdparse::roots::Root;
use tdparse::{Location, Source};
use tdrs_emitter::diff::{Options, Order, Review};

use super::checkout::{Input, InputOptions};
use super::review::Plan;
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::{output, sources};

const USAGE: &str = "\
tdrs diff [OPTIONS] --rev <REV[..REV]> [PATH]...
       tdrs diff [OPTIONS] <OLD> <NEW>";

const EXAMPLES: &str = "\
Examples:
  tdrs diff --rev main...                     All that a branch changes, in every root
  tdrs diff --rev main... --format markdown
  tdrs diff --rev HEAD llvm/lib/Target/SPIRV  A commit against the working tree, in one folder
  tdrs diff --rev v1..v2 --stat X86.td
  tdrs diff --rev v1..v2 --record 'ADD32*' --field SchedRW X86.td
  tdrs diff old/DXIL.td new/DXIL.td

Exit status is 0 where both sides mean the same, 1 where they differ or a root was not compared,
and 2 for trouble.";

#[derive(Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub(crate) struct Diff {
    /// With --rev, the files and folders to keep to [default: all]; else the old and the new file
    #[arg(value_name = "PATH", required_unless_present = "rev")]
    paths: Vec<PathBuf>,
    /// Read the files from git: REV against the working tree, A..B, A...B for B against its merge
    /// base with A, or A^! for one commit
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

impl Diff {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let options = self.options();
        let mut review = Review::new(&options);
        let [old, new] = [&self.old_include, &self.new_include].map(|first| {
            let mut input = self.input.clone();
            input.sources.include_dirs.splice(..0, first.clone());
            input
        });
        let (edit, has_broken_root) = match &self.rev {
            Some(range) => {
                let plan = Plan::new(range, &self.paths, [&old, &new])?;
                compare_revisions(&plan, (&mut review, &options), console)?
            }
            None => files::compare(self.open([&old, &new])?, (&mut review, &options), console)?,
        };
        let diff = review.finish().map_err(|error| match error {
            tdrs_emitter::Error::UnmatchedPattern { .. } => Failure::new(
                "tdrs::pattern",
                error,
                "a pattern matches a whole name, in the same case; `*` stands for any text",
            ),
            other => other.into(),
        })?;

        output::print(match self.format {
            Format::Text => diff.text(console::takes_color(&io::stdout())),
            Format::Markdown => diff.markdown(),
            Format::Json => diff.json(),
        })?;
        for remark in diff.remarks() {
            console.status(format!("note: {remark}"));
        }
        // Nothing else tells of a multiclass that is never used, or of what an `#ifdef` hides.
        if let Some(edit) = edit.filter(|_| diff.is_empty() && options.keeps_all()) {
            let (file, line) = (edit.path().display(), edit.line());
            console.status(format!(
                "note: the text differs at {file}:{line}, but no def does"
            ));
        }
        Ok(ExitCode::from(match has_broken_root {
            true => 2,
            false => u8::from(!diff.is_empty()),
        }))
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

    fn open(&self, options: [&InputOptions; 2]) -> Result<[Input; 2], Failure> {
        let [old, new] = &self.paths[..] else {
            let message = "without --rev, diff takes two files: <OLD> <NEW>";
            let help = "name both, or compare with a commit, as in `--rev HEAD`";
            return Err(Failure::new("tdrs::diff", message, help));
        };
        if sources::is_standard_stream(old) && sources::is_standard_stream(new) {
            let message = "standard input cannot be both sides";
            return Err(Failure::new("tdrs::diff", message, "name a file"));
        }
        Ok([Input::open(old, options[0])?, Input::open(new, options[1])?])
    }
}

/// Gives the first place where more than comments changed, and whether the change breaks a root.
fn compare_revisions(
    plan: &Plan,
    (review, options): (&mut Review, &Options),
    console: Console,
) -> Result<(Option<Location>, bool), Failure> {
    plan.name_only_root(console);
    if plan.only_file.is_none() {
        review.name_roots();
    }
    let named = plan.jobs.iter().filter(|it| it.is_named);
    for side in named
        .flat_map(|it| &it.sides)
        .filter(|it| it.bytes.is_none())
    {
        console.status(format!(
            "note: {} is not {}",
            side.file.display(),
            side.state
        ));
    }
    let first_edit = |file: &Path| {
        let [old, new] = (plan.project.changed.get(file)?.each_ref())
            .map(|side| side.as_ref().map_or(&[][..], Source::bytes));
        let at = tdparse::tolerant::first_edit(old, new)?;
        let spelt = Root::alone(file.to_owned()).spelt_like(Path::new("."));
        Some(Source::new(spelt.path, new).location(at..at))
    };
    let has_edit = |file: &Path| first_edit(file).is_some();
    let stands_alone = plan.only_file.is_some();
    let has_broken_root = roots::compare(
        &plan.jobs,
        has_edit,
        stands_alone,
        (review, options),
        console,
    )?;
    let mut changed = plan.jobs.iter().flat_map(|it| &it.changed);
    Ok((changed.find_map(|it| first_edit(it)), has_broken_root))
}

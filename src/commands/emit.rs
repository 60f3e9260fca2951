//! `tdrs emit`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use itertools::Itertools;
use tdrs_emitter::{Artifact, Emitter, Format, template};

use crate::console::Console;
use crate::failure::Failure;
use crate::output::{self, Destination, Outcome, Output, Unchanged};
use crate::sources::{self, SourceOptions};

const EXAMPLES: &str = "\
Examples:
  tdrs emit DXIL.td                        Write DXILOperation.inc and dxil_operation.rs
  tdrs emit DXIL.td --out-dir gen --check  Fail if the files in gen/ are stale
  tdrs emit DXIL.td --format markdown=docs/operations.md
  tdrs emit X86.td --format json=-         Print every record as JSON
  tdrs emit X86.td --template ops.h.jinja  Write ops.h from a Jinja template";

/// Generate C++, Rust and other files from one evaluation
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Emit {
    /// The .td file, or - for standard input
    file: PathBuf,
    /// Write the outputs that have no PATH of their own to DIR
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
    #[arg(long = "format", value_name = "NAME[=PATH]", help = format_help())]
    #[arg(value_parser = format_request)]
    formats: Vec<Request<Format>>,
    /// Render a Jinja template; PATH defaults to FILE's name without its last extension
    #[arg(long = "template", value_name = "FILE[=PATH]", value_parser = template_request)]
    templates: Vec<Request<PathBuf>>,
    /// Write nothing, and fail with a short diff where a file is stale
    #[arg(long)]
    check: bool,
    /// Write a Make rule that lists every file read
    #[arg(long, value_name = "PATH")]
    depfile: Option<PathBuf>,
    #[command(flatten)]
    sources: SourceOptions,
}

/// An output as the command line asks for it: `WHAT[=PATH]`.
#[derive(Clone)]
struct Request<T> {
    what: T,
    path: Option<PathBuf>,
}

impl Emit {
    pub(crate) fn run(mut self, console: Console) -> Result<ExitCode, Failure> {
        if self.formats.is_empty() && self.templates.is_empty() {
            self.formats = [Format::Inc, Format::Rust]
                .map(|what| Request { what, path: None })
                .into();
        }
        let records = self.sources.load(&self.file, console)?;
        let mut inputs: Vec<PathBuf> = records.includes().into_iter().map(Path::to_owned).collect();
        if !sources::is_standard_stream(&self.file) {
            inputs.push(self.file.clone());
        }

        let emitter = Emitter::new(records);
        let mut outputs = Vec::new();
        for request in &self.formats {
            outputs.push(self.place(emitter.render(request.what)?, request.path.as_deref()));
        }
        for Request { what: file, path } in &self.templates {
            let rendered = template::render(records, file, sources::read(file)?)?;
            inputs.extend(
                rendered
                    .files
                    .into_iter()
                    .filter(|file| !sources::is_standard_stream(file)),
            );
            outputs.push(self.place(rendered.artifact, path.as_deref()));
        }

        if self.check {
            return check(&outputs, console);
        }
        if let Some(path) = &self.depfile {
            outputs.push(output::depfile(path, &outputs, &inputs)?);
        }
        output::refuse_clashes(&outputs, &inputs)?;
        output::create_folders(&outputs)?;
        let outcomes = output::write(&outputs, Unchanged::Keep)?;
        for (output, outcome) in outputs.iter().zip(outcomes) {
            match (output.destination.path(), outcome) {
                (None, _) => {}
                (Some(path), Outcome::Written) => {
                    console.status(format!("wrote {}", path.display()))
                }
                (Some(path), Outcome::Kept) => {
                    console.status(format!("{} is up to date", path.display()))
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Sends `artifact` to `path`, or else to its usual name in the output folder.
    fn place<'a>(&self, artifact: Artifact<'a>, path: Option<&Path>) -> Output<'a> {
        let destination = match (path, &self.out_dir) {
            (Some(path), _) => Destination::from(path),
            (None, Some(folder)) => Destination::File(folder.join(artifact.file_name)),
            (None, None) => Destination::File(artifact.file_name.into()),
        };
        Output {
            destination,
            content: artifact.content,
        }
    }
}

fn check(outputs: &[Output<'_>], console: Console) -> Result<ExitCode, Failure> {
    let mut stale = Vec::new();
    for output in outputs {
        let path = output.destination.path().ok_or_else(|| {
            Failure::new(
                "tdrs::check",
                "--check cannot compare an output with standard output",
                "give each output the path of the file to check",
            )
        })?;
        match output::staleness(path, &output.content)? {
            None => console.status(format!("{} is up to date", path.display())),
            Some(difference) => {
                console.status(difference);
                stale.push(format!("`{}`", path.display()));
            }
        }
    }
    if stale.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let verb = if stale.len() == 1 { "is" } else { "are" };
    Err(Failure::new(
        "tdrs::stale",
        format!("{} {verb} stale", stale.join(", ")),
        "run the same command without --check",
    ))
}

fn request(text: &str) -> Result<Request<&str>, String> {
    match text.split_once('=') {
        Some((_, "")) => Err("a path must follow `=`; `-` is standard output".into()),
        Some((what, path)) => Ok(Request {
            what,
            path: Some(path.into()),
        }),
        None => Ok(Request {
            what: text,
            path: None,
        }),
    }
}

fn format_request(text: &str) -> Result<Request<Format>, String> {
    let Request { what: name, path } = request(text)?;
    match Format::from_name(name) {
        Some(what) => Ok(Request { what, path }),
        None => Err(format!("the formats are {}", format_names())),
    }
}

fn template_request(text: &str) -> Result<Request<PathBuf>, String> {
    let Request { what: file, path } = request(text)?;
    if path.is_none() && Path::new(file).extension().is_none() {
        return Err("a template with no extension to drop needs `=PATH` for its output".into());
    }
    Ok(Request {
        what: file.into(),
        path,
    })
}

fn format_help() -> String {
    let names = format_names();
    format!("Write this format ({names}); a PATH of - is standard output [default: inc, rust]")
}

fn format_names() -> String {
    Format::ALL.iter().map(|format| format.name()).join(", ")
}

//! `tdrs emit`.

mod requests;

use std::ffi::OsStr;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use clap::Args;
use itertools::Itertools;
use tdparse::Records;
use tdrs_emitter::{Content, Emitter, Format, template};

use self::requests::{Request, Requests};
use crate::console::Console;
use crate::failure::Failure;
use crate::fallback::{Rule, Verifier};
use crate::output::{self, Destination, LostInput, Outcome, Output, Unchanged};
use crate::sources::{self, SourceOptions};
use crate::tblgen::has_layout;
use crate::{heap, watch};

const EXAMPLES: &str = "\
Examples:
  tdrs emit DXIL.td                        Write DXILOperation.inc and dxil_operation.rs
  tdrs emit DXIL.td --out-dir gen --check  Fail if the files in gen/ are stale
  tdrs emit DXIL.td --watch                Write them again after each saved edit
  tdrs emit DXIL.td --format markdown=docs/operations.md
  tdrs emit X86.td --format json=-         Print every record as JSON
  tdrs emit X86.td --template ops.h.jinja  Write ops.h from a Jinja template
  tdrs emit Intrinsics.td --action gen-intrinsic-impl \\
      --action gen-intrinsic-enums=IntrinsicsDirectX.h --intrinsic-prefix dx";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Emit {
    /// The .td file, or - for standard input
    file: PathBuf,
    /// Write the outputs that have no PATH of their own to DIR
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
    #[command(flatten)]
    requests: Requests,
    /// Write nothing, and fail with a short diff where a file is stale
    #[arg(long)]
    check: bool,
    /// Write a Make rule that lists every file read
    #[arg(long, value_name = "PATH")]
    depfile: Option<PathBuf>,
    /// Run again whenever a file that was read is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    sources: SourceOptions,
}

impl Emit {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        heap::share_between_threads();
        if !self.watch {
            heap::use_huge_pages();
            self.prepare_in_background();
            let records = self.sources.load(&self.file, console)?;
            // Like the records, its models are left for the operating system to free.
            let emitter = ManuallyDrop::new(Emitter::new(records));
            return self.emit(records, &emitter, &mut Vec::new(), console);
        }
        for template in &self.requests.templates {
            watch::refuse_standard_input(&template.what)?;
        }
        watch::run(
            self.sources.loader(),
            &self.file,
            console,
            |records, read| {
                if records.has_errors() {
                    return Err(records.diagnostics().to_vec().into());
                }
                console.diagnostics(records.diagnostics());
                self.emit(records, &Emitter::new(records), read, console)
            },
        )
    }

    /// Nothing waits for this thread: work that it has not done is done when it is needed.
    fn prepare_in_background(&self) {
        let formats = self.requests.formats.iter().map(|it| it.what).collect_vec();
        if !formats.is_empty() {
            _ = thread::Builder::new().spawn(|| formats.into_iter().for_each(Emitter::prepare));
        }
    }

    /// Generates and delivers every output. Each template that it looks for is added to
    /// `looked_for`, whether or not it exists.
    fn emit(
        &self,
        records: &Records,
        emitter: &Emitter<'_>,
        looked_for: &mut Vec<PathBuf>,
        console: Console,
    ) -> Result<ExitCode, Failure> {
        let generated = self.format_outputs(emitter).and_then(|mut outputs| {
            outputs.extend(self.action_outputs(records, emitter, console)?);
            Ok(outputs)
        });
        console.diagnostics(&emitter.warnings());
        let mut outputs = generated?;
        if self.writes_cpp() {
            console.warn_of_older_layout(records);
        }
        let mut templates = Vec::new();
        for Request { what: file, path } in &self.requests.templates {
            looked_for.push(file.clone());
            let rendered =
                template::render_watched(records, file, sources::read(file)?, looked_for)?;
            templates.extend(rendered.files);
            let name = file.file_stem().unwrap_or_default();
            outputs.push(self.place(rendered.artifact.content, name, path.as_deref()));
        }

        if self.check {
            check(&outputs, console)
        } else {
            self.write(outputs, &self.inputs(records, &templates), console)
        }
    }

    /// A format's `PATH` is that of the first backend that applies. The files of the others go
    /// beside it, or follow it in the same stream.
    fn format_outputs<'a>(&self, emitter: &Emitter<'a>) -> Result<Vec<Output<'a>>, Failure> {
        let mut outputs = Vec::new();
        for Request { what, path } in &self.requests.formats {
            for (index, artifact) in emitter.render_all(*what)?.into_iter().enumerate() {
                let name = OsStr::new(&artifact.file_name);
                let path =
                    path.as_deref()
                        .map(|path| match Destination::from(path).ordinary_file() {
                            Some(first) if index > 0 => first.with_file_name(name),
                            _ => path.to_owned(),
                        });
                outputs.push(self.place(artifact.content, name, path.as_deref()));
            }
        }
        Ok(outputs)
    }

    fn action_outputs<'a>(
        &self,
        records: &Records,
        emitter: &Emitter<'a>,
        console: Console,
    ) -> Result<Vec<Output<'a>>, Failure> {
        let mut outputs = Vec::new();
        for (Request { what: action, path }, options) in &self.requests.actions {
            let artifact = emitter.run(action, options)?;
            if let Some(verifier) = Verifier::requested()? {
                let is_piped = sources::is_stream(&self.file);
                let input = records.source(records.input()).filter(|_| is_piped);
                let rule = Rule {
                    action,
                    options,
                    include_dirs: &self.explicit_include_dirs(records),
                    defines: &self.sources.defines().collect_vec(),
                    file: &self.file,
                    piped: input.map(|source| source.bytes()),
                };
                verifier.compare(&rule, &artifact.content, console)?;
            }
            let name = OsStr::new(&artifact.file_name);
            outputs.push(self.place(artifact.content, name, path.as_deref()));
        }
        Ok(outputs)
    }

    /// The `-I` folders with which llvm-tblgen finds the includes that tdrs found by itself.
    fn explicit_include_dirs(&self, records: &Records) -> Vec<PathBuf> {
        let given = self.sources.include_dirs.iter().map(PathBuf::as_path);
        let includes = records.includes();
        let above_includes = includes.iter().flat_map(|file| file.ancestors().skip(1));
        // `include/` folders first, so that no file of the same name hides one of theirs.
        let found = above_includes.sorted_by_key(|dir| !dir.ends_with("include"));
        let dirs = self.file.parent().into_iter().chain(given).chain(found);
        dirs.unique().map(Path::to_owned).collect()
    }

    fn writes_cpp(&self) -> bool {
        let Requests {
            formats, actions, ..
        } = &self.requests;
        formats.iter().any(|request| request.what == Format::Inc)
            || actions.iter().any(|(request, _)| has_layout(request.what))
    }

    /// Sends `content` to `path`, or else to its usual `name` in the output folder.
    fn place<'a>(&self, content: Content<'a>, name: &OsStr, path: Option<&Path>) -> Output<'a> {
        let destination = match (path, &self.out_dir) {
            (Some(path), _) => Destination::from(path),
            (None, Some(folder)) => Destination::File(folder.join(name)),
            (None, None) => Destination::File(name.into()),
        };
        Output {
            destination,
            content,
        }
    }

    /// Every file that the outputs came from, sorted as bytes.
    fn inputs(&self, records: &Records, templates: &[PathBuf]) -> Vec<PathBuf> {
        let mut inputs = records.includes();
        inputs.push(&self.file);
        inputs.extend(templates.iter().map(PathBuf::as_path));
        inputs.extend(records.llvm_version_source().file());
        let sorted = inputs.into_iter().map(Path::as_os_str).sorted().dedup();
        sorted.map(PathBuf::from).collect()
    }

    fn write(
        &self,
        mut outputs: Vec<Output<'_>>,
        inputs: &[PathBuf],
        console: Console,
    ) -> Result<ExitCode, Failure> {
        if let Some(path) = &self.depfile {
            outputs.push(output::depfile(path, &outputs, inputs, LostInput::Reruns)?);
        }
        output::refuse_clashes(&outputs, inputs)?;
        output::create_folders(&outputs)?;
        let outcomes = output::write(&outputs, Unchanged::Keep)?;
        for (output, outcome) in outputs.iter().zip(outcomes) {
            match (output.destination.path().map(Path::display), outcome) {
                (None, _) => {}
                (Some(path), Outcome::Written) => console.status(format!("wrote {path}")),
                (Some(path), Outcome::Kept) => console.status(format!("{path} is up to date")),
            }
        }
        Ok(ExitCode::SUCCESS)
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

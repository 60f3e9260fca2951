//! `tdrs check`: every fault of a table, in one run.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use tdparse::{Diagnostic, Records, Severity};
use tdrs_emitter::dxil::{self, Finding};
use tdrs_emitter::{Emitter, Error, Format};

use crate::builtin;
use crate::console::Console;
use crate::failure::Failure;
use crate::sources::SourceOptions;

const EXAMPLES: &str = "\
Examples:
  tdrs check DXIL.td
  tdrs check DXIL.td --allow unknown-opcode --allow extra-stage=QuadOp";

/// Report the faults of a table, and where its operations disagree with DXIL
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    /// The .td file
    file: PathBuf,
    /// Do not report findings with this code, or only those of one operation
    #[arg(long, value_name = "CODE[=OPERATION]", value_delimiter = ',', value_parser = allowance)]
    allow: Vec<Allowance>,
    #[command(flatten)]
    sources: SourceOptions,
}

impl Check {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let records = self.sources.load(&self.file, console)?;
        let (diagnostics, allowed) = if dxil::applies(records) {
            let findings = dxil::check(records, &builtin::dxil()?);
            let (allowed, reported): (Vec<_>, Vec<_>) = (findings.into_iter())
                .partition(|finding| self.allow.iter().any(|allow| allow.covers(finding)));
            (
                reported
                    .into_iter()
                    .map(|finding| finding.diagnostic)
                    .collect(),
                allowed.len(),
            )
        } else {
            (refusals(records), 0)
        };
        console.diagnostics(&diagnostics);

        let count = |severity| {
            diagnostics
                .iter()
                .filter(|it| it.severity() == severity)
                .count()
        };
        let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
        let mut summary = format!(
            "{}, {}",
            counted(errors, "error"),
            counted(warnings, "warning")
        );
        if allowed > 0 {
            summary += &format!(", {allowed} allowed");
        }
        console.status(format!("{}: {summary}", records.input().display()));
        Ok(if errors == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

/// What `emit` would say of records that hold no DXIL operations.
fn refusals(records: &Records) -> Vec<Diagnostic> {
    let emitter = Emitter::new(records);
    match emitter
        .render(Format::Inc)
        .and_then(|_| emitter.render(Format::Rust))
    {
        Err(Error::Source(diagnostics)) => diagnostics,
        _ => Vec::new(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[derive(Clone)]
struct Allowance {
    code: String,
    operation: Option<String>,
}

impl Allowance {
    fn covers(&self, finding: &Finding) -> bool {
        finding.diagnostic.code() == Some(&self.code)
            && self
                .operation
                .as_ref()
                .is_none_or(|name| *name == finding.record)
    }
}

fn allowance(text: &str) -> Result<Allowance, String> {
    let (code, operation) = text.split_once('=').unzip();
    let code = code.unwrap_or(text);
    if dxil::CODES.contains(&code) {
        return Ok(Allowance {
            code: code.to_owned(),
            operation: operation.map(str::to_owned),
        });
    }
    Err(
        match tdparse::closest_name(code, dxil::CODES.iter().copied()) {
            Some(closest) => format!("no finding has this code; did you mean `{closest}`?"),
            None => format!("the codes are {}", dxil::CODES.join(", ")),
        },
    )
}

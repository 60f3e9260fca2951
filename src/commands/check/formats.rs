//! A verdict as text, JSON, Markdown or GitHub's annotations. `docs/check.md` describes each.

use std::env;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};
use tdparse::{Diagnostic, Location, Severity};
use tdrs_emitter::markdown::{code, prose};

use super::verdict::{Finding, Verdict};
use crate::console::Console;
use crate::failure::Failure;
use crate::output;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Markdown,
    /// Workflow commands, which GitHub shows beside the lines of a pull request
    Github,
}

impl Format {
    pub(super) fn write(self, verdict: &Verdict<'_>, console: Console) -> Result<(), Failure> {
        let diagnostics = || verdict.findings.iter().map(|it| &it.diagnostic);
        match self {
            Self::Text => console.diagnostics(&diagnostics().cloned().collect_vec()),
            Self::Json => output::print(format!("{:#}\n", document(verdict)))?,
            Self::Markdown => output::print(markdown(verdict))?,
            Self::Github => {
                let notes = verdict.notes.iter().map(|(file, note)| {
                    format!(
                        "::warning::{}\n",
                        data(&format!("{} {note}", file.display()))
                    )
                });
                output::print(
                    diagnostics()
                        .map(annotation)
                        .chain(notes)
                        .collect::<String>(),
                )?;
            }
        }
        for (file, note) in &verdict.notes {
            console.status(format!("note: {} {note}", file.display()));
        }
        if verdict.names_roots() {
            let roots = roots(verdict, |it| it.display().to_string());
            console.status(format!("roots: {roots}"));
        }
        let file = verdict
            .file
            .as_ref()
            .map(|it| format!("{}: ", it.display()));
        console.status(file.unwrap_or_default() + &verdict.summary());
        Ok(())
    }
}

/// The first roots, each as `spell` gives it. The JSON lists them all.
fn roots(verdict: &Verdict<'_>, spell: impl Fn(&PathBuf) -> String) -> String {
    const MOST_NAMED: usize = 20;
    let named = verdict.roots.iter().take(MOST_NAMED);
    let named = named.map(|(root, _)| spell(root)).join(", ");
    match verdict.roots.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

fn severity(diagnostic: &Diagnostic) -> &'static str {
    match diagnostic.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        _ => "note",
    }
}

/// The lines that follow the message.
fn details(diagnostic: &Diagnostic) -> impl Iterator<Item = String> {
    let related = diagnostic.related().iter();
    (diagnostic.label().into_iter().chain(diagnostic.notes()))
        .map(str::to_owned)
        .chain(related.map(|(at, text)| format!("{text}: `{at}`")))
        .chain(diagnostic.help().map(|help| format!("help: {help}")))
}

fn document(verdict: &Verdict<'_>) -> Value {
    let root = |(root, checked): &(PathBuf, Option<Vec<&str>>)| {
        json!({
            "checked": checked.as_deref().unwrap_or_default(),
            "evaluated": checked.is_some(),
            "root": root.to_string_lossy(),
        })
    };
    let note = |(file, note): &(PathBuf, String)| json!({ "file": file.to_string_lossy(), "message": note });
    json!({
        "checked": verdict.checked(),
        "counts": {
            "allowed": verdict.allowed.len(),
            "errors": verdict.count(Severity::Error),
            "old": verdict.old.len(),
            "warnings": verdict.count(Severity::Warning),
        },
        "evaluated": verdict.roots.iter().all(|(_, checked)| checked.is_some()),
        "file": verdict.file.as_deref().map(Path::to_string_lossy),
        "findings": verdict.findings.iter().map(finding).collect::<Value>(),
        "notes": verdict.notes.iter().map(note).collect::<Value>(),
        "root": verdict.roots.first().map(|(root, _)| root.to_string_lossy()),
        "roots": verdict.roots.iter().map(root).collect::<Value>(),
        "version": 1,
    })
}

fn finding(finding: &Finding) -> Value {
    let diagnostic = &finding.diagnostic;
    let related =
        |(at, text): &(Location, String)| json!({ "location": place(at), "message": text });
    json!({
        "code": diagnostic.code(),
        "help": diagnostic.help(),
        "location": place(diagnostic.location()),
        "message": diagnostic.message(),
        "notes": diagnostic.label().into_iter().chain(diagnostic.notes()).collect::<Value>(),
        "record": finding.record,
        "related": diagnostic.related().iter().map(related).collect::<Value>(),
        "roots": finding.roots.iter().map(|it| it.to_string_lossy()).collect::<Value>(),
        "severity": severity(diagnostic),
    })
}

fn place(at: &Location) -> Value {
    json!({
        "column": at.column(),
        "end_column": at.end().column(),
        "end_line": at.end().line(),
        "file": at.path().to_string_lossy(),
        "line": at.line(),
    })
}

fn markdown(verdict: &Verdict<'_>) -> String {
    let path = |path: &PathBuf| code(&path.to_string_lossy());
    let file = verdict.file.as_ref().map(|it| path(it) + ": ");
    let mut lines = vec![format!(
        "### {}{}",
        file.unwrap_or_default(),
        verdict.summary()
    )];
    if verdict.names_roots() {
        lines.push(format!("\nRoots: {}", roots(verdict, path)));
    }
    if !verdict.notes.is_empty() || !verdict.findings.is_empty() {
        lines.push(String::new());
    }
    let notes = verdict.notes.iter();
    lines.extend(notes.map(|(file, note)| format!("- {} {}", path(file), prose(note))));
    for Finding { diagnostic, .. } in &verdict.findings {
        let name = diagnostic.code().map(|it| format!(" {}", code(it)));
        lines.push(format!(
            "- **{}**{} at {}: {}",
            severity(diagnostic),
            name.unwrap_or_default(),
            code(&diagnostic.location().to_string()),
            prose(diagnostic.message())
        ));
        lines.extend(details(diagnostic).map(|line| format!("  - {}", prose(&line))));
    }
    lines.join("\n") + "\n"
}

/// `text` on one line, so that it cannot start another of GitHub's commands.
fn data(text: &str) -> String {
    (text.replace('%', "%25").replace('\r', "%0D")).replace('\n', "%0A")
}

fn annotation(diagnostic: &Diagnostic) -> String {
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let (at, end) = (diagnostic.location(), diagnostic.location().end());
    let file = in_workspace(at.path());
    let file = property(
        &file
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/"),
    );
    let mut properties = format!("file={file},line={},endLine={}", at.line(), end.line());
    // GitHub takes columns only within one line.
    if at.line() == end.line() {
        properties += &format!(",col={},endColumn={}", at.column(), end.column());
    }
    if let Some(code) = diagnostic.code() {
        properties += &format!(",title={}", property(code));
    }
    let command = severity(diagnostic).replace("note", "notice");
    let mut lines = [diagnostic.message().to_owned()]
        .into_iter()
        .chain(details(diagnostic));
    format!("::{command} {properties}::{}\n", data(&lines.join("\n")))
}

/// GitHub knows a file by its path from the top of the checkout.
fn in_workspace(path: &Path) -> PathBuf {
    let top = env::var_os("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into());
    let (top, full) = (Path::new(&top).canonicalize(), path.canonicalize());
    let inside = top.ok().zip(full.ok());
    let inside = inside.and_then(|(top, full)| Some(full.strip_prefix(top).ok()?.to_owned()));
    inside.unwrap_or_else(|| path.to_owned())
}

//! From a source to a module, and from a module's faults back to places in that source.

use tdparse::{Diagnostic, Source};
use tdrs_dispatch::Target;
use tdrs_shader::Fault;
use tdrs_ssa::Module;

use crate::Error;

pub(crate) fn read(source: &Source) -> Result<Module, Error> {
    tdrs_ssa::read(source.bytes()).map_err(|error| refusal(source, &error.into()))
}

/// As [`read`], for a fragment that may call `dx.op` functions without declaring them.
pub(crate) fn read_fragment(source: &Source) -> Result<Module, tdrs_shader::Error> {
    Ok(tdrs_ssa::read_with_intrinsics(source.bytes(), &["dx.op."])?)
}

/// The target that is `given`, or else the module's own.
pub(crate) fn target(
    source: &Source,
    module: &Module,
    given: Option<Target>,
) -> Result<Target, Error> {
    let target = tdrs_shader::target_of(module, given).map_err(|error| refusal(source, &error))?;
    target.ok_or(Error::NoTriple)
}

pub(crate) fn refusal(source: &Source, error: &tdrs_shader::Error) -> Error {
    Error::Source(
        error
            .faults()
            .iter()
            .map(|fault| diagnostic(source, fault))
            .collect(),
    )
}

/// As [`refusal`], with the name of each broken rule as its diagnostic's code.
pub(crate) fn coded_refusal(source: &Source, error: &tdrs_shader::Error) -> Error {
    let coded = |fault: &Fault| match &fault.rule {
        Some(rule) => diagnostic(source, fault).with_code(rule.to_string().leak()),
        None => diagnostic(source, fault),
    };
    Error::Source(error.faults().iter().map(coded).collect())
}

pub(crate) fn diagnostic(source: &Source, fault: &Fault) -> Diagnostic {
    explain(
        source,
        fault,
        Diagnostic::error(message(fault), source.location(fault.span.range())),
    )
}

pub(crate) fn warning(source: &Source, fault: &Fault) -> Diagnostic {
    explain(
        source,
        fault,
        Diagnostic::warning(message(fault), source.location(fault.span.range())),
    )
}

fn message(fault: &Fault) -> String {
    match &fault.function {
        Some(function) => format!("in function `{function}`, {}", fault.message),
        None => fault.message.clone(),
    }
}

fn explain(source: &Source, fault: &Fault, diagnostic: Diagnostic) -> Diagnostic {
    let diagnostic = fault
        .notes
        .iter()
        .fold(diagnostic, |diagnostic, (span, note)| {
            match span.is_empty() {
                true => diagnostic.with_note(note),
                false => diagnostic.with_related(source.location(span.range()), note),
            }
        });
    fault.help.iter().fold(diagnostic, Diagnostic::with_help)
}

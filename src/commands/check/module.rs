//! `tdrs check FILE.ll`.

use std::path::Path;

use clap::Args;
use itertools::Itertools;
use tdparse::Source;
use tdrs_ir::{Check, Violation};

use super::verdict::Examined;
use crate::commands::lower::{failure, target};
use crate::failure::Failure;

#[derive(Args)]
pub(super) struct ModuleOptions {
    /// For a .ll file, the DXIL version and the stage, instead of the module's own
    #[arg(long)]
    triple: Option<String>,
}

/// Checks the module whose text is `bytes`.
pub(super) fn examine(
    path: &Path,
    bytes: Vec<u8>,
    options: &ModuleOptions,
) -> Result<Examined, Failure> {
    let target = options.triple.as_deref().map(target).transpose()?;
    let check = Check::new(tdrs_shader::dispatcher()).target(target);
    let report = check.report(&Source::new(path, bytes));
    let report = report.map_err(|error| failure(error, path))?;
    let coded = |it: Violation| it.diagnostic.with_code(it.code.leak());
    let diagnostics: Vec<_> = report.violations.into_iter().map(coded).collect();
    Ok(Examined::module(&diagnostics, report.is_whole_shader))
}

/// Every code that a finding can have.
pub(super) fn codes() -> Vec<&'static str> {
    let of_calls = tdrs_shader::dispatcher().rule_codes();
    let others = tdrs_shader::MODULE_RULES.iter().copied();
    let codes = of_calls.chain([Check::UNDEFINED_DIMENSION]).chain(others);
    codes.unique().collect()
}

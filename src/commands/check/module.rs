//! `tdrs check FILE.ll`.

use std::path::Path;

use clap::Args;
use tdparse::{Diagnostic, Source};
use tdrs_ir::{Check, Violation};

use crate::commands::lower::{failure, target};
use crate::failure::Failure;

#[derive(Args)]
pub(super) struct ModuleOptions {
    /// For a .ll file, the DXIL version and the stage, instead of the module's own
    #[arg(long)]
    triple: Option<String>,
}

/// An error for each faulty `dx.op` call of the module whose text is `bytes`.
pub(super) fn findings(
    path: &Path,
    bytes: Vec<u8>,
    options: &ModuleOptions,
) -> Result<Vec<Diagnostic>, Failure> {
    let target = options.triple.as_deref().map(target).transpose()?;
    let check = Check::new(tdrs_shader::dispatcher()).target(target);
    let violations = check.run(&Source::new(path, bytes));
    let violations = violations.map_err(|error| failure(error, path))?;
    let coded = |it: Violation| it.diagnostic.with_code(it.code.leak());
    Ok(violations.into_iter().map(coded).collect())
}

/// Every code that a finding can have.
pub(super) fn codes() -> Vec<&'static str> {
    let codes = tdrs_shader::dispatcher().rule_codes();
    codes.chain([Check::UNDEFINED_DIMENSION]).collect()
}

//! The rules that a module must keep, each under the name that Microsoft's validator has for it.

mod attachments;
pub(crate) mod calls;
mod flow;
mod globals;
mod instructions;
mod new_element;
mod pipeline;
mod report;
mod resources;
pub(crate) mod rules;
mod signatures;
mod stages;
mod types;

use tdrs_dispatch::Signature;
use tdrs_dispatch::rows::ContainerRows;

use self::instructions::Instructions;
use self::report::{Problem, Report};
use self::types::Types;
pub(crate) use self::types::innermost;
use crate::complete::Code;
use crate::describe::SIGNATURES;
use crate::{Description, Fault};

/// The faults of a module and its completed description, apart from those of single calls.
pub(crate) fn module(
    description: &Description,
    code: &Code<'_>,
    rows: &ContainerRows,
) -> Vec<Fault> {
    let module = code.module;
    let mut report = Report::default();
    let mut types = Types::new(module, description.version);
    for signature in SIGNATURES {
        signatures::check(&mut report, description, signature, rows);
    }
    stages::check(&mut report, description, code);
    resources::check(&mut report, description, code);
    pipeline::check(&mut report, description, code, rows);
    globals::check(&mut report, description, module, &mut types);
    attachments::check_named(&mut report, module);
    for (function, body) in module.bodies() {
        report.function = Some(module.global_name(function).into());
        flow::check(&mut report, body);
        let mut instructions = Instructions::new(description, code, &mut types, body);
        for inst in body.all_insts() {
            let metadata = || attachments::check(module, body, &body[inst], description.flags);
            if let Err((rule, message)) = instructions.check(inst).and_then(|()| metadata()) {
                report.add(body[inst].span, rule, message);
            }
        }
    }
    report.faults
}

/// The faults of a stage's properties and of the declared resources.
pub(crate) fn declarations(description: &Description, code: &Code<'_>) -> Vec<Fault> {
    let mut report = Report::default();
    stages::check(&mut report, description, code);
    resources::check(&mut report, description, code);
    report.faults
}

/// The faults of one signature.
fn signature(description: &Description, signature: Signature, rows: &ContainerRows) -> Vec<Fault> {
    let mut report = Report::default();
    signatures::check(&mut report, description, signature, rows);
    report.faults
}

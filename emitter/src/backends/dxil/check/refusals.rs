//! Faults that would make the generated code wrong, or keep it from compiling.

use std::collections::HashMap;

use itertools::Itertools;

use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::types::argument_shape;
use crate::backends::dxil::{
    ByVersion, Definition, MappingDefinition, Model, Selected, Shape, Type,
};

/// The C++ writes each stage's bit as `1 << n` in an `int`.
const MAX_STAGES: usize = 31;

pub(super) fn find(model: &Model, findings: &mut Vec<Finding>) {
    super::patterns::find(model, findings);
    findings.extend(too_many_stages(model));
    findings.extend(duplicate_mappings(model));
    for op in &model.operations {
        findings.extend(missing_class(op));
        findings.extend(missing_stages(op));
        findings.extend(overloads_without_mask(op));
        for mapping in op
            .mappings
            .iter()
            .filter(|mapping| !mapping.selection.is_empty())
        {
            let faults = selection_faults(op, mapping).into_iter();
            findings
                .extend(faults.map(|fault| fault.related(&mapping.location, "in this mapping")));
        }
    }
}

fn too_many_stages(model: &Model) -> Option<Finding> {
    let stage = model.stages.get(MAX_STAGES)?;
    let problem = format!(
        "is one of {} stages, too many for a mask",
        model.stages.len()
    );
    Some(
        Finding::new(
            Code::TooManyStages,
            &stage.name,
            stage.location.clone(),
            problem,
        )
        .help(format!(
            "define at most {MAX_STAGES}, counting `all_stages` and `removed`"
        )),
    )
}

fn duplicate_mappings(model: &Model) -> Vec<Finding> {
    let mut owners: HashMap<&str, &Definition> = HashMap::new();
    let mut findings = Vec::new();
    for op in &model.operations {
        for mapping in &op.mappings {
            let name = &mapping.intrinsic.llvm_name;
            let Some(owner) = owners.insert(name, op) else {
                continue;
            };
            let finding = if std::ptr::eq(owner, op) {
                Finding::of(Code::DuplicateMapping, op, format!("maps `{name}` twice"))
            } else {
                let problem = format!("maps `{name}`, and so does `{}`", owner.name);
                Finding::of(Code::DuplicateMapping, op, problem)
                    .clashes_with(owner, "the other operation")
            };
            let record = &mapping.intrinsic.name;
            findings.push(finding.help(format!("keep one mapping of `int_{record}`")));
        }
    }
    findings
}

fn missing_class(op: &Definition) -> Option<Finding> {
    (op.class == "UnknownOpClass").then(|| {
        Finding::of(
            Code::MissingClass,
            op,
            "has the placeholder class `UnknownOpClass`",
        )
        .help("give it the class that its `dx.op` function is named after")
    })
}

fn missing_stages(op: &Definition) -> Option<Finding> {
    let (problem, help) = match op.written_stages.as_slice() {
        [] => (
            "lists no stages".to_owned(),
            "add `let stages = [Stages<DXIL1_0, [all_stages]>];`",
        ),
        entries => {
            let version = entries.iter().find(|entry| entry.1.is_empty())?.0;
            (
                format!("lists no stages for DXIL {version}"),
                "list its stages, or `removed`",
            )
        }
    };
    Some(Finding::of(Code::MissingStages, op, problem).help(help))
}

fn overloads_without_mask(op: &Definition) -> impl Iterator<Item = Finding> {
    let overloads = op.overloads.items().chain(op.vector_overloads.items());
    overloads
        .filter(|ty| ty.scalar().is_none())
        .unique_by(|ty| &ty.name)
        .map(|ty| {
            let problem = format!("is overloaded on `{}`, which has no overload mask", ty.name);
            Finding::of(Code::OverloadWithoutMask, op, problem).help(
                "overload on a scalar such as `FloatTy`, or on a `ResRet` or `CBufRet` type of one",
            )
        })
}

fn selection_faults(op: &Definition, mapping: &MappingDefinition) -> Vec<Finding> {
    let name = &mapping.intrinsic.llvm_name;
    let (selected, taken) = (mapping.selection.len(), op.arguments.len());
    if selected != taken {
        let problem =
            format!("has an argument count of {taken}, but selects {selected} for `{name}`");
        let help = format!("select one value for each argument of `{}`", op.signature());
        return vec![Finding::of(Code::SelectionCount, op, problem).help(help)];
    }
    let mut findings = Vec::new();
    for (position, (selected, ty)) in mapping
        .selection
        .iter()
        .zip(op.arguments.iter())
        .enumerate()
    {
        let &Selected::Constant(bits, _) = selected else {
            continue;
        };
        let mut overloads = op.overloads.items().map(Some).chain([None]);
        if !overloads.any(|overload| {
            Some(argument_shape(ty, overload)) == Type::integer(bits).map(Shape::Fixed)
        }) {
            let problem =
                format!("takes {ty} as argument {position}, but selects `{selected}` for `{name}`");
            let help = format!("select values of the types in `{}`", op.signature());
            findings.push(Finding::of(Code::ConstantType, op, problem).help(help));
        }
    }
    findings
}

//! Disagreements with DXIL itself. A table may support less than DXIL, never more.

use std::collections::HashSet;

use itertools::Itertools;

use super::identity::Directory;
use super::{literals, versions};
use crate::backends::dxil::describe::signature;
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::model::implies;
use crate::backends::dxil::{ByVersion, Definition, Model, ParamType, Shape, Since, Type};

pub(super) fn find(model: &Model, directory: &Directory<'_>, findings: &mut Vec<Finding>) {
    let shared: HashSet<u32> = model
        .operations
        .iter()
        .map(|op| op.opcode)
        .duplicates()
        .collect();
    for op in &model.operations {
        // A duplicate opcode is reported elsewhere, and does not tell which operation is meant.
        let specified = if shared.contains(&op.opcode) {
            directory.recognize(op)
        } else {
            directory.identify(op, findings)
        };
        for mapping in &op.mappings {
            // A constant outside its enum also differs from DXIL's, so report only the first.
            match literals::in_mapping(op, specified, mapping) {
                stray if !stray.is_empty() => findings.extend(stray),
                _ => findings
                    .extend(specified.and_then(|it| directory.wrong_mapping(op, it, mapping))),
            }
        }
        let Some(specified) = specified else {
            continue;
        };
        findings.extend(wrong_class(op, specified));
        findings.extend(wrong_signature(op, specified));
        findings.extend(missing_overloads(op, specified));
        findings.extend(extra_overloads(op, specified));
        findings.extend(extra_stages(op, specified));
        findings.extend(extra_attributes(op, specified, directory.dxil));
        findings.extend(versions::find(op, specified));
    }
}

fn wrong_class(op: &Definition, specified: &Definition) -> Option<Finding> {
    (op.class != specified.class).then(|| {
        let problem = format!(
            "has class `{}`, but in DXIL it is `{}`",
            op.class, specified.class
        );
        Finding::of(Code::WrongClass, op, problem)
            .help(format!("change the class to `{}`", specified.class))
    })
}

/// Signatures are compared with each overload put in, as `T` on `i32` alone is the same as `i32`.
fn wrong_signature(op: &Definition, specified: &Definition) -> Option<Finding> {
    let shared = (op
        .overloads
        .items()
        .cartesian_product(specified.overloads.items()))
    .filter(|(ours, theirs)| ours.scalar() == theirs.scalar())
    .map(|(ours, theirs)| (op.shapes(Some(ours)), specified.shapes(Some(theirs))))
    .collect_vec();
    let (found, expected) = if shared.is_empty() {
        // The overloads have findings of their own, so any of them may make the signature right.
        let overloads = op.overloads.items().chain(specified.overloads.items());
        let mut overloads = overloads.map(Some).chain([None]);
        if overloads.any(|overload| agree(&op.shapes(overload), &specified.shapes(overload))) {
            return None;
        }
        (op.signature(), specified.signature())
    } else {
        let (ours, theirs) = shared.iter().find(|(ours, theirs)| !agree(ours, theirs))?;
        (signature(ours), signature(theirs))
    };
    let problem = format!("has the signature `{found}`, but in DXIL it is `{expected}`");
    let arguments = specified.arguments.iter().map(|ty| &ty.name).format(", ");
    let mut help = format!(
        "use result `{}` and arguments `[{arguments}]`",
        specified.result.name
    );
    if let Some(overload) = specified.overloads.items().next() {
        help += &format!(", with overloads such as `{}`", overload.name);
    }
    Some(Finding::of(Code::WrongSignature, op, problem).help(help))
}

/// A type that tdrs does not know may be the table's own name for any of DXIL's structs.
fn agree(ours: &[Shape], theirs: &[Shape]) -> bool {
    ours.len() == theirs.len()
        && ours.iter().zip(theirs).all(|pair| match pair {
            (Shape::Unknown, Shape::Fixed(Type::Void) | Shape::Overload) => false,
            (Shape::Unknown, Shape::Fixed(ty)) => ty.bits().is_none(),
            (Shape::Unknown, _) => true,
            (ours, theirs) => ours == theirs,
        })
}

/// For an operation that uses `OverloadTy`, the consistency checks report this.
fn missing_overloads(op: &Definition, specified: &Definition) -> Option<Finding> {
    if op.has_overloads() || op.overload_position().is_some() || !specified.has_overloads() {
        return None;
    }
    let example = specified.overloads.items().next();
    let problem = "lists no overloads, but in DXIL its function's name ends in one";
    let mut finding = Finding::of(Code::MissingOverloads, op, problem);
    let mut help = format!(
        "put `OverloadTy` for each `T` in `{}`",
        specified.signature()
    );
    if example.is_some() {
        let (ours, theirs) = (op.function_name(None), specified.function_name(example));
        finding = finding.note(format!(
            "a call would name `{ours}`, where DXIL has `{theirs}`"
        ));
        help += &format!(
            ", and list overloads from {}",
            type_names(specified.overloads.items())
        );
    }
    Some(finding.help(help))
}

fn extra_overloads(op: &Definition, specified: &Definition) -> impl Iterator<Item = Finding> {
    let extra = |kind, ours: &[Since<ParamType>], theirs: &[Since<ParamType>]| {
        let allowed = theirs.items().map(ParamType::scalar).collect_vec();
        let extra = ours
            .items()
            .filter(|ty| ty.scalar().is_some() && !allowed.contains(&ty.scalar()));
        let extra = Some(type_names(extra)).filter(|names| !names.is_empty())?;
        let help = match type_names(theirs.items()).as_str() {
            "" => format!("drop `{kind}`: DXIL has none for it"),
            allowed => format!("list only {allowed}"),
        };
        let problem = format!("has {extra} in `{kind}`, which DXIL does not allow");
        Some(Finding::of(Code::ExtraOverload, op, problem).help(help))
    };
    let scalar = extra("overloads", &op.overloads, &specified.overloads);
    let vector = extra(
        "vector_overloads",
        &op.vector_overloads,
        &specified.vector_overloads,
    );
    let user = op
        .user_overload
        .filter(|&kind| Some(kind) != specified.user_overload)
        .map(|kind| {
            let problem = format!("has a {kind} overload, which DXIL does not allow");
            Finding::of(Code::ExtraOverload, op, problem).help("drop `user_overload`")
        });
    [scalar, vector, user].into_iter().flatten()
}

fn extra_stages(op: &Definition, specified: &Definition) -> Option<Finding> {
    let (claimed, allowed) = (stages_ever(op), stages_ever(specified));
    let extra = claimed
        .iter()
        .filter(|stage| !allowed.contains(stage))
        .join(", ");
    (!extra.is_empty()).then(|| {
        Finding::of(
            Code::ExtraStage,
            op,
            "lists stages that DXIL does not allow for it",
        )
        .note(format!("not allowed: {extra}"))
        .help(format!("list only {}", allowed.iter().format(", ")))
    })
}

fn stages_ever(op: &Definition) -> Vec<&str> {
    op.written_stages
        .versions()
        .flat_map(|version| op.stages_at(version))
        .sorted()
        .dedup()
        .collect()
}

/// Attributes that DXIL does not declare are the table's own markers, and claim nothing.
fn extra_attributes<'a>(
    op: &'a Definition,
    specified: &'a Definition,
    dxil: &'a Model,
) -> impl Iterator<Item = Finding> + 'a {
    (op.written_attributes.items().unique())
        .filter(|claimed| dxil.attributes.iter().any(|known| known.name == **claimed))
        .filter(|claimed| {
            !specified
                .written_attributes
                .items()
                .any(|given| implies(given, claimed))
        })
        .map(|claimed| {
            let problem = format!("is marked `{claimed}`, which DXIL does not promise");
            let help = match specified.written_attributes.items().next() {
                Some(given) => format!("mark it `{given}` instead"),
                None => format!("drop `{claimed}`"),
            };
            Finding::of(Code::ExtraAttribute, op, problem).help(help)
        })
}

fn type_names<'a>(types: impl Iterator<Item = &'a ParamType>) -> String {
    types.map(|ty| format!("`{}`", ty.name)).unique().join(", ")
}

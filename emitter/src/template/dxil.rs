//! The DXIL model as a template sees it. Each member is named here, so that the model can change
//! without breaking anyone's template.

use minijinja::Value;
use tdparse::Records;

use super::values::{Node, invalid, record};
use crate::Error;
use crate::dxil::{
    ByVersion, Declared, Definition, MappingDefinition, Model, Selected, Since, Stage, Version,
};

/// `dxil`. A table that `emit` would refuse is an error only in a template that asks for it.
pub(super) fn model(records: &'static Records) -> Value {
    let model = match Model::read(records) {
        Ok(model) => model,
        Err(Error::Source(faults)) => {
            let first = faults
                .first()
                .map(|fault| format!(" ({}: {})", fault.location(), fault.message()));
            return invalid(format!(
                "the DXIL table is faulty{}; `tdrs check` shows more",
                first.unwrap_or_default()
            ))
            .into();
        }
        Err(_) => return Value::UNDEFINED,
    };
    let names = |declared: &[Declared]| declared.iter().map(|each| each.name.as_str()).collect();
    Node::structure(
        "`dxil`",
        [
            (
                "operations",
                model
                    .operations
                    .iter()
                    .map(|op| operation(records, op))
                    .collect(),
            ),
            (
                "versions",
                model.versions.iter().copied().map(version).collect(),
            ),
            ("classes", names(&model.classes)),
            ("stages", texts(Stage::ALL)),
            ("attributes", names(&model.attributes)),
        ],
    )
}

fn operation(records: &'static Records, op: &Definition) -> Value {
    Node::structure(
        "an operation",
        [
            ("name", op.name.as_str().into()),
            ("opcode", op.opcode.into()),
            ("class", op.class.name().into()),
            ("doc", op.doc.as_str().into()),
            ("result", op.result.to_string().into()),
            ("arguments", texts(&op.arguments)),
            ("signature", op.signature().into()),
            ("since", version(op.since)),
            (
                "overloads",
                by_version(&op.overloads, "types", |at| texts(op.overloads.at(at))),
            ),
            (
                "stages",
                by_version(&op.written_stages, "names", |at| texts(&op.stages_at(at))),
            ),
            (
                "attributes",
                by_version(&op.written_attributes, "names", |at| {
                    texts(op.written_attributes.at(at))
                }),
            ),
            ("intrinsics", op.mappings.iter().map(mapping).collect()),
            ("record", records.def(&op.name).map(record).into()),
        ],
    )
}

fn by_version<T>(
    list: &Vec<Since<T>>,
    member: &'static str,
    items_at: impl Fn(Version) -> Value,
) -> Value {
    let entry = |at| {
        Node::structure(
            "a version's entry",
            [("since", version(at)), (member, items_at(at))],
        )
    };
    list.versions().map(entry).collect()
}

fn version(version: Version) -> Value {
    Node::structure(
        "a version",
        [
            ("major", version.major.into()),
            ("minor", version.minor.into()),
        ],
    )
}

fn mapping(mapping: &MappingDefinition) -> Value {
    Node::structure(
        "an intrinsic",
        [
            ("name", mapping.intrinsic.name.as_str().into()),
            ("llvm_name", mapping.intrinsic.llvm_name.as_str().into()),
            (
                "selection",
                mapping.selection.iter().copied().map(selected).collect(),
            ),
        ],
    )
}

fn selected(selected: Selected) -> Value {
    let (kind, value) = match selected {
        Selected::Argument(position) => ("argument".to_owned(), position.into()),
        Selected::Constant(bits, value) => (format!("i{bits}"), value.into()),
    };
    Node::structure(
        "a selected argument",
        [("kind", kind.into()), ("value", value)],
    )
}

fn texts(items: &[impl ToString]) -> Value {
    items.iter().map(ToString::to_string).collect()
}

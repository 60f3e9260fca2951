//! The DXIL model as a template sees it. Each member is named here, so that the model can change
//! without breaking anyone's template.

use std::sync::Arc;

use minijinja::Value;
use tdrs_dispatch::rows::Enumerator;

use super::values::{Catalog, Node, invalid};
use crate::Error;
use crate::backends::dxil::{
    ByVersion, Declared, Definition, EnumDefinition, MappingDefinition, Model, Selected, Since,
    Stage, Version,
};

/// The variable `dxil`. If the table is invalid, only a template that reads this gets the error.
pub(super) fn model(catalog: &Arc<Catalog>) -> Value {
    let model = match Model::read(&catalog.records) {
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
    let model = model.described();
    let enums: Vec<(&str, Value)> = (model.enums.iter())
        .map(|each| (&*each.row.name, enumeration(each)))
        .collect();
    let names = |declared: &[Declared]| declared.iter().map(|each| each.name.as_str()).collect();
    Node::structure(
        "`dxil`",
        [
            (
                "operations",
                model
                    .operations
                    .iter()
                    .map(|op| operation(catalog, op, &enums))
                    .collect(),
            ),
            (
                "versions",
                model.versions.iter().copied().map(version).collect(),
            ),
            ("classes", names(&model.classes)),
            ("stages", texts(Stage::ALL)),
            ("attributes", names(&model.attributes)),
            (
                "enums",
                enums.iter().map(|(_, each)| each.clone()).collect(),
            ),
        ],
    )
}

fn operation(catalog: &Arc<Catalog>, op: &Definition, enums: &[(&str, Value)]) -> Value {
    let record = catalog.records.def(&op.name).map(|def| catalog.record(def));
    let parameters = (0..op.arguments.len()).map(|at| parameter(op, at, enums));
    Node::structure(
        "an operation",
        [
            ("name", Value::from(&*op.name)),
            ("opcode", op.opcode.into()),
            ("class", Value::from(&*op.class)),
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
            ("record", record.into()),
            ("parameters", parameters.collect()),
        ],
    )
}

/// An operation that DXIL's own definitions lack may have no names for its parameters.
fn parameter(op: &Definition, at: usize, enums: &[(&str, Value)]) -> Value {
    let (operand, notes) = (op.operands.get(at), op.notes.get(at));
    let values = operand.and_then(|operand| operand.values.as_ref());
    let taken = values.and_then(|values| enums.iter().find(|(name, _)| *name == &*values.name));
    Node::structure(
        "a parameter",
        [
            ("name", operand.map(|operand| &*operand.name).into()),
            ("type", op.arguments[at].to_string().into()),
            ("doc", notes.map_or("", |notes| &notes.doc).into()),
            ("enum", taken.map(|(_, value)| value.clone()).into()),
            ("is_optional", notes.is_some_and(|it| it.is_optional).into()),
        ],
    )
}

fn enumeration(definition: &EnumDefinition) -> Value {
    let enumerator = |(Enumerator(name, value, since), doc): (&Enumerator, &String)| {
        Node::structure(
            "an enum's value",
            [
                ("name", (&**name).into()),
                ("value", (*value).into()),
                ("doc", doc.as_str().into()),
                ("since", version(*since)),
            ],
        )
    };
    let values = definition.row.values.iter().zip(&definition.value_docs);
    Node::structure(
        "an enum",
        [
            ("name", (&*definition.row.name).into()),
            ("doc", definition.doc.as_str().into()),
            ("is_flags", definition.row.is_flags.into()),
            ("values", values.map(enumerator).collect()),
        ],
    )
}

fn by_version<T: Clone>(
    list: &[Since<T>],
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

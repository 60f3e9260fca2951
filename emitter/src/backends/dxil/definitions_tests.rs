//! `defs/DXIL.td`, as the model reads it, against DXIL's facts and LLVM's mappings.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pretty_assertions::assert_eq;
use tdparse::Loader;
use tdrs_dispatch::rows::Enumerator;
use tdrs_dispatch::{ComponentType, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind};

use super::{ByVersion, Definition, MappingDefinition, Model, ParamType, Shape, Stage, Version};

const LLVM_MAIN: &str = "../shared/corpus/llvm-main/llvm/lib/Target/DirectX/DXIL.td";

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> Model {
    Model::read(&Loader::new().load(project(path)).unwrap()).unwrap()
}

fn facts(file: &str) -> Vec<String> {
    let text = fs::read_to_string(project("../shared/dxil").join(file)).unwrap();
    text.lines().skip(1).map(str::to_owned).collect()
}

/// `op` as a row of the facts, which give all that it has in any version.
fn as_fact(op: &Definition) -> String {
    let or_dash = |text: String| {
        if text.is_empty() {
            "-".to_owned()
        } else {
            text
        }
    };
    let since = op.since;
    let scalars =
        |list: &[ParamType]| or_dash(list.iter().map(|ty| ty.scalar().unwrap()).join(","));
    let vectors = scalars(op.vector_overloads.at(Version::NEWEST));
    let result = match (
        op.result.to_string(),
        op.overloads.items().next().map(|ty| &ty.shape),
    ) {
        (_, Some(Shape::ResRet(_))) if op.result.is_overload => "ResRet<T>".to_owned(),
        (_, Some(Shape::CBufRet(_))) if op.result.is_overload => "CBufRet<T>".to_owned(),
        (scalar, _) if vectors != "-" && ["i1", "i32"].contains(&&*scalar) => {
            format!("{scalar}-like<T>")
        }
        (result, _) => result,
    };
    let mut parameters = op.arguments.iter().enumerate().map(|(position, ty)| {
        let prefix = if op.const_arguments.contains(&position) {
            "const "
        } else {
            ""
        };
        format!("{}:{prefix}{ty}", op.operands[position].name)
    });
    let stages = op.stages.items().sorted().dedup().collect_vec();
    [
        op.opcode.to_string(),
        op.dxil_name.as_ref().unwrap_or(&op.name).to_string(),
        op.class.to_string(),
        result,
        or_dash(parameters.join(",")),
        op.user_overload
            .map_or(scalars(op.overloads.at(Version::NEWEST)), |kind| {
                kind.to_string()
            }),
        vectors,
        or_dash(op.written_attributes.items().join(",")),
        format!("6.{}", since.minor),
        if stages.len() == Stage::ALL.len() {
            "all".to_owned()
        } else {
            stages.iter().join(",")
        },
    ]
    .join("\t")
}

fn normalize_fact(row: &str) -> String {
    let mut cells = row.split('\t').map(str::to_owned).collect_vec();
    // With `i1` as the only overload, a result that is like it is the overload itself.
    if cells[3] == "i1-like<T>" && cells[5] == "i1" {
        cells[3] = "T".to_owned();
    }
    cells.join("\t")
}

#[test]
#[ignore = "needs ../shared"]
fn definitions_state_the_facts() {
    let facts = facts("operations.tsv")
        .iter()
        .map(|row| normalize_fact(row))
        .collect_vec();
    let defined = read("defs/DXIL.td")
        .operations
        .iter()
        .map(as_fact)
        .collect_vec();
    assert_eq!(defined, facts);
}

#[test]
#[ignore = "needs ../shared"]
fn definitions_keep_the_names_and_mappings_of_llvm_main() {
    let mappings = |model: &Model| -> BTreeSet<_> {
        let of = |op: &Definition| {
            let row =
                |it: &MappingDefinition| (op.opcode, it.to_string(), it.intrinsic.parameter_count);
            op.mappings.iter().map(row).collect_vec()
        };
        model.operations.iter().flat_map(of).collect()
    };
    let (ours, llvm) = (read("defs/DXIL.td"), read(LLVM_MAIN));
    let mut expected = mappings(&llvm);
    expected.insert((112, "llvm.dx.wave.get.lane.count".to_owned(), Some(0)));
    assert_eq!(mappings(&ours), expected);
    for op in &llvm.operations {
        assert_eq!(ours.operation(op.opcode).unwrap().name, op.name);
    }
}

#[test]
fn every_definition_has_a_line_of_its_own_as_its_doc() {
    let model = read("defs/DXIL.td");
    let docs = model.operations.iter().map(|op| op.doc.as_str());
    assert_eq!(
        docs.clone()
            .find(|doc| !doc.ends_with('.') || doc.contains('\n')),
        None
    );
    assert_eq!(docs.duplicates().collect_vec(), [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn enums_and_their_operands_state_the_facts() {
    let model = Model::embedded().unwrap();
    let values = model.enums.iter().map(|it| &it.row).flat_map(|row| {
        row.values.iter().map(|Enumerator(name, value, since)| {
            format!(
                "{}\t{name}\t{value}\t6.{}\t{}",
                row.name, since.minor, row.is_flags
            )
        })
    });
    assert_eq!(
        BTreeSet::from_iter(values),
        facts("enums.tsv").into_iter().collect()
    );

    let taken = model.operations.iter().flat_map(|op| {
        op.operands.iter().filter_map(|operand| {
            let (op, values) = (op.names().next()?, operand.values.as_ref()?);
            Some(format!("{op}\t{}\t{}", operand.name, values.name))
        })
    });
    assert_eq!(taken.collect_vec(), facts("operands.tsv"));
}

#[test]
fn the_runtimes_enums_are_those_of_the_definitions() {
    fn listed<T: std::fmt::Debug + Copy + Into<i64>>(all: &[T]) -> Vec<(String, i64)> {
        all.iter()
            .map(|&it| (format!("{it:?}"), it.into()))
            .collect()
    }
    let model = Model::embedded().unwrap();
    for (name, values) in [
        ("ComponentType", listed(ComponentType::ALL)),
        ("ResourceClass", listed(ResourceClass::ALL)),
        ("ResourceKind", listed(ResourceKind::ALL)),
        ("SamplerFeedbackType", listed(SamplerFeedbackType::ALL)),
        ("SamplerKind", listed(SamplerKind::ALL)),
    ] {
        let defined = model.enums.iter().find(|it| it.row.name == name).unwrap();
        let defined = defined
            .row
            .values
            .iter()
            .map(|it| (it.0.to_string(), it.1.into()));
        assert_eq!(values, defined.collect_vec());
    }
}

#[test]
fn every_included_file_is_embedded() {
    let records = Loader::new().load(project("defs/DXIL.td")).unwrap();
    assert_eq!(records.includes().len() + 1, tdrs_defs::DXIL.len());
    assert_eq!(
        Model::embedded().unwrap().inc(true),
        read("defs/DXIL.td").inc(true)
    );
}

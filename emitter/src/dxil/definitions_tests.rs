//! `defs/DXIL.td`, as the model reads it, against DXIL's facts and LLVM's mappings.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use pretty_assertions::assert_eq;
use tdparse::Loader;

use super::{ByVersion, Mapping, Model, Operation, ParamType, STAGES, Shape, Version};

const LLVM_MAIN: &str = "../shared/corpus/llvm-main/llvm/lib/Target/DirectX/DXIL.td";

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> Model {
    Model::read(&Loader::new().load(project(path)).unwrap()).unwrap()
}

/// The one entry of a list, which must start with the version given.
fn only<T>(list: &ByVersion<T>, since: Version) -> &[T] {
    assert!(
        list.entries()
            .iter()
            .map(|entry| entry.version)
            .all(|version| version == since)
    );
    list.at(since)
}

/// `op` as a row of the facts, less the parameters' names.
fn as_fact(op: &Operation) -> String {
    let or_dash = |text: String| {
        if text.is_empty() {
            "-".to_owned()
        } else {
            text
        }
    };
    let since = op.first_version();
    let scalars = |list: &ByVersion<ParamType>, since| {
        or_dash(
            only(list, since)
                .iter()
                .map(|ty| ty.overload_scalar().unwrap())
                .join(","),
        )
    };
    let vectors = scalars(&op.vector_overloads, Version { major: 1, minor: 9 });
    let result = match (
        op.result.to_string(),
        op.overloads.items().next().map(|ty| ty.shape),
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
        format!("{prefix}{ty}")
    });
    only(&op.stages, since);
    let stages = op.stages_at(since);
    [
        op.opcode.to_string(),
        op.dxil_name.clone().unwrap_or(op.name.clone()),
        op.class.clone(),
        result,
        or_dash(parameters.join(",")),
        op.user_overload
            .map_or(scalars(&op.overloads, since), |kind| kind.to_string()),
        vectors,
        or_dash(only(&op.attributes, since).join(",")),
        format!("6.{}", since.minor),
        if stages == STAGES {
            "all".to_owned()
        } else {
            stages.join(",")
        },
    ]
    .join("\t")
}

fn normalize_fact(row: &str) -> String {
    let mut cells = row.split('\t').map(str::to_owned).collect_vec();
    cells[4] = cells[4]
        .split(',')
        .filter_map(|it| it.split(':').next_back())
        .join(",");
    // With `i1` as the only overload, a result that is like it is the overload itself.
    if cells[3] == "i1-like<T>" && cells[5] == "i1" {
        cells[3] = "T".to_owned();
    }
    cells.join("\t")
}

#[test]
#[ignore = "needs ../shared"]
fn definitions_state_the_facts() {
    let facts = fs::read_to_string(project("../shared/dxil/operations.tsv")).unwrap();
    let facts = facts.lines().skip(1).map(normalize_fact).collect_vec();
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
        let of = |op: &Operation| {
            let row = |it: &Mapping| (op.opcode, it.to_string(), it.intrinsic.parameter_count);
            op.mappings.iter().map(row).collect_vec()
        };
        model.operations.iter().flat_map(of).collect()
    };
    let (ours, llvm) = (read("defs/DXIL.td"), read(LLVM_MAIN));
    assert_eq!(mappings(&ours), mappings(&llvm));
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

//! The module `tables` of the generated code, which has each row of the tables on one line.

use std::collections::BTreeSet;
use std::fmt::Display;

use itertools::Itertools;
use tdrs_dispatch::rows::{Expansion, Mapping, Operand, Operation, ParamType, Since, Tables};
use tdrs_dispatch::{Stage, Test, Version};

use super::enums::{Enums, param_types};
use super::literal::{
    self, by_version, lazy_format, list, name, option, variants, version, written,
};
use crate::backends::dxil::{ByVersion, Model};
use crate::writers::rust::lines;

const OPENING: &str = "\
extern crate alloc;

use alloc::borrow::Cow::Borrowed as B;

use super::dispatch::rows::*;
use super::dispatch::*;
use super::{EnumRow, OpClass, ParamType as P};

pub(super) static DISPATCHER: Dispatcher = Dispatcher::from_tables(Tables {
    operations: B(OPERATIONS),
    by_name: B(BY_NAME),
    by_opcode: B(BY_OPCODE),
    mappings: B(MAPPINGS),
    fallback_mappings: B(&[]),
    expansions: B(EXPANSIONS),
    container: CONTAINER,
});
";

/// The table `EXPANSIONS`, which most modules borrow from the built-in definitions.
pub(super) struct Expansions {
    /// Indented as it stands in the module.
    text: String,
    /// Each version that it names.
    versions: BTreeSet<Version>,
}

impl Expansions {
    pub(super) fn of(rows: &[Expansion]) -> Self {
        let table = table("EXPANSIONS", "Expansion", rows, literal::expansion);
        let versions = (rows.iter()).flat_map(|row| row.before.into_iter().chain([row.since]));
        Self {
            text: lines(1, [table], |text| text),
            versions: versions.collect(),
        }
    }
}

pub(super) fn module(
    model: &Model,
    rows: &Tables,
    enums: &Enums<'_>,
    expansions: &Expansions,
) -> String {
    let parts = [
        OPENING.to_owned(),
        version_constants(rows, expansions),
        type_constants(model, enums),
        table("OPERATIONS", "Operation", &rows.operations, |row| {
            operation(row, enums)
        }),
        table("ENUM_ROWS", "EnumRow", &rows.operations, |row| {
            enum_row(row, enums)
        }),
        table("BY_NAME", "(Name, usize)", &rows.by_name, |(key, at)| {
            lazy_format!("({}, {at})", name(key))
        }),
        table("BY_OPCODE", "(u32, usize)", &rows.by_opcode, |entry| {
            lazy_format!("{entry:?}")
        }),
        table("MAPPINGS", "Mapping", &rows.mappings, mapping),
    ];
    format!(
        "#[allow(unused_imports, non_upper_case_globals, clippy::approx_constant)]\n\
         #[rustfmt::skip]\n\
         mod tables {{\n{}\n{}\n{}}}\n",
        lines(1, [parts.join("\n")], |text| text),
        expansions.text,
        lines(1, [&rows.container], super::container::constant),
    )
}

/// A `static` slice of rows of the type `ty`.
fn table<'a, T, D: Display>(
    name: &str,
    ty: &str,
    rows: &'a [T],
    row: impl Fn(&'a T) -> D,
) -> String {
    let rows = rows.iter().map(row).map(|row| lazy_format!("    {row},\n"));
    format!(
        "pub(super) static {name}: &[{ty}] = &[\n{}];\n",
        rows.format("")
    )
}

/// A constant for each version that a row names, which keeps the rows short.
fn version_constants(rows: &Tables, expansions: &Expansions) -> String {
    let mut named = expansions.versions.clone();
    named.extend(rows.operations.iter().flat_map(versions));
    lines(0, named, |number| {
        let (name, Version { major, minor }) = (version(number), number);
        format!("const {name}: Version = Version::new({major}, {minor});")
    })
}

/// A constant for each parameter type, named as its variant of the enum `ParamType` is.
fn type_constants(model: &Model, enums: &Enums<'_>) -> String {
    let constants = lines(1, param_types(model), |ty| {
        format!(
            "pub(in super::super) const {}: ParamType = \
             ParamType {{ name: super::{}, is_overload: {}, shape: {} }};",
            enums.types.of(&ty.name),
            name(&ty.name),
            ty.is_overload,
            literal::shape(&ty.shape),
        )
    });
    format!(
        "pub(super) mod types {{\n    use super::{{ParamType, Shape, Type}};\n\n{constants}}}\n"
    )
}

fn operation<'a>(row: &'a Operation, enums: &'a Enums<'_>) -> impl Display {
    let param_type = move |ty: &'a ParamType| lazy_format!("types::{}", enums.types.of(&ty.name));
    let types = move |types: &'a [ParamType]| list(types, param_type);
    let stages = |stages: &'a [Stage]| {
        written(move |f| match stages {
            Stage::ALL => f.write_str("B(Stage::ALL)"),
            _ => variants("Stage", stages).fmt(f),
        })
    };
    let operand = |Operand { name: text, values }: &'a Operand| {
        let values = option(values.as_ref().map(literal::enumeration));
        lazy_format!("Operand {{ name: {}, values: {values} }}", name(text))
    };
    lazy_format!(
        "Operation {{ opcode: {}, name: {}, dxil_name: {}, class: {}, since: {}, \
         result: {}, arguments: {}, overloads: {}, vector_overloads: {}, user_overload: {}, \
         stages: {}, attributes: {}, operands: {}, rules: {} }}",
        row.opcode,
        name(&row.name),
        option(row.dxil_name.as_deref().map(name)),
        name(&row.class),
        version(row.since),
        param_type(&row.result),
        types(&row.arguments),
        by_version(&row.overloads, types),
        by_version(&row.vector_overloads, types),
        option(
            row.user_overload
                .map(|kind| lazy_format!("UserOverload::{kind:?}"))
        ),
        by_version(&row.stages, stages),
        by_version(&row.attributes, |list| variants("Attribute", list)),
        list(&row.operands, operand),
        list(&row.rules, literal::rule),
    )
}

/// An operation's class and types again, as the variants that the methods of `OpCode` give.
fn enum_row<'a>(row: &'a Operation, enums: &'a Enums<'_>) -> impl Display {
    let variant = move |ty: &'a ParamType| lazy_format!("P::{}", enums.types.of(&ty.name));
    let types = move |types: &'a [ParamType]| literal::slice(types, variant);
    let overloads = move |entries: &'a [Since<ParamType>]| {
        literal::slice(entries, move |Since(since, listed)| {
            lazy_format!("Since({}, B({}))", version(*since), types(listed))
        })
    };
    lazy_format!(
        "EnumRow {{ class: OpClass::{}, result: {}, parameters: {}, overloads: {}, \
         vector_overloads: {} }}",
        enums.classes.of(&row.class),
        variant(&row.result),
        types(&row.arguments),
        overloads(&row.overloads),
        overloads(&row.vector_overloads),
    )
}

fn mapping(row: &Mapping) -> impl Display {
    lazy_format!(
        "Mapping {{ name: {}, operation: {}, arity: {:?}, selection: {} }}",
        name(&row.name),
        row.operation,
        row.arity,
        variants("Selected", &row.selection),
    )
}

/// Every version that `row` names, with repeats.
fn versions(row: &Operation) -> impl Iterator<Item = Version> {
    let enums = row
        .operands
        .iter()
        .filter_map(|operand| operand.values.as_ref());
    let conditions = row
        .rules
        .iter()
        .flat_map(|rule| rule.when.iter().chain([&rule.needs]));
    let tested = conditions.filter_map(|condition| match condition.test() {
        Test::Since(version) | Test::ValidatorSince(version) => Some(*version),
        _ => None,
    });
    (row.overloads
        .versions()
        .chain(row.vector_overloads.versions()))
    .chain(row.stages.versions().chain(row.attributes.versions()))
    .chain(enums.flat_map(|it| it.values.iter()).map(|value| value.2))
    .chain(tested.chain([row.since]))
}

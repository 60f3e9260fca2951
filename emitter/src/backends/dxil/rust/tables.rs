//! The module `tables` of the generated code, which has each row of the tables on one line.

use itertools::Itertools;
use tdrs_dispatch::rows::{Mapping, Operand, Operation, ParamType, Since, Tables};
use tdrs_dispatch::{Stage, Test, Version};

use super::enums::{Enums, param_types};
use super::literal::{self, by_version, list, name, option, variants, version};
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

pub(super) fn module(model: &Model, rows: &Tables, enums: &Enums<'_>) -> String {
    let parts = [
        OPENING.to_owned(),
        version_constants(rows),
        type_constants(model, enums),
        table("OPERATIONS", "Operation", &rows.operations, |row| {
            operation(row, enums)
        }),
        table("ENUM_ROWS", "EnumRow", &rows.operations, |row| {
            enum_row(row, enums)
        }),
        table("BY_NAME", "(Name, usize)", &rows.by_name, |(key, at)| {
            format!("({}, {at})", name(key))
        }),
        table("BY_OPCODE", "(u32, usize)", &rows.by_opcode, |entry| {
            format!("{entry:?}")
        }),
        table("MAPPINGS", "Mapping", &rows.mappings, mapping),
        table(
            "EXPANSIONS",
            "Expansion",
            &rows.expansions,
            literal::expansion,
        ),
        super::container::constant(&rows.container),
    ];
    format!(
        "#[allow(unused_imports, non_upper_case_globals, clippy::approx_constant)]\n\
         #[rustfmt::skip]\n\
         mod tables {{\n{}}}\n",
        lines(1, [parts.join("\n")], |text| text),
    )
}

/// A `static` slice of rows of the type `ty`.
fn table<T>(name: &str, ty: &str, rows: &[T], row: impl Fn(&T) -> String) -> String {
    let rows = lines(1, rows, |it| row(it) + ",");
    format!("pub(super) static {name}: &[{ty}] = &[\n{rows}];\n")
}

/// A constant for each version that a row names, which keeps the rows short.
fn version_constants(rows: &Tables) -> String {
    let of_expansions =
        (rows.expansions.iter()).flat_map(|row| row.before.into_iter().chain([row.since]));
    let named = rows
        .operations
        .iter()
        .flat_map(versions)
        .chain(of_expansions);
    lines(0, named.sorted().dedup(), |number| {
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

fn operation(row: &Operation, enums: &Enums<'_>) -> String {
    let param_type = |ty: &ParamType| format!("types::{}", enums.types.of(&ty.name));
    let types = |types: &[ParamType]| list(types, param_type);
    let stages = |stages: &[Stage]| match stages {
        Stage::ALL => "B(Stage::ALL)".to_owned(),
        _ => variants("Stage", stages),
    };
    let operand = |operand: &Operand| {
        let values = option(operand.values.as_ref(), literal::enumeration);
        format!(
            "Operand {{ name: {}, values: {values} }}",
            name(&operand.name)
        )
    };
    format!(
        "Operation {{ opcode: {}, name: {}, dxil_name: {}, class: {}, since: {}, \
         result: {}, arguments: {}, overloads: {}, vector_overloads: {}, user_overload: {}, \
         stages: {}, attributes: {}, operands: {}, rules: {} }}",
        row.opcode,
        name(&row.name),
        option(row.dxil_name.as_deref(), name),
        name(&row.class),
        version(row.since),
        param_type(&row.result),
        types(&row.arguments),
        by_version(&row.overloads, types),
        by_version(&row.vector_overloads, types),
        option(row.user_overload, |kind| format!("UserOverload::{kind:?}")),
        by_version(&row.stages, stages),
        by_version(&row.attributes, |list| variants("Attribute", list)),
        list(&row.operands, operand),
        list(&row.rules, literal::rule),
    )
}

/// An operation's class and types again, as the variants that the methods of `OpCode` give.
fn enum_row(row: &Operation, enums: &Enums<'_>) -> String {
    let variant = |ty: &ParamType| format!("P::{}", enums.types.of(&ty.name));
    let types = |types: &[ParamType]| literal::slice(types, variant);
    let overloads = |entries: &[Since<ParamType>]| {
        literal::slice(entries, |Since(since, listed)| {
            format!("Since({}, B({}))", version(*since), types(listed))
        })
    };
    format!(
        "EnumRow {{ class: OpClass::{}, result: {}, parameters: {}, overloads: {}, \
         vector_overloads: {} }}",
        enums.classes.of(&row.class),
        variant(&row.result),
        types(&row.arguments),
        overloads(&row.overloads),
        overloads(&row.vector_overloads),
    )
}

fn mapping(row: &Mapping) -> String {
    format!(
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

//! The tables of the generated module, one row a line.

use itertools::Itertools;

use super::enums::{Variants, enumeration};
use super::literal::{self, by_version, option, slice, variants, version};
use crate::backends::dxil::{
    ByVersion, Definition, Model, ParamType, Shape, Stage, UserOverload, Version,
};
use crate::runtime::{Dispatcher, Mapping, Operand, Operation, Test};
use crate::writers::rust::enums::Variant;
use crate::writers::rust::{doc_comment, lines, string_literal};

pub(super) struct Tables<'a> {
    model: &'a Model,
    rows: &'a Dispatcher,
    pub(super) opcodes: Variants<'a>,
    intrinsics: Variants<'a>,
    classes: Variants<'a>,
    types: Variants<'a>,
}

impl<'a> Tables<'a> {
    pub(super) fn new(model: &'a Model, rows: &'a Dispatcher) -> Self {
        let mappings = model.operations.iter().flat_map(|op| &op.mappings);
        Self {
            model,
            rows,
            opcodes: Variants::new(model.operations.iter().map(|op| &op.name), |name| name),
            intrinsics: Variants::new(mappings.map(|row| &row.intrinsic.llvm_name), |name| {
                name.strip_prefix("llvm.").unwrap_or(name)
            }),
            classes: Variants::new(classes(model), |name| name),
            types: Variants::new(param_types(model).map(|ty| &ty.name), |name| {
                name.strip_suffix("Ty").unwrap_or(name)
            }),
        }
    }

    pub(super) fn parts(&self) -> [String; 6] {
        [
            self.versions(),
            self.operations(),
            self.intrinsics(),
            self.expansions(),
            self.classes(),
            self.param_types(),
        ]
    }

    /// A constant for each version that a row names.
    fn versions(&self) -> String {
        let of_patterns = self
            .rows
            .expansions
            .iter()
            .flat_map(|row| row.before.into_iter().chain([row.since]));
        let versions = self
            .rows
            .operations
            .iter()
            .flat_map(versions)
            .chain(of_patterns);
        lines(0, versions.sorted().dedup(), |number| {
            let (name, Version { major, minor }) = (version(number), number);
            format!("const {name}: Version = Version::new({major}, {minor});")
        })
    }

    fn operations(&self) -> String {
        let variants = self.model.operations.iter().map(|op| Variant {
            name: self.opcodes.of(&op.name),
            doc: operation_doc(op),
            discriminant: Some(op.opcode.into()),
            results: vec![self.operation_row(op)],
        });
        enumeration(
            "OpCode",
            "A DXIL operation. Variants are in the order of their opcodes.",
            &["const fn row(self) -> &'static Operation"],
            &variants.collect_vec(),
        )
    }

    fn operation_row(&self, row: &Operation) -> String {
        let types = |types: &[ParamType]| slice(types, |ty| self.param_type(ty));
        let stages = |stages: &[Stage]| match stages {
            Stage::ALL => "Stage::ALL".to_owned(),
            _ => variants("Stage", stages),
        };
        let operand = |Operand { name, values }: &Operand| {
            let (name, values) = (
                string_literal(name),
                option(values.as_ref(), literal::enumeration),
            );
            format!("Operand {{ name: {name}, values: {values} }}")
        };
        format!(
            "&Operation {{ opcode: {}, name: {}, dxil_name: {}, class: OpClass::{}, since: {}, \
             result: {}, arguments: {}, overloads: {}, vector_overloads: {}, user_overload: {}, \
             stages: {}, attributes: {}, operands: {}, rules: {} }}",
            row.opcode,
            string_literal(&row.name),
            option(row.dxil_name.as_deref(), string_literal),
            self.classes.of(row.class.name()),
            version(row.since),
            self.param_type(&row.result),
            types(&row.arguments),
            by_version(&row.overloads, types),
            by_version(&row.vector_overloads, types),
            option(row.user_overload, |kind| format!("UserOverload::{kind:?}")),
            by_version(&row.stages, stages),
            by_version(&row.attributes, |list| variants("Attribute", list)),
            slice(&row.operands, operand),
            slice(&row.rules, literal::rule),
        )
    }

    fn param_type(&self, ty: &ParamType) -> String {
        format!("ParamType::{}", self.types.of(&ty.name))
    }

    fn intrinsics(&self) -> String {
        let rows = self.rows.mappings.iter().map(|row| {
            let Mapping { name, arity, .. } = row;
            let opcode = self.opcodes.of(&self.rows.operations[row.opcode].name);
            Variant {
                name: self.intrinsics.of(name),
                doc: format!(
                    "{}, which lowers to [`OpCode::{opcode}`].",
                    doc_comment(name)
                ),
                discriminant: None,
                results: vec![format!(
                    "&Mapping {{ name: {}, opcode: OpCode::{opcode}, arity: {arity:?}, \
                     selection: {} }}",
                    string_literal(name),
                    variants("Selected", &row.selection),
                )],
            }
        });
        enumeration(
            "Intrinsic",
            "An LLVM intrinsic that an operation implements. Variants are in the order of their names.",
            &["const fn row(self) -> &'static Mapping"],
            &rows.collect_vec(),
        )
    }

    fn expansions(&self) -> String {
        let rows = lines(1, &self.rows.expansions, |row| {
            literal::expansion(row) + ","
        });
        format!(
            "#[allow(clippy::approx_constant)]\n#[rustfmt::skip]\n\
             static EXPANSIONS: &[Expansion] = &[\n{rows}];\n"
        )
    }

    fn classes(&self) -> String {
        let variants = classes(self.model).map(|class| Variant {
            name: self.classes.of(class),
            doc: format!("/// `dx.op.{class}`"),
            discriminant: None,
            results: vec![string_literal(class)],
        });
        enumeration(
            "OpClass",
            "A class of operations: those that call one `dx.op` function.",
            &["/// Its part of the function's name, such as `unary`.\n\
               #[must_use]\n\
               pub const fn name(self) -> &'static str"],
            &variants.collect_vec(),
        )
    }

    fn param_types(&self) -> String {
        let variants = param_types(self.model).map(|ty| Variant {
            name: self.types.of(&ty.name),
            doc: format!("/// `{ty}`"),
            discriminant: None,
            results: vec![string_literal(&ty.name), literal::shape(&ty.shape)],
        });
        enumeration(
            "ParamType",
            "A type in an operation's signature or among its overloads. `T` is the overload.",
            &[
                "/// The name of its record, such as `Int32Ty`.\n\
                 #[must_use]\n\
                 pub const fn name(self) -> &'static str",
                "fn shape(self) -> Shape",
            ],
            &variants.collect_vec(),
        )
    }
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
    .chain(enums.flat_map(|it| &it.values).map(|value| value.2))
    .chain(tested.chain([row.since]))
}

/// Every class that is declared or used.
fn classes(model: &Model) -> impl Iterator<Item = &String> {
    let declared = model.classes.iter().map(|class| &class.name);
    let used = model.operations.iter().map(|op| &op.class.0);
    declared.chain(used).unique()
}

/// Every parameter type that is declared or used.
fn param_types(model: &Model) -> impl Iterator<Item = &ParamType> {
    let used = model.operations.iter().flat_map(|op| {
        let overloads = op.overloads().chain(op.vector_overloads.items());
        op.types().chain(overloads)
    });
    model
        .param_types
        .iter()
        .chain(used)
        .unique_by(|ty| &ty.name)
}

pub(super) fn operation_doc(op: &Definition) -> String {
    let scalars = |list: &[ParamType]| list.iter().filter_map(ParamType::scalar).join("`, `");
    let newest = op.overloads.last().map_or(&[][..], |entry| &entry.1);
    // `T` is the scalar, also where the table lists the struct that holds it.
    let result = match (&op.result.shape, newest.first().map(|ty| &ty.shape)) {
        (Shape::Overload, Some(Shape::ResRet(_))) => "ResRet<T>".to_owned(),
        (Shape::Overload, Some(Shape::CBufRet(_))) => "CBufRet<T>".to_owned(),
        _ => op.result.to_string(),
    };
    let (function, arguments) = (op.function_name(None), op.arguments.iter().format(", "));
    let vectors = op.vector_overloads.last();
    let kinds = [
        (!newest.is_empty()).then(|| format!("`{}`", scalars(newest))),
        vectors.map(|entry| format!("from DXIL {} a vector of `{}`", entry.0, scalars(&entry.1))),
        op.user_overload.map(|kind| match kind {
            UserOverload::Struct => "a pointer to a named struct".to_owned(),
            UserOverload::Object => "a named struct".to_owned(),
        }),
    ];
    let kinds = kinds.into_iter().flatten().join(", or ");
    let paragraphs = [
        (!op.doc.trim().is_empty()).then(|| doc_comment(&op.doc)),
        Some(format!("/// `{function}`: `{result}({arguments})`")),
        (!kinds.is_empty()).then(|| format!("/// `T` is {kinds}.")),
    ];
    paragraphs.into_iter().flatten().join("\n///\n")
}

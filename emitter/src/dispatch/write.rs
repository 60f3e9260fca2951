//! The generated module: the runtime, the API over it, and the tables as Rust.

use std::path::Path;

use itertools::Itertools;

use super::enums::{Variant, Variants, enumeration, lines};
use super::tables::{Dispatcher, ParamType};
use super::{Mapping, Operation, RUNTIME, Shape, Since, Stage, Type, Version};
use crate::dxil::{self, Model};
use crate::rust::{doc_comment, header, string_literal};

const INTRODUCTION: &str = "\
//
// DXIL's operations, and the lowering of LLVM intrinsics to them. Implement `Builder` for your IR,
// look a callee up with `Intrinsic::from_name`, and call `lower`. The tables are at the end.
";

/// The text of `dxil_operation.rs` for `model`, which was read from `input`.
pub(crate) fn module(model: &Model, input: &Path) -> String {
    let writer = Writer::new(model);
    let tables = [
        writer.versions(),
        writer.operations(),
        writer.intrinsics(),
        writer.classes(),
        writer.param_types(),
    ];
    let opening = header(input) + INTRODUCTION;
    std::iter::once(opening.as_str())
        .chain(RUNTIME.iter().copied())
        .chain([include_str!("api.rs")])
        .chain(tables.iter().map(String::as_str))
        .filter(|part| !part.is_empty())
        .flat_map(|part| part.lines().chain([""]))
        .join("\n")
}

struct Writer<'a> {
    model: &'a Model,
    tables: Dispatcher,
    opcodes: Variants<'a>,
    intrinsics: Variants<'a>,
    classes: Variants<'a>,
    types: Variants<'a>,
}

impl<'a> Writer<'a> {
    fn new(model: &'a Model) -> Self {
        let mappings = model.operations.iter().flat_map(|op| &op.mappings);
        Self {
            model,
            tables: Dispatcher::new(model),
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

    /// A constant for each version that a row names, which keeps the rows short.
    fn versions(&self) -> String {
        let versions = self.tables.operations.iter().flat_map(|row| {
            let types = row.overloads.iter().chain(&row.vector_overloads);
            let versions = types.map(|entry| entry.0).chain([row.since]);
            let versions = versions.chain(row.stages.iter().map(|entry| entry.0));
            versions.chain(row.attributes.iter().map(|entry| entry.0))
        });
        lines(0, versions.sorted().dedup(), |number| {
            let (name, Version { major, minor }) = (version(number), number);
            format!("const {name}: Version = Version::new({major}, {minor});")
        })
    }

    fn operations(&self) -> String {
        let rows = self.model.operations.iter().zip(&self.tables.operations);
        let variants = rows.map(|(op, row)| Variant {
            name: self.opcodes.of(&op.name),
            doc: operation_doc(op),
            discriminant: Some(op.opcode),
            results: vec![self.operation_row(row)],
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
            _ => slice(stages, |stage| format!("Stage::{stage:?}")),
        };
        let attributes = |list: &[_]| slice(list, |attribute| format!("Attribute::{attribute:?}"));
        format!(
            "&Operation {{ number: {}, name: {}, class: OpClass::{}, since: {}, \
             result: {}, parameters: {}, overloads: {}, vector_overloads: {}, stages: {}, \
             attributes: {} }}",
            row.number,
            string_literal(&row.name),
            self.classes.of(row.class.name()),
            version(row.since),
            self.param_type(&row.result),
            types(&row.parameters),
            by_version(&row.overloads, types),
            by_version(&row.vector_overloads, types),
            by_version(&row.stages, stages),
            by_version(&row.attributes, attributes),
        )
    }

    fn param_type(&self, ty: &ParamType) -> String {
        format!("ParamType::{}", self.types.of(ty.name()))
    }

    fn intrinsics(&self) -> String {
        let variants = self.tables.mappings.iter().map(|row| {
            let Mapping { name, arity, .. } = row;
            let opcode = self.opcodes.of(&self.tables.operations[row.opcode].name);
            let selection = slice(&row.selection, |operand| format!("Operand::{operand:?}"));
            Variant {
                name: self.intrinsics.of(name),
                doc: format!(
                    "{}, which lowers to [`OpCode::{opcode}`].",
                    doc_comment(name)
                ),
                discriminant: None,
                results: vec![format!(
                    "&Mapping {{ name: {}, opcode: OpCode::{opcode}, arity: {arity:?}, \
                     selection: {selection} }}",
                    string_literal(name),
                )],
            }
        });
        enumeration(
            "Intrinsic",
            "An LLVM intrinsic that an operation implements. Variants are in the order of their names.",
            &["const fn row(self) -> &'static Mapping"],
            &variants.collect_vec(),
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
            results: vec![string_literal(&ty.name), shape(&ParamType::new(ty).shape())],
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

/// Every class that is declared or used.
fn classes(model: &Model) -> impl Iterator<Item = &String> {
    let declared = model.classes.iter().map(|class| &class.name);
    declared
        .chain(model.operations.iter().map(|op| &op.class))
        .unique()
}

/// Every parameter type that is declared or used.
fn param_types(model: &Model) -> impl Iterator<Item = &dxil::ParamType> {
    let used = model.operations.iter().flat_map(|op| {
        let overloads = op.overloads.items().chain(op.vector_overloads.items());
        op.types().chain(overloads)
    });
    model
        .param_types
        .iter()
        .chain(used)
        .unique_by(|ty| &ty.name)
}

fn operation_doc(op: &dxil::Operation) -> String {
    let signature = format!("/// `dx.op.{}`: `{}`", op.class, op.signature());
    if op.doc.trim().is_empty() {
        return signature;
    }
    format!("{}\n///\n{signature}", doc_comment(&op.doc))
}

fn slice<T>(items: &[T], item: impl Fn(&T) -> String) -> String {
    format!("&[{}]", items.iter().map(item).format(", "))
}

fn by_version<T>(entries: &[Since<T>], list: impl Fn(&[T]) -> String) -> String {
    slice(entries, |Since(since, items)| {
        format!("Since({}, {})", version(*since), list(items))
    })
}

fn version(Version { major, minor }: Version) -> String {
    format!("V{major}_{minor}")
}

fn shape(shape: &Shape) -> String {
    let scalar = |ty: &Type| format!("Type::{ty:?}");
    match shape {
        Shape::Fixed(Type::Named(name, fields)) => {
            let name = string_literal(name.trim_start_matches("dx.types."));
            format!(
                "Shape::Fixed(Type::named({name}, {}))",
                slice(fields, scalar)
            )
        }
        Shape::Fixed(ty) => format!("Shape::Fixed({})", scalar(ty)),
        _ => format!("Shape::{shape:?}"),
    }
}

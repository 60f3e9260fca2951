//! The generated enums `OpCode`, `Intrinsic`, `OpClass` and `ParamType`.

use std::collections::HashMap;

use itertools::Itertools;
use tdrs_dispatch::rows::{ParamType, Shape, Tables, UserOverload};

use crate::backends::dxil::{ByVersion, Definition, Model};
use crate::writers::rust::enums::{Enum, Variant};
use crate::writers::rust::{Case, doc_comment, identifiers, string_literal};

/// The variants of one generated enum, by the names of their records.
pub(super) struct Variants<'a>(HashMap<&'a str, String>);

impl<'a> Variants<'a> {
    /// `stem` gives the part of a record's name that its variant is named after.
    fn new(names: impl Iterator<Item = &'a str>, stem: fn(&str) -> &str) -> Self {
        let names = names.unique().collect_vec();
        let stems = names.iter().map(|name| stem(name));
        let variants = identifiers(Case::UpperCamel, stems, &["ALL"]);
        Self(names.into_iter().zip(variants).collect())
    }

    pub(super) fn of(&self, name: &str) -> &str {
        &self.0[name]
    }
}

pub(super) struct Enums<'a> {
    model: &'a Model,
    rows: &'a Tables,
    pub(super) opcodes: Variants<'a>,
    intrinsics: Variants<'a>,
    pub(super) classes: Variants<'a>,
    pub(super) types: Variants<'a>,
}

impl<'a> Enums<'a> {
    pub(super) fn new(model: &'a Model, rows: &'a Tables) -> Self {
        let mappings = model.operations.iter().flat_map(|op| &op.mappings);
        Self {
            model,
            rows,
            opcodes: Variants::new(model.operations.iter().map(|op| &*op.name), |name| name),
            intrinsics: Variants::new(mappings.map(|row| &*row.intrinsic.llvm_name), |name| {
                name.strip_prefix("llvm.").unwrap_or(name)
            }),
            classes: Variants::new(classes(model), |name| name),
            types: Variants::new(param_types(model).map(|ty| &*ty.name), |name| {
                name.strip_suffix("Ty").unwrap_or(name)
            }),
        }
    }

    pub(super) fn declarations(&self) -> String {
        [
            self.opcodes(),
            self.intrinsics(),
            self.classes(),
            self.param_types(),
        ]
        .join("\n")
    }

    fn opcodes(&self) -> String {
        let operations = self.model.operations.iter().enumerate();
        let variants = operations.map(|(position, op)| Variant {
            name: self.opcodes.of(&op.name),
            doc: operation_doc(op),
            discriminant: Some(op.opcode.into()),
            results: vec![position.to_string()],
        });
        enumeration(
            "OpCode",
            "A DXIL operation. Variants are in the order of their opcodes.",
            &["const fn position(self) -> usize"],
            &variants.collect_vec(),
        )
    }

    fn intrinsics(&self) -> String {
        let variants = self.rows.mappings.iter().map(|row| {
            let opcode = self.opcodes.of(&self.rows.operations[row.operation].name);
            let name = doc_comment(&row.name);
            Variant {
                name: self.intrinsics.of(&row.name),
                doc: format!("{name}, which lowers to [`OpCode::{opcode}`]."),
                discriminant: None,
                results: Vec::new(),
            }
        });
        enumeration(
            "Intrinsic",
            "An LLVM intrinsic that an operation implements. Variants are in the order of their names.",
            &[],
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
            results: vec![
                string_literal(&ty.name),
                format!("&tables::types::{}", self.types.of(&ty.name)),
            ],
        });
        enumeration(
            "ParamType",
            "A type in an operation's signature or among its overloads. `T` is the overload.",
            &[
                "/// The name of its record, such as `Int32Ty`.\n\
                 #[must_use]\n\
                 pub const fn name(self) -> &'static str",
                "fn row(self) -> &'static rows::ParamType",
            ],
            &variants.collect_vec(),
        )
    }
}

/// An open enum, with for each of `methods` a `match` that has one arm a line.
pub(super) fn enumeration(
    name: &str,
    doc: &str,
    methods: &[&str],
    variants: &[Variant<'_>],
) -> String {
    let declaration = Enum {
        name,
        doc: &format!("/// {doc}"),
        is_open: true,
        repr: "u32",
        allowed: &[],
        variants,
        items: &[],
        methods,
    };
    declaration.to_string()
}

/// Every class that is declared or used.
fn classes(model: &Model) -> impl Iterator<Item = &str> {
    let declared = model.classes.iter().map(|class| class.name.as_str());
    let used = model.operations.iter().map(|op| &*op.class);
    declared.chain(used).unique()
}

/// Every parameter type that is declared or used.
pub(super) fn param_types(model: &Model) -> impl Iterator<Item = &ParamType> {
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

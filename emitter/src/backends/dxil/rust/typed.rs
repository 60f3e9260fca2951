//! The module `op`: a function for each operation, and the enums that their operands take.

use std::collections::HashMap;

use itertools::Itertools;
use tdrs_dispatch::{Condition, Test};

use super::enums::{Variants, enumeration, operation_doc};
use crate::backends::dxil::{Definition, EnumDefinition, Model, Shape, Type, describe};
use crate::writers::rust::enums::Variant;
use crate::writers::rust::{Case, doc_comment, identifiers, lines};

/// The enums that describe a resource are the dispatcher's own.
const PROVIDED: [&str; 5] = [
    "ComponentType",
    "ResourceClass",
    "ResourceKind",
    "SamplerFeedbackType",
    "SamplerKind",
];

/// What the module imports.
const IMPORTS: [&str; 8] = [
    "Argument",
    "ConstantBuilder",
    "Given",
    "Handle",
    "LowerError",
    "OpCode",
    "Target",
    "Type",
];

/// The other names that its text uses, and a table's must not take.
const TAKEN: [&str; 4] = ["B", "From", "Option", "Result"];

pub(super) fn module(model: &Model, opcodes: &Variants<'_>) -> String {
    let own = model
        .enums
        .iter()
        .filter(|it| !PROVIDED.contains(&&*it.row.name));
    let own = own.collect_vec();
    let reserved = [&PROVIDED[..], &IMPORTS, &TAKEN].concat();
    let names = identifiers(
        Case::UpperCamel,
        own.iter().map(|it| &it.row.name),
        &reserved,
    );
    let enums = own
        .iter()
        .map(|it| &*it.row.name)
        .zip(names.iter().map(String::as_str));
    let enums: Enums<'_> = enums.chain(PROVIDED.map(|name| (name, name))).collect();

    let functions = identifiers(Case::Snake, model.operations.iter().map(|op| &op.name), &[]);
    let functions = (model.operations.iter().zip(functions))
        .map(|(op, name)| function(op, &name, opcodes.of(&op.name), &enums));
    let definitions =
        own.iter()
            .zip(&names)
            .map(|(definition, name)| match definition.row.is_flags {
                true => flags(definition, name),
                false => choices(definition, name),
            });
    format!(
        "\
/// A function for each operation, which builds one call of it, and the enums that operands take.
///
/// `None` leaves an operand `undef`. Each function fails, with nothing built, where DXIL does not
/// allow the call.
#[allow(dead_code, unused_imports, clippy::too_many_arguments)]
#[rustfmt::skip]
pub mod op {{
    use super::{{{}}};
    pub use super::{{{}}};
{}}}
",
        IMPORTS.join(", "),
        PROVIDED.join(", "),
        lines(1, functions.chain(definitions), |item| format!("\n{item}")),
    )
}

/// The Rust name of each enum, by its record's.
type Enums<'a> = HashMap<&'a str, &'a str>;

/// One operand of a typed function.
struct Parameter {
    ty: String,
    /// The `Argument` for it, with `$` for its name.
    argument: &'static str,
}

fn function(op: &Definition, name: &str, opcode: &str, enums: &Enums<'_>) -> String {
    let written = (0..op.arguments.len()).map(|at| match op.operands.get(at) {
        Some(operand) => operand.name.to_string(),
        None => format!("argument{at}"),
    });
    let names = identifiers(Case::Snake, written, &["builder", "target", "overload"]);
    let parameters = (0..names.len())
        .map(|at| parameter(op, at, enums))
        .collect_vec();
    let is_open =
        op.is_overloaded() && op.overloaded_argument().is_none() && op.only_overload().is_none();

    let mut notes = names.iter().zip(&op.notes).map(|(name, notes)| {
        format!(
            "/// - `{name}`:{}\n",
            doc_comment(&notes.doc).trim_start_matches("///")
        )
    });
    let overload_note = if is_open {
        "/// - `overload`: `T`, the type of each value that it gives.\n"
    } else {
        ""
    };
    let notes = overload_note.to_owned() + &notes.join("");
    let gap = if notes.is_empty() { "" } else { "///\n" };
    let (overload, given) = if is_open {
        (", overload: &Type", "Some(overload)")
    } else {
        ("", "None")
    };
    let pairs = || names.iter().zip(&parameters);
    let declared = pairs()
        .map(|(name, it)| format!(", {name}: {}", it.ty))
        .join("");
    let arguments = pairs()
        .map(|(name, it)| it.argument.replace('$', name))
        .join(", ");
    format!(
        "{}\n{gap}{notes}\
         pub fn {name}<B: ConstantBuilder + ?Sized>(builder: &mut B, target: Target{overload}{declared}) \
         -> Result<B::Value, LowerError> {{\n    \
         OpCode::{opcode}.row().build(builder, target, {given}, &[{arguments}])\n}}",
        operation_doc(op),
    )
}

fn parameter(op: &Definition, at: usize, enums: &Enums<'_>) -> Parameter {
    let is_always = |wanted: &dyn Fn(&Test) -> bool| {
        let mut always = op.rules.iter().filter(|rule| rule.when.is_empty());
        always.any(|rule| matches!(&rule.needs, Condition::Is(test) if wanted(test)))
    };
    let has_range = is_always(&|test| matches!(test, Test::Between(of, ..) if *of == at));
    let is_described = is_always(&|test| *test == Test::Described(at));
    let (is_optional, is_computed) = op
        .notes
        .get(at)
        .map_or((false, false), |it| (it.is_optional, it.is_computed));
    let is_literal = op.requires_literal(at) || (has_range && !is_computed);
    let values = op
        .operands
        .get(at)
        .and_then(|operand| operand.values.as_ref());
    let values = values.and_then(|values| enums.get(&*values.name));

    let (ty, argument) = match (values, &op.arguments[at].shape) {
        (Some(name), _) if is_computed => (format!("Given<'_, {name}, B::Value>"), "$.argument()"),
        (Some(name), _) => ((*name).to_owned(), "Argument::Literal($.into())"),
        (None, Shape::Fixed(ty)) if is_literal && ty.is_integer() => {
            let rust = match ty {
                Type::I1 => "bool",
                Type::I8 => "i8",
                _ => "u32",
            };
            (rust.to_owned(), "Argument::Literal($.into())")
        }
        (None, Shape::Struct(_, fields)) if is_literal => {
            (format!("[u32; {}]", fields.len()), "Argument::Fields(&$)")
        }
        _ if is_described => ("&Handle<B::Value>".to_owned(), "Argument::Handle($)"),
        _ if is_optional => ("Option<&B::Value>".to_owned(), "$.into()"),
        _ => ("&B::Value".to_owned(), "Argument::Value($)"),
    };
    Parameter { ty, argument }
}

fn value_docs(definition: &EnumDefinition) -> impl Iterator<Item = String> {
    let values = definition.row.values.iter().zip(&definition.value_docs);
    values.map(|(value, doc)| {
        doc_comment(&format!(
            "{doc} From shader model {}.",
            describe::shader_model(value.2)
        ))
    })
}

fn choices(definition: &EnumDefinition, name: &str) -> String {
    let values = &*definition.row.values;
    let names = identifiers(
        Case::UpperCamel,
        values.iter().map(|value| &value.0),
        &["ALL"],
    );
    let variants = names.iter().zip(values).zip(value_docs(definition));
    let variants = variants.map(|((name, value), doc)| Variant {
        name,
        doc,
        discriminant: Some(value.1.into()),
        results: Vec::new(),
    });
    let doc = doc_comment(&definition.doc);
    let declaration = enumeration(
        name,
        doc.trim_start_matches("/// "),
        &[],
        &variants.collect_vec(),
    );
    format!(
        "{declaration}\nimpl From<{name}> for i64 {{\n    \
         fn from(value: {name}) -> Self {{ value as Self }}\n}}"
    )
}

fn flags(definition: &EnumDefinition, name: &str) -> String {
    let values = &*definition.row.values;
    let names = identifiers(
        Case::ScreamingSnake,
        values.iter().map(|value| &value.0),
        &[],
    );
    let constants = names.iter().zip(values).zip(value_docs(definition));
    let constants = lines(1, constants, |((name, value), doc)| {
        format!("{doc}\npub const {name}: Self = Self({});", value.1)
    });
    format!(
        "\
{} Flags are combined with `|`, and the default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct {name}(u32);

impl {name} {{
{constants}
    /// Its number in DXIL.
    #[must_use]
    pub const fn bits(self) -> u32 {{ self.0 }}
}}

impl core::ops::BitOr for {name} {{
    type Output = Self;
    fn bitor(self, other: Self) -> Self {{ Self(self.0 | other.0) }}
}}

impl From<{name}> for i64 {{
    fn from(flags: {name}) -> Self {{ flags.0.into() }}
}}",
        doc_comment(&definition.doc),
    )
}

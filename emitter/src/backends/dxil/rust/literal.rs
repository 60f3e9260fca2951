//! The dispatcher's rows as Rust expressions.

use std::fmt::{self, Debug, Display, Formatter};

use itertools::Itertools;
use tdrs_dispatch::rows::{Enumeration, Enumerator, Expansion, Node, Operator, Rule, Shape, Since};
use tdrs_dispatch::{Condition, Test, Version};

use crate::writers::rust::string_literal;

pub(super) fn slice<T>(items: &[T], item: impl Fn(&T) -> String) -> String {
    format!("&[{}]", items.iter().map(item).format(", "))
}

/// A `List`. The generated code calls `Cow::Borrowed` just `B`.
pub(super) fn list<T>(items: &[T], item: impl Fn(&T) -> String) -> String {
    format!("B({})", slice(items, item))
}

/// A `Name`.
pub(super) fn name(text: &str) -> String {
    format!("B({})", string_literal(text))
}

/// A list of variants, which `Debug` spells as Rust does.
pub(super) fn variants(ty: &str, items: &[impl Debug]) -> String {
    list(items, |item| format!("{ty}::{item:?}"))
}

pub(super) fn option<T>(value: Option<T>, text: impl Fn(T) -> String) -> String {
    value.map_or("None".to_owned(), |value| format!("Some({})", text(value)))
}

pub(super) fn by_version<T: Clone>(entries: &[Since<T>], items: impl Fn(&[T]) -> String) -> String {
    list(entries, |Since(since, listed)| {
        format!("Since({}, {})", version(*since), items(listed))
    })
}

/// The name of a constant that the module declares, which keeps the rows short.
pub(super) fn version(Version { major, minor }: Version) -> String {
    format!("V{major}_{minor}")
}

pub(super) fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Struct(name, fields) => {
            let fields = slice(fields, |ty| format!("Type::{ty:?}"));
            format!("Shape::Struct({}, {fields})", string_literal(name))
        }
        Shape::PointerTo(ty) => format!("Shape::PointerTo(&Type::{ty:?})"),
        Shape::Fixed(ty) => format!("Shape::Fixed(Type::{ty:?})"),
        Shape::ResRet(ty) => format!("Shape::ResRet(Type::{ty:?})"),
        Shape::CBufRet(ty) => format!("Shape::CBufRet(Type::{ty:?})"),
        _ => format!("Shape::{shape:?}"),
    }
}

pub(super) fn enumeration(row: &Enumeration) -> String {
    let values = list(&row.values, |Enumerator(text, value, since)| {
        format!("Enumerator({}, {value}, {})", name(text), version(*since))
    });
    let (name, code) = (name(&row.name), name(&row.code));
    format!(
        "Enumeration {{ name: {name}, code: {code}, is_flags: {}, values: {values} }}",
        row.is_flags
    )
}

pub(super) fn rule(Rule { code, needs, when }: &Rule) -> String {
    let (code, needs, when) = (name(code), condition(needs), list(when, condition));
    format!("Rule {{ code: {code}, needs: {needs}, when: {when} }}")
}

fn condition(condition: &Condition) -> String {
    let test = match condition.test() {
        Test::OneOf(at, values) => format!("OneOf({at}, B(&{values:?}))"),
        Test::Class(at, items) => format!("Class({at}, {})", variants("ResourceClass", items)),
        Test::Kind(at, items) => format!("Kind({at}, {})", variants("ResourceKind", items)),
        Test::Component(at, items) => {
            format!("Component({at}, {})", variants("ComponentType", items))
        }
        Test::Element(id, of) => format!("Element({id}, Signature::{of:?})"),
        Test::Row(at, id, of) => format!("Row({at}, {id}, Signature::{of:?})"),
        Test::Column(at, id, of) => format!("Column({at}, {id}, Signature::{of:?})"),
        Test::Interpolated(id, how) => format!("Interpolated({id}, Interpolation::{how:?})"),
        Test::Since(since) => format!("Since({})", version(*since)),
        Test::ValidatorSince(since) => format!("ValidatorSince({})", version(*since)),
        Test::Stage(items) => format!("Stage({})", variants("Stage", items)),
        Test::Launch(items) => format!("Launch({})", variants("Launch", items)),
        Test::Role(items) => format!("Role({})", variants("Role", items)),
        // The others hold only numbers.
        test => format!("{test:?}"),
    };
    match condition {
        Condition::Not(_) => format!("Condition::Not(Test::{test})"),
        _ => format!("Condition::Is(Test::{test})"),
    }
}

pub(super) fn expansion(row: &Expansion) -> String {
    format!(
        "Expansion {{ name: {}, arguments: B(&{:?}), elements: {}, lanes: B(&{:?}), since: {}, \
         before: {}, on_whole_vectors: {}, on_odd_integers: {}, body: {} }}",
        name(&row.name),
        row.arguments,
        variants("&Type", &row.elements),
        row.lanes,
        version(row.since),
        option(row.before, version),
        row.on_whole_vectors,
        row.on_odd_integers,
        NodeLiteral(&row.body),
    )
}

/// Written in one go: a string for each node would be copied once for every node above it.
struct NodeLiteral<'a>(&'a Node);

impl Display for NodeLiteral<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Node::Float(value) if value.is_nan() => f.write_str("Node::Float(f64::NAN)"),
            Node::Float(f64::INFINITY) => f.write_str("Node::Float(f64::INFINITY)"),
            Node::Float(f64::NEG_INFINITY) => f.write_str("Node::Float(f64::NEG_INFINITY)"),
            Node::Type(ty) => write!(f, "Node::Type(&Type::{ty:?})"),
            Node::Apply(applied, operands) => {
                let (applied, operands) = (operator(applied), operands.iter().map(Self));
                let operands = operands.format(", ");
                write!(f, "Node::Apply(Operator::{applied}, B(&[{operands}]))")
            }
            node => write!(f, "Node::{node:?}"),
        }
    }
}

fn operator(operator: &Operator) -> String {
    match operator {
        Operator::Intrinsic(text) => format!("Intrinsic({})", name(text)),
        Operator::Operation(text) => format!("Operation({})", name(text)),
        Operator::Binary(op) => format!("Binary(BinaryOp::{op:?})"),
        Operator::Compare(predicate) => format!("Compare(Predicate::{predicate:?})"),
        Operator::Cast(cast) => format!("Cast(Cast::{cast:?})"),
        _ => format!("{operator:?}"),
    }
}

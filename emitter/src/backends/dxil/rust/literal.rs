//! The dispatcher's rows as Rust expressions.
//!
//! Each is a `Display`, since a string for each part would be copied once for every part around it.

use std::fmt::{self, Debug, Display, Formatter};

use itertools::Itertools;
use tdrs_dispatch::rows::{Enumeration, Enumerator, Expansion, Node, Operator, Rule, Shape, Since};
use tdrs_dispatch::{Condition, Test, Version};

use crate::writers::rust::string_literal;

/// What `write` writes.
pub(super) fn written(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Written<F>(F);
    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Written<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Written(write)
}

/// `format!`, which waits until its text is written.
macro_rules! lazy_format {
    ($($arguments:tt)*) => {
        $crate::backends::dxil::rust::literal::written(move |f| write!(f, $($arguments)*))
    };
}
pub(super) use lazy_format;

pub(super) fn slice<'a, T, D: Display>(items: &'a [T], item: impl Fn(&'a T) -> D) -> impl Display {
    lazy_format!("&[{}]", items.iter().map(&item).format(", "))
}

/// A `List`. The generated code calls `Cow::Borrowed` just `B`.
pub(super) fn list<'a, T, D: Display>(items: &'a [T], item: impl Fn(&'a T) -> D) -> impl Display {
    let slice = slice(items, item);
    lazy_format!("B({slice})")
}

/// A `Name`.
pub(super) fn name(text: &str) -> impl Display {
    lazy_format!("B({})", string_literal(text))
}

/// A list of variants, which `Debug` spells as Rust does.
pub(super) fn variants(ty: &str, items: &[impl Debug]) -> impl Display {
    list(items, move |item| lazy_format!("{ty}::{item:?}"))
}

pub(super) fn option(value: Option<impl Display>) -> impl Display {
    written(move |f| match &value {
        Some(value) => write!(f, "Some({value})"),
        None => f.write_str("None"),
    })
}

pub(super) fn by_version<'a, T: Clone, D: Display>(
    entries: &'a [Since<T>],
    items: impl Fn(&'a [T]) -> D + Copy,
) -> impl Display {
    list(entries, move |Since(since, listed)| {
        lazy_format!("Since({}, {})", version(*since), items(listed))
    })
}

/// The name of a constant that the module declares, which keeps the rows short.
pub(super) fn version(Version { major, minor }: Version) -> impl Display {
    lazy_format!("V{major}_{minor}")
}

pub(super) fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Struct(name, fields) => {
            let fields = slice(fields, |ty| lazy_format!("Type::{ty:?}"));
            format!("Shape::Struct({}, {fields})", string_literal(name))
        }
        Shape::PointerTo(ty) => format!("Shape::PointerTo(&Type::{ty:?})"),
        Shape::Fixed(ty) => format!("Shape::Fixed(Type::{ty:?})"),
        Shape::ResRet(ty) => format!("Shape::ResRet(Type::{ty:?})"),
        Shape::CBufRet(ty) => format!("Shape::CBufRet(Type::{ty:?})"),
        _ => format!("Shape::{shape:?}"),
    }
}

pub(super) fn enumeration(row: &Enumeration) -> impl Display {
    let values = list(&row.values, |Enumerator(text, value, since)| {
        lazy_format!("Enumerator({}, {value}, {})", name(text), version(*since))
    });
    let (name, code, is_flags) = (name(&row.name), name(&row.code), row.is_flags);
    lazy_format!(
        "Enumeration {{ name: {name}, code: {code}, is_flags: {is_flags}, values: {values} }}"
    )
}

pub(super) fn rule(Rule { code, needs, when }: &Rule) -> impl Display {
    let (code, needs, when) = (name(code), condition(needs), list(when, condition));
    lazy_format!("Rule {{ code: {code}, needs: {needs}, when: {when} }}")
}

fn condition(condition: &Condition) -> impl Display {
    let variant = match condition {
        Condition::Not(_) => "Not",
        _ => "Is",
    };
    lazy_format!("Condition::{variant}(Test::{})", test(condition.test()))
}

fn test(test: &Test) -> impl Display {
    written(move |f| match test {
        Test::OneOf(at, values) => write!(f, "OneOf({at}, B(&{values:?}))"),
        Test::Class(at, items) => write!(f, "Class({at}, {})", variants("ResourceClass", items)),
        Test::Kind(at, items) => write!(f, "Kind({at}, {})", variants("ResourceKind", items)),
        Test::Component(at, items) => {
            write!(f, "Component({at}, {})", variants("ComponentType", items))
        }
        Test::Element(id, of) => write!(f, "Element({id}, Signature::{of:?})"),
        Test::Row(at, id, of) => write!(f, "Row({at}, {id}, Signature::{of:?})"),
        Test::Column(at, id, of) => write!(f, "Column({at}, {id}, Signature::{of:?})"),
        Test::Interpolated(id, how) => write!(f, "Interpolated({id}, Interpolation::{how:?})"),
        Test::Since(since) => write!(f, "Since({})", version(*since)),
        Test::ValidatorSince(since) => write!(f, "ValidatorSince({})", version(*since)),
        Test::Stage(items) => write!(f, "Stage({})", variants("Stage", items)),
        Test::Launch(items) => write!(f, "Launch({})", variants("Launch", items)),
        Test::Role(items) => write!(f, "Role({})", variants("Role", items)),
        // The others hold only numbers.
        _ => write!(f, "{test:?}"),
    })
}

pub(super) fn expansion(row: &Expansion) -> impl Display {
    lazy_format!(
        "Expansion {{ name: {}, arguments: B(&{:?}), elements: {}, lanes: B(&{:?}), since: {}, \
         before: {}, on_whole_vectors: {}, on_odd_integers: {}, body: {} }}",
        name(&row.name),
        row.arguments,
        variants("&Type", &row.elements),
        row.lanes,
        version(row.since),
        option(row.before.map(version)),
        row.on_whole_vectors,
        row.on_odd_integers,
        NodeLiteral(&row.body),
    )
}

/// It has a type of its own, since it holds others.
struct NodeLiteral<'a>(&'a Node);

impl Display for NodeLiteral<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Node::Float(value) if value.is_nan() => f.write_str("Node::Float(f64::NAN)"),
            Node::Float(f64::INFINITY) => f.write_str("Node::Float(f64::INFINITY)"),
            Node::Float(f64::NEG_INFINITY) => f.write_str("Node::Float(f64::NEG_INFINITY)"),
            Node::Type(ty) => write!(f, "Node::Type(&Type::{ty:?})"),
            Node::Apply(applied, operands) => {
                let (applied, operands) = (operator(applied), list(operands, Self));
                write!(f, "Node::Apply(Operator::{applied}, {operands})")
            }
            node => write!(f, "Node::{node:?}"),
        }
    }
}

fn operator(operator: &Operator) -> impl Display {
    written(move |f| match operator {
        Operator::Intrinsic(text) => write!(f, "Intrinsic({})", name(text)),
        Operator::Operation(text) => write!(f, "Operation({})", name(text)),
        Operator::Binary(op) => write!(f, "Binary(BinaryOp::{op:?})"),
        Operator::Compare(predicate) => write!(f, "Compare(Predicate::{predicate:?})"),
        Operator::Cast(cast) => write!(f, "Cast(Cast::{cast:?})"),
        _ => write!(f, "{operator:?}"),
    })
}

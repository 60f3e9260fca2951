//! The names and the layout of the generated enums.

use std::collections::HashMap;

use itertools::Itertools;

use crate::rust::{Case, identifiers};

/// The variants of one generated enum, by the names of their records.
pub(super) struct Variants<'a>(HashMap<&'a str, String>);

impl<'a> Variants<'a> {
    /// `stem` gives the part of a record's name that its variant is named after.
    pub(super) fn new(names: impl Iterator<Item = &'a String>, stem: fn(&str) -> &str) -> Self {
        let names = names.map(String::as_str).unique().collect_vec();
        let variants = identifiers(
            Case::UpperCamel,
            names.iter().map(|name| stem(name)),
            &["ALL"],
        );
        Self(names.into_iter().zip(variants).collect())
    }

    pub(super) fn of(&self, name: &str) -> &str {
        &self.0[name]
    }
}

pub(super) struct Variant<'a> {
    pub(super) name: &'a str,
    /// Whole lines of comment.
    pub(super) doc: String,
    pub(super) discriminant: Option<u32>,
    /// What each of the enum's methods gives for it.
    pub(super) results: Vec<String>,
}

/// An enum, the list of its variants, and for each of `methods` a `match` with one arm a line.
pub(super) fn enumeration(
    name: &str,
    doc: &str,
    methods: &[&str],
    variants: &[Variant<'_>],
) -> String {
    let declarations = lines(1, variants, |variant| {
        let value = variant.discriminant.map(|value| format!(" = {value}"));
        format!(
            "{}\n{}{},",
            variant.doc,
            variant.name,
            value.unwrap_or_default()
        )
    });
    let all = lines(2, variants, |variant| format!("Self::{},", variant.name));
    let methods = lines(1, methods.iter().enumerate(), |(index, method)| {
        let arms = lines(2, variants, |variant| {
            format!("Self::{} => {},", variant.name, variant.results[index])
        });
        format!("\n{method} {{\n    match self {{\n{arms}    }}\n}}")
    });
    let has_discriminants = variants
        .iter()
        .any(|variant| variant.discriminant.is_some());
    let repr = if has_discriminants {
        "#[repr(u32)]\n"
    } else {
        ""
    };
    format!(
        "\
/// {doc}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
{repr}#[allow(clippy::enum_variant_names, clippy::upper_case_acronyms)]
#[rustfmt::skip]
pub enum {name} {{
{declarations}}}

#[allow(dead_code)]
#[rustfmt::skip]
impl {name} {{
    /// Every variant, in order.
    pub const ALL: &'static [Self] = &[
{all}    ];
{methods}}}
"
    )
}

/// The text of each item as whole lines, `depth` levels in.
pub(super) fn lines<T>(
    depth: usize,
    items: impl IntoIterator<Item = T>,
    text: impl Fn(T) -> String,
) -> String {
    let mut out = String::new();
    for item in items {
        for line in text(item).lines() {
            let indent = if line.is_empty() { 0 } else { depth };
            out.extend(std::iter::repeat_n("    ", indent).chain([line, "\n"]));
        }
    }
    out
}

//! The names and the layout of the generated enums.

use std::collections::HashMap;

use itertools::Itertools;

use crate::writers::rust::enums::{Enum, Variant};
use crate::writers::rust::{Case, identifiers};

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

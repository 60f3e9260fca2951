//! The layout of every generated enum.

use std::fmt;

use itertools::Itertools;

use super::lines;

/// An enum and its `impl`. `Display` gives their text.
pub(crate) struct Enum<'a> {
    pub(crate) name: &'a str,
    /// Whole lines of comment.
    pub(crate) doc: &'a str,
    /// Whether it is `#[non_exhaustive]`. It then lists its variants in `ALL`.
    pub(crate) is_open: bool,
    /// The type of its discriminants, if it has any.
    pub(crate) repr: &'a str,
    /// The lints to allow on it, besides those that a user's names may trigger in any enum.
    pub(crate) allowed: &'a [&'a str],
    pub(crate) variants: &'a [Variant<'a>],
    /// Constants and functions for its `impl`, each as whole lines.
    pub(crate) items: &'a [String],
    /// The comments and signatures of methods that are a `match` with an arm for each variant.
    pub(crate) methods: &'a [&'a str],
}

pub(crate) struct Variant<'a> {
    pub(crate) name: &'a str,
    /// Whole lines of comment, or nothing.
    pub(crate) doc: String,
    pub(crate) discriminant: Option<i128>,
    /// What each of the enum's [methods](Enum::methods) gives for it.
    pub(crate) results: Vec<String>,
}

impl Enum<'_> {
    fn allow(&self, lints: &[&str]) -> String {
        format!(
            "#[allow({})]",
            lints.iter().chain(self.allowed).unique().format(", ")
        )
    }

    fn write_declaration(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.doc)?;
        writeln!(
            f,
            "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]"
        )?;
        if self.is_open {
            writeln!(f, "#[non_exhaustive]")?;
        }
        if (self.variants.iter()).any(|variant| variant.discriminant.is_some()) {
            writeln!(f, "#[repr({})]", self.repr)?;
        }
        let allow = self.allow(&["clippy::enum_variant_names", "clippy::upper_case_acronyms"]);
        let variants = lines(1, self.variants, |variant| {
            let value = variant.discriminant.map(|value| format!(" = {value}"));
            let declaration = format!("{}{},", variant.name, value.unwrap_or_default());
            variant.doc.lines().chain([&*declaration]).join("\n")
        });
        writeln!(
            f,
            "{allow}\n#[rustfmt::skip]\npub enum {} {{\n{variants}}}",
            self.name
        )
    }

    fn all(&self) -> String {
        let all = lines(1, self.variants, |variant| {
            format!("Self::{},", variant.name)
        });
        format!("/// Every variant, in order.\npub const ALL: &'static [Self] = &[\n{all}];")
    }

    fn method(&self, position: usize) -> String {
        let arms = lines(2, self.variants, |variant| {
            format!("Self::{} => {},", variant.name, variant.results[position])
        });
        format!(
            "{} {{\n    match self {{\n{arms}    }}\n}}",
            self.methods[position]
        )
    }
}

impl fmt::Display for Enum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_declaration(f)?;
        let all = self.is_open.then(|| self.all());
        let methods = (0..self.methods.len()).map(|position| self.method(position));
        let mut items = all.into_iter().chain(self.items.to_vec()).chain(methods);
        let body = lines(1, [items.join("\n\n")], |body| body);
        let allow = self.allow(&["dead_code"]);
        writeln!(
            f,
            "\n{allow}\n#[rustfmt::skip]\nimpl {} {{\n{body}}}",
            self.name
        )
    }
}

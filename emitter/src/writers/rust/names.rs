//! Record names as Rust identifiers.

use std::collections::HashSet;

use itertools::Itertools;

/// The strict and reserved keywords of every edition.
const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue",
    "crate", "do", "dyn", "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if",
    "impl", "in", "let", "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub",
    "ref", "return", "self", "static", "struct", "super", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

/// One of Rust's naming conventions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    /// Types and variants. Capitals inside a word stay, so `IsNaN` is itself.
    UpperCamel,
    /// Functions and fields.
    Snake,
    /// Constants.
    ScreamingSnake,
}

impl Case {
    /// `name` in this case, less everything but ASCII letters and digits. May be empty.
    pub(crate) fn convert(self, name: &str) -> String {
        let parts = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|part| !part.is_empty());
        match self {
            Self::UpperCamel if has_lowercase(name) => parts.map(capitalize).collect(),
            Self::UpperCamel => parts.map(|part| capitalize(&part.to_lowercase())).collect(),
            Self::Snake => parts.flat_map(humps).join("_").to_lowercase(),
            Self::ScreamingSnake => parts.flat_map(humps).join("_").to_uppercase(),
        }
    }

    /// `name` as an identifier that rustc's naming lints accept.
    pub(crate) fn identifier(self, name: &str) -> String {
        let mut identifier = self.convert(name);
        if identifier.is_empty() {
            identifier = self.convert("unnamed");
        } else if identifier.starts_with(|c: char| c.is_ascii_digit()) {
            identifier.insert_str(0, &self.convert("n"));
        } else if KEYWORDS.contains(&identifier.as_str()) {
            identifier.push('_');
        }
        identifier
    }
}

/// A distinct identifier for each of `names`, which share one scope with the `reserved` ones.
///
/// Of names that collide, one that needs no conversion keeps its spelling, or else the first does.
/// The others gain trailing underscores.
pub(crate) fn identifiers(
    case: Case,
    names: impl IntoIterator<Item = impl AsRef<str>>,
    reserved: &[&str],
) -> Vec<String> {
    let (converted, mut identifiers): (Vec<bool>, Vec<String>) = names
        .into_iter()
        .map(|name| {
            let identifier = case.identifier(name.as_ref());
            (identifier != name.as_ref(), identifier)
        })
        .unzip();
    let mut taken: HashSet<String> = reserved.iter().map(|&name| name.to_owned()).collect();
    for index in (0..identifiers.len()).sorted_by_key(|&index| converted[index]) {
        while !taken.insert(identifiers[index].clone()) {
            identifiers[index].push('_');
        }
    }
    identifiers
}

fn has_lowercase(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_lowercase())
}

fn capitalize(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// Splits ASCII `text` where a word starts: `lookupSPIRVType` gives `lookup`, `SPIRV`, `Type`.
fn humps(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let starts_word = move |&at: &usize| {
        let before_lowercase = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        bytes[at].is_ascii_uppercase() && (bytes[at - 1].is_ascii_lowercase() || before_lowercase)
    };
    std::iter::once(0)
        .chain((1..text.len()).filter(starts_word))
        .chain([text.len()])
        .tuple_windows()
        .map(|(start, end)| &text[start..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn converts_between_cases() {
        for (name, camel, snake) in [
            ("waveActiveOp", "WaveActiveOp", "wave_active_op"),
            ("RayQuery_Abort", "RayQueryAbort", "ray_query_abort"),
            ("lookupSPIRVType", "LookupSPIRVType", "lookup_spirv_type"),
            ("READ_ONLY", "ReadOnly", "read_only"),
            ("dx.dot4add", "DxDot4add", "dx_dot4add"),
            ("2D", "N2d", "n2d"),
            ("self", "Self_", "self_"),
            ("type", "Type", "type_"),
            ("é!", "Unnamed", "unnamed"),
        ] {
            assert_eq!(Case::UpperCamel.identifier(name), camel);
            assert_eq!(Case::Snake.identifier(name), snake);
            assert_eq!(
                Case::ScreamingSnake.convert(name),
                Case::Snake.convert(name).to_uppercase()
            );
        }
    }

    #[test]
    fn the_name_that_needs_no_conversion_wins_a_collision() {
        let names = ["foo_bar", "FooBar", "fooBar", "All"];
        assert_eq!(
            identifiers(Case::UpperCamel, names, &["All"]),
            ["FooBar_", "FooBar", "FooBar__", "All_"]
        );
    }
}

//! Prints a template's syntax tree back as source, with calls of the [guards](super::guards) in it.
//!
//! The engine loads only source text, so this is the one way to change what a template runs. Each
//! printed piece remembers where it came from, so that an error points at what the author wrote.

mod arguments;
mod expressions;
mod statements;

use std::ops::Range;

use minijinja::machinery::{Span, parse};

use super::environment::syntax;
use arguments::Names;

/// A template with its guards.
#[derive(Default)]
pub(super) struct Rewritten {
    pub(super) text: String,
    /// A piece comes before any piece that contains it.
    pieces: Vec<Piece>,
}

struct Piece {
    printed: Range<usize>,
    original: Range<usize>,
}

impl Rewritten {
    /// A source with a syntax error is left as it is, for the engine to report.
    pub(super) fn new(source: &str) -> Self {
        let Ok(tree) = parse(source, "", syntax()) else {
            let (text, pieces) = (source.to_owned(), Vec::new());
            return Self { text, pieces };
        };
        let print = |names| {
            let mut printer = Printer {
                source,
                output: Self::default(),
                names,
                none_count: 0,
            };
            printer.statement(&tree);
            printer
        };
        // A name may be used before it is defined, so the first round only collects the names.
        print(print(Names::default()).names).output
    }

    /// The part of the source that gave this part of the text.
    pub(super) fn original(&self, range: Range<usize>) -> Range<usize> {
        let holds = |it: &&Piece| it.printed.start <= range.start && range.end <= it.printed.end;
        let innermost = self.pieces.iter().find(holds);
        innermost.map_or(range.clone(), |piece| piece.original.clone())
    }
}

struct Printer<'s> {
    source: &'s str,
    output: Rewritten,
    names: Names<'s>,
    /// How often the literal `none` has been printed.
    none_count: usize,
}

impl Printer<'_> {
    fn write(&mut self, text: &str) {
        self.output.text.push_str(text);
    }

    /// Runs `print`, and notes that what it prints stands for `original`.
    fn piece(&mut self, original: Range<usize>, print: impl FnOnce(&mut Self)) {
        let start = self.output.text.len();
        print(self);
        let printed = start..self.output.text.len();
        self.output.pieces.push(Piece { printed, original });
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            self.write(if index > 0 { ", " } else { "" });
            print(self, item);
        }
    }

    /// Jinja's string literals have all of JSON's escapes.
    fn string(&mut self, text: &str) {
        self.write(&serde_json::Value::from(text).to_string());
    }
}

fn range(span: Span) -> Range<usize> {
    span.start_offset as usize..span.end_offset as usize
}

#[cfg(test)]
mod tests {
    use super::Rewritten;

    #[test]
    fn guards_go_round_whole_operands() {
        for (source, expected) in [
            (
                "{{ a.b[0] ~ -c }}",
                "{{ (a.b[0]|__text(1) ~ (-c)|__text(1))|__text(0) }}",
            ),
            ("{{ (a - b - 1) * 2 }}", "{{ (a - b - 1)|__times(2) }}"),
            ("{{ a[1:] }}", "{{ a.__known()[1::].__own() }}"),
            ("{{ a == 1 or a < b }}", "{{ (a == 1) or (a is __lt(b)) }}"),
            (
                "{{ a|indent(b, none) }}",
                "{{ a|indent(b.__known(), None) }}",
            ),
            ("{% raw %}{{\n{% endraw %}", r#"{{ __literal("{{\n") }}"#),
            ("{{ a ~ }}", "{{ a ~ }}"),
        ] {
            assert_eq!(Rewritten::new(source).text, expected);
        }
    }

    #[test]
    fn a_place_in_the_result_leads_back_to_the_source() {
        let source = "{% set ns.y = a.b ~ c %}{{ q }}";
        let rewritten = Rewritten::new(source);
        for (part, expected) in [("__text", "a.b"), ("__assign", "ns.y"), ("q", "q")] {
            let start = rewritten.text.find(part).unwrap();
            let original = rewritten.original(start..start + part.len());
            assert_eq!(&source[original], expected);
        }
    }
}

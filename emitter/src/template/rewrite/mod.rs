//! Puts calls of the [guards](super::guards) into a template's source, and finds the way back from
//! a place in the result to the one that its author wrote.
//!
//! ```text
//! {{ a ~ b }}            {{ a|__text(1) ~ b|__text(1) }}
//! {{ a + [b] }}          {{ a|__addend(1) + [b].__own()|__addend(1) }}
//! {{ a == b }}           {{ (a ) is __eq( b) }}
//! {{ a|round(b) }}       {{ a|round((b).__known()) }}
//! {% for x in a %}text   {% for x in (a).__known() %}{% do __literal(4) %}text
//! {% set ns.x = a %}     {% set __0 = a %}{% do __assign(ns, "x", __0) %}
//! ```

mod arguments;
mod comparisons;
mod tokens;

use std::iter::successors;
use std::ops::Range;

use minijinja::machinery::Token;

use super::guards::{ADDEND, ASSIGN, KNOWN, LITERAL, OWN, TEXT};
use arguments::Names;
use tokens::Tokens;

/// The most operators of a chain that are counted for one operand.
const LONGEST_CHAIN: usize = 32;

/// A template with its guards.
pub(super) struct Rewritten {
    pub(super) text: String,
    /// In order.
    edits: Vec<Edit>,
}

struct Edit {
    /// In the source. It is empty for an insertion.
    replaced: Range<usize>,
    text: String,
    /// What to show for an error in `text`.
    blamed: Range<usize>,
}

impl Rewritten {
    /// A source with a syntax error is left as it is, for the engine to report.
    pub(super) fn new(source: &str) -> Self {
        let mut edits = Tokens::of(source).map_or_else(Vec::new, |tokens| Planner::plan(&tokens));
        edits.sort_by_key(|edit| edit.replaced.start);
        let (mut text, mut copied) = (String::new(), 0);
        for edit in &edits {
            text.extend([&source[copied..edit.replaced.start], &edit.text]);
            copied = edit.replaced.end;
        }
        text.push_str(&source[copied..]);
        Self { text, edits }
    }

    /// The part of the source that gave this part of the text.
    pub(super) fn original(&self, range: Range<usize>) -> Range<usize> {
        match (self.trace(range.start), self.trace(range.end)) {
            ((_, Some(edit)), _) => edit.blamed.clone(),
            ((start, None), (end, _)) => start..end,
        }
    }

    /// The source's offset for one in the text, and the edit that it lies in, if any.
    fn trace(&self, offset: usize) -> (usize, Option<&Edit>) {
        let (mut in_source, mut in_text) = (0, 0);
        for edit in &self.edits {
            let start = in_text + (edit.replaced.start - in_source);
            if offset < start {
                break;
            }
            (in_source, in_text) = (edit.replaced.end, start + edit.text.len());
            if offset < in_text {
                return (in_source, Some(edit));
            }
        }
        (in_source + (offset - in_text), None)
    }
}

struct Planner<'t> {
    tokens: &'t Tokens<'t>,
    names: Names<'t>,
    /// Those at one offset take effect in this order.
    edits: Vec<Edit>,
    /// For each `set` block that is open, the assignments that must follow its end.
    open_sets: Vec<Vec<Assignment>>,
}

/// A call of [`ASSIGN`], and the tokens of its target.
type Assignment = (String, Range<usize>);

impl<'t> Planner<'t> {
    fn plan(tokens: &'t Tokens<'t>) -> Vec<Edit> {
        let mut planner = Self {
            tokens,
            names: Names::of(tokens),
            edits: Vec::new(),
            open_sets: Vec::new(),
        };
        // What binds tighter must come first, where two guards follow the same token.
        let passes: [fn(&mut Self, usize); 6] = [
            Self::bracket,
            Self::operator,
            Self::comparison,
            Self::arguments,
            Self::statement,
            Self::literal_text,
        ];
        for pass in passes {
            (0..tokens.len()).for_each(|at| pass(&mut planner, at));
        }
        planner.edits
    }

    fn insert(&mut self, offset: usize, text: String, blamed: Range<usize>) {
        self.edits.push(Edit {
            replaced: offset..offset,
            text,
            blamed: self.tokens.span(blamed),
        });
    }

    /// Inserts `text` after the last of some tokens, which it guards.
    fn follow(&mut self, guarded: Range<usize>, text: String) {
        self.insert(self.tokens.span(guarded.clone()).end, text, guarded);
    }

    /// Puts an expression in parentheses, and `guard` after them.
    fn enclose(&mut self, guarded: Range<usize>, guard: &str) {
        let start = self.tokens.span(guarded.clone()).start;
        self.insert(start, "(".to_owned(), guarded.clone());
        self.follow(guarded, format!("){guard}"));
    }

    /// Inserts a tag that calls a guard after the tag that the token at `end` closes. The new tag
    /// takes over that token, with the whitespace that it trims.
    fn add_tag(&mut self, end: usize, call: &str, blamed: Range<usize>) {
        let text = match self.tokens.get(end) {
            Some(Token::VariableEnd) => format!(" }}}}{{{{ {call} "),
            _ => format!(" %}}{{% do {call} "),
        };
        self.insert(self.tokens.span(end..end + 1).start, text, blamed);
    }

    fn bracket(&mut self, at: usize) {
        let tokens = self.tokens;
        let is_slice = match tokens.get(at) {
            Some(Token::BracketOpen) => tokens.is_slice(at),
            Some(Token::BraceOpen) => false,
            _ => return,
        };
        if is_slice {
            self.follow(tokens.operand_before(at), format!(".{KNOWN}()"));
        }
        if is_slice || !tokens.follows_operand(at) {
            self.follow(at..tokens.after(at), format!(".{OWN}()"));
        }
    }

    fn operator(&mut self, at: usize) {
        let guard = match self.tokens.get(at) {
            Some(Token::Tilde) => TEXT,
            Some(Token::Plus) => ADDEND,
            _ => return,
        };
        let tokens = self.tokens;
        let operator = tokens.text(at..at + 1);
        let next_in_chain = |&at: &usize| {
            let end = tokens.operand_from(at + 1).end;
            (tokens.text(end..end + 1) == operator).then_some(end)
        };
        let joins = successors(Some(at), next_in_chain)
            .take(LONGEST_CHAIN)
            .count();
        self.follow(tokens.operand_before(at), format!("|{guard}({joins})"));
        // A test gives a truth value, and in a chain the next operator guards this operand.
        let right = tokens.operand_from(at + 1);
        if joins == 1 && !tokens.is_word(right.end, &["is"]) {
            self.follow(right, format!("|{guard}(1)"));
        }
    }

    fn statement(&mut self, at: usize) {
        let tokens = self.tokens;
        if !matches!(tokens.get(at), Some(Token::BlockStart)) {
            return;
        }
        let end = tokens.level_end(at + 1);
        let word_from = |from: usize, words: &[&str]| {
            let mut level = tokens.level_from(from);
            let found = level.find(|&at| tokens.is_word(at, words) && tokens.follows_operand(at));
            found.unwrap_or(end)
        };
        match tokens.get(at + 1) {
            Some(Token::Ident("for")) => {
                let first = word_from(at + 2, &["in"]) + 1;
                let items = first..word_from(first, &["if", "recursive"]);
                self.enclose(items, &format!(".{KNOWN}()"));
                self.count_steps(at..end + 1);
            }
            Some(Token::Ident("set")) => {
                let mut level = tokens.level_from(at + 2);
                let stop =
                    level.find(|&at| matches!(tokens.get(at), Some(Token::Assign | Token::Pipe)));
                let assignments = self.members_as_variables(at + 2..stop.unwrap_or(end));
                match stop.and_then(|stop| tokens.get(stop)) {
                    Some(Token::Assign) => self.add_assignments(end, assignments),
                    _ => self.open_sets.push(assignments),
                }
            }
            Some(Token::Ident("endset")) => {
                let assignments = self.open_sets.pop().unwrap_or_default();
                self.add_assignments(end, assignments);
            }
            Some(Token::Ident("macro")) => self.count_steps(at..end + 1),
            _ => {}
        }
    }

    /// Checks the steps at the start of the body that `tag` opens, unless it starts by writing.
    fn count_steps(&mut self, tag: Range<usize>) {
        if matches!(self.tokens.get(tag.end), Some(Token::BlockStart)) {
            self.add_tag(tag.end - 1, &format!("{LITERAL}(0)"), tag);
        }
    }

    /// Replaces each `namespace.member` among the targets of a `set` with a variable.
    fn members_as_variables(&mut self, targets: Range<usize>) -> Vec<Assignment> {
        let tokens = self.tokens;
        let is_dot = |at: usize| matches!(tokens.get(at), Some(Token::Dot));
        let mut assignments = Vec::new();
        for first in targets.filter(|&at| is_dot(at + 1) && !is_dot(at - 1)) {
            let last = (first..).step_by(2).find(|&at| !is_dot(at + 1));
            let last = last.unwrap_or(first);
            let (namespace, member) = (tokens.text(first..last - 1), tokens.text(last..last + 1));
            let variable = format!("__{first}");
            let call = format!("{ASSIGN}({namespace}, \"{member}\", {variable})");
            assignments.push((call, first..last + 1));
            self.edits.push(Edit {
                replaced: tokens.span(first..last + 1),
                text: variable,
                blamed: tokens.span(first..last + 1),
            });
        }
        assignments
    }

    fn add_assignments(&mut self, end: usize, assignments: Vec<Assignment>) {
        for (call, target) in assignments {
            self.add_tag(end, &call, target);
        }
    }

    /// Counts the text between two tags, which the engine writes without a hook.
    fn literal_text(&mut self, at: usize) {
        let tokens = self.tokens;
        let length_at = |at: usize| match tokens.get(at) {
            Some(Token::TemplateData(text)) => Some(text.len()),
            _ => None,
        };
        let is_first = length_at(at).is_some() && (at == 0 || length_at(at - 1).is_none());
        if !is_first {
            return;
        }
        let length: usize = (at..).map_while(length_at).sum();
        let call = format!("{LITERAL}({length})");
        match at {
            0 => self.insert(0, format!("{{% do {call} %}}"), 0..1),
            // A required block must stay empty.
            _ if tokens.is_word(at - 2, &["required"]) => {}
            _ => self.add_tag(at - 1, &call, at - 1..at),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rewritten;

    #[test]
    fn guards_go_round_whole_operands() {
        for (source, expected) in [
            (
                "{{ a.b[0] ~ -c|f(1) * 2 }}",
                "{{ a.b[0]|__text(1) ~ -c|f(1)|__text(1) * 2 }}",
            ),
            (
                "{{ a ~ b ~ c is none }}",
                "{{ a|__text(2) ~ b|__text(1) ~ c is none }}",
            ),
            (
                "{{ a + [b] }}",
                "{{ a|__addend(1) + [b].__own()|__addend(1) }}",
            ),
            ("{{ a[1:][0] }}", "{{ a.__known()[1:].__own()[0] }}"),
            (
                "{{ not a*2==b is not in c or d not in e }}",
                "{{ not (a*2) is __eq(b is not in c) or (d ) is not __in( e) }}",
            ),
            (
                "{{ a == 1 and a < b < 2 }}",
                "{{ a == 1 and a < (b)|__read < 2 }}",
            ),
            (
                "{% for a, (b, c) in d if a in b %}{{ a }}{% endfor %}",
                "{% for a, (b, c) in (d).__known() if (a ) is __in( b) %}{{ a }}{% endfor %}",
            ),
            (
                "{{ a|indent(b, none, blank=c)|int(d, e) }}",
                "{{ a|indent((b).__known(), none, blank=(c).__known())|int(d, (e).__known()) }}",
            ),
            ("{{ '~' }}{# a ~ b #}", "{{ '~' }}{# a ~ b #}"),
            ("{{ a ~ }}", "{{ a ~ }}"),
            (
                "{% for x in [a if b] recursive %}{% endfor %}",
                "{% for x in ([a if b].__own()).__known() recursive  %}{% do __literal(0) %}{% endfor %}",
            ),
            (
                "{% for x in a.if if b -%} ab{% endfor %}",
                "{% for x in (a.if).__known() if b  %}{% do __literal(2) -%} ab{% endfor %}",
            ),
        ] {
            assert_eq!(Rewritten::new(source).text, expected);
        }
    }

    #[test]
    fn a_place_in_the_result_leads_back_to_the_source() {
        let source = "{% set ns.x = a.b ~ c %}{{ d }}";
        let rewritten = Rewritten::new(source);
        for (part, expected) in [
            ("__text", "a.b"),
            ("c", "c"),
            ("__assign", "ns.x"),
            ("d }", "d }"),
        ] {
            let start = rewritten.text.find(part).unwrap();
            assert_eq!(
                &source[rewritten.original(start..start + part.len())],
                expected
            );
        }
    }
}

//! Turns comparisons into [the tests that stand for them](crate::template::comparisons).

use minijinja::machinery::Token;

use super::{Edit, Planner};
use crate::template::comparisons::{IN, READ, test_for};

impl Planner<'_> {
    pub(super) fn comparison(&mut self, at: usize) {
        let tokens = self.tokens;
        if !tokens.is_comparison(at) || tokens.is_word(at - 1, &["not"]) || self.is_loop_in(at) {
            return;
        }
        let (end, test) = match tokens.text(at..at + 1) {
            "in" => (at + 1, IN.to_owned()),
            "not" => (at + 2, format!("not {IN}")),
            sign => (at + 1, test_for(sign).unwrap_or(sign).to_owned()),
        };
        let (left, right) = (tokens.side_before(at), tokens.side_from(end));
        // A literal bounds the work, unless it is looked for.
        if !test.ends_with(IN) && (tokens.is_literal(&left) || tokens.is_literal(&right)) {
            return;
        }
        // The middle of a chain, as in `a < b < c`, belongs to two comparisons.
        if tokens.is_comparison(left.start - 1) || tokens.is_comparison(right.end) {
            return self.enclose(right, &format!("|{READ}"));
        }
        let whole = left.start..right.end;
        self.insert(tokens.span(left).start, "(".to_owned(), whole.clone());
        self.edits.push(Edit {
            replaced: tokens.span(at..end),
            text: format!(") is {test}("),
            blamed: tokens.span(whole.clone()),
        });
        self.follow(whole, ")".to_owned());
    }

    /// Whether it is the `in` that follows the targets of a `for`.
    fn is_loop_in(&self, at: usize) -> bool {
        let tokens = self.tokens;
        let is_target = |at: &usize| match tokens.get(*at) {
            Some(Token::Ident(word)) => *word != "in",
            token => matches!(
                token,
                Some(Token::Comma | Token::Dot | Token::ParenOpen | Token::ParenClose)
            ),
        };
        let first = (0..at).rev().take_while(is_target).last();
        first.is_some_and(|first| tokens.is_statement(first, "for"))
    }
}

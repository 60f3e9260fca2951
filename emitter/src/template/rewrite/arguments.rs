//! Guards the arguments of the engine's filters, functions and methods, and the bounds of slices.
//! The engine takes `none` there for an argument that was left out. Only the source tells an unset
//! value from a `none` that was written on purpose.

use std::ops::Range;

use minijinja::machinery::Token;
use rustc_hash::FxHashSet;

use super::Planner;
use super::tokens::Tokens;
use crate::template::guards::KNOWN;

/// The filters that compare their arguments, or check the ones that they use.
const LENIENT_FILTERS: [&str; 5] = ["format", "reject", "rejectattr", "select", "selectattr"];
/// The filters whose first argument is a default, which they only hand on.
const WITH_DEFAULT: [&str; 4] = ["d", "default", "float", "int"];
/// Those that have an optional argument. Of a function, keywords name members.
const FUNCTIONS: [&str; 4] = ["dict", "joiner", "namespace", "range"];
const METHODS: [&str; 5] = ["lstrip", "rstrip", "split", "splitlines", "strip"];

/// What a template does with its names.
#[derive(Default)]
pub(super) struct Names<'t> {
    /// Its macros and imports, which take what they like.
    macros: FxHashSet<&'t str>,
    /// The variables and parameters that it gives a literal `none`.
    optional: FxHashSet<&'t str>,
}

impl<'t> Names<'t> {
    pub(super) fn of(tokens: &Tokens<'t>) -> Self {
        let mut names = Self::default();
        for at in 1..tokens.len() {
            let Some(&Token::Ident(name)) = tokens.get(at) else {
                continue;
            };
            if tokens.is_word(at - 1, &["as", "import", "macro"]) {
                names.macros.insert(name);
            }
            let is_assigned = matches!(tokens.get(at + 1), Some(Token::Assign));
            if is_assigned
                && tokens
                    .items_from(at + 2)
                    .next()
                    .is_some_and(|it| tokens.has_none(it))
            {
                names.optional.insert(name);
            }
        }
        names
    }
}

impl Planner<'_> {
    pub(super) fn arguments(&mut self, at: usize) {
        let tokens = self.tokens;
        match tokens.get(at) {
            Some(Token::BracketOpen) if tokens.is_slice(at) => {
                (tokens.items_from(at + 1)).for_each(|bound| self.require(bound));
            }
            Some(Token::ParenOpen) if matches!(tokens.get(at - 1), Some(Token::Ident(_))) => {
                self.call(at - 1);
            }
            _ => {}
        }
    }

    fn call(&mut self, callee: usize) {
        let tokens = self.tokens;
        let mut name = tokens.text(callee..callee + 1);
        let is_macro = |at: usize| self.names.macros.contains(tokens.text(at..at + 1));
        let (is_guarded, is_filter) = match tokens.get(callee - 1) {
            Some(Token::Dot) => (METHODS.contains(&name) && !is_macro(callee - 2), false),
            Some(Token::Pipe) => (true, true),
            _ if tokens.is_statement(callee - 1, "filter") => (true, true),
            _ => (FUNCTIONS.contains(&name) && !is_macro(callee), false),
        };
        if !is_guarded {
            return;
        }
        let mut arguments = tokens.items_from(callee + 2).peekable();
        if let ("map", Some(&Token::Str(applied))) = (name, tokens.get(callee + 2)) {
            name = applied;
            arguments.next();
        }
        if LENIENT_FILTERS.contains(&name) {
            return;
        }
        let is_keyword = |at: usize| matches!(tokens.get(at + 1), Some(Token::Assign));
        arguments.next_if(|first| WITH_DEFAULT.contains(&name) && !is_keyword(first.start));
        for argument in arguments {
            let Range { start, end } = argument;
            if matches!(tokens.get(start), Some(Token::Mul | Token::Pow)) {
                continue;
            }
            if !is_keyword(start) {
                self.require(argument);
            } else if is_filter && !tokens.is_word(start, &["default", "default_value"]) {
                self.require(start + 2..end);
            }
        }
    }

    fn require(&mut self, value: Range<usize>) {
        let tokens = self.tokens;
        let is_optional = (self.names.optional).contains(tokens.text(value.end - 1..value.end));
        if !(is_optional || tokens.is_literal(&value) || tokens.has_none(value.clone())) {
            self.enclose(value, &format!(".{KNOWN}()"));
        }
    }
}

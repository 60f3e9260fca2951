//! Goes on after a syntax error, from the next place that can be trusted.
//!
//! That is the end of the statement or field, by its `;` or its braces. Where the file lacks a `}`,
//! braces mislead, and the indentation of a keyword says which block it was meant for.

use super::parser::{Parsed, Parser};
use super::token::{Interner, Keyword, Kind, Token};
use super::tree::{Coverage, Expr, ExprId, ExprKind, Ident, Item};
use crate::diagnostic::{Fault, Sequel};
use crate::span::Span;

#[derive(Default)]
pub(super) struct Recovery {
    /// Whether the place where parsing went on is a guess. Syntax errors are then quiet until a whole
    /// statement has none.
    pub(super) is_adrift: bool,
    /// Whether the open blocks lack their `}`, so that the next statement is at the top level.
    pub(super) is_unwinding: bool,
    /// How many `{` were given up on, and may yet be closed.
    pub(super) spare_braces: usize,
    pub(super) fault_count: usize,
    /// The name of the `defvar` that is being parsed, which hides others even if its value is wrong.
    pub(super) variable: Option<Ident>,
}

impl Recovery {
    pub(super) fn new(spare_braces: usize) -> Self {
        Self {
            spare_braces,
            ..Self::default()
        }
    }
}

impl Parser<'_> {
    /// Passes a fault on to the evaluator, or fails with it if it ends the run.
    #[cold]
    pub(super) fn report(&mut self, fault: Fault) -> Parsed<()> {
        if !fault.is_followed_by(Sequel::Recover) {
            return Err(fault);
        }
        self.pending.clear();
        self.recovery.fault_count += 1;
        self.emit_fault(match self.recovery.is_adrift {
            true => Fault::quiet(),
            false => fault,
        });
        if let Some(name) = self.recovery.variable.take() {
            let value = self.invalid();
            self.emit(Item::Defvar { name, value });
        }
        if self.tokens.fault.is_none() && std::mem::take(&mut self.tokens.has_failed_include) {
            let anything = self.tokens.symbols.intern(b"");
            self.emit(Item::Lost(anything, Coverage::Part));
        }
        Ok(())
    }

    /// Parses the heading of a statement that holds others, with its last word, `end`. After a
    /// mistake there is none, but the statements that it holds are still parsed.
    pub(super) fn heading<T>(
        &mut self,
        end: Keyword,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let nesting = self.nesting;
        let fault = match parse(self) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        self.report(fault)?;
        self.nesting = nesting;
        let mut open = std::mem::take(&mut self.value_braces);
        let mut has_ended = false;
        loop {
            match self.token.kind {
                Kind::Keyword(keyword) if keyword == end => {
                    self.advance();
                    has_ended = true;
                    break;
                }
                Kind::End => break,
                // `let x = 1;` was meant for a body, and has no statement to follow it.
                Kind::Punct(b';') => return Err(Fault::quiet()),
                Kind::Punct(b'}') if open == 0 => break,
                Kind::Punct(b'}') => open -= 1,
                Kind::Punct(b'{') => open += 1,
                Kind::Keyword(keyword) if keyword.starts_statement() && keyword != Keyword::Let => {
                    break;
                }
                _ => {}
            }
            self.pass()?;
        }
        if open > 0 && !has_ended {
            // The brace of the block was taken for a value's.
            self.value_braces = open;
            return Err(Fault::quiet());
        }
        self.recovery.is_adrift |= matches!(self.token.kind, Kind::End | Kind::Punct(b'}'));
        Ok(None)
    }

    pub(super) fn invalid(&mut self) -> ExprId {
        let (kind, span) = (ExprKind::Invalid, self.previous);
        self.add(Expr { kind, span })
    }

    /// Passes the rest of the statement that starts at `start`.
    #[cold]
    pub(super) fn skip_statement(&mut self, start: Span) -> Parsed<()> {
        let margin = self.tokens.margin(start);
        let open = std::mem::take(&mut self.value_braces);
        self.skip_to_statement(start, margin, open)?;
        // Indented text that follows is the rest of a body that has lost its `{`.
        let indentation = self.tokens.indentation(self.token.span);
        if indentation.is_some_and(|it| it > margin) && self.is_at_body_item() {
            self.skip_to_statement(start, margin, 1)?;
        }
        self.peeked = Some(self.token.span);
        Ok(())
    }

    fn skip_to_statement(&mut self, start: Span, margin: usize, mut open: usize) -> Parsed<()> {
        let mut has_closed = false;
        loop {
            let indentation = self.tokens.indentation(self.token.span);
            match self.token.kind {
                _ if self.token.span == start && self.token.kind != Kind::End => {
                    let is_whole = matches!(self.token.kind, Kind::Punct(b';' | b'}'));
                    open += usize::from(self.is(b'{'));
                    self.pass_noting_names()?;
                    if is_whole {
                        break;
                    }
                    continue;
                }
                Kind::End => {
                    self.recovery.is_adrift = true;
                    break;
                }
                Kind::Punct(b';') if open == 0 => {
                    self.advance();
                    break;
                }
                Kind::Punct(b'}') if open == 0 => {
                    // At the top level, this closes a body that has lost its `{`.
                    self.recovery.spare_braces += usize::from(self.nesting == 0);
                    break;
                }
                Kind::Punct(b'}') => open -= 1,
                Kind::Punct(b'{') => open += 1,
                Kind::Keyword(keyword) if keyword.starts_statement() => {
                    let is_outside = indentation.is_some_and(|it| it <= margin);
                    let is_next = match open {
                        0 => is_outside || has_closed,
                        _ => is_outside && self.tokens.lacks_closing_brace(),
                    };
                    if is_next {
                        self.recovery.spare_braces += open;
                        self.recovery.is_adrift |= open > 0;
                        break;
                    }
                }
                _ => {}
            }
            has_closed = self.is(b'}');
            self.pass_noting_names()?;
        }
        Ok(())
    }

    /// Passes the rest of the field or `let` that starts at `start`, in the body of the record that
    /// starts at `record`. Tells whether that body goes on.
    #[cold]
    pub(super) fn skip_body_item(&mut self, record: Span, start: Token) -> Parsed<bool> {
        let margin = self.tokens.margin(record);
        let lacks_brace = self.tokens.lacks_closing_brace();
        let is_outside = |this: &Self, token: Token| {
            lacks_brace
                && matches!(token.kind, Kind::Keyword(keyword) if keyword.starts_statement())
                && (this.tokens.indentation(token.span)).is_some_and(|it| it <= margin)
        };
        if let Kind::Keyword(keyword) = start.kind
            && keyword.starts_statement()
        {
            let is_misplaced = self.token.span == start.span;
            if is_outside(self, start) && !is_misplaced && self.is_keyword(Keyword::In) {
                self.skip_statement(start.span)?;
                return Ok(false);
            }
            if is_misplaced && !is_outside(self, start) {
                self.skip_statement(start.span)?;
                return Ok(true);
            }
        }
        let mut open = std::mem::take(&mut self.value_braces);
        loop {
            match self.token.kind {
                Kind::End => return Ok(false),
                Kind::Punct(b';') => {
                    self.advance();
                    return Ok(true);
                }
                Kind::Punct(b'}') if open == 0 => return Ok(true),
                Kind::Punct(b'}') => open -= 1,
                Kind::Punct(b'{') => open += 1,
                _ if is_outside(self, self.token) => return Ok(false),
                Kind::Keyword(keyword)
                    if keyword.starts_body_item()
                        && self.token.span != start.span
                        && self.tokens.indentation(self.token.span).is_some() =>
                {
                    return Ok(true);
                }
                _ => {}
            }
            self.pass()?;
        }
    }

    fn is_at_body_item(&self) -> bool {
        match self.token.kind {
            Kind::Keyword(keyword) => keyword.starts_body_item(),
            kind => matches!(kind, Kind::Ident(_)),
        }
    }

    /// Notes a name that a statement with this keyword, or with a misspelt one, was to define.
    pub(super) fn lose_name(&mut self, keyword: Option<Keyword>, name: Kind, of_def: Coverage) {
        let (Kind::Ident(symbol) | Kind::String(symbol)) = name else {
            return;
        };
        let coverage = match keyword {
            Some(Keyword::Defm) | None => Coverage::Part,
            Some(Keyword::Def) => of_def,
            Some(keyword) if keyword.defines_name() => Coverage::Whole,
            Some(_) => return,
        };
        self.emit(Item::Lost(symbol, coverage));
    }

    fn pass_noting_names(&mut self) -> Parsed<()> {
        let passed = self.token.kind;
        self.pass()?;
        let name = self.token.kind;
        match (passed, name) {
            (Kind::Keyword(keyword), Kind::Ident(_) | Kind::String(_))
                if keyword.defines_name() =>
            {
                self.advance();
                let of_def = if self.is(b'#') {
                    Coverage::Part
                } else {
                    Coverage::Whole
                };
                self.lose_name(Some(keyword), name, of_def);
            }
            // The name of a `defset` follows its type.
            (Kind::Punct(b'>'), Kind::Ident(_)) => {
                self.lose_name(Some(Keyword::Defset), name, Coverage::Whole)
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves on. Of the lexer's faults in text that is passed over, only those that end the run count.
    fn pass(&mut self) -> Parsed<()> {
        match self.tokens.fault.take() {
            Some(fault) if !fault.is_followed_by(Sequel::Recover) => return Err(fault),
            // An include is a statement of its own, whatever precedes it.
            Some(fault) if self.tokens.has_failed_include => self.report(fault)?,
            _ => {}
        }
        self.advance();
        Ok(())
    }
}

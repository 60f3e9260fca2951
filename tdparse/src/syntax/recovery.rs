//! Goes on after a syntax error, from the next place that can be trusted.
//!
//! That is the end of the statement or field, by its `;` or its braces. Where the file lacks a `}`,
//! braces mislead, and the indentation of a keyword says which block it was meant for. Where it lacks
//! a `{`, the error is taken to be at that brace, so the text up to one more `}` is passed over.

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
    /// The latest top-level statement of this file that starts in the first column.
    pub(super) flush_left: Option<Span>,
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
            self.lose_all_names();
        }
        Ok(())
    }

    /// The same for a fault in the heading that begins at `start`. Its earlier parts have been
    /// passed on already, and may be nonsense: without its `<`, `A<b, c>` is the parents `Ab` and `c`.
    #[cold]
    pub(super) fn report_in_heading(&mut self, fault: Fault, start: Span) -> Parsed<()> {
        self.report_misreading(fault, start, self.previous)
    }

    /// Reports a fault that shows the text from `first` to `last` to have been misread.
    fn report_misreading(&mut self, fault: Fault, first: Span, last: Span) -> Parsed<()> {
        let is_in_file = self.tokens.is_in_file(first) && self.tokens.is_in_file(last);
        self.report(match is_in_file && first.start <= last.start {
            true => fault.after_misreading(first.to(last)),
            false => fault,
        })
    }

    /// Reports a `}` that closes nothing. A loop, `let` or `if` that lacks its `{` is valid syntax, so
    /// the indented statements before the `}` have been read outside their block.
    #[cold]
    pub(super) fn unmatched_brace(&mut self) -> Parsed<()> {
        let fault = self.unexpected("a statement");
        let start = self.recovery.flush_left.unwrap_or(self.token.span);
        self.report_misreading(fault, start, self.token.span)?;
        if self.tokens.lacks_opening_brace() {
            self.tokens.note_unmatched_brace();
            self.lose_all_names();
        }
        self.advance();
        self.peeked = Some(self.token.span);
        Ok(())
    }

    pub(super) fn lose_all_names(&mut self) {
        let anything = self.tokens.symbols.intern(b"");
        self.emit(Item::Lost(anything, Coverage::Part));
    }

    /// Passes the text up to and with the next `}` that closes nothing, if the file lacks a `{`. It
    /// gives up at a token that `is_too_far`. Tells whether it has passed such a brace.
    fn skip_unmatched_brace(&mut self, is_too_far: impl Fn(&Self) -> bool) -> Parsed<bool> {
        if !self.tokens.lacks_opening_brace() {
            return Ok(false);
        }
        let mut open = std::mem::take(&mut self.value_braces);
        while self.token.kind != Kind::End && (open > 0 || !is_too_far(self)) {
            if self.is(b'}') && open == 0 {
                self.tokens.note_unmatched_brace();
                self.advance();
                return Ok(true);
            }
            open = open + usize::from(self.is(b'{')) - usize::from(self.is(b'}'));
            self.pass_noting_names()?;
        }
        Ok(false)
    }

    /// Whether the token is a keyword that starts a statement, and that no record's body can hold.
    fn is_at_outer_statement(&self) -> bool {
        matches!(self.token.kind, Kind::Keyword(it) if it.starts_statement() && !it.starts_body_item())
    }

    /// Whether a statement may have ended before this token.
    fn is_after_statement(&self) -> bool {
        match self.token.kind {
            Kind::Keyword(keyword) => keyword.starts_statement() || keyword == Keyword::Else,
            kind => matches!(kind, Kind::Punct(b'}') | Kind::End),
        }
    }

    /// Parses the heading of a statement that holds others, with its last word, `end`. After a
    /// mistake there is none, but the statements that it holds are still parsed.
    pub(super) fn heading<T>(
        &mut self,
        end: Keyword,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let (start, nesting) = (self.previous, self.nesting);
        let fault = match parse(self) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        self.report_in_heading(fault, start)?;
        self.nesting = nesting;
        if self.value_braces == 0 {
            self.skip_unmatched_brace(|this| this.is_keyword(end) || this.is(b';'))?;
        }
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

    /// Passes the rest of the statement whose first token is `first`.
    #[cold]
    pub(super) fn skip_statement(&mut self, first: Token) -> Parsed<()> {
        let (start, margin) = (first.span, self.tokens.margin(first.span));
        let is_record = matches!(
            first.kind,
            Kind::Keyword(Keyword::Class | Keyword::Def | Keyword::Defm | Keyword::Defvar)
        );
        let is_too_far =
            |this: &Self| this.token.span != start && is_record && this.is_at_outer_statement();
        let was_lacking = self.tokens.lacks_opening_brace();
        self.skip_unmatched_brace(is_too_far)?;
        if was_lacking && self.is_after_statement() {
            self.peeked = Some(self.token.span);
            return Ok(());
        }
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
                self.skip_statement(start)?;
                return Ok(false);
            }
            if is_misplaced && !is_outside(self, start) {
                self.skip_statement(start)?;
                return Ok(true);
            }
        }
        if self.skip_unmatched_brace(Self::is_at_outer_statement)? && self.is_after_statement() {
            // That brace was the body's own, so the one that is missing is elsewhere.
            return Ok(false);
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

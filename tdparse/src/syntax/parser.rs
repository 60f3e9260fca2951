//! The parser's state, and the steps that all of its rules share.

use super::boundary::{Boundary, Start};
use super::recovery::Recovery;
use super::stream::TokenStream;
use super::token::{Keyword, Kind, Symbol, Token};
use super::tree::{Batch, Expr, ExprId, Exprs, Ident, Item};
use crate::diagnostic::{Fault, Locate};
use crate::files::Includer;
use crate::intern::{Seq, hash_of_slice};
use crate::limits;
use crate::span::Span;

/// With fewer the threads would often wake each other, and with more the evaluator would wait longer.
const BATCH_ITEMS: usize = 1024;

pub(super) type Parsed<T> = Result<T, Fault>;

pub(crate) struct Parser<'a> {
    pub(super) tokens: TokenStream<'a>,
    pub(super) token: Token,
    pub(super) previous: Span,
    pub(super) batch: Batch,
    /// The elements of the lists that are being parsed, innermost last.
    pub(super) pending: Vec<Expr>,
    pub(super) nesting: usize,
    /// How many `{` within values are open.
    pub(super) value_braces: usize,
    /// The latest token that decided where the statement before it ends.
    pub(super) peeked: Option<Span>,
    pub(super) recovery: Recovery,
    symbols_sent: usize,
    is_done: bool,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(start: Start, includer: Includer<'a>) -> Self {
        let recovery = Recovery::new(start.spare_braces);
        let mut tokens = TokenStream::new(start, includer);
        let (kind, span) = (Kind::Invalid, Span::default());
        let mut token = Token { kind, span };
        match limits::SOURCE_SIZE.check(tokens.size) {
            Ok(()) => tokens.next(&mut token),
            Err(fault) => tokens.fault = Some(fault),
        }
        // No statement comes before the first.
        tokens.crossing = None;
        Self {
            token,
            tokens,
            previous: Span::default(),
            batch: Batch::default(),
            pending: Vec::new(),
            nesting: 0,
            value_braces: 0,
            peeked: None,
            recovery,
            symbols_sent: 0,
            is_done: false,
        }
    }

    /// The next few statements, until the input ends or has a fault that ends the run.
    pub(crate) fn next_batch(&mut self) -> Option<Batch> {
        if self.is_done {
            return None;
        }
        while self.token.kind != Kind::End {
            if let Err(fault) = self.top_level_statement() {
                self.emit_fault(fault);
                break;
            }
            self.batch.boundary = self.boundary();
            if self.batch.boundary.is_some()
                || self.batch.items.len() >= BATCH_ITEMS
                || !self.tokens.news.warnings.is_empty()
            {
                return Some(self.take_batch());
            }
        }
        self.is_done = true;
        Some(self.take_batch())
    }

    /// The bytes of all the files that have been opened.
    pub(crate) fn size(&self) -> usize {
        self.tokens.size
    }

    pub(crate) fn into_includer(self) -> Includer<'a> {
        self.tokens.includer
    }

    /// The place after the statement that has just ended, if the next is in another file and nothing
    /// after that place has had any effect.
    fn boundary(&mut self) -> Option<Boundary> {
        let (mut boundary, next) = self.tokens.crossing.take()?;
        self.recovery.flush_left = None;
        boundary.spare_braces = self.recovery.spare_braces;
        let is_clean = self.peeked != Some(next)
            && !self.recovery.is_adrift
            && self.tokens.news.warnings.is_empty();
        (next == self.token.span && is_clean).then_some(boundary)
    }

    #[inline]
    pub(super) fn emit(&mut self, item: Item) {
        self.batch.items.push(item);
    }

    pub(super) fn emit_fault(&mut self, fault: Fault) {
        self.batch.faults.push_back(fault);
        self.emit(Item::Fault);
    }

    fn take_batch(&mut self) -> Batch {
        let next = Batch {
            items: Vec::with_capacity(BATCH_ITEMS + BATCH_ITEMS / 4),
            exprs: Vec::with_capacity(2 * self.batch.exprs.len()),
            ..Batch::default()
        };
        let mut batch = std::mem::replace(&mut self.batch, next);
        let symbols = &self.tokens.symbols;
        let texts = (self.symbols_sent..symbols.len()).map(|at| symbols.text(Symbol(at as u32)));
        let mut end = 0;
        batch.symbols.extend(texts.map(|text| {
            end += text.len();
            (Seq::new(end - text.len()..end), hash_of_slice(text))
        }));
        batch.symbol_text = symbols.latest_text(end).to_vec();
        self.symbols_sent = symbols.len();
        batch.news = std::mem::take(&mut self.tokens.news);
        batch
    }

    pub(super) fn add(&mut self, expr: Expr) -> ExprId {
        self.batch.exprs.push(expr);
        (self.batch.exprs.len() - 1) as ExprId
    }

    /// Stores, side by side, the expressions that `fill` leaves in [`Self::pending`].
    pub(super) fn list_of(&mut self, fill: impl FnOnce(&mut Self) -> Parsed<()>) -> Parsed<Exprs> {
        let base = self.pending.len();
        fill(self)?;
        let start = self.batch.exprs.len();
        self.batch.exprs.extend_from_slice(&self.pending[base..]);
        self.pending.truncate(base);
        Ok(Seq::new(start..self.batch.exprs.len()))
    }

    /// One element or more, with commas between them.
    #[inline(always)]
    pub(super) fn separated(&mut self, element: impl Fn(&mut Self) -> Parsed<Expr>) -> Parsed<()> {
        loop {
            let expr = element(self)?;
            self.pending.push(expr);
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }

    /// Goes one level deeper. The caller restores [`Self::nesting`].
    #[inline(always)]
    pub(super) fn deepen(&mut self) -> Parsed<()> {
        self.nesting += 1;
        limits::NESTING.check(self.nesting).at(self.previous)
    }

    /// Moves on, and gives the span of the token that it leaves.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Span {
        self.previous = self.token.span;
        self.tokens.next(&mut self.token);
        self.previous
    }

    #[inline]
    pub(super) fn is(&self, punct: u8) -> bool {
        matches!(self.token.kind, Kind::Punct(found) if found == punct)
    }

    #[inline]
    pub(super) fn eat(&mut self, punct: u8) -> bool {
        self.is(punct).then(|| self.advance()).is_some()
    }

    #[inline]
    pub(super) fn is_keyword(&self, keyword: Keyword) -> bool {
        matches!(self.token.kind, Kind::Keyword(found) if found == keyword)
    }

    pub(super) fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        self.is_keyword(keyword).then(|| self.advance()).is_some()
    }

    #[inline]
    pub(super) fn expect(&mut self, punct: u8, wanted: &str) -> Parsed<()> {
        if self.eat(punct) {
            Ok(())
        } else {
            Err(self.missing(wanted))
        }
    }

    pub(super) fn expect_keyword(&mut self, keyword: Keyword, wanted: &str) -> Parsed<()> {
        if self.eat_keyword(keyword) {
            Ok(())
        } else {
            Err(self.missing(wanted))
        }
    }

    pub(super) fn ident(&mut self, wanted: &str) -> Parsed<Ident> {
        match self.token.kind {
            Kind::Ident(symbol) => Ok(Ident {
                symbol,
                span: self.advance(),
            }),
            _ => Err(self.unexpected(wanted)),
        }
    }

    #[cold]
    pub(super) fn unexpected(&mut self, wanted: &str) -> Fault {
        self.tokens.fault.take().unwrap_or_else(|| {
            let found = self.tokens.symbols.describe(self.token.kind);
            Fault::new(format!("expected {wanted}, found {found}")).at(self.token.span)
        })
    }

    /// Like [`Self::unexpected`], for punctuation, which is often missing from the line before.
    #[cold]
    fn missing(&mut self, wanted: &str) -> Fault {
        let is_token = self.tokens.fault.is_none();
        let fault = self.unexpected(wanted);
        if is_token && !self.tokens.shares_line(self.previous, self.token.span) {
            return fault.related(self.previous, "it may be missing after this");
        }
        fault
    }
}

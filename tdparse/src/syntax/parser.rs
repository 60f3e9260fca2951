//! The parser's state, and the steps that all of its rules share.

use super::stream::TokenStream;
use super::token::{Keyword, Kind, Symbol, Token};
use super::tree::{Batch, Expr, ExprId, Exprs, Ident, Item};
use crate::diagnostic::{Fault, Locate};
use crate::files::Includer;
use crate::intern::Seq;
use crate::limits;
use crate::source::Source;
use crate::span::{SourceMap, Span};

/// Batches double in size: evaluation starts at once, and later the threads seldom wake each other.
const FIRST_BATCH_ITEMS: usize = 128;
const MOST_BATCH_ITEMS: usize = 2048;

pub(super) type Parsed<T> = Result<T, Fault>;

pub(super) struct Parser<'a> {
    pub(super) tokens: TokenStream<'a>,
    pub(super) token: Token,
    pub(super) previous: Span,
    pub(super) batch: Batch,
    /// The elements of the lists that are being parsed, innermost last.
    pub(super) pending: Vec<Expr>,
    pub(super) nesting: usize,
    batch_items: usize,
    symbols_sent: usize,
    send: &'a mut dyn FnMut(Batch) -> bool,
}

/// Parses `input`, handing over batches until the input ends, has a fault, or `send` refuses.
pub(crate) fn parse(
    input: Source,
    includer: Includer<'_>,
    macros: &[String],
    send: &mut dyn FnMut(Batch) -> bool,
) -> SourceMap {
    let size = limits::SOURCE_SIZE.check(input.bytes().len());
    let mut tokens = TokenStream::new(input, includer, macros);
    let mut parser = Parser {
        token: tokens.next(),
        tokens,
        previous: Span::default(),
        batch: Batch::default(),
        pending: Vec::new(),
        nesting: 0,
        batch_items: FIRST_BATCH_ITEMS,
        symbols_sent: 0,
        send,
    };
    parser.batch.fault = size.and_then(|()| parser.file()).err();
    parser.flush();
    parser.tokens.sources
}

impl Parser<'_> {
    pub(super) fn emit(&mut self, item: Item) -> Parsed<()> {
        self.batch.items.push(item);
        let is_due = self.batch.items.len() >= self.batch_items || !self.tokens.warnings.is_empty();
        if is_due && !self.flush() {
            return Err(Fault::new("evaluation has stopped"));
        }
        Ok(())
    }

    fn flush(&mut self) -> bool {
        self.batch_items = MOST_BATCH_ITEMS.min(2 * self.batch_items);
        let next = Batch {
            items: Vec::with_capacity(self.batch.items.len()),
            exprs: Vec::with_capacity(self.batch.exprs.len()),
            ..Batch::default()
        };
        let mut batch = std::mem::replace(&mut self.batch, next);
        let symbols = &self.tokens.symbols;
        for symbol in self.symbols_sent..symbols.len() {
            let start = batch.symbol_text.len();
            let text = symbols.text(Symbol(symbol as u32));
            batch.symbol_text.extend_from_slice(text);
            batch.symbols.push(Seq::new(start..start + text.len()));
        }
        self.symbols_sent = symbols.len();
        batch.warnings = std::mem::take(&mut self.tokens.warnings);
        (self.send)(batch)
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
        self.batch.exprs.extend(self.pending.drain(base..));
        Ok(Seq::new(start..self.batch.exprs.len()))
    }

    /// One element or more, with commas between them.
    pub(super) fn separated(&mut self, element: fn(&mut Self) -> Parsed<Expr>) -> Parsed<()> {
        loop {
            let expr = element(self)?;
            self.pending.push(expr);
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }

    /// Goes one level deeper. The caller restores [`Self::nesting`].
    pub(super) fn deepen(&mut self) -> Parsed<()> {
        self.nesting += 1;
        limits::NESTING.check(self.nesting).at(self.previous)
    }

    /// Moves on, and gives the span of the token that it leaves.
    pub(super) fn advance(&mut self) -> Span {
        self.previous = self.token.span;
        self.token = self.tokens.next();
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

    pub(super) fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let is_next = matches!(self.token.kind, Kind::Keyword(found) if found == keyword);
        is_next.then(|| self.advance()).is_some()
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
        let line = |span: Span| self.tokens.sources.location(span).line();
        if is_token && line(self.previous) != line(self.token.span) {
            return fault.related(self.previous, "it may be missing after this");
        }
        fault
    }
}

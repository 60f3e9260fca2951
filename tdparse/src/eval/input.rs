//! Takes items from the parser's batches.

use std::sync::mpsc::Receiver;

use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::store::{Name, Value};
use crate::syntax::{Batch, Expr, ExprId, Exprs, Item, Symbol};

pub(super) struct Input {
    batches: Receiver<Batch>,
    /// The batch of the latest item, which holds that item's expressions.
    pub(super) batch: Batch,
    next: usize,
    /// The string of each symbol.
    symbols: Vec<Value>,
}

impl Input {
    pub(super) fn new(batches: Receiver<Batch>) -> Self {
        Self {
            batches,
            batch: Batch::default(),
            next: 0,
            symbols: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn expr(&self, id: ExprId) -> Expr {
        self.batch.exprs[id as usize]
    }

    #[inline]
    pub(super) fn text(&self, symbol: Symbol) -> Value {
        self.symbols[symbol.0 as usize]
    }
}

pub(super) fn ids(exprs: Exprs) -> std::ops::Range<ExprId> {
    exprs.range().start as ExprId..exprs.range().end as ExprId
}

/// For an item or expression where the parser puts none.
#[cold]
pub(super) fn misplaced() -> Fault {
    Fault::new("this is not allowed here")
}

impl Evaluator {
    #[inline]
    pub(super) fn next_item(&mut self) -> Eval<Item> {
        loop {
            if let Some(&item) = self.input.batch.items.get(self.input.next) {
                self.input.next += 1;
                return Ok(item);
            }
            self.next_batch()?;
        }
    }

    fn next_batch(&mut self) -> Eval<()> {
        let input = &mut self.input;
        self.messages.append(&mut input.batch.warnings);
        if let Some(fault) = input.batch.fault.take() {
            return Err(fault);
        }
        input.batch = input.batches.recv().map_err(|_| misplaced())?;
        input.next = 0;
        let texts = input
            .batch
            .symbols
            .iter()
            .map(|seq| &input.batch.symbol_text[seq.range()]);
        input
            .symbols
            .extend(texts.map(|text| self.store.string(text)));
        Ok(())
    }

    #[inline]
    pub(super) fn name(&mut self, symbol: Symbol) -> Name {
        self.name_of(self.input.text(symbol), None)
    }

    pub(super) fn spelling(&self, symbol: Symbol) -> String {
        self.store.show_bare(self.input.text(symbol))
    }
}

//! Takes items from the parser's batches.

use super::Evaluator;
use crate::diagnostic::Fault;
use crate::store::{Name, Value};
use crate::syntax::{Batch, Expr, ExprId, Exprs, Item, Symbol};

#[derive(Default)]
pub(super) struct Input {
    pub(super) batch: Batch,
    next: usize,
    /// The string of each symbol.
    symbols: Vec<Value>,
}

impl Input {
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
    /// The end of the batch counts as an [`Item::End`].
    #[inline]
    pub(super) fn next_item(&mut self) -> Item {
        loop {
            let next = self.input.batch.items.get(self.input.next);
            self.input.next += 1;
            match next.unwrap_or(&Item::End) {
                &Item::Lost(name, coverage) => self.lose(self.input.text(name), coverage),
                item => return *item,
            }
        }
    }

    /// The fault of the [`Item::Fault`] that was just read.
    #[cold]
    pub(super) fn syntax_fault(&mut self) -> Fault {
        self.input
            .batch
            .faults
            .pop_front()
            .unwrap_or_else(misplaced)
    }

    pub(super) fn take_batch(&mut self, batch: Batch) {
        self.store.make_room_if_large();
        (self.store).intern_all(&batch.symbol_text, &batch.symbols, &mut self.input.symbols);
        batch.fetch();
        (self.input.batch, self.input.next) = (batch, 0);
    }

    #[inline]
    pub(super) fn name(&mut self, symbol: Symbol) -> Name {
        self.name_of(self.input.text(symbol), None)
    }

    pub(super) fn spelling(&self, symbol: Symbol) -> String {
        self.store.show_bare(self.input.text(symbol))
    }
}

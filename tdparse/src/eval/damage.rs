//! What mistakes have cost, so that nothing that follows from one is reported as another.

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::entry::Entry;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{Form, Health, TypeId, Value};
use crate::syntax::{Coverage, ExprKind, Header};

/// A suggestion compares a name with all others, which would be slow for thousands of errors.
const MOST_ERRORS_WITH_SUGGESTIONS: usize = 100;

#[derive(Clone, Default)]
pub(super) struct Damage {
    pub(super) error_count: usize,
    /// The same, with those that were not reported.
    pub(super) fault_count: usize,
    /// The statements and the causes that have had their error.
    pub(super) answered: FxHashSet<[Span; 2]>,
    /// Whether the item that is being evaluated has used something that a mistake left incomplete,
    /// so that its fault may be none of its own.
    pub(super) is_in_doubt: bool,
    /// How often defs have been left out.
    pub(super) loss_count: usize,
    /// The names that failed statements would have defined, and parts of such names.
    lost_names: FxHashSet<Value>,
    lost_parts: FxHashSet<Value>,
    /// Words that may start with such a name.
    joined_names: FxHashSet<Value>,
}

impl Evaluator {
    #[inline]
    pub(super) fn has_errors(&self) -> bool {
        self.damage.error_count > 0
    }

    /// Notes a name that will not be defined. Of an open one, only its longest text is known.
    #[cold]
    pub(super) fn lose(&mut self, name: Value, coverage: Coverage) {
        if name.is_text() && coverage == Coverage::Whole {
            self.damage.lost_names.insert(name.with_code(false));
            return;
        }
        if coverage == Coverage::Prefix {
            self.damage.joined_names.insert(name);
            return;
        }
        let mut longest = self.store.string(b"");
        let (mut pending, mut seen) = (vec![name], FxHashSet::default());
        while let Some(part) = pending.pop() {
            match self.store.form(part) {
                _ if !seen.insert(part) => {}
                Some(Form::AnonymousName(number)) => {
                    longest = self.store.anonymous_text(number);
                    break;
                }
                Some(Form::Binary(Op::StrConcat, left, right)) => pending.extend([left, right]),
                _ => longest = self.longer_text(longest, part),
            }
        }
        self.damage.lost_parts.insert(longest);
    }

    fn longer_text(&self, text: Value, other: Value) -> Value {
        let len = |value: Value| self.store.as_text(value).map_or(0, <[u8]>::len);
        if len(other) > len(text) { other } else { text }
    }

    #[cold]
    pub(super) fn lose_defs(&mut self, name: Value, coverage: Coverage) {
        self.damage.loss_count += 1;
        self.lose(name, coverage);
    }

    /// Notes a statement of which it is not known what it would have made.
    #[cold]
    pub(super) fn lose_statement(&mut self) -> Eval<()> {
        let Some(multiclass) = self.multiclass else {
            self.damage.loss_count += 1;
            return Ok(());
        };
        let variable = self.store.multiclasses[multiclass].name_variable;
        let name = self.store.variable(variable, TypeId::STRING);
        self.add_entry(Entry::Lost(name, Coverage::Part))
    }

    /// Passes a `def` or `defm` whose name has failed, and notes what is plain to see of that name.
    #[cold]
    pub(super) fn lose_unnamed(&mut self, header: Header) -> Eval<()> {
        let mut longest = self.store.string(b"");
        let mut pending = Vec::from_iter(header.name);
        while let Some(id) = pending.pop() {
            match self.input.expr(id).kind {
                ExprKind::Paste { left, right } => pending.extend(right.into_iter().chain([left])),
                ExprKind::Name(symbol) if self.is_local(symbol) => {}
                ExprKind::Name(symbol) | ExprKind::String(symbol) => {
                    longest = self.longer_text(longest, self.input.text(symbol));
                }
                _ => {}
            }
        }
        if self.multiclass.is_none() {
            self.lose(longest, Coverage::Part);
        }
        self.lose_statement()?;
        self.skip_to_end()
    }

    /// Whether a name would have been defined, but for a mistake.
    pub(super) fn is_lost(&self, name: Value) -> bool {
        let holds =
            |&part: &Value| memmem::find(self.store.text(name), self.store.text(part)).is_some();
        let starts = |&word: &Value| self.store.text(word).starts_with(self.store.text(name));
        self.has_errors()
            && (self.damage.lost_names.contains(&name.with_code(false))
                || self.damage.lost_parts.iter().any(holds)
                || self.damage.joined_names.iter().any(starts))
    }

    /// The fault that a name means nothing, which is quiet if the name was lost.
    #[cold]
    pub(super) fn absence(&self, name: Value, describe: impl FnOnce() -> Fault) -> Fault {
        if self.is_lost(name) {
            return Fault::quiet();
        }
        describe()
    }

    /// The names to suggest from, unless that is not worth its time.
    pub(super) fn candidates<'n>(
        &self,
        names: impl Iterator<Item = &'n str>,
    ) -> impl Iterator<Item = &'n str> {
        let is_wanted =
            self.needless_depth == 0 && self.damage.error_count < MOST_ERRORS_WITH_SUGGESTIONS;
        is_wanted.then_some(names).into_iter().flatten()
    }

    /// Notes the use of a name that a failed statement meant to define again.
    #[inline]
    pub(super) fn doubt_name(&mut self, name: Value) {
        self.damage.is_in_doubt |= self.has_errors() && self.damage.lost_names.contains(&name);
    }

    /// Notes the use of a value whose class may lack a field or a parent.
    #[inline]
    pub(super) fn doubt_type_of(&mut self, value: Value) {
        if self.has_errors() {
            self.damage.is_in_doubt |= self.is_incomplete(self.store.type_of(value));
        }
    }

    #[cold]
    fn is_incomplete(&self, mut ty: TypeId) -> bool {
        let store = &self.store;
        while let Some(element) = store.types.element(ty) {
            ty = element;
        }
        let mut classes = store.types.classes_of(ty).unwrap_or_default().iter();
        classes.any(|&class| store.classes[class].health == Health::Incomplete)
    }
}

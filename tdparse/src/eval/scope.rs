//! The names that are in scope.

use rustc_hash::FxHashMap;

use super::arguments::Template;
use crate::id::{IdVec, define_id};
use crate::span::Span;
use crate::store::{ClassId, MulticlassId, Name, OriginId, Parents, TypeId, Value};

define_id!(LocalId);

#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) meanings: IdVec<Name, Meanings>,
    /// Innermost last. Each name points at its innermost local, so a look-up does not search.
    locals: Vec<Local>,
    /// Where the locals of each open scope start.
    starts: Vec<usize>,
    /// The variables of template arguments that were named where a field hid them.
    pub(super) hidden_params: FxHashMap<Name, Hiding>,
}

#[derive(Clone, Copy)]
pub(super) struct Hiding {
    pub(super) usage: Span,
    /// The record that has the field.
    pub(super) origin: OriginId,
    pub(super) parents: Parents,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Meanings {
    pub(super) class: Option<ClassId>,
    pub(super) multiclass: Option<MulticlassId>,
    pub(super) alias: Option<(TypeId, Span)>,
    pub(super) global: Option<(Value, Span)>,
    pub(super) local: Option<LocalId>,
    /// Whether this template argument's variable has been read.
    pub(super) is_used: bool,
    /// The place of that argument among those of its owner.
    pub(super) position: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Local {
    pub(super) name: Name,
    pub(super) kind: LocalKind,
    pub(super) value: Value,
    pub(super) span: Span,
    shadowed: Option<LocalId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LocalKind {
    /// A template argument, or `NAME`, and the variable that stands for it.
    Param {
        variable: Name,
        of: Template,
    },
    Loop,
    Defvar {
        in_record: bool,
    },
    /// The variable of `!foreach` or its like.
    Bound,
    /// Any of those, whose definition has failed.
    Failed,
}

impl Scope {
    pub(super) fn open(&mut self) {
        self.starts.push(self.locals.len());
    }

    pub(super) fn close(&mut self) {
        let start = self.starts.pop().unwrap_or_default();
        for local in self.locals.drain(start..).rev() {
            self.meanings[local.name].local = local.shadowed;
        }
    }

    pub(super) fn close_to(&mut self, depth: usize) {
        while self.depth() > depth {
            self.close();
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn is_outermost(&self) -> bool {
        self.starts.is_empty()
    }

    pub(super) fn add(&mut self, name: Name, kind: LocalKind, value: Value, span: Span) {
        let shadowed = self.meanings[name]
            .local
            .replace(LocalId::at(self.locals.len()));
        self.locals.push(Local {
            name,
            kind,
            value,
            span,
            shadowed,
        });
    }

    fn local(&self, id: Option<LocalId>) -> Option<Local> {
        id.map(|id| self.locals[crate::id::Id::index(id)])
    }

    /// The `defvar` of this name in the innermost scope.
    pub(super) fn own_defvar(&self, name: Name) -> Option<Span> {
        let id = self.meanings[name].local?;
        let local = self.local(Some(id))?;
        let is_own = id >= LocalId::at(*self.starts.last()?);
        (is_own && matches!(local.kind, LocalKind::Defvar { .. })).then_some(local.span)
    }

    /// The variable of this name that an enclosing operator binds.
    pub(super) fn bound(&self, name: Name) -> Option<Span> {
        let local = self.local(self.meanings[name].local)?;
        (local.kind == LocalKind::Bound).then_some(local.span)
    }

    /// Within an operator that binds a variable, a class's argument outranks a `defvar` of its body.
    pub(super) fn innermost(&self, name: Name) -> Option<Local> {
        let local = self.local(self.meanings[name].local)?;
        let is_in_operator = self
            .locals
            .last()
            .is_some_and(|last| last.kind == LocalKind::Bound);
        if is_in_operator
            && matches!(local.kind, LocalKind::Defvar { .. })
            && let Some(outer) = self.local(local.shadowed)
            && matches!(
                outer.kind,
                LocalKind::Param {
                    of: Template::Class,
                    ..
                }
            )
        {
            return Some(outer);
        }
        Some(local)
    }
}

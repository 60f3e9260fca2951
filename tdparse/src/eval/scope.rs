//! What a name means where it is written.

use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::id::{IdVec, define_id};
use crate::operator::Op;
use crate::span::Span;
use crate::store::{ClassId, Deps, Form, MulticlassId, Name, TypeId, Value};
use crate::syntax::{ElementType, Ident, Symbol, TypeRef};

define_id!(LocalId);

#[derive(Default)]
pub(super) struct Scope {
    pub(super) meanings: IdVec<Name, Meanings>,
    /// Innermost last. Each name points at its innermost local, so a look-up does not search.
    locals: Vec<Local>,
    /// Where the locals of each open scope start.
    starts: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Meanings {
    pub(super) class: Option<ClassId>,
    pub(super) multiclass: Option<MulticlassId>,
    pub(super) alias: Option<(TypeId, Span)>,
    pub(super) global: Option<(Value, Span)>,
    local: Option<LocalId>,
    /// Whether this template argument's variable has been read.
    pub(super) is_used: bool,
}

#[derive(Clone, Copy)]
struct Local {
    name: Name,
    kind: LocalKind,
    value: Value,
    span: Span,
    shadowed: Option<LocalId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LocalKind {
    /// A template argument, or `NAME`, and the variable that stands for it.
    Param {
        variable: Name,
        of_class: bool,
    },
    Loop,
    Defvar {
        in_record: bool,
    },
    /// The variable of `!foreach` or its like.
    Bound,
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
    fn innermost(&self, name: Name) -> Option<Local> {
        let local = self.local(self.meanings[name].local)?;
        let is_in_operator = self
            .locals
            .last()
            .is_some_and(|last| last.kind == LocalKind::Bound);
        if is_in_operator
            && matches!(local.kind, LocalKind::Defvar { .. })
            && let Some(outer) = self.local(local.shadowed)
            && matches!(outer.kind, LocalKind::Param { of_class: true, .. })
        {
            return Some(outer);
        }
        Some(local)
    }
}

impl Evaluator {
    /// Interns a name, and keeps the tables by name in step.
    #[inline]
    pub(super) fn name_of(&mut self, text: Value, deps: Option<Deps>) -> Name {
        self.store.find_name(text).unwrap_or_else(|| {
            self.scope.meanings.push(Meanings::default());
            self.bindings.add_name();
            self.store.add_name(text, deps)
        })
    }

    #[inline]
    pub(super) fn variable(&mut self, name: Name, ty: TypeId) -> Value {
        self.store.expression(Form::Var(name), ty)
    }

    pub(super) fn meanings(&self, symbol: Symbol) -> Meanings {
        let name = self.store.find_name(self.input.text(symbol));
        name.map(|name| self.scope.meanings[name])
            .unwrap_or_default()
    }

    /// The value of an identifier. Where it is `verbatim`, one that is not local is its own text.
    #[inline]
    pub(super) fn look_up(&mut self, symbol: Symbol, verbatim: bool) -> Eval<Value> {
        let text = self.input.text(symbol);
        let name = self.store.find_name(text);
        if let Some(value) = name.and_then(|name| self.look_up_local(name)) {
            return Ok(value);
        }
        if verbatim {
            return Ok(text);
        }
        if let Some(def) = self.store.def_named(text) {
            return Ok(Value::def(def));
        }
        if let Some((value, _)) = name.and_then(|name| self.scope.meanings[name].global) {
            return Ok(value);
        }
        match &self.current {
            // A def can name itself, but its type is only known once it is finished.
            Some(draft) if draft.class.is_none() && draft.name == text => {
                let ty = self.store.types.of_parents(draft.parents);
                Ok(self.store.expression(Form::Unary(Op::Cast, text), ty))
            }
            _ => Err(self.undefined(symbol)),
        }
    }

    #[inline]
    fn look_up_local(&mut self, name: Name) -> Option<Value> {
        let local = self.scope.innermost(name);
        if let Some(local) = local
            && matches!(
                local.kind,
                LocalKind::Bound | LocalKind::Defvar { in_record: true }
            )
        {
            return Some(local.value);
        }
        if let Some(field) = self.current_field(name) {
            return Some(self.variable(name, field));
        }
        let local = local?;
        if let LocalKind::Param { variable, .. } = local.kind {
            self.scope.meanings[variable].is_used = true;
        }
        Some(local.value)
    }

    /// The type of a field of the record that is being read.
    #[inline]
    pub(super) fn current_field(&self, name: Name) -> Option<TypeId> {
        let layout = self.current.as_ref()?.body.layout;
        Some(self.store.layouts.field(layout, name)?.ty)
    }

    #[cold]
    fn undefined(&self, symbol: Symbol) -> Fault {
        let spelling = self.spelling(symbol);
        let fault = Fault::new(format!("`{spelling}` is not defined"));
        if self.meanings(symbol).class.is_some() {
            return fault.help(format!(
                "`{spelling}` is a class; `{spelling}<>` makes a def of it"
            ));
        }
        let store = &self.store;
        let variables = self.names_where(|name, meanings| {
            meanings.local.is_some()
                || meanings.global.is_some()
                || self.current_field(name).is_some()
        });
        fault.suggest(&spelling, variables.chain(store.def_names()))
    }

    pub(super) fn names_where(
        &self,
        is_wanted: impl Fn(Name, &Meanings) -> bool,
    ) -> impl Iterator<Item = &str> {
        let names = self.store.names();
        names
            .filter(move |&name| is_wanted(name, &self.scope.meanings[name]))
            .map(|name| self.store.name_str(name))
    }

    /// Where a def or global variable of this name was made.
    pub(super) fn global_site(&self, symbol: Symbol) -> Option<Span> {
        let def = self.store.def_named(self.input.text(symbol));
        def.map(|def| self.store.origins.span(self.store.defs[def].origin))
            .or(self.meanings(symbol).global.map(|(_, span)| span))
    }

    pub(super) fn class_named(&mut self, name: Ident) -> Eval<ClassId> {
        let Some(class) = self.meanings(name.symbol).class else {
            return Err(self.no_such_class(name));
        };
        self.store.classes[class].is_in_use = true;
        Ok(class)
    }

    #[cold]
    fn no_such_class(&self, name: Ident) -> Fault {
        let spelling = self.spelling(name.symbol);
        let fault = Fault::new(format!("there is no class `{spelling}`")).at(name.span);
        if self.meanings(name.symbol).multiclass.is_some() {
            fault.help(format!(
                "`{spelling}` is a multiclass, which `defm` instantiates"
            ))
        } else if let Some(site) = self.global_site(name.symbol) {
            fault.related(site, "this has the name, but is not a class")
        } else {
            fault.suggest(
                &spelling,
                self.names_where(|_, meanings| meanings.class.is_some()),
            )
        }
    }

    #[cold]
    fn no_such_type(&self, name: Ident) -> Fault {
        let spelling = self.spelling(name.symbol);
        let fault = Fault::new(format!("there is no class or type `{spelling}`")).at(name.span);
        if let Some(site) = self.global_site(name.symbol) {
            return fault.related(site, "this has the name, but is not a class");
        }
        let named = self.names_where(|_, it| it.class.is_some() || it.alias.is_some());
        let built_in = ["bit", "bits", "code", "dag", "int", "list", "string"];
        fault.suggest(&spelling, named.chain(built_in))
    }

    pub(super) fn type_named(&mut self, ty: TypeRef) -> Eval<TypeId> {
        let syntax = self.input.batch.types[ty as usize];
        let element = match syntax.element {
            ElementType::Bit => TypeId::BIT,
            ElementType::Int => TypeId::INT,
            ElementType::String => TypeId::STRING,
            ElementType::Dag => TypeId::DAG,
            ElementType::Bits(width) => self.store.types.bits(width),
            ElementType::Named(name) => match self.meanings(name.symbol).alias {
                Some((alias, _)) => alias,
                None if self.meanings(name.symbol).class.is_none() => {
                    return Err(self.no_such_type(name));
                }
                None => {
                    let class = self.class_named(name)?;
                    self.store.types.of_class(class)
                }
            },
        };
        Ok((0..syntax.lists).fold(element, |ty, _| self.store.types.list_of(ty)))
    }

    pub(super) fn type_span(&self, ty: TypeRef) -> Span {
        self.input.batch.types[ty as usize].span
    }
}

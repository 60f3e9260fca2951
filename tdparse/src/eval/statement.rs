//! Statements in order, and those that need no file of their own.

use super::expand::{Entry, Loop};
use super::scope::LocalKind;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{DefId, Global, Name, TypeId, Value};
use crate::syntax::{Domain, ExprId, Ident, Item, TypeRef};

pub(super) struct Defset {
    element: TypeId,
    span: Span,
    members: Vec<Value>,
}

impl Evaluator {
    /// Runs statements up to the item that ends them, and gives that item.
    pub(super) fn statements(&mut self) -> Eval<Item> {
        loop {
            match self.next_item()? {
                end @ (Item::End | Item::Else) => return Ok(end),
                Item::Class(name) => self.class(name),
                Item::Multiclass(name) => self.multiclass(name),
                Item::Def(header) => self.def(header),
                Item::Defm(header) => self.defm(header),
                Item::LetIn => self.let_in(),
                Item::Foreach {
                    variable,
                    over,
                    span,
                } => self.foreach(variable, over, span),
                Item::If { condition } => self.conditional(condition),
                Item::Defset { ty, name } => self.defset(ty, name),
                Item::Defvar { name, value } => self.defvar(name, value),
                Item::Deftype { name, ty } => self.deftype(name, ty),
                item => self
                    .check(item)
                    .and_then(|check| self.add_entry(Entry::Check(check))),
            }?;
        }
    }

    fn foreach(&mut self, ident: Ident, over: Domain, span: Span) -> Eval<()> {
        let list = match over {
            Domain::Ranges(pieces) => self.counted(pieces)?,
            Domain::Value(id) => self.list_to_loop_over(id)?,
        };
        let element = self.store.types.element(self.store.type_of(list));
        let name = self.name(ident.symbol);
        let variable = self.variable(name, element.unwrap_or(TypeId::INT));
        self.scope.open();
        self.scope.add(name, LocalKind::Loop, variable, ident.span);
        self.loop_body(Some(name), list, span).map(drop)
    }

    fn list_to_loop_over(&mut self, id: ExprId) -> Eval<Value> {
        let value = self.value(id, None)?;
        match self.store.type_of(value) {
            ty if self.store.types.element(ty).is_some() => Ok(value),
            TypeId::INT => {
                self.known_bound(value, id)?;
                let ty = self.store.types.list_of(TypeId::INT);
                Ok(self.store.list(&[value], ty))
            }
            _ => Err(self.mismatch("a list or a range", value, self.span(id))),
        }
    }

    fn conditional(&mut self, id: ExprId) -> Eval<()> {
        let (condition, span) = (self.value(id, None)?, self.span(id));
        let ty = self.store.types.list_of(TypeId::BIT);
        let [once, never] = [&[Value::bit(true)][..], &[]].map(|items| self.store.list(items, ty));
        for [then, otherwise] in [[once, never], [never, once]] {
            let list = self.ternary(Op::If, [condition, then, otherwise], ty)?;
            self.scope.open();
            if let Item::End = self.loop_body(None, list, span)? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the statements of a loop, closes its scope, and gives the item that ended it.
    fn loop_body(&mut self, variable: Option<Name>, list: Value, span: Span) -> Eval<Item> {
        self.loops.push(Vec::new());
        let end = self.statements()?;
        self.scope.close();
        let entries = self.loops.pop().unwrap_or_default();
        self.add_entry(Entry::Loop(Loop {
            variable,
            list,
            span,
            entries,
        }))?;
        Ok(end)
    }

    fn defset(&mut self, written: TypeRef, ident: Ident) -> Eval<()> {
        let ty = self.type_named(written)?;
        let Some(element) = self.store.types.element(ty) else {
            let message = format!(
                "expected a list type for a `defset`, found {}",
                self.quoted(ty)
            );
            return Err(Fault::new(message).at(self.type_span(written)));
        };
        self.check_not_defined(ident, self.global_site(ident.symbol))?;
        let name = self.name(ident.symbol);
        self.defsets.push(Defset {
            element,
            span: ident.span,
            members: Vec::new(),
        });
        self.statements()?;
        let members = self
            .defsets
            .pop()
            .map(|set| set.members)
            .unwrap_or_default();
        let list = self.store.list(&members, ty);
        self.add_global(name, list, ident.span);
        Ok(())
    }

    /// Of two with one name, as within a `defset` of that name, the first counts.
    fn add_global(&mut self, name: Name, value: Value, span: Span) {
        if let global @ None = &mut self.scope.meanings[name].global {
            *global = Some((value, span));
            self.store.globals.push(Global { name, value, span });
        }
    }

    pub(super) fn add_to_defsets(&mut self, def: DefId) -> Eval<()> {
        for index in 0..self.defsets.len() {
            let Defset { element, span, .. } = self.defsets[index];
            if !self.store.types.is_a(self.store.defs[def].ty, element) {
                let message = self.unsuitable("a member of the `defset`", element, Value::def(def));
                return Err(Fault::new(message).related(span, "the set is declared here"));
            }
            self.defsets[index].members.push(Value::def(def));
        }
        Ok(())
    }

    pub(super) fn defvar(&mut self, ident: Ident, id: ExprId) -> Eval<()> {
        let name = self.name(ident.symbol);
        let is_global = self.scope.is_outermost();
        let first = match is_global {
            true => self.global_site(ident.symbol),
            false => self
                .scope
                .own_defvar(name)
                .or_else(|| self.current_field_site(name)),
        };
        self.check_not_defined(ident, first)?;
        let value = self.value(id, None)?;
        if is_global {
            self.add_global(name, value, ident.span);
        } else {
            let in_record = self.current.is_some();
            self.scope
                .add(name, LocalKind::Defvar { in_record }, value, ident.span);
        }
        Ok(())
    }

    fn deftype(&mut self, ident: Ident, written: TypeRef) -> Eval<()> {
        let name = self.name(ident.symbol);
        let meanings = self.scope.meanings[name];
        let class = meanings
            .class
            .map(|class| self.store.origins.span(self.store.classes[class].origin));
        self.check_not_defined(ident, class.or(meanings.alias.map(|(_, span)| span)))?;
        let ty = self.type_named(written)?;
        if self.store.types.classes_of(ty).is_some() {
            return Err(Fault::new("`deftype` cannot give a class a second name")
                .at(self.type_span(written)));
        }
        self.scope.meanings[name].alias = Some((ty, ident.span));
        Ok(())
    }

    /// Fails if a name was `first` defined somewhere.
    pub(super) fn check_not_defined(&self, ident: Ident, first: Option<Span>) -> Eval<()> {
        first.map_or(Ok(()), |first| {
            Err(self.redefinition(
                format!("`{}`", self.spelling(ident.symbol)),
                ident.span,
                first,
            ))
        })
    }
}

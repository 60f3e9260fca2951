//! Statements in order, and those that need no file of their own.

use super::entry::{Entry, Loop, losses};
use super::scope::LocalKind;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::span::Span;
use crate::store::{DefId, Global, Name, Referent, Role, TypeId, Value};
use crate::syntax::{Coverage, Domain, ExprId, Ident, Item, TypeRef};

pub(super) struct Defset {
    element: TypeId,
    span: Span,
    members: Vec<Value>,
}

impl Evaluator {
    /// Runs statements up to the item that ends them, and gives that item. Each statement reports its
    /// own mistakes, so this fails only to end the run.
    pub(super) fn statements(&mut self) -> Eval<Item> {
        loop {
            match self.next_item() {
                end @ (Item::End | Item::Else) => return Ok(end),
                item => self.deeper(|this| this.statement(item))?,
            }
        }
    }

    fn statement(&mut self, item: Item) -> Eval<()> {
        match item {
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
            Item::Defvar { name, value } => self.attempt(|it| it.defvar(name, value)).map(drop),
            Item::Deftype { name, ty } => {
                if self.attempt(|this| this.deftype(name, ty))?.is_none() {
                    self.lose(self.input.text(name.symbol), Coverage::Whole);
                }
                Ok(())
            }
            Item::Fault => self
                .report_syntax_fault()
                .and_then(|()| self.lose_statement()),
            item => match self.attempt(|this| this.check(item))? {
                Some(check) => self.add_entry(Entry::Check(check)),
                None => Ok(()),
            },
        }
    }

    fn foreach(&mut self, ident: Ident, over: Domain, span: Span) -> Eval<()> {
        let list = self.attempt(|this| match over {
            Domain::Ranges(pieces) => this.counted(pieces),
            Domain::Value(id) => this.list_to_loop_over(id),
        })?;
        let name = self.name(ident.symbol);
        self.scope.open();
        match list {
            Some(list) => {
                let element = self.store.types.element(self.store.type_of(list));
                let variable = self.store.variable(name, element.unwrap_or(TypeId::INT));
                self.declare(name, LocalKind::Loop, variable, ident.span);
            }
            None => self.declare_failed(ident, self.scope.depth()),
        }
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
        let (condition, span) = (self.attempt(|it| it.value(id, None))?, self.span(id));
        let ty = self.store.types.list_of(TypeId::BIT);
        let [once, never] = [&[Value::bit(true)][..], &[]].map(|items| self.store.list(items, ty));
        for [then, otherwise] in [[once, never], [never, once]] {
            let list = condition.map(|it| self.ternary(Op::If, [it, then, otherwise], ty));
            let list = list.transpose()?;
            self.scope.open();
            if let Item::End = self.loop_body(None, list, span)? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the statements of a loop, closes its scope, and gives the item that ended it. Without a
    /// list, which has then failed, they are only checked.
    fn loop_body(&mut self, variable: Option<Name>, list: Option<Value>, span: Span) -> Eval<Item> {
        self.loops.push(Vec::new());
        let end = self.statements()?;
        self.scope.close();
        let entries = self.loops.pop().unwrap_or_default();
        match list {
            Some(list) => self.add_entry(Entry::Loop(Loop {
                variable,
                list,
                span,
                entries,
            }))?,
            None => (losses(&entries).into_iter())
                .try_for_each(|(name, coverage)| self.add_entry(Entry::Lost(name, coverage)))?,
        }
        Ok(end)
    }

    /// A set that lacks a member is lost, as what is made of it would be wrong.
    fn defset(&mut self, written: TypeRef, ident: Ident) -> Eval<()> {
        let (outer, losses_before) = (self.defsets.len(), self.damage.loss_count);
        let ty = self.attempt(|this| this.open_defset(written, ident))?;
        let name = self.name(ident.symbol);
        self.statements()?;
        match (ty, self.defsets.split_off(outer).pop()) {
            (Some(ty), Some(set)) if self.damage.loss_count == losses_before => {
                let list = self.store.list(&set.members, ty);
                self.add_global(name, list, ident.span);
            }
            _ => self.lose(self.store.name_text(name), Coverage::Whole),
        }
        Ok(())
    }

    /// Gives the type of the set.
    fn open_defset(&mut self, written: TypeRef, ident: Ident) -> Eval<TypeId> {
        let ty = self.type_named(written)?;
        let Some(element) = self.store.types.element(ty) else {
            let found = self.quoted(ty);
            let message = format!("expected a list type for a `defset`, found {found}");
            return Err(Fault::new(message).at(self.type_span(written)));
        };
        self.check_not_defined(ident, self.global_site(ident.symbol))?;
        self.defsets.push(Defset {
            element,
            span: ident.span,
            members: Vec::new(),
        });
        Ok(ty)
    }

    /// Of two with one name, as within a `defset` of that name, the first counts.
    fn add_global(&mut self, name: Name, value: Value, span: Span) {
        if let global @ None = &mut self.scope.meanings[name].global {
            *global = Some((value, span));
            self.store.globals.push(Global { name, value, span });
            let referent = Referent::Variable(name, value, span);
            self.store.mention(span, Role::Definition, referent);
        }
    }

    pub(super) fn add_to_defsets(&mut self, def: DefId) -> Eval<()> {
        for index in 0..self.defsets.len() {
            let Defset { element, span, .. } = self.defsets[index];
            if !self.store.types.is_a(self.store.defs[def].ty, element) {
                let message = self.unsuitable("a member of the `defset`", element, Value::def(def));
                let fault = Fault::new(message).caused_by(Some(span), span);
                return Err(fault.related(span, "the set is declared here"));
            }
            self.defsets[index].members.push(Value::def(def));
        }
        Ok(())
    }

    /// A failed one keeps its name, so that its uses are quiet.
    pub(super) fn defvar(&mut self, ident: Ident, id: ExprId) -> Eval<()> {
        let scopes = self.scope.depth();
        self.add_defvar(ident, id).inspect_err(|_| match scopes {
            0 => self.lose(self.input.text(ident.symbol), Coverage::Whole),
            _ => self.declare_failed(ident, scopes),
        })
    }

    fn add_defvar(&mut self, ident: Ident, id: ExprId) -> Eval<()> {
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
            self.declare(name, LocalKind::Defvar { in_record }, value, ident.span);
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
        (self.store).mention(ident.span, Role::Definition, Referent::Type(ty, ident.span));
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

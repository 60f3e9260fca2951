//! What a name means where it is written.

use super::expr::Want;
use super::scope::{Hiding, Local, LocalKind, Meanings};
use super::{Eval, Evaluator};
use crate::diagnostic::{Fault, Locate};
use crate::operator::Op;
use crate::span::Span;
use crate::store::{ClassId, Deps, Form, Health, Name, Referent, Role, TypeId, Value};
use crate::syntax::{ElementType, Ident, Symbol, TypeRef};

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

    #[inline(always)]
    pub(super) fn meanings(&self, symbol: Symbol) -> Meanings {
        let name = self.store.find_name(self.input.text(symbol));
        name.map(|name| self.scope.meanings[name])
            .unwrap_or_default()
    }

    /// Adds a name to the innermost scope.
    pub(super) fn declare(&mut self, name: Name, kind: LocalKind, value: Value, span: Span) {
        self.scope.add(name, kind, value, span);
        let referent = self.local_referent(name, kind, value, span);
        self.store.mention(span, Role::Definition, referent);
    }

    #[inline]
    fn local_referent(&self, name: Name, kind: LocalKind, value: Value, span: Span) -> Referent {
        match kind {
            LocalKind::Param { .. } => Referent::Parameter(name, self.store.type_of(value), span),
            _ => Referent::Variable(name, value, span),
        }
    }

    pub(super) fn is_local(&self, symbol: Symbol) -> bool {
        self.meanings(symbol).local.is_some()
    }

    /// The value of an identifier.
    #[inline(always)]
    pub(super) fn look_up(&mut self, ident: Ident, want: Want) -> Eval<Value> {
        let text = self.input.text(ident.symbol);
        // Most name a def, and have never been used for a field or a variable.
        if self.store.find_name(text).is_none() && !self.store.logs_mentions() && !self.has_errors()
        {
            match self.store.def_named(text) {
                _ if want.verbatim => return Ok(text),
                Some(def) => return Ok(Value::def(def)),
                None => {}
            }
        }
        self.look_up_anywhere(ident, want).at(ident.span)
    }

    #[inline(never)]
    fn look_up_anywhere(&mut self, ident: Ident, want: Want) -> Eval<Value> {
        let text = self.input.text(ident.symbol);
        let name = self.store.find_name(text);
        if let Some(name) = name
            && let Some(value) = self.look_up_local(name, ident.span)?
        {
            self.doubt_type_of(value);
            return Ok(value);
        }
        if want.verbatim {
            return Ok(text);
        }
        self.doubt_name(text);
        if let Some(def) = self.store.def_named(text) {
            (self.store).mention(ident.span, Role::Use, Referent::Def(def));
            return Ok(Value::def(def));
        }
        if let Some(name) = name
            && let Some((value, span)) = self.scope.meanings[name].global
        {
            let referent = Referent::Variable(name, value, span);
            self.store.mention(ident.span, Role::Use, referent);
            return Ok(value);
        }
        match &self.current {
            Some(draft) if draft.health == Health::Incomplete => Err(Fault::quiet()),
            // A def can name itself, but its type is only known once it is finished.
            Some(draft) if draft.class.is_none() && draft.name == text => {
                let ty = self.store.types.of_parents(draft.parents);
                Ok(self.store.expression(Form::Unary(Op::Cast, text), ty))
            }
            _ => Err(self.absence(text, || self.undefined(ident.symbol))),
        }
    }

    /// A field of the record hides every local but those that its own body declares.
    #[inline]
    fn look_up_local(&mut self, name: Name, usage: Span) -> Eval<Option<Value>> {
        let local = self.scope.innermost(name);
        let is_own = |local: Local| match local.kind {
            LocalKind::Bound | LocalKind::Failed => true,
            LocalKind::Defvar { in_record } => in_record,
            LocalKind::Param { .. } | LocalKind::Loop => false,
        };
        if !local.is_some_and(is_own)
            && let Some(ty) = self.current_field(name)
        {
            if let (Some(LocalKind::Param { variable, .. }), Some(draft)) =
                (local.map(|local| local.kind), &self.current)
            {
                let (origin, parents) = (draft.origin, draft.parents);
                let hiding = Hiding {
                    usage,
                    origin,
                    parents,
                };
                self.scope.hidden_params.entry(variable).or_insert(hiding);
            }
            self.mention_current_field(name, ty, usage, Role::Use);
            return Ok(Some(self.store.variable(name, ty)));
        }
        let Some(Local {
            kind, value, span, ..
        }) = local
        else {
            return Ok(None);
        };
        if self.store.logs_mentions() {
            let referent = self.local_referent(name, kind, value, span);
            self.store.mention(usage, Role::Use, referent);
        }
        match kind {
            LocalKind::Failed => return Err(Fault::quiet()),
            LocalKind::Param { variable, .. } => self.scope.meanings[variable].is_used = true,
            _ => {}
        }
        Ok(Some(value))
    }

    #[inline]
    pub(super) fn mention_current_field(&mut self, name: Name, ty: TypeId, span: Span, role: Role) {
        if let Some(draft) = &self.current {
            self.store
                .mention(span, role, draft.field_referent(name, ty));
        }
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
        fault.suggest(
            &spelling,
            variables.chain(self.candidates(store.def_names())),
        )
    }

    pub(super) fn names_where(
        &self,
        is_wanted: impl Fn(Name, &Meanings) -> bool,
    ) -> impl Iterator<Item = &str> {
        let names = (self.store.names())
            .filter(move |&name| is_wanted(name, &self.scope.meanings[name]))
            .map(|name| self.store.name_str(name));
        self.candidates(names)
    }

    /// Where a def or global variable of this name was made.
    pub(super) fn global_site(&self, symbol: Symbol) -> Option<Span> {
        let def = self.store.def_named(self.input.text(symbol));
        def.map(|def| self.store.origins.span(self.store.defs[def].origin))
            .or(self.meanings(symbol).global.map(|(_, span)| span))
    }

    #[inline(always)]
    pub(super) fn class_named(&mut self, name: Ident) -> Eval<ClassId> {
        let Some(class) = self.meanings(name.symbol).class else {
            return Err(self.absence(self.input.text(name.symbol), || self.no_such_class(name)));
        };
        self.store
            .mention(name.span, Role::Use, Referent::Class(class));
        self.damage.is_in_doubt |= self.store.classes[class].health == Health::Incomplete;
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
                Some((alias, span)) => {
                    (self.store).mention(name.span, Role::Use, Referent::Type(alias, span));
                    self.doubt_name(self.input.text(name.symbol));
                    alias
                }
                None if self.meanings(name.symbol).class.is_none() => {
                    let text = self.input.text(name.symbol);
                    return Err(self.absence(text, || self.no_such_type(name)));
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

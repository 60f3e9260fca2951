//! The names that the sources mention, for editors.

use super::{ClassId, DefId, MulticlassId, Name, OriginId, Parents, Store, TypeId, Value};
use crate::span::Span;

#[derive(Clone, Copy)]
pub(crate) struct Mention {
    pub(crate) span: Span,
    pub(crate) role: Role,
    pub(crate) referent: Referent,
}

/// What a [`Mention`](crate::Mention) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It defines the name.
    Definition,
    /// It refers to what the name stands for.
    Use,
    /// It gives a field a new value, with `let` or by declaring it again.
    Assignment,
}

/// What a name stands for. A span is that of its definition.
#[derive(Clone, Copy)]
pub(crate) enum Referent {
    Class(ClassId),
    Multiclass(MulticlassId),
    Def(DefId),
    /// Its declaration takes a search to find, so this keeps the record that has it.
    Field {
        name: Name,
        ty: TypeId,
        origin: OriginId,
        parents: Parents,
    },
    Parameter(Name, TypeId, Span),
    Variable(Name, Value, Span),
    Type(TypeId, Span),
}

impl Store {
    #[inline]
    pub(crate) fn logs_mentions(&self) -> bool {
        self.mention_log.is_some()
    }

    #[inline]
    pub(crate) fn mention(&mut self, span: Span, role: Role, referent: Referent) {
        if let Some(log) = &mut self.mention_log {
            log.push(Mention {
                span,
                role,
                referent,
            });
        }
    }

    /// The field that `record.name` stands for.
    pub(crate) fn field_referent(&self, record: Value, name: Name, ty: TypeId) -> Option<Referent> {
        let (origin, parents) = match record.as_def() {
            Some(def) => (self.defs[def].origin, self.defs[def].parents),
            None => {
                let mut classes = self.types.classes_of(self.type_of(record))?.iter();
                let has_it = |class: &&ClassId| self.class_has_field(**class, name);
                let class = *classes.find(has_it)?;
                (
                    self.classes[class].origin,
                    self.types.hierarchy.parents_of(class),
                )
            }
        };
        Some(Referent::Field {
            name,
            ty,
            origin,
            parents,
        })
    }

    pub(crate) fn definition(&self, mention: &Mention) -> Span {
        match mention.referent {
            Referent::Class(class) => self.origins.span(self.classes[class].origin),
            Referent::Multiclass(multiclass) => self.multiclasses[multiclass].span,
            Referent::Def(def) => self.origins.span(self.defs[def].origin),
            Referent::Field {
                name,
                origin,
                parents,
                ..
            } => (self.field_declaration(origin, parents, name)).unwrap_or(mention.span),
            Referent::Parameter(.., span) | Referent::Variable(.., span) => span,
            Referent::Type(_, span) => span,
        }
    }
}

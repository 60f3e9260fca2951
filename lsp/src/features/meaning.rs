//! What the name under the cursor stands for.

use std::path::PathBuf;

use tdparse::tolerant::TokenKind::{self, Punct};
use tdparse::tolerant::{Node, NodeKind};
use tdparse::{Field, Location, Mention, Record, Role, Target, Value};

use super::View;
use super::defm::outermost_defm;
use super::scope::Local;
use super::template::Template;
use crate::entity::{Entity, Name};

pub(super) struct Named<'a> {
    pub(super) token: usize,
    pub(super) meaning: Meaning<'a>,
    pub(super) definition: Location,
}

pub(super) enum Meaning<'a> {
    Template(Template<'a>),
    Def(Record<'a>),
    /// A `def`, `defm` or `foreach`, which may have made any number of defs.
    Statement(&'a Node),
    /// A field, with its type.
    Field(String),
    /// A template argument or a variable, with its type, and its value if it has only one.
    Variable(String, Option<Value<'a>>),
    /// Something for which only the text of its declaration is known.
    Written(String),
    File(PathBuf),
}

type Found<'a> = (Meaning<'a>, Location);

impl<'a> View<'a> {
    pub(super) fn named_at(&self, offset: usize) -> Option<Named<'a>> {
        let token = self.syntax.token_at(offset)?;
        self.named_by(token, self.mention(token))
    }

    /// `mention` is what evaluation knows of the token, if anything.
    pub(super) fn named_by(&self, token: usize, mention: Option<Mention<'a>>) -> Option<Named<'a>> {
        let node = self.syntax.nodes_around(token + 1).pop()?;
        let is_use = mention
            .as_ref()
            .is_some_and(|it| it.role != Role::Definition);
        let heads_statement = match node.kind {
            NodeKind::Def | NodeKind::Defm => {
                token == node.tokens.start || (node.name.contains(&token) && !is_use)
            }
            NodeKind::Foreach => token == node.tokens.start || node.name.contains(&token),
            _ => false,
        };
        let (meaning, definition) = if heads_statement {
            let name = node.name.clone();
            let head = if name.is_empty() {
                token..token + 1
            } else {
                name
            };
            (Meaning::Statement(node), self.location(head))
        } else {
            (mention.and_then(evaluated)).or_else(|| self.written(token, node))?
        };
        Some(Named {
            token,
            meaning,
            definition,
        })
    }

    pub(super) fn entity(&self, named: &Named<'a>) -> Entity {
        let written = self.syntax.text(named.token..named.token + 1);
        let (text, token) = match named.meaning {
            Meaning::Def(def) => (def.name().to_owned(), named.token),
            Meaning::Statement(node) => {
                let name = self.syntax.text(node.name.clone());
                let is_own =
                    |def: &Record<'_>| def.name() == name && outermost_defm(*def).is_none();
                let defines_name = node.kind == NodeKind::Foreach
                    || (node.kind == NodeKind::Def
                        && matches!(&self.defs_made_by(node)[..], [def] if is_own(def)));
                if !defines_name {
                    return Entity::DefsOf(self.location(node.tokens.clone()));
                }
                (name.into_owned(), node.name.start)
            }
            _ => (written.into_owned(), named.token),
        };
        Entity::Named(Name {
            text,
            definition: named.definition.clone(),
            cursor: self.location(token..token + 1),
        })
    }

    fn mention(&self, token: usize) -> Option<Mention<'a>> {
        let bytes = self.syntax.bytes(token..token + 1);
        let mention = self
            .records
            .mention_at(self.source.path(), bytes.start + 1)?;
        (mention.location.range().start < bytes.end).then_some(mention)
    }

    /// Infers the meaning of a token of `node` that was not evaluated.
    fn written(&self, token: usize, node: &'a Node) -> Option<Found<'a>> {
        let (syntax, name) = (self.syntax, self.syntax.word(token));
        let field_among = |fields: Vec<Field<'a>>| {
            let field = fields.into_iter().find(|field| field.name() == name)?;
            Some((Meaning::Field(field.ty().to_string()), field.declaration()))
        };
        let local = || {
            let mut locals = self.locals_before(token).into_iter();
            let own = Local::declared_by(node).filter(|local| local.name == token);
            let local = own.or_else(|| locals.find(|local| syntax.word(local.name) == name))?;
            let meaning = match local.kind {
                NodeKind::Field => Meaning::Field(syntax.text(local.ty).into()),
                _ => Meaning::Written(syntax.text(local.declaration).into()),
            };
            Some((meaning, self.location(local.name..local.name + 1)))
        };
        let template = || {
            let template = self.template_named(token)?;
            Some((Meaning::Template(template), template.location()))
        };
        match (syntax.kind_before(token), syntax.kind(token)) {
            (Punct(b'('), TokenKind::String) => self.def_cast_from(token),
            (Punct(b'.'), TokenKind::Word) => field_among(self.shape_before(token - 1).fields()),
            (_, TokenKind::Word) if node.kind == NodeKind::Let && node.name.contains(&token) => {
                field_among(self.assignable_before(token)).or_else(local)
            }
            (Punct(b'<' | b','), TokenKind::Word) if syntax.argument_name(token).is_some() => {
                let (template, index) = self.argument_in(*self.brackets_before(token).first()?)?;
                let parameter = *template.parameters().get(index)?;
                let meaning = Meaning::Variable(parameter.ty().to_string(), None);
                Some((meaning, parameter.location()))
            }
            (_, TokenKind::Word) => {
                let is_template = node.parents.contains(&token)
                    || node.ty.contains(&token)
                    || syntax.kind(token + 1) == Punct(b'<')
                    || matches!(node.kind, NodeKind::Class | NodeKind::Multiclass)
                        && node.name.contains(&token);
                (is_template.then(template).flatten())
                    .or_else(local)
                    .or_else(|| field_among(self.inherited_before(token)))
                    .or_else(|| self.global(&name))
                    .or_else(template)
                    .or_else(|| self.left_out(&name))
            }
            _ => None,
        }
    }

    /// The def in `!cast<Class>("name")`, where the string is at `token`.
    fn def_cast_from(&self, token: usize) -> Option<Found<'a>> {
        let is_cast = self.syntax.kind_before(token - 1) == Punct(b'>')
            && self.syntax.kind(token + 1) == Punct(b')');
        let name = self.syntax.word(token);
        let def = self
            .records
            .def(name.trim_matches('"'))
            .filter(|_| is_cast)?;
        Some((Meaning::Def(def), def.location()))
    }

    fn global(&self, name: &str) -> Option<Found<'a>> {
        if let Some(def) = self.records.def(name) {
            return Some((Meaning::Def(def), def.location()));
        }
        let mut variables = self.records.variables().into_iter();
        let (_, value, location) = variables.find(|&(variable, ..)| variable == name)?;
        Some((Meaning::Variable("defvar".into(), Some(value)), location))
    }

    /// A record in this document that was not created because of an error.
    fn left_out(&self, name: &str) -> Option<Found<'a>> {
        use NodeKind::{Class, Def, Multiclass};
        let node = self.syntax.file.descendants().find(|node| {
            matches!(node.kind, Class | Def | Multiclass)
                && self.syntax.text(node.name.clone()) == name
        })?;
        let head = self.syntax.text(node.tokens.start..node.name.end);
        let location = self.location(node.name.clone());
        Some((Meaning::Written(head.into()), location))
    }
}

fn evaluated(mention: Mention<'_>) -> Option<Found<'_>> {
    let meaning = match mention.target {
        Target::Class(class) => Meaning::Template(Template::Class(class)),
        Target::Multiclass(multiclass) => Meaning::Template(Template::Multiclass(multiclass)),
        Target::Def(def) => Meaning::Def(def),
        Target::Field { ty, .. } => Meaning::Field(ty.to_string()),
        Target::Parameter { ty, .. } => Meaning::Variable(ty.to_string(), None),
        Target::Variable { ty, value, .. } => Meaning::Variable(ty.to_string(), Some(value)),
        Target::Type(ty) => Meaning::Written(format!("deftype {} = {ty}", mention.location.text())),
        Target::File(path) => Meaning::File(path.to_owned()),
        _ => return None,
    };
    Some((meaning, mention.definition))
}

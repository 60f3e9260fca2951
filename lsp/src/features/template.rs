//! A *template* is a class or a multiclass: something that takes template arguments.

use std::ops::Range;

use itertools::Itertools;
use tdparse::tolerant::{Bracket, Keyword, NodeKind, TokenKind};
use tdparse::{Location, Multiclass, Parameter, Record};

use super::View;
use crate::spelling;

/// The longest default value that a signature shows, in characters.
const DEFAULT_LENGTH: usize = 60;

#[derive(Clone, Copy)]
pub(super) enum Template<'a> {
    Class(Record<'a>),
    Multiclass(Multiclass<'a>),
}

impl<'a> Template<'a> {
    pub(super) fn location(self) -> Location {
        match self {
            Self::Class(class) => class.location(),
            Self::Multiclass(multiclass) => multiclass.location(),
        }
    }

    pub(super) fn name(self) -> &'a str {
        match self {
            Self::Class(class) => class.name(),
            Self::Multiclass(multiclass) => multiclass.name(),
        }
    }

    pub(super) fn parameters(self) -> Vec<Parameter<'a>> {
        match self {
            Self::Class(class) => class.parameters().collect(),
            Self::Multiclass(multiclass) => multiclass.parameters().collect(),
        }
    }

    pub(super) fn parent_names(self) -> Vec<&'a str> {
        match self {
            Self::Class(class) => class.parents().map(Record::name).collect(),
            Self::Multiclass(multiclass) => multiclass.parents().map(Multiclass::name).collect(),
        }
    }

    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::Class(_) => "class",
            Self::Multiclass(_) => "multiclass",
        }
    }

    /// Each parameter as `type name = default`.
    pub(super) fn declarations(self) -> Vec<String> {
        // A default prints another parameter as `Owner:name`, and the prefix is removed below.
        let owner = match self {
            Self::Class(class) => format!("{class}:"),
            Self::Multiclass(multiclass) => format!("{multiclass}::"),
        };
        let declarations = self.parameters().into_iter().map(|parameter| {
            let default = parameter.default().map(|value| {
                let text = spelling::on_one_line(value, DEFAULT_LENGTH);
                format!(" = {}", text.replace(&owner, ""))
            });
            let (ty, name) = (parameter.ty(), parameter.name());
            format!("{ty} {name}{}", default.unwrap_or_default())
        });
        declarations.collect()
    }

    /// `class Name<type name, ...>`, and the bytes of each parameter in that.
    pub(super) fn signature(self) -> (String, Vec<Range<usize>>) {
        let mut text = format!("{} {}", self.keyword(), self.name());
        let mut parameters = Vec::new();
        for declaration in self.declarations() {
            text += if parameters.is_empty() { "<" } else { ", " };
            parameters.push(text.len()..text.len() + declaration.len());
            text += &declaration;
        }
        text += if parameters.is_empty() { "" } else { ">" };
        (text, parameters)
    }
}

impl<'a> View<'a> {
    /// What the word at `token` names, if it is used as a class or a multiclass.
    pub(super) fn template_named(&self, token: usize) -> Option<Template<'a>> {
        let name = self.syntax.word(token);
        let class = || self.records.class(&name).map(Template::Class);
        let multiclass = || self.records.multiclass(&name).map(Template::Multiclass);
        let node = self.syntax.nodes_around(token + 1).pop()?;
        let takes_multiclass = matches!(node.kind, NodeKind::Defm | NodeKind::Multiclass)
            && (node.parents.contains(&token) || node.name.contains(&token));
        takes_multiclass.then(multiclass).flatten().or_else(class)
    }

    /// The template whose arguments the token `opening` starts.
    pub(super) fn template_before(&self, opening: usize) -> Option<Template<'a>> {
        let name = opening.checked_sub(1)?;
        let is_call = self.syntax.kind(opening) == TokenKind::Punct(b'<')
            && self.syntax.kind(name) == TokenKind::Word
            && !matches!(
                self.syntax.kind_before(name),
                TokenKind::Keyword(Keyword::Class | Keyword::Multiclass | Keyword::Let)
            );
        is_call.then(|| self.template_named(name))?
    }

    /// The template that a bracket passes arguments to, and the current argument's parameter.
    pub(super) fn argument_in(&self, bracket: Bracket) -> Option<(Template<'a>, usize)> {
        let template = self.template_before(bracket.opening)?;
        let named = self.syntax.argument_name(bracket.argument_start);
        let index = named.map_or(bracket.argument, |name| {
            let parameters = template.parameters();
            let found = parameters.iter().find_position(|it| it.name() == name);
            found.map_or(parameters.len(), |(index, _)| index)
        });
        Some((template, index))
    }
}

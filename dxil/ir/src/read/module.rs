//! The outline of a module: its top-level entities.

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Lexed};
use super::tokens::{EQUALS, Tokens};
use super::{Body, Metadata, Name, Names, SyntaxError, Type};

pub(crate) struct Module<'a> {
    pub(crate) names: &'a Names<'a>,
    pub(crate) tokens: Tokens<'a>,
    /// The text between the quotes of `target triple`, and that string.
    pub(crate) triple: Option<(&'a str, Tokens<'a>)>,
    pub(super) data_layout: Option<&'a str>,
    pub(crate) types: Entities<'a>,
    /// Variables, constants and aliases.
    pub(crate) globals: Entities<'a>,
    pub(crate) declarations: Entities<'a>,
    pub(crate) definitions: Vec<Definition<'a>>,
    pub(crate) attribute_groups: Entities<'a>,
    /// Both the numbered nodes and the named lists.
    pub(crate) metadata: Entities<'a>,
}

/// The entities of one kind, in the order of the text.
#[derive(Default)]
pub(crate) struct Entities<'a> {
    list: Vec<Entity<'a>>,
    positions: FxHashMap<Name, usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entity<'a> {
    pub(crate) name: Name,
    pub(crate) tokens: Tokens<'a>,
}

pub(crate) struct Definition<'a> {
    pub(crate) name: Name,
    /// The whole function.
    pub(crate) tokens: Tokens<'a>,
    /// All before its body.
    pub(crate) header: Tokens<'a>,
    pub(crate) body: Body<'a>,
}

impl<'a> Entities<'a> {
    fn push(&mut self, name: Name, tokens: Tokens<'a>) {
        self.positions.insert(name, self.list.len());
        self.list.push(Entity { name, tokens });
    }

    pub(crate) fn get(&self, name: Name) -> Option<Entity<'a>> {
        Some(self.list[*self.positions.get(&name)?])
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Entity<'a>> {
        self.list.iter().copied()
    }
}

impl<'a> Entity<'a> {
    /// What follows `=`.
    pub(super) fn value(self) -> Tokens<'a> {
        let mut tokens = self.tokens;
        tokens.eat_while(|rest| rest.kind() != Some(EQUALS));
        tokens.rest()
    }

    /// The type that a name stands for, or that a global holds.
    pub(crate) fn ty(self) -> Option<Type> {
        let mut steps = self.value().steps();
        let keyword = steps.find(|next| next.is_word(&["type", "global", "constant"]))?;
        Type::read(&mut keyword.rest())
    }

    /// Whether nothing outside the module can name this global.
    pub(crate) fn is_hidden(self) -> bool {
        is_hidden(self.value())
    }
}

impl Definition<'_> {
    /// Whether nothing outside the module can call it.
    pub(crate) fn is_hidden(&self) -> bool {
        is_hidden(self.header)
    }
}

fn is_hidden(header: Tokens<'_>) -> bool {
    (header.steps()).any(|next| next.is_word(&["hidden", "internal", "private"]))
}

impl<'a> Module<'a> {
    pub(crate) fn read(lexed: &'a Lexed<'a>) -> Result<Self, SyntaxError> {
        let mut tokens = Tokens::new(lexed);
        let mut module = Self {
            names: &lexed.names,
            tokens,
            triple: None,
            data_layout: None,
            types: Entities::default(),
            globals: Entities::default(),
            declarations: Entities::default(),
            definitions: Vec::new(),
            attribute_groups: Entities::default(),
            metadata: Entities::default(),
        };
        while !tokens.is_empty() {
            if !starts_entity(tokens) {
                return Err(tokens.error("expected a definition, a declaration or metadata"));
            }
            let start = tokens;
            if tokens.bump().is_word(&["define"]) {
                module.definitions.push(definition(start, &mut tokens)?);
            } else {
                tokens.eat_while(|rest| !starts_entity(rest));
                module.entity(start.until(tokens))?;
            }
        }
        Ok(module)
    }

    fn entity(&mut self, entity: Tokens<'a>) -> Result<(), SyntaxError> {
        let mut rest = entity.rest();
        if let Some(name) = entity.name(Kind::Local) {
            self.types.push(name, entity);
        } else if let Some(name) = entity.name(Kind::Global) {
            self.globals.push(name, entity);
        } else if let Some(name) = entity.name(Kind::Metadata) {
            self.metadata.push(name, entity);
        } else if entity.is_word(&["declare"]) {
            self.declarations.push(function_name(&mut rest)?, entity);
        } else if let Some(name) = rest.name(Kind::AttributeGroup) {
            self.attribute_groups.push(name, entity);
        } else if entity.is_word(&["target"]) {
            let is_triple = rest.bump().is_word(&["triple"]);
            let text = rest.eat(EQUALS).and_then(|_| rest.string());
            let text = text.ok_or_else(|| rest.error("expected `=` and a string"))?;
            match is_triple {
                true => self.triple = Some((text, rest.bump())),
                false => self.data_layout = Some(text),
            }
        }
        Ok(())
    }

    /// The value of the attribute `"key"="value"`, on `function` itself or in one of its groups.
    pub(crate) fn attribute(&self, function: &Definition<'a>, key: &str) -> Option<&'a str> {
        let groups = function.header.mentions(Kind::AttributeGroup);
        let groups = groups.filter_map(|group| self.attribute_groups.get(group));
        let lists = groups.map(|group| group.tokens).chain([function.header]);
        let found = (lists.flat_map(Tokens::all)).find(|next| next.string() == Some(key));
        let mut rest = found?.rest();
        rest.eat(EQUALS).and_then(|_| rest.string())
    }

    /// The list `!name = !{...}`.
    pub(crate) fn named_metadata(&self, name: &str) -> Metadata<'_, 'a> {
        let entity = self
            .names
            .find(name)
            .and_then(|name| self.metadata.get(name));
        Metadata::new(self, entity.map(Entity::value))
    }
}

fn starts_entity(tokens: Tokens<'_>) -> bool {
    match (tokens.kind(), tokens.word()) {
        (_, b"target") => tokens.rest().is_word(&["triple", "datalayout"]),
        (_, b"define" | b"declare" | b"attributes" | b"source_filename" | b"module") => true,
        (Some(Kind::Local | Kind::Global | Kind::Metadata | Kind::OtherName), _) => {
            tokens.rest().kind() == Some(EQUALS)
        }
        (_, word) => word.starts_with(b"uselistorder"),
    }
}

fn function_name(tokens: &mut Tokens<'_>) -> Result<Name, SyntaxError> {
    tokens.eat_while(|rest| rest.kind() != Some(Kind::Global) && !starts_entity(rest));
    let name = tokens
        .eat(Kind::Global)
        .and_then(|it| it.name(Kind::Global));
    name.ok_or_else(|| tokens.error("expected the function's name"))
}

/// Reads the function whose `define` is at `start`, and has been read from `tokens`.
fn definition<'a>(
    start: Tokens<'a>,
    tokens: &mut Tokens<'a>,
) -> Result<Definition<'a>, SyntaxError> {
    let name = function_name(tokens)?;
    let parameters = tokens.eat_group(b'(');
    let parameters = parameters.ok_or_else(|| tokens.error("expected the parameters"))?;
    loop {
        let header = start.until(*tokens);
        if let Some(instructions) = tokens.eat_group(b'{') {
            return Ok(Definition {
                name,
                tokens: start.until(*tokens),
                header,
                body: Body::read(parameters, instructions)?,
            });
        } else if tokens.is_empty() || starts_entity(*tokens) {
            return Err(tokens.error("expected the function's body"));
        } else if tokens.eat_word(&["prefix", "prologue"]) {
            // Its type and its value may be in braces too.
            Type::read(tokens);
        }
        tokens.bump();
    }
}

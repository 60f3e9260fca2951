//! The outline of a module: its top-level entities.

use std::collections::HashMap;

use super::lexer::{Kind, lex};
use super::tokens::Tokens;
use super::types::read_type;
use super::{Body, Name, Span, SyntaxError, Type};

const EQUALS: Kind = Kind::Punctuation(b'=');

#[derive(Debug, Default)]
pub(crate) struct Module {
    /// The text between the quotes of `target triple`, and where it is.
    pub(crate) triple: Option<(String, Span)>,
    pub(crate) types: HashMap<Name, (Type, Span)>,
    pub(crate) declarations: Vec<Declaration>,
    pub(crate) definitions: Vec<Definition>,
    /// How often each global is named, anywhere.
    pub(crate) mentions: HashMap<Name, usize>,
    /// A number above that of every attribute group that is defined or named.
    pub(crate) next_attribute_group: u64,
    /// Where the last `attributes` entity ends.
    pub(crate) attributes_end: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Declaration {
    pub(crate) name: Name,
    pub(crate) span: Span,
    /// The whitespace and comments before it.
    pub(crate) gap: Span,
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub(crate) name: Name,
    pub(crate) span: Span,
    /// The whitespace and comments before it.
    pub(crate) gap: Span,
    pub(crate) body: Body,
}

impl Module {
    pub(crate) fn read(text: &[u8]) -> Result<Self, SyntaxError> {
        if text.starts_with(b"BC\xC0\xDE") {
            let message = "this is bitcode, not textual IR: convert it with llvm-dis";
            return Err(SyntaxError {
                message,
                span: 0..2,
            });
        }
        let tokens = lex(text)?;
        let mut tokens = Tokens::new(text, &tokens);
        let mut module = Self::default();
        for name in tokens.all(&[Kind::Global]).filter_map(Tokens::name) {
            *module.mentions.entry(name).or_default() += 1;
        }
        let groups = tokens.all(&[Kind::AttributeGroup]);
        let groups = groups.filter_map(|group| group.spelling()[1..].parse::<u32>().ok());
        module.next_attribute_group = groups.max().map_or(0, |last| u64::from(last) + 1);

        while tokens.kind().is_some() {
            if !starts_entity(tokens) {
                return Err(tokens.error("expected a definition, a declaration or metadata"));
            }
            let start = tokens;
            if tokens.bump().word() == Some("define") {
                module.definitions.push(definition(start, &mut tokens)?);
            } else {
                tokens.eat_while(|rest| !starts_entity(rest));
                module.entity(start.until(tokens))?;
            }
        }
        Ok(module)
    }

    fn entity(&mut self, entity: Tokens<'_>) -> Result<(), SyntaxError> {
        let mut rest = entity.rest();
        match entity.word() {
            Some("declare") => self.declarations.push(Declaration {
                name: function_name(&mut rest)?,
                span: entity.span(),
                gap: entity.gap(),
            }),
            Some("attributes") => self.attributes_end = Some(entity.span().end),
            Some("target") if rest.eat_word(&["triple"]) => {
                let triple = rest.eat(EQUALS).and_then(|_| rest.eat(Kind::String));
                let triple = triple.ok_or_else(|| rest.error("expected `= \"TRIPLE\"`"))?;
                let text = triple.spelling().trim_matches('"').to_owned();
                self.triple = Some((text, triple.span()));
            }
            _ if rest.eat(EQUALS).is_some() && rest.eat_word(&["type"]) => {
                let body = read_type(&mut rest).unwrap_or_else(|| Type::Spelt(rest.spelling()));
                let named = entity.name().map(|name| (name, (body, entity.span())));
                self.types.extend(named);
            }
            _ => {}
        }
        Ok(())
    }
}

fn starts_entity(tokens: Tokens<'_>) -> bool {
    match (tokens.kind(), tokens.word()) {
        (_, Some("target")) => matches!(tokens.rest().word(), Some("triple" | "datalayout")),
        (_, Some(word)) => {
            matches!(
                word,
                "define" | "declare" | "attributes" | "source_filename" | "module"
            ) || word.starts_with("uselistorder")
        }
        (Some(Kind::Local | Kind::Global | Kind::Metadata | Kind::OtherName), _) => {
            tokens.rest().kind() == Some(EQUALS)
        }
        _ => false,
    }
}

fn function_name(tokens: &mut Tokens<'_>) -> Result<Name, SyntaxError> {
    tokens.eat_while(|rest| rest.kind() != Some(Kind::Global) && !starts_entity(rest));
    let name = tokens.eat(Kind::Global).and_then(Tokens::name);
    name.ok_or_else(|| tokens.error("expected the function's name"))
}

/// Reads the function whose `define` is at `start`, and has been read from `tokens`.
fn definition<'a>(start: Tokens<'a>, tokens: &mut Tokens<'a>) -> Result<Definition, SyntaxError> {
    let name = function_name(tokens)?;
    let instructions = loop {
        if let Some(instructions) = tokens.eat_group(b'{') {
            break instructions;
        } else if tokens.kind().is_none() || starts_entity(*tokens) {
            return Err(tokens.error("expected the function's body"));
        } else if tokens.eat_word(&["prefix", "prologue"]) {
            // Its type and its value may be in braces too.
            read_type(tokens);
        }
        tokens.bump();
    };
    let function = start.until(*tokens);
    Ok(Definition {
        name,
        span: function.span(),
        gap: function.gap(),
        body: Body::read(function, instructions)?,
    })
}

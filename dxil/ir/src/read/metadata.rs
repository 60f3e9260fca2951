//! Metadata, read as it is walked.

use super::lexer::Kind;
use super::tokens::Tokens;
use super::{Module, Name, Typed};

/// A node, a string or a value. What is absent or of another shape reads as `null` does.
#[derive(Clone, Copy)]
pub(crate) struct Metadata<'m, 'a> {
    module: &'m Module<'a>,
    tokens: Option<Tokens<'a>>,
}

impl<'m, 'a> Metadata<'m, 'a> {
    pub(super) fn new(module: &'m Module<'a>, tokens: Option<Tokens<'a>>) -> Self {
        Self { module, tokens }
    }

    /// What is inside the braces of a node, whether it is written here or named by its number.
    fn inside(self) -> Option<Tokens<'a>> {
        let mut tokens = self.tokens?;
        if let Some(name) = tokens.name(Kind::Metadata).filter(|n| n.number().is_some()) {
            tokens = self.module.metadata.get(name)?.value();
        }
        tokens.eat_word(&["distinct"]);
        tokens.eat(Kind::Metadata)?;
        tokens.eat_group(b'{')
    }

    pub(crate) fn fields(self) -> impl Iterator<Item = Self> {
        let fields = self.inside().into_iter().flat_map(Tokens::split);
        fields.map(move |field| Self::new(self.module, Some(field)))
    }

    pub(crate) fn field(self, index: usize) -> Self {
        let field = self.fields().nth(index);
        field.unwrap_or(Self::new(self.module, None))
    }

    /// The value after `tag`, in a node of tags and values in turn.
    pub(crate) fn tagged(self, tag: u32) -> Self {
        let position = (self.fields().step_by(2)).position(|field| field.integer() == Some(tag));
        self.field(position.map_or(usize::MAX, |position| 2 * position + 1))
    }

    pub(crate) fn text(self) -> Option<&'a str> {
        self.tokens?.rest().string()
    }

    pub(crate) fn value(self) -> Option<Typed<'a>> {
        Typed::read(&mut self.tokens?).ok()
    }

    /// The low 32 bits of an integer.
    pub(crate) fn integer(self) -> Option<u32> {
        Some(self.value()?.operand.integer()? as u32)
    }

    /// The global or function that it names, even through a cast.
    pub(crate) fn global(self) -> Option<Name> {
        self.tokens?.mentions(Kind::Global).next()
    }

    pub(crate) fn tokens(self) -> Option<Tokens<'a>> {
        self.tokens
    }
}

//! The first pass: defines types and attribute groups, and gives each global its handle.

use super::lexer::{Kind, Token};
use super::types::TypeDefinition;
use super::{Id, Reader};
use crate::error::Result;
use crate::{Function, GlobalData, GlobalKind, Type};

impl Reader<'_> {
    pub(super) fn read_outline(&mut self) -> Result<()> {
        let mut is_in_function_header = false;
        loop {
            match (self.token.kind, self.word()) {
                (Kind::End, _) => return Ok(()),
                (Kind::Local, _) if self.is_at_type_definition() => self.define_type()?,
                (_, "attributes") => {
                    let (number, set) = self.read_attribute_group()?;
                    self.attribute_groups.insert(number, set);
                }
                (Kind::Global, _) => {
                    let name = self.advance();
                    if std::mem::take(&mut is_in_function_header) || self.is_at(b'=') {
                        self.reserve_global(name)?;
                    }
                }
                (kind, word) => {
                    is_in_function_header |= matches!(word, "define" | "declare");
                    if kind == Kind::Symbol(b'{') {
                        self.lexer.skip_braces();
                    }
                    self.advance();
                }
            }
        }
    }

    fn is_at_type_definition(&self) -> bool {
        let mut lexer = self.lexer.clone();
        lexer.next().kind == Kind::Symbol(b'=') && lexer.next().text == b"type"
    }

    fn define_type(&mut self) -> Result<()> {
        let span = self.token.span;
        let (name, definition) = self.read_type_definition()?;
        let named = self.module.ty(crate::TypeKind::Named(name));
        if self.module.is_declared(named) || self.type_aliases.contains_key(&name) {
            return Err(self.defined_twice(span));
        }
        match definition {
            TypeDefinition::Alias(ty) => _ = self.type_aliases.insert(name, ty),
            TypeDefinition::Struct(fields) => {
                self.module.define_struct(named, fields);
                self.struct_spans.insert(named, span);
            }
        }
        Ok(())
    }

    /// Adds a global that the second pass fills in.
    fn reserve_global(&mut self, token: Token<'_>) -> Result<()> {
        let id = self.id_in(token)?;
        let name = match id {
            Id::Name(name) => self.module[name].to_owned(),
            Id::Number(_) => String::new(),
        };
        let mut data = GlobalData::new(Type::VOID, GlobalKind::Function(Function::default()));
        data.span = token.span;
        let global = self.module.add_global(&name, data);
        match self.globals.insert(id, global) {
            Some(_) => Err(self.defined_twice(token.span)),
            None => Ok(()),
        }
    }
}

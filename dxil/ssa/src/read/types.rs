//! Reads types.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Reader;
use super::lexer::Kind;
use super::tokens::too_deep;
use crate::error::Result;
use crate::{Dialect, Error, FloatType, Module, Name, Span, Type, TypeKind, limits};

/// What follows `%name = type`.
pub(super) enum TypeDefinition {
    /// A struct, which is opaque if it has no fields.
    Struct(Option<Type>),
    /// Another name for a type that is no struct.
    Alias(Type),
}

impl Reader<'_> {
    pub(super) fn read_type_definition(&mut self) -> Result<(Name, TypeDefinition)> {
        let token = self.advance();
        let name = self.name_in(token)?;
        self.expect(b'=')?;
        self.expect_word("type")?;
        if self.eat_word("opaque") {
            return Ok((name, TypeDefinition::Struct(None)));
        }
        if self.is_at(b'{') || self.is_at(b'<') && self.peek().kind == Kind::Symbol(b'{') {
            return Ok((name, TypeDefinition::Struct(Some(self.ty()?))));
        }
        // An alias may not use another, so that aliases cannot get past the limit on nesting.
        let aliases = std::mem::take(&mut self.type_aliases);
        let ty = self.ty();
        self.type_aliases = aliases;
        Ok((name, TypeDefinition::Alias(ty?)))
    }

    /// Any type, even `void`.
    pub(super) fn ty(&mut self) -> Result<Type> {
        let mut ty = self.nested(Self::type_without_suffixes)?;
        for _ in self.depth..limits::NESTING {
            ty = match self.token.kind {
                Kind::Symbol(b'(') => self.nested(|reader| reader.signature(ty))?,
                Kind::Symbol(b'*') => self.typed_pointer(ty)?,
                Kind::Word if self.token.text == b"addrspace" => self.typed_pointer(ty)?,
                _ => return Ok(ty),
            };
        }
        Err(too_deep(self.previous))
    }

    /// A type that a value can have.
    pub(super) fn value_type(&mut self) -> Result<Type> {
        let start = self.token.span;
        let ty = self.ty()?;
        if ty == Type::VOID || self.module.signature(ty).is_some() {
            let span = start.to(self.previous);
            let message = format!("no value has the type {}", self.quoted(span));
            return Err(Error::new(span, message));
        }
        Ok(ty)
    }

    /// A type that memory can hold.
    pub(super) fn data_type(&mut self) -> Result<Type> {
        match self.value_type()? {
            Type::LABEL | Type::METADATA | Type::TOKEN => {
                let message = format!("memory cannot hold a {}", self.quoted(self.previous));
                Err(Error::new(self.previous, message))
            }
            ty => Ok(ty),
        }
    }

    fn type_without_suffixes(&mut self) -> Result<Type> {
        if self.token.kind == Kind::Word {
            return self.keyword_type();
        }
        if self.token.kind == Kind::Local {
            let token = self.advance();
            let name = self.name_in(token)?;
            if let Some(&ty) = self.type_aliases.get(&name) {
                return Ok(ty);
            }
            let named = self.module.ty(TypeKind::Named(name));
            self.struct_spans.entry(named).or_insert(token.span);
            return Ok(named);
        }
        if self.eat(b'[') {
            let length = self.number()?;
            self.expect_word("x")?;
            let element = self.data_type()?;
            self.expect(b']')?;
            return Ok(self.module.array_type(element, length));
        }
        let is_angled = self.eat(b'<');
        let ty = if self.eat(b'{') {
            let mut fields = Vec::new();
            self.list(b'}', |reader| reader.data_type().map(|it| fields.push(it)))?;
            self.module.ty(TypeKind::Struct {
                fields: fields.into(),
                is_packed: is_angled,
            })
        } else if is_angled {
            self.vector()?
        } else {
            return self.expected("a type");
        };
        if is_angled {
            self.expect(b'>')?;
        }
        Ok(ty)
    }

    fn keyword_type(&mut self) -> Result<Type> {
        let ty = match self.token.text {
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"float" => Type::FLOAT,
            b"void" => Type::VOID,
            b"label" => Type::LABEL,
            b"metadata" => Type::METADATA,
            b"token" => Type::TOKEN,
            b"target" => return self.target_type(),
            b"ptr" if self.module.dialect == Dialect::Llvm37 => {
                self.has_mixed_pointers = true;
                return self.expected("a typed pointer");
            }
            b"ptr" => {
                self.advance();
                let space = self.address_space()?;
                return Ok(self.module.pointer_type(Type::I8, space));
            }
            [b'i', b'0'..=b'9', ..] => match self.word()[1..].parse() {
                Ok(bits @ 1..=limits::INTEGER_BITS) => self.module.int_type(bits),
                _ => return self.expected("an integer type of 1 to 65,536 bits"),
            },
            _ => match FloatType::from_keyword(self.word()) {
                Some(format) => self.module.ty(TypeKind::Float(format)),
                None => return self.expected("a type"),
            },
        };
        self.advance();
        Ok(ty)
    }

    fn vector(&mut self) -> Result<Type> {
        if self.word() == "vscale" {
            let message = "scalable vectors are not supported";
            return Err(Error::new(self.token.span, message));
        }
        let lanes = self.number()?;
        if !(1..=limits::LANES).contains(&lanes) {
            let message = format!("a vector must have 1 to {} lanes", limits::LANES);
            return Err(Error::new(self.previous, message));
        }
        self.expect_word("x")?;
        let start = self.token.span;
        let lane = self.ty()?;
        match self.module[lane] {
            TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Pointer { .. } => {
                Ok(self.module.vector_type(lane, lanes))
            }
            _ => {
                let message = "the lanes of a vector must be numbers or pointers";
                Err(Error::new(start.to(self.previous), message))
            }
        }
    }

    fn target_type(&mut self) -> Result<Type> {
        self.advance();
        self.expect(b'(')?;
        let name = self.string()?;
        let (mut types, mut integers) = (SmallVec::<[_; 4]>::new(), SmallVec::<[_; 8]>::new());
        while self.eat(b',') {
            if self.token.kind == Kind::Integer || !integers.is_empty() {
                integers.push(self.number()?);
            } else {
                types.push(self.ty()?);
            }
        }
        self.expect(b')')?;
        Ok(self.module.ty(TypeKind::Target {
            name,
            types: types[..].into(),
            integers: integers[..].into(),
        }))
    }

    fn typed_pointer(&mut self, pointee: Type) -> Result<Type> {
        let space = self.address_space()?;
        self.expect(b'*')?;
        Ok(self.module.pointer_type(pointee, space))
    }

    fn signature(&mut self, result: Type) -> Result<Type> {
        self.advance();
        let (mut parameters, mut is_variadic) = (Vec::new(), false);
        self.list(b')', |reader| {
            is_variadic = reader.eat_ellipsis()?;
            if !is_variadic {
                parameters.push(reader.value_type()?);
            }
            Ok(())
        })?;
        Ok(self.module.ty(TypeKind::Function {
            result,
            parameters: parameters.into(),
            is_variadic,
        }))
    }

    /// Reads a `...`, which must end a list of parameters.
    pub(super) fn eat_ellipsis(&mut self) -> Result<bool> {
        let is_there = self.advance_if(self.token.kind == Kind::Ellipsis);
        if is_there && !self.is_at(b')') {
            return self.expected("`)`");
        }
        Ok(is_there)
    }

    /// Checks that each struct that was named is defined, and does not nest without end.
    pub(super) fn check_structs(&self) -> Result<()> {
        let mut structs: Vec<(Span, Type)> =
            self.struct_spans.iter().map(|it| (*it.1, *it.0)).collect();
        structs.sort_unstable();
        let mut depths = FxHashMap::default();
        for (span, named) in structs {
            if !self.module.is_declared(named) {
                return Err(self.undefined(span));
            }
            if depth_of(&self.module, named, limits::NESTING, &mut depths).is_none() {
                let (name, limit) = (self.quoted(span), limits::NESTING);
                let message = format!("{name} holds itself, or nests over {limit} levels deep");
                return Err(Error::new(span, message));
            }
        }
        Ok(())
    }
}

/// How deeply `ty` nests, up to any pointer, unless that is more than `limit`.
fn depth_of(
    module: &Module,
    ty: Type,
    limit: u32,
    known: &mut FxHashMap<Type, u32>,
) -> Option<u32> {
    if let Some(&depth) = known.get(&ty) {
        return (depth <= limit).then_some(depth);
    }
    let mut depth = 0;
    if module.address_space(ty).is_none() {
        for inner in module.inner_types(ty) {
            depth = depth.max(1 + depth_of(module, inner, limit.checked_sub(1)?, known)?);
        }
    }
    known.insert(ty, depth);
    Some(depth)
}

//! Reads variables, and the headers of functions.

use super::Reader;
use super::lexer::{Kind, Token};
use crate::error::Result;
use crate::verify::verify_global;
use crate::{
    AttachmentList, AttributeList, Function, GlobalData, GlobalKind, Linkage, Name, Type, TypeKind,
    Visibility,
};

impl<'t> Reader<'t> {
    /// A variable or an alias.
    pub(super) fn read_variable(&mut self) -> Result<()> {
        let name = self.advance();
        self.expect(b'=')?;
        let mut data = GlobalData::new(Type::VOID, GlobalKind::Function(Function::default()));
        let is_declaration = matches!(self.word(), "external" | "extern_weak");
        self.read_qualifiers(&mut data)?;
        data.kind = match self.word() {
            keyword @ ("global" | "constant") => {
                self.advance();
                data.ty = self.data_type()?;
                let initializer = (!is_declaration).then(|| self.constant(data.ty));
                GlobalKind::Variable {
                    is_constant: keyword == "constant",
                    initializer: initializer.transpose()?,
                }
            }
            "alias" => self.alias(&mut data)?,
            _ => return self.expected("`global` or `constant`"),
        };
        let mut attachments = AttachmentList::new();
        while self.eat(b',') {
            let start = self.token.span;
            self.read_clauses(&mut data)?;
            self.read_attachments(&mut attachments)?;
            if self.token.span == start {
                return self.expected("`align`, `section` or metadata");
            }
        }
        let function = self.function_attributes()?;
        data.attributes = self.module.attributes(AttributeList {
            function,
            ..AttributeList::default()
        });
        data.attachments = self.module.attachments(&attachments);
        self.fill_global(name, data)
    }

    fn alias(&mut self, data: &mut GlobalData) -> Result<GlobalKind> {
        self.advance();
        let first = self.ty()?;
        // LLVM 3.7 gives only the type of the address.
        let (ty, target) = match self.module.pointee(first) {
            Some(pointee) if !self.is_at(b',') => (pointee, self.constant(first)?),
            _ => {
                self.expect(b',')?;
                (first, self.typed_constant()?)
            }
        };
        let pointer = self.module.constant_type(target);
        (data.ty, data.space) = (ty, self.module.address_space(pointer).unwrap_or(0));
        Ok(GlobalKind::Alias(target))
    }

    pub(super) fn read_function(&mut self) -> Result<()> {
        let is_defined = self.advance().text == b"define";
        let mut data = GlobalData::new(Type::VOID, GlobalKind::Function(Function::default()));
        let mut function = Function::default();
        let mut attributes = AttributeList::default();
        let mut attachments = AttachmentList::new();

        self.read_attachments(&mut attachments)?;
        self.read_qualifiers(&mut data)?;
        function.convention = self.convention()?;
        attributes.result = self.value_attributes()?;
        let result = self.ty()?;
        let name = self.expect_kind(Kind::Global, "the name of the function")?;
        let arguments;
        (data.ty, arguments) = self.parameters(result, &mut attributes)?;
        self.read_qualifiers(&mut data)?;
        attributes.function = self.function_attributes()?;
        self.read_clauses(&mut data)?;
        while let keyword @ ("prefix" | "prologue" | "personality") = self.word() {
            self.advance();
            let extra = (self.module.name(keyword), self.typed_constant()?);
            function.extras.push(extra);
        }
        if is_defined {
            self.read_attachments(&mut attachments)?;
            function.body = Some(Box::new(self.read_body(&arguments)?));
        }
        data.attributes = self.module.attributes(attributes);
        data.attachments = self.module.attachments(&attachments);
        data.kind = GlobalKind::Function(function);
        self.fill_global(name, data)
    }

    /// The signature, and the type and any name of each parameter.
    fn parameters(
        &mut self,
        result: Type,
        attributes: &mut AttributeList,
    ) -> Result<(Type, Vec<Parameter<'t>>)> {
        let (mut arguments, mut is_variadic) = (Vec::new(), false);
        self.expect(b'(')?;
        self.list(b')', |reader| {
            is_variadic = reader.eat_ellipsis()?;
            if !is_variadic {
                let ty = reader.value_type()?;
                attributes.parameters.push(reader.value_attributes()?);
                let name = (reader.token.kind == Kind::Local).then(|| reader.advance());
                arguments.push((ty, name));
            }
            Ok(())
        })?;
        let signature = self.module.ty(TypeKind::Function {
            result,
            parameters: arguments.iter().map(|it| it.0).collect(),
            is_variadic,
        });
        Ok((signature, arguments))
    }

    /// The keywords before a variable's type, or on either side of a function's signature.
    fn read_qualifiers(&mut self, data: &mut GlobalData) -> Result<()> {
        loop {
            let start = self.token.span;
            if let Some(linkage) = self.eat_keyword(Linkage::from_keyword) {
                data.linkage = linkage;
            } else if let Some(visibility) = self.eat_keyword(Visibility::from_keyword) {
                data.visibility = visibility;
            } else if self.word() == "addrspace" {
                data.space = self.address_space()?;
            } else if let "dso_local"
            | "dso_preemptable"
            | "dllimport"
            | "dllexport"
            | "thread_local"
            | "unnamed_addr"
            | "local_unnamed_addr"
            | "externally_initialized" = self.word()
            {
                data.qualifiers.push(self.keyword_with_argument(start)?);
            } else {
                return Ok(());
            }
        }
    }

    fn read_clauses(&mut self, data: &mut GlobalData) -> Result<()> {
        loop {
            let start = self.token.span;
            match self.word() {
                "align" => {
                    self.advance();
                    data.alignment = Some(self.alignment()?);
                }
                "section"
                | "partition"
                | "comdat"
                | "gc"
                | "code_model"
                | "no_sanitize_address"
                | "no_sanitize_hwaddress"
                | "sanitize_address_dyninit"
                | "sanitize_memtag" => {
                    data.clauses.push(self.keyword_with_argument(start)?);
                }
                _ => return Ok(()),
            }
        }
    }

    /// A keyword with any string or brackets after it, as it was written.
    fn keyword_with_argument(&mut self, start: crate::Span) -> Result<Name> {
        self.advance();
        if !self.advance_if(self.token.kind == Kind::String) && self.is_at(b'(') {
            self.skip_brackets()?;
        }
        Ok(self.written_since(start))
    }

    /// Gives `data` to the global that the first pass reserved.
    fn fill_global(&mut self, name: Token<'_>, mut data: GlobalData) -> Result<()> {
        let id = self.id_in(name)?;
        let Some(&global) = self.globals.get(&id) else {
            return Err(self.undefined(name.span));
        };
        data.span = name.span;
        self.module.set_global(global, data);
        if self.verdict.is_ok() {
            self.verdict = verify_global(&self.module, &self.module[global]);
        }
        Ok(())
    }
}

/// A parameter's type, and the token of its name.
pub(super) type Parameter<'t> = (Type, Option<Token<'t>>);

//! Reads constants.

use super::lexer::Kind;
use super::tokens::decimal;
use super::{Id, Reader, floats};
use crate::error::Result;
use crate::verify::check_types;
use crate::{
    BinaryOp, CastOp, Constant, ConstantKind, Error, Function, GlobalData, GlobalKind, Op, Span,
    Type, TypeKind, Value,
};

impl Reader<'_> {
    pub(super) fn typed_constant(&mut self) -> Result<Constant> {
        let ty = self.value_type()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Constant> {
        let start = self.token.span;
        let constant = match self.token.kind {
            Kind::Integer => self.integer(ty),
            Kind::Float => self.float(ty)?,
            Kind::Global => self.address(ty)?,
            Kind::Symbol(b'[' | b'{' | b'<') => self.nested(|reader| reader.aggregate(ty))?,
            Kind::Word => self.keyword_constant(ty)?,
            _ => return self.expected("a value"),
        };
        let constant = constant.filter(|&it| self.module.constant_type(it) == ty);
        constant.ok_or_else(|| {
            let span = start.to(self.previous);
            let (text, ty) = (self.quoted(span), self.module.display_type(ty));
            Error::new(span, format!("{text} is no value of the type `{ty}`"))
        })
    }

    fn integer(&mut self, ty: Type) -> Option<Constant> {
        let text = self.advance().text;
        // In a wider type, a 128th bit that is set would be taken for the sign.
        let holds_sign = self.module.int_bits(ty)? <= 128;
        if let Some(value) = decimal(text) {
            return Some(self.module.int(ty, value));
        }
        let text = str::from_utf8(text).ok()?;
        let unsigned = |it: u128| (holds_sign || it >> 127 == 0).then_some(it as i128);
        let value = if let Some(digits) = text.strip_prefix("u0x") {
            unsigned(u128::from_str_radix(digits, 16).ok()?)?
        } else if let Some(digits) = text.strip_prefix("s0x") {
            // The highest bit that is set is the sign, however many digits there are.
            let bits = u128::from_str_radix(digits, 16).ok()?;
            let unused = bits.leading_zeros().min(127);
            (bits << unused) as i128 >> unused
        } else {
            text.parse().ok().or_else(|| unsigned(text.parse().ok()?))?
        };
        Some(self.module.int(ty, value))
    }

    fn float(&mut self, ty: Type) -> Result<Option<Constant>> {
        let span = self.advance().span;
        let text = self.written(span);
        let mut payload = None;
        if text.ends_with("nan") && self.is_at(b'(') {
            let span = self.skip_brackets()?;
            let digits = self.written(span);
            payload = u128::from_str_radix(digits.trim().trim_start_matches("0x"), 16).ok();
        }
        let TypeKind::Float(format) = self.module[ty] else {
            return Ok(None);
        };
        let bits = floats::bits_of(&mut self.module, (ty, format), &text, payload);
        Ok(bits.map(|bits| self.module.constant(ty, ConstantKind::Float(bits))))
    }

    /// The address of a global, whose type is checked once every global is read.
    fn address(&mut self, ty: Type) -> Result<Option<Constant>> {
        let token = self.advance();
        let id = self.id_in(token)?;
        let Some(&global) = self.globals.get(&id) else {
            return Err(self.undefined(token.span));
        };
        let address = self.module.constant(ty, ConstantKind::Global(global));
        self.addresses.entry(address).or_insert(token.span);
        Ok(self.module.address_space(ty).map(|_| address))
    }

    /// Declares the next token if it names an intrinsic, which may be called with no declaration.
    pub(super) fn declare_if_intrinsic(&mut self) -> Result<Option<crate::Global>> {
        let mut prefixes = ["llvm."].iter().chain(self.intrinsic_prefixes);
        if self.token.kind != Kind::Global
            || !prefixes.any(|it| self.token.text.starts_with(it.as_bytes()))
        {
            return Ok(None);
        }
        let name = self.name_in(self.token)?;
        if self.globals.contains_key(&Id::Name(name)) {
            return Ok(None);
        }
        let mut data = GlobalData::new(Type::VOID, GlobalKind::Function(Function::default()));
        (data.is_implicit, data.span) = (true, self.token.span);
        let text = self.module[name].to_owned();
        let global = self.module.add_global(&text, data);
        self.globals.insert(Id::Name(name), global);
        Ok(Some(global))
    }

    pub(super) fn check_addresses(&mut self) -> Result<()> {
        let mut addresses: Vec<(Span, Constant)> =
            self.addresses.drain().map(|it| (it.1, it.0)).collect();
        addresses.sort_unstable();
        for (span, written) in addresses {
            let global = self.module.as_global(written);
            let actual = global.map_or(written, |global| self.module.address(global));
            let [actual, written] = [actual, written].map(|it| self.module.constant_type(it));
            if actual != written {
                return Err(self.wrong_type(span, actual, written));
            }
        }
        Ok(())
    }

    pub(super) fn wrong_type(&self, span: Span, actual: Type, written: Type) -> Error {
        let [actual, written] = [actual, written].map(|ty| self.module.display_type(ty));
        let name = self.quoted(span);
        Error::new(
            span,
            format!("{name} has the type `{actual}`, not `{written}`"),
        )
    }

    fn aggregate(&mut self, ty: Type) -> Result<Option<Constant>> {
        let is_angled = self.eat(b'<');
        let closer = match self.token.kind {
            Kind::Symbol(b'{') => b'}',
            Kind::Symbol(b'[') if !is_angled => b']',
            _ => b'>',
        };
        self.advance_if(closer != b'>');
        let mut parts = Vec::new();
        self.list(closer, |reader| {
            reader.typed_constant().map(|it| parts.push(it))
        })?;
        if is_angled && closer == b'}' {
            self.expect(b'>')?;
        }
        let has_its_brackets = match self.module.structure(ty) {
            TypeKind::Struct { is_packed, .. } => closer == b'}' && *is_packed == is_angled,
            TypeKind::Array(..) => closer == b']',
            _ => closer == b'>',
        };
        Ok(self.with_parts(ty, &parts).filter(|_| has_its_brackets))
    }

    fn with_parts(&mut self, ty: Type, parts: &[Constant]) -> Option<Constant> {
        let module = &mut self.module;
        let fits = module.part_count(ty) == Some(parts.len() as u64)
            && (0..).zip(parts).all(|(index, &part)| {
                module.part_type(ty, index) == Some(module.constant_type(part))
            });
        fits.then(|| module.aggregate(ty, parts))
    }

    fn keyword_constant(&mut self, ty: Type) -> Result<Option<Constant>> {
        let start = self.token.span;
        let is_data = !matches!(ty, Type::LABEL | Type::METADATA);
        let constant = match self.word() {
            "true" => Some(self.module.int(Type::I1, 1)),
            "false" => Some(self.module.int(Type::I1, 0)),
            "undef" => is_data.then(|| self.module.undef(ty)),
            "poison" => is_data.then(|| self.module.constant(ty, ConstantKind::Poison)),
            "zeroinitializer" => is_data.then(|| self.module.zero(ty)),
            "null" => self.module.address_space(ty).map(|_| self.module.zero(ty)),
            "none" => Some(self.module.zero(Type::TOKEN)),
            "c" => {
                self.advance();
                let bytes = self.bytes()?;
                let parts: Vec<_> =
                    (bytes.iter().map(|&it| self.module.int(Type::I8, it))).collect();
                let ty = self.module.array_type(Type::I8, parts.len() as u64);
                return Ok(self.with_parts(ty, &parts));
            }
            "splat" => {
                self.advance();
                let lane = self.nested(|reader| reader.bracketed(Self::typed_constant))?;
                let lanes = self.module.lanes(ty);
                return Ok(lanes.and_then(|it| self.with_parts(ty, &vec![lane; it as usize])));
            }
            "blockaddress" => {
                self.advance();
                self.skip_brackets()?;
                return Ok(Some(self.verbatim(ty, start)));
            }
            "asm" => {
                while self.advance_if(self.token.kind == Kind::Word) {}
                self.bytes()?;
                self.expect(b',')?;
                self.bytes()?;
                return Ok(Some(self.verbatim(ty, start)));
            }
            _ => return self.nested(Self::expression).map(Some),
        };
        self.advance();
        Ok(constant)
    }

    fn verbatim(&mut self, ty: Type, start: Span) -> Constant {
        let text = self.written_since(start);
        self.module.constant(ty, ConstantKind::Verbatim(text))
    }

    fn expression(&mut self) -> Result<Constant> {
        let start = self.token.span;
        let mut op = self.expect_keyword("a value", |word| match word {
            "getelementptr" => Some(Op::Gep(Type::VOID)),
            "select" => Some(Op::Select),
            "extractelement" => Some(Op::ExtractElement),
            "insertelement" => Some(Op::InsertElement),
            "shufflevector" => Some(Op::ShuffleVector),
            "icmp" => Some(Op::ICmp(crate::IntPredicate::Eq)),
            "fcmp" => Some(Op::FCmp(crate::FloatPredicate::False)),
            _ => (CastOp::from_keyword(word).map(Op::Cast))
                .or_else(|| BinaryOp::from_keyword(word).map(Op::Binary)),
        })?;
        let flags = self.flags(op)?;
        self.read_predicate(&mut op)?;
        self.expect(b'(')?;
        if let Op::Gep(source) = &mut op {
            *source = self.data_type()?;
            self.expect(b',')?;
        }
        let mut operands = vec![self.typed_constant()?];
        while self.eat(b',') {
            operands.push(self.typed_constant()?);
        }
        let values: Vec<_> = operands.iter().map(|&it| Value::from(it)).collect();
        let ty = if let Op::Cast(_) = op {
            self.expect_word("to")?;
            self.value_type()?
        } else {
            self.result_type(op, &values)
        };
        self.expect(b')')?;
        check_types(&self.module, &self.body, op, ty, &values)
            .map_err(|message| Error::new(start.to(self.previous), message))?;
        let operands = operands.into();
        let kind = ConstantKind::Expression {
            op,
            flags,
            operands,
        };
        Ok(self.module.constant(ty, kind))
    }
}

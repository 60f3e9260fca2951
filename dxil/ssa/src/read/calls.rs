//! Reads calls and debug records.

use super::Reader;
use super::instructions::Operands;
use super::lexer::Kind;
use crate::error::Result;
use crate::{AttributeList, AttributeSet, Call, Error, Op, Type, Value};

impl Reader<'_> {
    /// Reads what follows the flags of a `call`, `invoke` or `callbr`, and gives its result's type.
    pub(super) fn call(&mut self, op: &mut Op, operands: &mut Operands) -> Result<Type> {
        let mut call = op.call().unwrap_or(Call::new(Type::VOID));
        let mut attributes = AttributeList::default();
        call.convention = self.convention()?;
        attributes.result = self.value_attributes()?;
        let space = self.address_space()?;
        let stated = self.ty()?;

        // The callee's type follows from the arguments, so it is read after them.
        let at_callee = (self.lexer.clone(), self.token);
        self.skip_callee()?;
        operands.push(Value::Argument(0));
        let mut parameters = smallvec::SmallVec::<[Type; 16]>::new();
        self.expect(b'(')?;
        self.list(b')', |reader| {
            let ty = reader.value_type()?;
            let set = reader.value_attributes()?;
            if set != AttributeSet::EMPTY {
                attributes
                    .parameters
                    .resize(parameters.len(), AttributeSet::EMPTY);
                attributes.parameters.push(set);
            }
            parameters.push(ty);
            operands.push(match ty {
                Type::METADATA => reader.metadata_or_local()?,
                _ => reader.value(ty)?,
            });
            Ok(())
        })?;
        let result = self.module.signature(stated).map_or(stated, |it| it.0);
        call.signature = match result == stated {
            true => self.module.function_type(result, &parameters),
            false => stated,
        };
        let after_arguments = (self.lexer.clone(), self.token, self.previous);
        (self.lexer, self.token) = at_callee;
        if let Some(intrinsic) = self.declare_if_intrinsic()? {
            self.module[intrinsic].ty = call.signature;
        }
        let pointer = self.module.pointer_type(call.signature, space);
        operands[0] = self.value(pointer)?;
        (self.lexer, self.token, self.previous) = after_arguments;

        attributes.function = self.function_attributes()?;
        call.attributes = self.module.attributes(attributes);
        self.read_trailing_operands(*op, &mut call, operands)?;
        *op = op.with_call(call);
        Ok(result)
    }

    fn skip_callee(&mut self) -> Result<()> {
        match self.word() {
            "asm" => _ = self.constant(Type::I8)?,
            "" | "null" | "undef" | "poison" => _ = self.advance(),
            _ => {
                while self.advance_if(self.token.kind == Kind::Word) {}
                self.skip_brackets()?;
            }
        }
        Ok(())
    }

    /// Operand bundles, and the blocks of an `invoke` or a `callbr`.
    fn read_trailing_operands(
        &mut self,
        op: Op,
        call: &mut Call,
        operands: &mut Operands,
    ) -> Result<()> {
        let first = operands.len();
        if self.eat(b'[') {
            let mut bundles = Vec::new();
            self.list(b']', |reader| {
                let (tag, start) = (reader.string()?, operands.len());
                reader.expect(b'(')?;
                reader.list(b')', |reader| {
                    reader.typed_value().map(|it| operands.push(it))
                })?;
                bundles.push((tag, reader.count(operands.len() - start)?));
                Ok(())
            })?;
            call.bundles = self.module.bundles(&bundles);
        }
        if op.is_terminator() {
            self.expect_word("to")?;
            operands.push(self.label()?);
            if let Op::Invoke(_) = op {
                self.expect_word("unwind")?;
                operands.push(self.label()?);
            } else {
                self.labels(operands)?;
            }
        }
        call.trailing_operands = self.count(operands.len() - first)?;
        Ok(())
    }

    fn count(&self, operands: usize) -> Result<u16> {
        let message = "this has more than 65,535 operands, which is the limit";
        u16::try_from(operands).map_err(|_| Error::new(self.previous, message))
    }

    /// Where metadata is wanted, a function's own values may stand too.
    fn metadata_or_local(&mut self) -> Result<Value> {
        if self.is_at_metadata() {
            return self.metadata().map(Value::Metadata);
        }
        Ok(match self.typed_value()? {
            Value::Constant(constant) => Value::Metadata(self.module.metadata_constant(constant)),
            local => local,
        })
    }

    /// `#dbg_value(...)` and its like.
    pub(super) fn debug_record(&mut self, operands: &mut Operands) -> Result<Op> {
        let name = self.advance();
        let mut listed = None;
        self.expect(b'(')?;
        self.list(b')', |reader| {
            let is_list =
                reader.token.kind == Kind::MetadataName && reader.token.text == b"DIArgList";
            if !reader.advance_if(is_list && operands.is_empty()) {
                return reader.metadata_or_local().map(|it| operands.push(it));
            }
            reader.expect(b'(')?;
            reader.list(b')', |reader| {
                reader.metadata_or_local().map(|it| operands.push(it))
            })?;
            listed = Some(reader.count(operands.len())?);
            Ok(())
        })?;
        Ok(Op::DebugRecord(self.name_in(name)?, listed))
    }
}

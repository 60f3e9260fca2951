//! Reads instructions, but for calls. Whether their operands fit is for the verifier to say.

use smallvec::SmallVec;

use super::Reader;
use super::lexer::Kind;
use crate::error::Result;
use crate::{
    Access, AttachmentList, BinaryOp, Call, CastOp, Error, Flags, FloatPredicate, Instruction,
    IntPredicate, Op, Ordering, RmwOp, Tail, Type, Value,
};

pub(super) type Operands = SmallVec<[Value; 16]>;

impl Reader<'_> {
    pub(super) fn instruction(&mut self) -> Result<Instruction> {
        let mut operands = Operands::new();
        if self.token.kind == Kind::DebugRecord {
            let op = self.debug_record(&mut operands)?;
            return Ok(Instruction::new(op, Type::VOID, &operands));
        }
        let tail = self.eat_keyword(Tail::from_keyword);
        let mut op = self.expect_keyword("an instruction", |word| match op_named(word)? {
            Op::Call(call) => Some(Op::Call(Call { tail, ..call })),
            op => tail.is_none().then_some(op),
        })?;
        let is_atomic = matches!(op, Op::Load(_) | Op::Store(_)) && self.eat_word("atomic");
        let flags = self.flags(op)?;
        let stated_type = match op {
            Op::Call(_) | Op::Invoke(_) | Op::CallBr(_) => Some(self.call(&mut op, &mut operands)?),
            Op::Alloca(..) => Some(self.alloca(&mut op, &mut operands)?),
            _ if op.is_terminator() => Some(self.terminator(&mut op, &mut operands)?),
            _ if op.access().is_some() || matches!(op, Op::Fence(_)) => {
                self.memory_access(&mut op, &mut operands, is_atomic)?
            }
            _ => self.computation(&mut op, &mut operands)?,
        };
        let ty = stated_type.unwrap_or_else(|| self.result_type(op, &operands));
        let mut instruction = Instruction::new(op, ty, &operands);
        instruction.flags = flags;
        let mut attachments = AttachmentList::new();
        while self.eat(b',') {
            if self.token.kind != Kind::MetadataName {
                return self.expected("metadata");
            }
            self.read_attachments(&mut attachments)?;
        }
        instruction.attachments = self.module.attachments(&attachments);
        Ok(instruction)
    }

    /// The type of a result, or `void` if the operands do not fit.
    pub(super) fn result_type(&mut self, op: Op, operands: &[Value]) -> Type {
        (self.body.result_type(&mut self.module, op, operands)).unwrap_or(Type::VOID)
    }

    pub(super) fn flags(&mut self, op: Op) -> Result<Flags> {
        let mut flags = Flags::NONE;
        while let Some(flag) = self.eat_keyword(Flags::from_keyword) {
            if !op.allowed_flags().contains(flag) {
                let message = format!(
                    "`{}` cannot be {}",
                    op.keyword(),
                    self.quoted(self.previous)
                );
                return Err(Error::new(self.previous, message));
            }
            flags |= flag;
        }
        Ok(flags)
    }

    pub(super) fn read_predicate(&mut self, op: &mut Op) -> Result<()> {
        match op {
            Op::ICmp(it) => {
                *it = self.expect_keyword("a comparison", IntPredicate::from_keyword)?
            }
            Op::FCmp(it) => {
                *it = self.expect_keyword("a comparison", FloatPredicate::from_keyword)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a comma, unless metadata follows it.
    fn eat_operand_comma(&mut self) -> bool {
        self.advance_if(self.is_at(b',') && self.peek().kind != Kind::MetadataName)
    }

    /// Reads a comma and `word`, if both are next.
    fn eat_clause(&mut self, word: &str) -> bool {
        self.is_at(b',')
            && self.peek().text == word.as_bytes()
            && self.eat(b',')
            && self.eat_word(word)
    }

    fn typed_values(&mut self, count: usize, operands: &mut Operands) -> Result<()> {
        for index in 0..count {
            if index > 0 {
                self.expect(b',')?;
            }
            operands.push(self.typed_value()?);
        }
        Ok(())
    }

    /// Gives the type of the result where the text states it.
    fn computation(&mut self, op: &mut Op, operands: &mut Operands) -> Result<Option<Type>> {
        match op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.read_predicate(op)?;
                let ty = self.value_type()?;
                operands.push(self.value(ty)?);
                self.expect(b',')?;
                operands.push(self.value(ty)?);
            }
            Op::Cast(_) | Op::VaArg => {
                operands.push(self.typed_value()?);
                match op {
                    Op::VaArg => self.expect(b',')?,
                    _ => self.expect_word("to")?,
                }
                return self.value_type().map(Some);
            }
            Op::Phi => return self.phi(operands).map(Some),
            Op::ExtractElement => self.typed_values(2, operands)?,
            Op::Select | Op::InsertElement | Op::ShuffleVector => self.typed_values(3, operands)?,
            Op::ExtractValue | Op::InsertValue => {
                self.typed_values(if *op == Op::InsertValue { 2 } else { 1 }, operands)?;
                while self.eat_operand_comma() {
                    let index: u32 = self.number()?;
                    operands.push(self.module.int(Type::I32, index).into());
                }
            }
            Op::Gep(source) => {
                *source = self.data_type()?;
                while self.eat_operand_comma() {
                    operands.push(self.typed_value()?);
                }
            }
            Op::LandingPad(cleans_up) => {
                let ty = self.value_type()?;
                *cleans_up = self.eat_word("cleanup");
                while self.eat_word("catch") || self.eat_word("filter") {
                    operands.push(self.typed_value()?);
                }
                return Ok(Some(ty));
            }
            Op::CatchPad | Op::CleanupPad => {
                self.token_after("within", operands)?;
                self.expect(b'[')?;
                self.list(b']', |reader| reader.typed_values(1, operands))?;
                return Ok(Some(Type::TOKEN));
            }
            _ => self.typed_values(1, operands)?,
        }
        Ok(None)
    }

    fn phi(&mut self, operands: &mut Operands) -> Result<Type> {
        let ty = self.value_type()?;
        let mut has_more = self.is_at(b'[');
        while has_more {
            self.expect(b'[')?;
            operands.push(self.value(ty)?);
            self.expect(b',')?;
            operands.push(self.value(Type::LABEL)?);
            self.expect(b']')?;
            has_more = self.eat_operand_comma();
        }
        Ok(ty)
    }

    fn alloca(&mut self, op: &mut Op, operands: &mut Operands) -> Result<Type> {
        let ty = self.data_type()?;
        let (mut alignment, mut space) = (None, 0);
        while self.eat_operand_comma() {
            if self.eat_word("align") {
                alignment = Some(self.alignment()?);
            } else if self.word() == "addrspace" {
                space = self.address_space()?;
            } else {
                operands.push(self.typed_value()?);
            }
        }
        *op = Op::Alloca(ty, alignment);
        Ok(self.module.pointer_type(ty, space))
    }

    fn memory_access(
        &mut self,
        op: &mut Op,
        operands: &mut Operands,
        is_atomic: bool,
    ) -> Result<Option<Type>> {
        let mut stated_type = None;
        match op {
            Op::Load(_) => {
                stated_type = Some(self.data_type()?);
                self.expect(b',')?;
                self.typed_values(1, operands)?;
            }
            Op::AtomicRmw(operator, _) => {
                *operator = self.expect_keyword("an atomic operator", RmwOp::from_keyword)?;
                self.typed_values(2, operands)?;
            }
            Op::Store(_) => self.typed_values(2, operands)?,
            Op::CmpXchg(..) => self.typed_values(3, operands)?,
            _ => {}
        }
        let mut access = Access::default();
        if is_atomic || !matches!(op, Op::Load(_) | Op::Store(_)) {
            if self.eat_word("singlethread") {
                access.scope = Some(self.module.name("singlethread"));
            } else if self.eat_word("syncscope") {
                access.scope = Some(self.bracketed(Self::string)?);
            }
            access.ordering = Some(self.ordering()?);
        }
        if let Op::CmpXchg(_, on_failure) = op {
            *on_failure = self.ordering()?;
        }
        if self.eat_clause("align") {
            access.alignment = Some(self.alignment()?);
        }
        *op = op.with_access(access);
        Ok(stated_type)
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.expect_keyword("an ordering, such as `seq_cst`", Ordering::from_keyword)
    }

    fn terminator(&mut self, op: &mut Op, operands: &mut Operands) -> Result<Type> {
        match op {
            Op::Ret => match self.ty()? {
                Type::VOID => {}
                ty => operands.push(self.value(ty)?),
            },
            Op::Br => self.typed_values(if self.word() == "label" { 1 } else { 3 }, operands)?,
            Op::Switch => {
                self.typed_values(2, operands)?;
                self.expect(b'[')?;
                while !self.eat(b']') {
                    self.typed_values(2, operands)?;
                }
            }
            Op::IndirectBr => {
                self.typed_values(1, operands)?;
                self.expect(b',')?;
                self.labels(operands)?;
            }
            Op::Resume => self.typed_values(1, operands)?,
            Op::CatchSwitch(unwinds_to_block) => {
                self.token_after("within", operands)?;
                self.labels(operands)?;
                *unwinds_to_block = self.unwind_destination(operands)?;
                return Ok(Type::TOKEN);
            }
            Op::CatchRet => {
                self.token_after("from", operands)?;
                self.expect_word("to")?;
                operands.push(self.label()?);
            }
            Op::CleanupRet => {
                self.token_after("from", operands)?;
                self.unwind_destination(operands)?;
            }
            _ => {}
        }
        Ok(Type::VOID)
    }

    /// `[label %a, label %b]`
    pub(super) fn labels(&mut self, operands: &mut Operands) -> Result<()> {
        self.expect(b'[')?;
        self.list(b']', |reader| reader.label().map(|it| operands.push(it)))
    }

    fn token_after(&mut self, word: &str, operands: &mut Operands) -> Result<()> {
        self.expect_word(word)?;
        operands.push(self.value(Type::TOKEN)?);
        Ok(())
    }

    /// Says whether it is a block, and not the caller.
    fn unwind_destination(&mut self, operands: &mut Operands) -> Result<bool> {
        self.expect_word("unwind")?;
        if self.eat_word("to") {
            return self.expect_word("caller").map(|()| false);
        }
        operands.push(self.label()?);
        Ok(true)
    }
}

/// The instruction that starts with `word`. What it holds is filled in as it is read.
fn op_named(word: &str) -> Option<Op> {
    let (call, access) = (Call::new(Type::VOID), Access::default());
    Some(match word {
        "ret" => Op::Ret,
        "br" => Op::Br,
        "switch" => Op::Switch,
        "unreachable" => Op::Unreachable,
        "fneg" => Op::FNeg,
        "icmp" => Op::ICmp(IntPredicate::Eq),
        "fcmp" => Op::FCmp(FloatPredicate::False),
        "select" => Op::Select,
        "phi" => Op::Phi,
        "freeze" => Op::Freeze,
        "extractelement" => Op::ExtractElement,
        "insertelement" => Op::InsertElement,
        "shufflevector" => Op::ShuffleVector,
        "extractvalue" => Op::ExtractValue,
        "insertvalue" => Op::InsertValue,
        "alloca" => Op::Alloca(Type::VOID, None),
        "load" => Op::Load(access),
        "store" => Op::Store(access),
        "getelementptr" => Op::Gep(Type::VOID),
        "atomicrmw" => Op::AtomicRmw(RmwOp::Xchg, access),
        "cmpxchg" => Op::CmpXchg(access, Ordering::SeqCst),
        "fence" => Op::Fence(access),
        "call" => Op::Call(call),
        "invoke" => Op::Invoke(call),
        "callbr" => Op::CallBr(call),
        "indirectbr" => Op::IndirectBr,
        "va_arg" => Op::VaArg,
        "landingpad" => Op::LandingPad(false),
        "resume" => Op::Resume,
        "catchswitch" => Op::CatchSwitch(false),
        "catchpad" => Op::CatchPad,
        "cleanuppad" => Op::CleanupPad,
        "catchret" => Op::CatchRet,
        "cleanupret" => Op::CleanupRet,
        _ => match BinaryOp::from_keyword(word) {
            Some(operator) => Op::Binary(operator),
            None => Op::Cast(CastOp::from_keyword(word)?),
        },
    })
}

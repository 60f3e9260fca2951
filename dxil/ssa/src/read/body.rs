//! Reads a function's blocks.

use super::globals::Parameter;
use super::lexer::{Kind, Token};
use super::{Id, Reader};
use crate::error::Result;
use crate::{Block, Body, Error, Instruction, Name, Op, Position, Type, Value};

/// Room for this many instructions spares a small function all growth.
const FIRST_CAPACITY: usize = 100;

impl Reader<'_> {
    pub(super) fn read_body(&mut self, parameters: &[Parameter<'_>]) -> Result<Body> {
        self.locals.clear();
        self.body = Body::new(&parameters.iter().map(|it| it.0).collect::<Vec<_>>());
        self.body.reserve(FIRST_CAPACITY);
        for (index, &(_, token)) in parameters.iter().enumerate() {
            let id = self.new_id(token)?;
            self.body.arguments_mut()[index].name = id.name();
            self.locals.define(id, Value::Argument(index as u32));
        }
        self.expect(b'{')?;
        loop {
            self.read_block()?;
            if self.eat(b'}') {
                break;
            }
        }
        if let Some(span) = self.locals.awaited.values().map(|it| it.1).min() {
            return Err(self.undefined(span));
        }
        self.body.shrink_to_fit();
        Ok(std::mem::take(&mut self.body))
    }

    fn read_block(&mut self) -> Result<()> {
        let label = (self.token.kind == Kind::Label).then(|| self.advance());
        let id = self.new_id(label)?;
        let block = match self.locals.awaited.remove(&id) {
            None => self.body.create_block(id.name()),
            Some((Value::Block(block), _)) => block,
            Some((value, span)) => {
                return Err(self.wrong_type(span, Type::LABEL, self.type_of(value)));
            }
        };
        self.body.place_block(block, None);
        self.locals.define(id, block.into());
        while self.read_statement(block)? {}
        Ok(())
    }

    /// Reads an instruction with its name, and says whether the block goes on.
    fn read_statement(&mut self, block: Block) -> Result<bool> {
        let start = self.token.span;
        let name = (self.token.kind == Kind::Local).then(|| self.advance());
        if name.is_some() {
            self.expect(b'=')?;
        } else if self.is_at(b'}') || self.token.kind == Kind::Label {
            let message = "the block before this needs an end, such as `br` or `ret`";
            return Err(Error::new(start, message));
        }
        let mut instruction = self.instruction()?;
        instruction.span = start.to(self.previous);
        let (ty, goes_on) = (instruction.ty, !instruction.op.is_terminator());
        let inst = self.body.insert(Position::End(block), instruction);
        if ty == Type::VOID {
            return match name {
                Some(_) => {
                    // An instruction whose operands do not fit has no type either.
                    crate::verify::check_instruction(&self.module, &self.body, inst)?;
                    Err(Error::new(start, "this instruction has no result to name"))
                }
                None => Ok(goes_on),
            };
        }
        let id = self.new_id(name)?;
        self.body[inst].name = id.name();
        self.locals.define(id, inst.into());
        if !self.locals.awaited.is_empty()
            && let Some((stand_in, span)) = self.locals.awaited.remove(&id)
        {
            if self.type_of(stand_in) != ty {
                return Err(self.wrong_type(span, ty, self.type_of(stand_in)));
            }
            self.body.replace_uses(stand_in, inst);
        }
        Ok(goes_on)
    }

    /// The name that `token` defines, or else the next number.
    fn new_id(&mut self, token: Option<Token<'_>>) -> Result<Id> {
        let span = token.map_or(self.token.span, |it| it.span);
        let next = self.locals.next_number();
        let id = token.map_or(Ok(Id::Number(next)), |it| self.id_in(it))?;
        match id {
            Id::Name(_) if self.locals.get(id).is_some() => Err(self.defined_twice(span)),
            Id::Name(_) => Ok(id),
            Id::Number(number) if (next..u32::MAX).contains(&number) => Ok(id),
            Id::Number(_) => {
                let message = format!("numbers must rise, and the next one here is {next}");
                Err(Error::new(span, message))
            }
        }
    }

    pub(super) fn type_of(&self, value: Value) -> Type {
        self.body.type_of(&self.module, value)
    }

    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.value_type()?;
        self.value(ty)
    }

    /// `label %name`
    pub(super) fn label(&mut self) -> Result<Value> {
        self.expect_word("label")?;
        self.value(Type::LABEL)
    }

    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if ty == Type::METADATA && self.is_at_metadata() {
            return self.metadata().map(Value::Metadata);
        }
        if self.token.kind != Kind::Local {
            return self.constant(ty).map(Value::Constant);
        }
        let token = self.advance();
        let id = self.id_in(token)?;
        let value = match self.locals.get(id) {
            Some(value) => value,
            None => {
                let mut stand_in = || match ty {
                    Type::LABEL => self.body.create_block(id.name()).into(),
                    _ => (self.body.create(Instruction::new(Op::Phi, ty, &[]))).into(),
                };
                let awaited = self.locals.awaited.entry(id);
                awaited.or_insert_with(|| (stand_in(), token.span)).0
            }
        };
        match self.type_of(value) {
            actual if actual == ty => Ok(value),
            actual => Err(self.wrong_type(token.span, actual, ty)),
        }
    }
}

impl Id {
    fn name(self) -> Option<Name> {
        match self {
            Self::Name(name) => Some(name),
            Self::Number(_) => None,
        }
    }
}

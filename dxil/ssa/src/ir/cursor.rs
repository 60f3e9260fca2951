//! A place in a body at which instructions are built.

use super::{
    Access, Alignment, BinaryOp, Block, Body, Call, CastOp, Flags, FloatPredicate, Global, Inst,
    Instruction, IntPredicate, Module, Op, Type, Value,
};
use crate::Span;

/// A place between instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Just before this instruction.
    Before(Inst),
    /// After the last instruction of this block.
    End(Block),
}

/// Builds instructions one after another, and works out their types. It neither folds nor checks:
/// where operands do not fit, the result is `void` and [`verify`](crate::verify) says why.
pub struct Cursor<'a> {
    /// The module, for its types and constants.
    pub module: &'a mut Module,
    /// The function's code.
    pub body: &'a mut Body,
    /// Where the next instruction goes.
    pub position: Position,
    /// The place in the text that new instructions come from.
    pub span: Span,
    /// The flags of new instructions. Each takes only those that it may have.
    pub flags: Flags,
}

impl<'a> Cursor<'a> {
    /// A cursor at `position`, with no span and no flags.
    pub fn new(module: &'a mut Module, body: &'a mut Body, position: Position) -> Self {
        Self {
            module,
            body,
            position,
            span: Span::default(),
            flags: Flags::NONE,
        }
    }

    /// A cursor before `inst`, whose new instructions have the span of `inst`.
    pub fn before(module: &'a mut Module, body: &'a mut Body, inst: Inst) -> Self {
        Self {
            span: body[inst].span,
            ..Self::new(module, body, Position::Before(inst))
        }
    }

    /// A cursor before all the code of a function.
    pub fn at_start(module: &'a mut Module, body: &'a mut Body) -> Self {
        let position = body.start();
        Self::new(module, body, position)
    }

    /// The type of an operand.
    pub fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    /// An integer constant.
    pub fn int(&mut self, ty: Type, value: impl Into<i128>) -> Value {
        self.module.int(ty, value).into()
    }

    /// `undef`
    pub fn undef(&mut self, ty: Type) -> Value {
        self.module.undef(ty).into()
    }

    /// Any instruction.
    pub fn insert(&mut self, op: Op, ty: Type, operands: &[Value]) -> Inst {
        let mut instruction = Instruction::new(op, ty, operands);
        instruction.span = self.span;
        instruction.flags = self.flags & op.allowed_flags();
        let may_be_any_type = matches!(op, Op::Select | Op::Phi | Op::Call(_));
        if may_be_any_type && !self.module.is_float(self.module.scalar(ty)) {
            instruction.flags = Flags::NONE;
        }
        self.body.insert(self.position, instruction)
    }

    /// An instruction whose operands decide its type.
    pub fn compute(&mut self, op: Op, operands: &[Value]) -> Value {
        let ty = self.body.result_type(self.module, op, operands);
        self.insert(op, ty.unwrap_or(Type::VOID), operands).into()
    }

    /// An operator on two values.
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.compute(Op::Binary(op), &[left, right])
    }

    /// An integer operator whose right operand is a literal.
    pub fn binary_literal(&mut self, op: BinaryOp, left: Value, right: impl Into<i128>) -> Value {
        let right = self.int(self.type_of(left), right);
        self.binary(op, left, right)
    }

    /// A conversion, or `value` itself if it has the type `ty` already.
    pub fn cast(&mut self, op: CastOp, value: Value, ty: Type) -> Value {
        if self.type_of(value) == ty {
            return value;
        }
        self.insert(Op::Cast(op), ty, &[value]).into()
    }

    /// An integer in another width. `extension` is `ZExt` or `SExt`, for a wider one.
    pub fn resize(&mut self, extension: CastOp, value: Value, ty: Type) -> Value {
        let is_narrower = self.module.bits(ty) < self.module.bits(self.type_of(value));
        self.cast(
            if is_narrower {
                CastOp::Trunc
            } else {
                extension
            },
            value,
            ty,
        )
    }

    /// `icmp`
    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.compute(Op::ICmp(predicate), &[left, right])
    }

    /// `fcmp`
    pub fn fcmp(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        self.compute(Op::FCmp(predicate), &[left, right])
    }

    /// `select`
    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.compute(Op::Select, &[condition, if_true, if_false])
    }

    /// A lane of a vector, or a field or an element of an aggregate.
    pub fn extract(&mut self, whole: Value, index: u32) -> Value {
        let is_vector = self.module.lanes(self.type_of(whole)).is_some();
        let op = if is_vector {
            Op::ExtractElement
        } else {
            Op::ExtractValue
        };
        let index = self.int(Type::I32, index);
        self.compute(op, &[whole, index])
    }

    /// A vector or an aggregate with one of its parts replaced.
    pub fn with_part(&mut self, whole: Value, index: u32, part: Value) -> Value {
        let is_vector = self.module.lanes(self.type_of(whole)).is_some();
        let op = if is_vector {
            Op::InsertElement
        } else {
            Op::InsertValue
        };
        let index = self.int(Type::I32, index);
        self.compute(op, &[whole, part, index])
    }

    /// The vector or aggregate of the type `ty` that has these parts.
    pub fn compose(&mut self, ty: Type, parts: &[Value]) -> Value {
        let constants: Option<Vec<_>> = parts.iter().map(|part| part.as_constant()).collect();
        if let Some(constants) = constants {
            return self.module.aggregate(ty, &constants).into();
        }
        let empty = self.undef(ty);
        (0..).zip(parts).fold(empty, |whole, (index, &part)| {
            self.with_part(whole, index, part)
        })
    }

    /// Room for one value of the type `ty`.
    pub fn alloca(&mut self, ty: Type, alignment: Option<Alignment>) -> Value {
        let pointer = self.module.pointer_type(ty, 0);
        self.insert(Op::Alloca(ty, alignment), pointer, &[]).into()
    }

    /// A load that is not atomic.
    pub fn load(&mut self, ty: Type, pointer: Value, alignment: Option<Alignment>) -> Value {
        let access = Access {
            alignment,
            ..Access::default()
        };
        self.insert(Op::Load(access), ty, &[pointer]).into()
    }

    /// A store that is not atomic.
    pub fn store(&mut self, value: Value, pointer: Value, alignment: Option<Alignment>) -> Inst {
        let access = Access {
            alignment,
            ..Access::default()
        };
        self.insert(Op::Store(access), Type::VOID, &[value, pointer])
    }

    /// `getelementptr`, whose first index counts in the type `source`.
    pub fn gep(&mut self, source: Type, pointer: Value, indices: &[Value]) -> Value {
        self.compute(Op::Gep(source), &[&[pointer], indices].concat())
    }

    /// A call of `function`, in its own calling convention.
    pub fn call(&mut self, function: Global, arguments: &[Value]) -> Inst {
        let data = &self.module[function];
        let result = self.module.signature(data.ty).map_or(Type::VOID, |it| it.0);
        let call = Call {
            convention: data.function().and_then(|it| it.convention),
            ..Call::new(data.ty)
        };
        let callee = self.module.address(function).into();
        self.insert(Op::Call(call), result, &[&[callee], arguments].concat())
    }

    /// A phi at the start of `block`, wherever the cursor is.
    pub fn phi(&mut self, block: Block, ty: Type, incoming: &[(Value, Block)]) -> Inst {
        let operands: Vec<_> = (incoming.iter())
            .flat_map(|&(value, from)| [value, from.into()])
            .collect();
        let first = self.body.insts(block).next();
        let start = first.map_or(Position::End(block), Position::Before);
        let position = std::mem::replace(&mut self.position, start);
        let phi = self.insert(Op::Phi, ty, &operands);
        self.position = position;
        phi
    }

    /// A branch with no condition.
    pub fn jump(&mut self, to: Block) -> Inst {
        self.insert(Op::Br, Type::VOID, &[to.into()])
    }

    /// A branch on `condition`.
    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) -> Inst {
        let operands = [condition, if_true.into(), if_false.into()];
        self.insert(Op::Br, Type::VOID, &operands)
    }

    /// `ret`
    pub fn ret(&mut self, result: Option<Value>) -> Inst {
        self.insert(Op::Ret, Type::VOID, result.as_slice())
    }
}

impl Body {
    /// The type of the result of `op`, where its operands decide that and fit it well enough.
    pub fn result_type(&self, module: &mut Module, op: Op, operands: &[Value]) -> Option<Type> {
        let type_at = |module: &Module, at: usize| Some(self.type_of(module, *operands.get(at)?));
        let first = type_at(module, 0)?;
        match op {
            Op::FNeg | Op::Binary(_) | Op::Freeze | Op::InsertElement | Op::InsertValue => {
                Some(first)
            }
            Op::Select | Op::AtomicRmw(..) => type_at(module, 1),
            Op::ICmp(_) | Op::FCmp(_) => Some(module.shaped_like(first, Type::I1)),
            Op::ExtractElement => module.lanes(first).map(|_| module.scalar(first)),
            Op::ShuffleVector => {
                let lanes = module.lanes(type_at(module, 2)?)?;
                Some(module.vector_type(module.scalar(first), lanes))
            }
            Op::ExtractValue => module.member_type(first, &operands[1..]),
            Op::CmpXchg(..) => Some(module.struct_type(&[type_at(module, 1)?, Type::I1])),
            Op::Gep(source) => {
                let space = module.address_space(module.scalar(first))?;
                let element = module.indexed_type(source, &operands[1..])?;
                let pointer = module.pointer_type(element, space);
                let mut types = operands.iter().map(|&it| self.type_of(module, it));
                let vector = types.find(|&ty| module.lanes(ty).is_some());
                Some(module.shaped_like(vector.unwrap_or(first), pointer))
            }
            _ => None,
        }
    }
}

impl Module {
    /// The type that the indices of an `extractvalue` or `insertvalue` reach in `aggregate`.
    pub fn member_type(&self, aggregate: Type, indices: &[Value]) -> Option<Type> {
        indices.iter().try_fold(aggregate, |ty, &index| {
            let index = self.unsigned(index)?;
            let is_within = self.is_aggregate(ty) && index < self.part_count(ty)?;
            self.part_type(ty, index).filter(|_| is_within)
        })
    }

    /// The type that all the indices of a `getelementptr` on `source` reach.
    pub fn indexed_type(&self, source: Type, indices: &[Value]) -> Option<Type> {
        (indices.iter().skip(1)).try_fold(source, |ty, &index| match self.fields(ty) {
            Some(_) => self.part_type(ty, self.unsigned(index)?),
            None => self.part_type(ty, 0),
        })
    }
}

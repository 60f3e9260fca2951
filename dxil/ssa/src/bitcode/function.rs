//! Writes a function's code.

use cranelift_entity::SecondaryMap;

use super::stream::Abbreviation;
use super::stream::Field::{Array, Fixed, Literal, Variable};
use super::{
    BLOCK_NAME, NAME_ABBREVIATIONS, NAMES_BLOCK, VALUE_NAME, Writer, alignment_code, signed_code,
    unsupported,
};
use crate::error::Result;
use crate::{
    Access, BinaryOp, Block, Body, Call, CastOp, Constant, Flags, GlobalData, Inst, Instruction,
    Op, Ordering, RmwOp, Tail, Type, Value,
};

const BLOCK: u64 = 12;
const BLOCK_COUNT: u64 = 1;
const BINARY: u64 = 2;
const CAST: u64 = 3;
const EXTRACT_ELEMENT: u64 = 6;
const INSERT_ELEMENT: u64 = 7;
const SHUFFLE_VECTOR: u64 = 8;
const RET: u64 = 10;
const BR: u64 = 11;
const SWITCH: u64 = 12;
const UNREACHABLE: u64 = 15;
const PHI: u64 = 16;
const ALLOCA: u64 = 19;
const LOAD: u64 = 20;
const EXTRACT_VALUE: u64 = 26;
const INSERT_VALUE: u64 = 27;
const COMPARE: u64 = 28;
const SELECT: u64 = 29;
const CALL: u64 = 34;
const FENCE: u64 = 36;
const ATOMIC_RMW: u64 = 38;
const ATOMIC_LOAD: u64 = 41;
const GEP: u64 = 43;
const STORE: u64 = 44;
const ATOMIC_STORE: u64 = 45;
const CMPXCHG: u64 = 46;

/// In a call, says that the function's type is given.
const HAS_SIGNATURE: u64 = 1 << 15;
/// In an `alloca`, says that the type is that of the value, and not of its address.
const HAS_VALUE_TYPE: u64 = 1 << 6;

const ID: super::stream::Field = Variable(6);
const ABBREVIATIONS: &[Abbreviation] = &[
    &[Literal(BINARY), ID, ID, Fixed(4)],
    &[Literal(BINARY), ID, ID, Fixed(4), Fixed(5)],
    &[
        Literal(CALL),
        Literal(0),
        Literal(HAS_SIGNATURE),
        ID,
        Array,
        ID,
    ],
    &[Literal(EXTRACT_VALUE), Variable(4), Fixed(3)],
    &[Literal(CAST), ID, ID, Fixed(4)],
    &[Literal(LOAD), ID, ID, Fixed(3), Literal(0)],
    &[Literal(STORE), ID, ID, Fixed(3), Literal(0)],
    &[Literal(GEP), Fixed(1), Array, ID],
];

impl Writer<'_> {
    pub(super) fn write_body(&mut self, function: &GlobalData, body: &Body) -> Result<()> {
        let first_argument = self.value_count;
        self.value_count += body.arguments().len() as u32;
        let operands = body
            .all_insts()
            .flat_map(|inst| value_operands(&body[inst]));
        let mut constants: Vec<Constant> = operands.filter_map(|it| it.as_constant()).collect();
        // An `alloca` with no count is written with a count of 1.
        if body
            .all_insts()
            .any(|it| matches!(body[it].op, Op::Alloca(..)))
        {
            constants.push(Constant::ONE);
        }
        let constants = self.number_constants(constants);

        let mut encoder = Encoder::new(self, body, first_argument);
        encoder.writer.stream.enter(BLOCK, ABBREVIATIONS);
        encoder
            .writer
            .stream
            .record(BLOCK_COUNT, &[body.blocks().count() as u64]);
        encoder.writer.write_constants(&constants, function.span)?;
        body.all_insts()
            .try_for_each(|inst| encoder.write(&body[inst]))?;
        encoder.write_names();
        self.write_attachments(function, body);
        self.stream.leave();

        constants
            .iter()
            .for_each(|&it| self.constant_ids[it] = None);
        self.value_count = first_argument;
        Ok(())
    }
}

/// The operands that the record holds as values. The indices into an aggregate are plain numbers.
fn value_operands(instruction: &Instruction) -> &[Value] {
    match instruction.op {
        Op::ExtractValue => &instruction.operands()[..1],
        Op::InsertValue => &instruction.operands()[..2],
        _ => instruction.operands(),
    }
}

struct Encoder<'a, 'm> {
    writer: &'a mut Writer<'m>,
    body: &'a Body,
    first_argument: u32,
    result_ids: SecondaryMap<Inst, u32>,
    block_ids: SecondaryMap<Block, u32>,
    /// The number that the next result takes.
    next_id: u32,
    /// The record being made.
    numbers: Vec<u64>,
}

impl<'a, 'm> Encoder<'a, 'm> {
    fn new(writer: &'a mut Writer<'m>, body: &'a Body, first_argument: u32) -> Self {
        let (mut result_ids, mut block_ids) = (body.inst_table(), body.block_table());
        let results = body.all_insts().filter(|&inst| body[inst].ty != Type::VOID);
        results
            .zip(writer.value_count..)
            .for_each(|(inst, id)| result_ids[inst] = id);
        body.blocks()
            .zip(0..)
            .for_each(|(block, id)| block_ids[block] = id);
        Self {
            next_id: writer.value_count,
            writer,
            body,
            first_argument,
            result_ids,
            block_ids,
            numbers: Vec::new(),
        }
    }

    fn write(&mut self, instruction: &Instruction) -> Result<()> {
        self.numbers.clear();
        let Some(code) = self.encode(instruction) else {
            let what = format!("this `{}`", instruction.op.keyword());
            return Err(unsupported(instruction.span, &what));
        };
        self.writer.stream.record(code, &self.numbers);
        self.next_id += u32::from(instruction.ty != Type::VOID);
        Ok(())
    }

    /// Fills in the record of `instruction`, and gives its code.
    fn encode(&mut self, instruction: &Instruction) -> Option<u64> {
        let Instruction { op, ty, flags, .. } = *instruction;
        let operands = instruction.operands();
        Some(match (op, operands) {
            (Op::Binary(operator), &[left, right]) => {
                self.typed(left)
                    .relative(right)
                    .number(binary_code(operator))
                    .flags(flags);
                BINARY
            }
            (Op::ICmp(_) | Op::FCmp(_), &[left, right]) => {
                self.typed(left)
                    .relative(right)
                    .number(predicate_code(op))
                    .flags(flags);
                COMPARE
            }
            (Op::Cast(operator), &[value]) => {
                self.typed(value).ty(ty).number(cast_code(operator)?);
                CAST
            }
            (Op::Select, &[condition, if_true, if_false]) => {
                self.typed(if_true).relative(if_false).typed(condition);
                SELECT
            }
            (Op::ExtractElement, &[vector, index]) => {
                self.typed(vector).typed(index);
                EXTRACT_ELEMENT
            }
            (Op::InsertElement | Op::ShuffleVector, &[vector, second, third]) => {
                self.typed(vector).relative(second).typed(third);
                if op == Op::InsertElement {
                    INSERT_ELEMENT
                } else {
                    SHUFFLE_VECTOR
                }
            }
            (Op::ExtractValue | Op::InsertValue, _) => {
                let values = value_operands(instruction);
                values.iter().for_each(|&value| _ = self.typed(value));
                for &index in &operands[values.len()..] {
                    self.number(self.writer.module.unsigned(index)?);
                }
                if op == Op::ExtractValue {
                    EXTRACT_VALUE
                } else {
                    INSERT_VALUE
                }
            }
            (Op::Phi, _) => {
                self.ty(ty);
                for (value, block) in instruction.pairs() {
                    let distance = i64::from(self.next_id) - i64::from(self.id(value));
                    self.number(signed_code(distance)).absolute(block.into());
                }
                PHI
            }
            (Op::Gep(source), _) => {
                self.number(flags.contains(Flags::INBOUNDS).into())
                    .ty(source);
                operands.iter().for_each(|&value| _ = self.typed(value));
                GEP
            }
            (Op::Alloca(allocated, alignment), _) => {
                let count = operands.first().copied().unwrap_or(Constant::ONE.into());
                let count_type = self.type_of(count);
                self.ty(allocated).ty(count_type).absolute(count);
                self.number(alignment_code(alignment) | HAS_VALUE_TYPE);
                ALLOCA
            }
            (Op::Call(call), _) => self.call(instruction, call)?,
            _ if op.is_terminator() => self.terminator(op, operands)?,
            _ => self.memory_access(instruction)?,
        })
    }

    fn terminator(&mut self, op: Op, operands: &[Value]) -> Option<u64> {
        match (op, operands) {
            (Op::Ret, []) => {}
            (Op::Ret, &[value]) => _ = self.typed(value),
            (Op::Br, &[to]) => _ = self.absolute(to),
            (Op::Br, &[condition, if_true, if_false]) => {
                self.absolute(if_true)
                    .absolute(if_false)
                    .relative(condition);
            }
            (Op::Switch, &[value, ref rest @ ..]) => {
                self.ty(self.type_of(value)).relative(value);
                rest.iter().for_each(|&it| _ = self.absolute(it));
                return Some(SWITCH);
            }
            _ => return (op == Op::Unreachable).then_some(UNREACHABLE),
        }
        Some(if op == Op::Ret { RET } else { BR })
    }

    fn memory_access(&mut self, instruction: &Instruction) -> Option<u64> {
        let is = |flag| u64::from(instruction.flags.contains(flag));
        let volatile = is(Flags::VOLATILE);
        Some(match (instruction.op, instruction.operands()) {
            (Op::Load(access), &[pointer]) => {
                self.typed(pointer).ty(instruction.ty);
                self.number(alignment_code(access.alignment))
                    .number(volatile)
                    .atomicity(access);
                if access.ordering.is_some() {
                    ATOMIC_LOAD
                } else {
                    LOAD
                }
            }
            (Op::Store(access), &[value, pointer]) => {
                self.typed(pointer).typed(value);
                self.number(alignment_code(access.alignment))
                    .number(volatile)
                    .atomicity(access);
                if access.ordering.is_some() {
                    ATOMIC_STORE
                } else {
                    STORE
                }
            }
            (Op::AtomicRmw(operator, access), &[pointer, value]) if operator <= RmwOp::UMin => {
                self.typed(pointer).relative(value).number(operator as u64);
                self.number(volatile).atomicity(access);
                ATOMIC_RMW
            }
            (Op::CmpXchg(access, on_failure), &[pointer, expected, new]) => {
                self.typed(pointer)
                    .typed(expected)
                    .relative(new)
                    .number(volatile);
                self.atomicity(access)
                    .number(ordering_code(on_failure))
                    .number(is(Flags::WEAK));
                CMPXCHG
            }
            (Op::Fence(access), []) => {
                self.atomicity(access);
                FENCE
            }
            _ => return None,
        })
    }

    fn call(&mut self, instruction: &Instruction, call: Call) -> Option<u64> {
        let (_, parameters) = self.writer.module.signature(call.signature)?;
        if call.has_bundles() || parameters.contains(&Type::METADATA) {
            return None;
        }
        let convention = self
            .writer
            .convention_code(call.convention, instruction.span)
            .ok()?;
        let is_tail = matches!(call.tail, Some(Tail::May | Tail::Must));
        let attributes = self.writer.attributes_id(call.attributes);
        self.number(attributes)
            .number(HAS_SIGNATURE | convention << 1 | u64::from(is_tail));
        self.ty(call.signature)
            .typed(*instruction.operands().first()?);
        for (index, &argument) in instruction.arguments().iter().enumerate() {
            match index < parameters.len() {
                true => self.relative(argument),
                false => self.typed(argument),
            };
        }
        Some(CALL)
    }

    fn write_names(&mut self) {
        let (body, module) = (self.body, self.writer.module);
        let arguments = (0..)
            .zip(body.arguments())
            .map(|(index, it)| (Value::Argument(index), it.name));
        let blocks = body
            .blocks()
            .map(|block| (block.into(), body.block_name(block)));
        let results = body.all_insts().filter(|&inst| body[inst].ty != Type::VOID);
        let all = arguments
            .chain(blocks)
            .chain(results.map(|inst| (inst.into(), body[inst].name)));
        let named: Vec<_> = all
            .filter_map(|(value, name)| Some((value, name?)))
            .collect();
        if named.is_empty() {
            return;
        }
        self.writer.stream.enter(NAMES_BLOCK, NAME_ABBREVIATIONS);
        for (value, name) in named {
            let code = if value.as_block().is_some() {
                BLOCK_NAME
            } else {
                VALUE_NAME
            };
            let id = self.id(value).into();
            self.writer.stream.text_record(code, &[id], &module[name]);
        }
        self.writer.stream.leave();
    }
}

/// Adding to the record.
impl Encoder<'_, '_> {
    fn id(&self, value: Value) -> u32 {
        match value {
            Value::Inst(inst) => self.result_ids[inst],
            Value::Argument(index) => self.first_argument + index,
            Value::Constant(constant) => self.writer.constant_id(constant) as u32,
            Value::Block(block) => self.block_ids[block],
            Value::Metadata(_) => 0,
        }
    }

    fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.writer.module, value)
    }

    fn number(&mut self, number: u64) -> &mut Self {
        self.numbers.push(number);
        self
    }

    fn ty(&mut self, ty: Type) -> &mut Self {
        let id = self.writer.type_id(ty);
        self.number(id)
    }

    fn absolute(&mut self, value: Value) -> &mut Self {
        self.number(self.id(value).into())
    }

    /// A value, as its distance back from the instruction.
    fn relative(&mut self, value: Value) -> &mut Self {
        self.number(self.next_id.wrapping_sub(self.id(value)).into())
    }

    /// A value, with its type if it is defined later.
    fn typed(&mut self, value: Value) -> &mut Self {
        if self.relative(value).id(value) < self.next_id {
            return self;
        }
        self.ty(self.type_of(value))
    }

    fn atomicity(&mut self, access: Access) -> &mut Self {
        let Some(ordering) = access.ordering else {
            return self;
        };
        let scope = access.scope.map(|it| &self.writer.module[it]);
        let is_across_threads = scope != Some("singlethread");
        self.number(ordering_code(ordering))
            .number(is_across_threads.into())
    }

    /// Adds the flags that LLVM 3.7 has, if any are set.
    fn flags(&mut self, flags: Flags) {
        const BITS: [(Flags, u64); 8] = [
            (Flags::NUW, 1),
            (Flags::NSW, 2),
            (Flags::EXACT, 1),
            (Flags::FAST, 1),
            (Flags::NNAN, 2),
            (Flags::NINF, 4),
            (Flags::NSZ, 8),
            (Flags::ARCP, 16),
        ];
        let bits = BITS
            .iter()
            .filter(|it| flags.contains(it.0))
            .fold(0, |all, it| all | it.1);
        self.numbers.extend((bits != 0).then_some(bits));
    }
}

pub(super) fn binary_code(op: BinaryOp) -> u64 {
    // A floating-point operator shares the code of the signed one.
    let on_integers = match op {
        BinaryOp::FAdd => BinaryOp::Add,
        BinaryOp::FSub => BinaryOp::Sub,
        BinaryOp::FMul => BinaryOp::Mul,
        BinaryOp::FDiv => BinaryOp::SDiv,
        BinaryOp::FRem => BinaryOp::SRem,
        _ => op,
    };
    on_integers as u64
}

pub(super) fn cast_code(op: CastOp) -> Option<u64> {
    (op != CastOp::PtrToAddr).then_some(op as u64)
}

pub(super) fn predicate_code(op: Op) -> u64 {
    match op {
        Op::ICmp(predicate) => 32 + predicate as u64,
        Op::FCmp(predicate) => predicate as u64,
        _ => 0,
    }
}

fn ordering_code(ordering: Ordering) -> u64 {
    ordering as u64 + 1
}

//! The dispatcher's builder traits for a [`tdrs_ssa`] module. Every `dx.op` call is built here.

mod declarations;
mod parts;
mod types;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tdrs_dispatch::{
    self as dx, ArithmeticBuilder, Builder, ConstantBuilder, Fact, Function, FunctionCache,
    Resource, Shader, VectorBuilder,
};
use tdrs_ssa::{
    Attachments, BinaryOp, Block, Call, CastOp, Cursor, FloatPredicate, Inst, IntPredicate, Name,
    Op, Position, Type, Value,
};

use crate::Fault;
use declarations::Declarations;
pub(crate) use types::{constant_fact, dispatch_type, ir_type, is_status};

/// Builds the dispatcher's calls and arithmetic at a cursor.
pub(crate) struct SsaBuilder<'a> {
    pub(crate) cursor: Cursor<'a>,
    pub(crate) state: &'a mut BuilderState,
    /// What the dispatcher's rules may assume about the shader.
    pub(crate) shader: Option<&'a Shader>,
    pub(crate) style: Style,
}

/// What an [`SsaBuilder`] remembers about one module, and about the function that it is in.
#[derive(Default)]
pub(crate) struct BuilderState {
    declarations: Declarations,
    functions: FunctionCache,
    /// What each list of metadata becomes when `!dx.precise` is added.
    made_precise: FxHashMap<Attachments, Attachments>,
    /// The traits' methods cannot fail, so a function that cannot be declared is reported here.
    pub(crate) fault: Option<Fault>,
    /// The resource of each handle.
    pub(crate) resources: FxHashMap<Value, Resource>,
    parts: parts::Parts,
}

impl BuilderState {
    /// Forgets what is known of values. A builder reuses what it built earlier in a block, so call
    /// this before it moves to another function, or backwards in one.
    pub(crate) fn forget_values(&mut self) {
        self.resources = FxHashMap::default();
        self.parts = parts::Parts::default();
    }
}

/// The names and metadata that new instructions get.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// New values are named after this, with a suffix.
    pub(crate) name: Option<Name>,
    /// Metadata for every instruction.
    pub(crate) location: Attachments,
    /// A scalar type, and the metadata for the calls that return it or a vector of it.
    pub(crate) of_calls: Option<(Type, Attachments)>,
    /// Whether calls that return floating-point numbers are marked `!dx.precise`.
    pub(crate) is_precise: bool,
    /// Where a call on vectors is being split, the lane that the next call computes.
    pub(crate) next_lane: Option<u32>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            name: None,
            location: Attachments::EMPTY,
            of_calls: None,
            is_precise: false,
            next_lane: None,
        }
    }
}

impl<'a> SsaBuilder<'a> {
    pub(crate) fn new(
        cursor: Cursor<'a>,
        state: &'a mut BuilderState,
        shader: Option<&'a Shader>,
    ) -> Self {
        Self {
            cursor,
            state,
            shader,
            style: Style::default(),
        }
    }

    /// Moves before `inst`, so that new instructions stand for it in names and source places.
    pub(crate) fn stand_for(&mut self, inst: Inst) {
        let original = &self.cursor.body[inst];
        let location = match original.attachments {
            Attachments::EMPTY => Attachments::EMPTY,
            all => (self.cursor.module).filter_attachments(all, |kind| kind == "dbg"),
        };
        (self.cursor.position, self.cursor.span) = (Position::Before(inst), original.span);
        self.style = Style {
            name: original.name,
            location,
            ..Style::default()
        };
    }

    /// The block that new instructions go into.
    pub(crate) fn block(&self) -> Block {
        match self.cursor.position {
            Position::Before(inst) => self
                .cursor
                .body
                .block_of(inst)
                .expect("a position is in a block"),
            Position::End(block) => block,
        }
    }

    /// An `i32` constant.
    pub(crate) fn word(&mut self, value: u32) -> Value {
        self.cursor.int(Type::I32, value)
    }

    /// The low 32 bits of an integer constant, read as signed if it is narrower.
    pub(crate) fn literal(&self, value: Value) -> Option<u32> {
        self.cursor.module.signed(value).map(|it| it as u32)
    }

    /// The sum of two `i32`s, with no instruction where none is needed.
    pub(crate) fn add(&mut self, a: Value, b: Value) -> Value {
        match (self.literal(a), self.literal(b)) {
            (Some(a), Some(b)) => self.word(a.wrapping_add(b)),
            (Some(0), _) => b,
            (_, Some(0)) => a,
            _ => self.compute(Op::Binary(BinaryOp::Add), &[a, b]),
        }
    }

    /// An integer operator whose right operand is a literal.
    pub(crate) fn with_literal(&mut self, op: BinaryOp, left: Value, right: u64) -> Value {
        let right = self.cursor.int(self.cursor.type_of(left), right);
        self.compute(Op::Binary(op), &[left, right])
    }

    /// A shift by a literal, with no instruction where none is needed.
    pub(crate) fn shifted(&mut self, shift: BinaryOp, value: Value, bits: u32) -> Value {
        match (bits, self.literal(value)) {
            (0, _) => value,
            (_, Some(known)) if shift == BinaryOp::Shl => {
                self.cursor.int(self.cursor.type_of(value), known << bits)
            }
            _ => self.with_literal(shift, value, bits.into()),
        }
    }

    /// A conversion, or `value` itself if it has the type `ty` already.
    pub(crate) fn convert(&mut self, op: CastOp, value: Value, ty: Type) -> Value {
        match self.cursor.type_of(value) == ty {
            true => value,
            false => self.insert(Op::Cast(op), ty, &[value]),
        }
    }

    /// An instruction whose operands decide its type.
    pub(crate) fn compute(&mut self, op: Op, operands: &[Value]) -> Value {
        let value = self.cursor.compute(op, operands);
        self.label(value, self.style.name, op.keyword(), None)
    }

    /// Any instruction.
    pub(crate) fn insert(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        let value = self.cursor.insert(op, ty, operands).into();
        self.label(value, self.style.name, op.keyword(), None)
    }

    /// Gives a new instruction its source location. If there is a stem, its name becomes
    /// `stem.word`, followed by any `number`.
    fn label(
        &mut self,
        value: Value,
        stem: Option<Name>,
        word: &str,
        number: Option<u32>,
    ) -> Value {
        let Cursor { module, body, .. } = &mut self.cursor;
        if let Value::Inst(inst) = value {
            let suffixed = |stem| {
                let mut digits = itoa::Buffer::new();
                let number = number.map_or("", |number| digits.format(number));
                module.suffixed_name(stem, &[".", word, number])
            };
            body[inst].name = stem.filter(|_| body[inst].ty != Type::VOID).map(suffixed);
            body[inst].attachments = self.style.location;
        }
        value
    }

    fn call_attachments(&mut self, result: Type) -> Attachments {
        let module = &mut *self.cursor.module;
        let scalar = module.scalar(result);
        let own = self.style.of_calls.filter(|&(ty, _)| ty == scalar);
        let attachments = own.map_or(self.style.location, |own| own.1);
        if !(self.style.is_precise && module.is_float(scalar)) {
            return attachments;
        }
        *self
            .state
            .made_precise
            .entry(attachments)
            .or_insert_with(|| {
                let yes = true_node(module);
                module.attach(attachments, "dx.precise", yes)
            })
    }
}

/// `!{i32 1}`
pub(crate) fn true_node(module: &mut tdrs_ssa::Module) -> tdrs_ssa::Metadata {
    let one = module.int(Type::I32, 1);
    let one = module.metadata_constant(one);
    module.tuple([Some(one)])
}

impl Builder for SsaBuilder<'_> {
    type Value = Value;

    fn type_of(&self, value: &Value) -> dx::Type {
        dispatch_type(self.cursor.module, self.cursor.type_of(*value))
    }

    fn constant(&mut self, ty: &dx::Type, value: i64) -> Value {
        let ty = ir_type(self.cursor.module, ty);
        self.cursor.int(ty, value)
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        let Cursor { module, span, .. } = &mut self.cursor;
        let (callee, signature) = match self.state.declarations.get(module, function, *span) {
            Ok(declared) => declared,
            Err(fault) => {
                self.state.fault.get_or_insert(fault);
                let signature = declarations::signature(module, function);
                let pointer = module.pointer_type(signature, 0);
                (module.undef(pointer), signature)
            }
        };
        let result = module.signature(signature).map_or(Type::VOID, |it| it.0);
        let mut operands = SmallVec::<[Value; 20]>::from_slice(&[callee.into()]);
        operands.extend_from_slice(arguments);
        // DXIL has no poison.
        for operand in &mut operands {
            if self.cursor.module.is_poison(*operand) {
                *operand = self.cursor.undef(self.cursor.type_of(*operand));
            }
        }
        let call = (self.cursor).insert(Op::Call(Call::new(signature)), result, &operands);
        let lane = self.style.next_lane;
        let word = if lane.is_some() { "i" } else { "op" };
        self.label(call.into(), self.style.name, word, lane);
        self.style.next_lane = lane.map(|lane| lane + 1);
        self.cursor.body[call].attachments = self.call_attachments(result);
        call.into()
    }

    fn fact(&self, value: &Value) -> Fact {
        let Cursor { module, body, .. } = &self.cursor;
        match *value {
            Value::Constant(constant) => constant_fact(module, constant),
            _ if is_status(module, body, *value) => Fact::Status,
            _ => (self.state.resources.get(value)).map_or(Fact::Variable, |it| Fact::Handle(*it)),
        }
    }

    fn shader(&self) -> Option<&Shader> {
        self.shader
    }

    fn function_cache(&self) -> Option<&FunctionCache> {
        Some(&self.state.functions)
    }
}

impl ConstantBuilder for SsaBuilder<'_> {
    fn undef(&mut self, ty: &dx::Type) -> Value {
        let ty = ir_type(self.cursor.module, ty);
        self.cursor.undef(ty)
    }

    fn constant_struct(&mut self, ty: &dx::Type, fields: &[i64]) -> Value {
        let module = &mut *self.cursor.module;
        let field = |(ty, &value)| {
            let ty = ir_type(module, ty);
            module.int(ty, value)
        };
        let fields: SmallVec<[_; 4]> = ty.fields().iter().zip(fields).map(field).collect();
        let ty = ir_type(module, ty);
        module.aggregate(ty, &fields).into()
    }
}

impl VectorBuilder for SsaBuilder<'_> {
    fn extract(&mut self, value: &Value, index: u32) -> Value {
        self.part(*value, index)
    }

    fn compose(&mut self, ty: &dx::Type, parts: &[Value]) -> Value {
        let ty = ir_type(self.cursor.module, ty);
        self.join(ty, parts)
    }
}

impl ArithmeticBuilder for SsaBuilder<'_> {
    fn float(&mut self, ty: &dx::Type, value: f64) -> Value {
        let ty = ir_type(self.cursor.module, ty);
        self.cursor.module.float(ty, value).into()
    }

    fn binary(&mut self, op: dx::BinaryOp, a: &Value, b: &Value) -> Value {
        self.compute(operator(op.spelling()), &[*a, *b])
    }

    fn compare(&mut self, predicate: dx::Predicate, a: &Value, b: &Value) -> Value {
        self.compute(operator(predicate.spelling()), &[*a, *b])
    }

    fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        self.compute(Op::Select, &[*condition, *a, *b])
    }

    fn cast(&mut self, cast: dx::Cast, value: &Value, ty: &dx::Type) -> Value {
        let ty = ir_type(self.cursor.module, ty);
        self.insert(operator(cast.spelling()), ty, &[*value])
    }
}

/// The IR's form of one of the dispatcher's operators. Both go by LLVM's keywords.
fn operator(spelling: &str) -> Op {
    let op = match spelling.split_at_checked("icmp ".len()) {
        Some(("icmp ", predicate)) => IntPredicate::from_keyword(predicate).map(Op::ICmp),
        Some(("fcmp ", predicate)) => FloatPredicate::from_keyword(predicate).map(Op::FCmp),
        _ => (BinaryOp::from_keyword(spelling).map(Op::Binary))
            .or_else(|| CastOp::from_keyword(spelling).map(Op::Cast)),
    };
    op.expect("the IR has every operator of the dispatcher")
}

#[test]
fn the_ir_has_every_operator_of_the_dispatcher() {
    let binary = dx::BinaryOp::ALL.iter().map(ToString::to_string);
    let comparisons = dx::Predicate::ALL.iter().map(ToString::to_string);
    let casts = dx::Cast::ALL.iter().map(ToString::to_string);
    for spelling in binary.chain(comparisons).chain(casts) {
        assert!(spelling.starts_with(operator(&spelling).keyword()));
    }
}

//! The dispatcher's builder, for IR as text.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{
    ArithmeticBuilder, BinaryOp, Builder, Cast, ConstantBuilder, Fact, Function, Predicate, Shader,
    Type,
};

use super::Added;
use super::code::{Code, Suffix};
use super::lanes::Lanes;
use super::value::{Form, Value, Variable, rounded};
use crate::lower::Program;
use crate::lower::declarations::{Clash, Declarations};
use crate::read::{
    self, Body, Instruction, Name, Opcode, Operand, Span, Spelling, Tokens, Typed, escaped,
};
use crate::shader::constant_fact;

/// Writes the instructions that replace those of one function.
pub(in crate::lower) struct TextBuilder<'f, 'a> {
    pub(in crate::lower) program: &'f Program<'f, 'a>,
    pub(in crate::lower) body: &'f Body<'a>,
    pub(in crate::lower) declarations: &'f mut Declarations,
    pub(in crate::lower) code: Code,
    /// What stands for the result of each instruction that has been replaced.
    pub(in crate::lower) values: FxHashMap<Name, Value<'a>>,
    /// What is known of added values, beyond that they are no constants.
    pub(in crate::lower) facts: FxHashMap<Added, Fact>,
    pub(in crate::lower) site: Site<'a>,
    pub(super) lanes: Lanes<'a>,
    shader: &'f Shader,
}

/// What the instructions that replace one have in common.
#[derive(Default)]
pub(in crate::lower) struct Site<'a> {
    pub(super) name: Option<Name>,
    pub(in crate::lower) block: u32,
    /// Its place in the source, which they all keep.
    location: Option<Tokens<'a>>,
    /// The other metadata of a call, which the calls with the same type of lane keep.
    attachments: Vec<Tokens<'a>>,
    /// The type of the lanes of the result of a call.
    pub(in crate::lower) lane: Option<Type>,
    /// Whether calls that give floating-point numbers are marked `!dx.precise`.
    pub(in crate::lower) is_precise: bool,
    /// How many calls there are so far, where they are named by their lanes.
    pub(in crate::lower) calls: Option<u32>,
    /// The first call whose declaration the module cannot have.
    pub(in crate::lower) clash: Option<Clash>,
    span: Span,
}

impl<'a> Site<'a> {
    pub(in crate::lower) fn new(instruction: &Instruction<'a>) -> Self {
        let mut site = Self {
            name: instruction.name,
            block: instruction.block,
            span: instruction.tokens.span(),
            ..Self::default()
        };
        for (kind, attachment) in instruction.attachments() {
            match kind {
                "dbg" => site.location = Some(attachment),
                "dx.precise" | "range" => {}
                _ if instruction.opcode == Opcode::Call => site.attachments.push(attachment),
                _ => {}
            }
        }
        site
    }
}

impl<'f, 'a> TextBuilder<'f, 'a> {
    pub(in crate::lower) fn new(
        program: &'f Program<'f, 'a>,
        body: &'f Body<'a>,
        shader: &'f Shader,
        declarations: &'f mut Declarations,
    ) -> Self {
        Self {
            program,
            body,
            declarations,
            code: Code::default(),
            values: FxHashMap::default(),
            facts: FxHashMap::default(),
            site: Site::default(),
            lanes: Lanes::default(),
            shader,
        }
    }

    /// What now stands for an operand of the input.
    pub(in crate::lower) fn value(&self, typed: &Typed<'a>) -> Value<'a> {
        self.operand(&typed.ty, typed.operand)
    }

    pub(in crate::lower) fn operand(&self, ty: &read::Type, operand: Operand<'a>) -> Value<'a> {
        let ty = self.program.ty(ty);
        let Some(name) = operand.local() else {
            return Value::constant(ty, operand);
        };
        match self.values.get(&name) {
            // The types differ only in invalid IR.
            Some(value) if value.ty == ty => value.clone(),
            _ => Value::new(ty, Form::Variable(Variable::Original(name))),
        }
    }

    /// Ends the instruction that has been appended to the code, which only computes its result.
    pub(in crate::lower) fn end_pure(&mut self, ty: Type) -> Value<'a> {
        self.end(ty, self.origin(), Suffix::Opcode, false)
    }

    /// Ends an instruction that stays whether or not its result is used.
    pub(in crate::lower) fn end_effect(&mut self, ty: Type) -> Value<'a> {
        self.end(ty, self.origin(), Suffix::Opcode, true)
    }

    pub(super) fn origin(&self) -> Option<Variable> {
        self.site.name.map(Variable::Original)
    }

    pub(super) fn end(
        &mut self,
        ty: Type,
        origin: Option<Variable>,
        suffix: Suffix,
        has_effect: bool,
    ) -> Value<'a> {
        if let Some(location) = self.site.location {
            self.code.word(", ").put(location);
        }
        let added = self.code.next();
        let name = (ty != Type::Void).then_some((origin, suffix));
        self.code.end_line(name, has_effect);
        Value::new(ty, Form::Variable(Variable::Added(added)))
    }
}

impl<'a> Builder for TextBuilder<'_, 'a> {
    type Value = Value<'a>;

    fn type_of(&self, value: &Value<'a>) -> Type {
        value.ty.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value<'a> {
        Value::new(ty.clone(), Form::Integer(value))
    }

    fn call(&mut self, function: &Function, arguments: &[Value<'a>]) -> Value<'a> {
        let (site, code, result) = (&mut self.site, &mut self.code, &function.result);
        if let Err(clash) = self.declarations.add(self.program, function, &site.span) {
            site.clash.get_or_insert(clash);
        }
        code.word("call ").put(result).word(" @");
        code.put(Spelling::Text(&escaped(function.name.as_bytes())));
        for (argument, index) in arguments.iter().zip(0..) {
            code.word(if index == 0 { "(" } else { ", " });
            // DXIL has no poison.
            match argument.is_undefined() {
                true => code.put(&argument.ty).word(" undef"),
                false => code.typed(argument),
            };
        }
        code.word(")");
        if site.lane.as_ref() == Some(result.element()) {
            for attachment in &site.attachments {
                code.word(", ").put(attachment);
            }
        }
        if site.is_precise && result.element().is_float() {
            code.word(", !dx.precise !")
                .put(self.declarations.true_node());
        }
        let suffix = site.calls.map_or(Suffix::Call, Suffix::Lane);
        site.calls = site.calls.map(|calls| calls + 1);
        self.end(result.clone(), self.origin(), suffix, true)
    }

    fn fact(&self, value: &Value<'a>) -> Fact {
        match &value.form {
            Form::Variable(_) => {
                let known = value.added().and_then(|added| self.facts.get(&added));
                known.cloned().unwrap_or(Fact::Variable)
            }
            Form::Written(operand) => constant_fact(*operand, &value.ty),
            Form::Integer(value) => Fact::Integer(*value),
            Form::Float(value) => Fact::Float(*value),
            Form::Fields(fields) => Fact::Constant(fields.to_vec()),
            Form::Spelt(_) => Fact::Constant(Vec::new()),
            Form::Undef | Form::Poison => Fact::Undef,
        }
    }

    fn shader(&self) -> Option<&Shader> {
        Some(self.shader)
    }
}

impl<'a> ConstantBuilder for TextBuilder<'_, 'a> {
    fn undef(&mut self, ty: &Type) -> Value<'a> {
        Value::new(ty.clone(), Form::Undef)
    }

    fn constant_struct(&mut self, ty: &Type, fields: &[i64]) -> Value<'a> {
        // LLVM prints an integer as a signed number.
        let signed = fields.iter().map(|&field| i64::from(field as i32));
        Value::new(ty.clone(), Form::Fields(Rc::from_iter(signed)))
    }
}

impl<'a> ArithmeticBuilder for TextBuilder<'_, 'a> {
    fn float(&mut self, ty: &Type, value: f64) -> Value<'a> {
        Value::new(ty.clone(), Form::Float(rounded(value, ty)))
    }

    fn binary(&mut self, op: BinaryOp, a: &Value<'a>, b: &Value<'a>) -> Value<'a> {
        self.code.put(op).word(" ").typed(a).word(", ").value(b);
        self.end_pure(a.ty.clone())
    }

    fn compare(&mut self, predicate: Predicate, a: &Value<'a>, b: &Value<'a>) -> Value<'a> {
        (self.code.put(predicate).word(" ").typed(a).word(", ")).value(b);
        self.end_pure(
            a.ty.lanes()
                .map_or(Type::I1, |lanes| Type::I1.vector(lanes)),
        )
    }

    fn select(&mut self, condition: &Value<'a>, a: &Value<'a>, b: &Value<'a>) -> Value<'a> {
        self.code.word("select ").typed(condition);
        self.code.word(", ").typed(a).word(", ").typed(b);
        self.end_pure(a.ty.clone())
    }

    fn cast(&mut self, cast: Cast, value: &Value<'a>, ty: &Type) -> Value<'a> {
        (self.code.put(cast).word(" ").typed(value).word(" to ")).put(ty);
        self.end_pure(ty.clone())
    }
}

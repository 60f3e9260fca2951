//! The dispatcher's builder, for IR as text.
//!
//! The last instruction that replaces a call takes over its name or number, and all before it get
//! new names. So no use changes, and no value is renumbered.

use std::collections::{HashMap, HashSet};
use std::fmt;

use itertools::Itertools;
use tdrs_emitter::dispatch::{Builder, Function, Type, VectorBuilder};

use crate::read::{Body, Call, Name, Operand};

#[derive(Clone, Debug)]
pub(super) struct Value {
    pub(super) ty: Type,
    pub(super) operand: Operand,
}

impl Value {
    fn constant(ty: Type, spelling: impl Into<String>) -> Self {
        let operand = Operand::Constant(spelling.into(), Vec::new());
        Self { ty, operand }
    }

    fn name(&self) -> Option<&Name> {
        match &self.operand {
            Operand::Local(name) => Some(name),
            Operand::Constant(..) => None,
        }
    }

    /// The lane at `index`, of the type `ty`, where this is a constant that shows it.
    fn constant_lane(&self, index: u32, ty: &Type) -> Option<Self> {
        let Operand::Constant(spelling, lanes) = &self.operand else {
            return None;
        };
        let lane = match (spelling.as_str(), lanes.as_slice(), ty) {
            ("zeroinitializer", _, Type::Half | Type::Float | Type::Double) => "0.0",
            ("zeroinitializer", _, _) => "0",
            ("poison" | "undef", _, _) => spelling,
            (_, [splat], _) => splat,
            _ => lanes.get(index as usize)?,
        };
        Some(Self::constant(ty.clone(), lane))
    }
}

/// As an operand, with its type.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.operand {
            Operand::Local(name) => write!(f, "{} %{name}", self.ty),
            Operand::Constant(spelling, _) => write!(f, "{} {spelling}", self.ty),
        }
    }
}

/// The values that lowering has added to one function.
pub(super) struct Locals<'a> {
    body: &'a Body,
    added: HashSet<Name>,
    /// How often each name has been asked for.
    requests: HashMap<String, u32>,
    /// The lanes of vectors, each with the block that can use it. `None` is for the lanes that a
    /// vector was made from, which can be used wherever it can.
    lanes: HashMap<(Name, u32), (Value, Option<usize>)>,
}

impl<'a> Locals<'a> {
    pub(super) fn new(body: &'a Body) -> Self {
        Self {
            body,
            added: HashSet::new(),
            requests: HashMap::new(),
            lanes: HashMap::new(),
        }
    }

    /// `wanted` if it is free, or else the first of `wanted.1`, `wanted.2` and so on that is.
    fn fresh(&mut self, wanted: &str) -> Name {
        let requests = self.requests.entry(wanted.to_owned()).or_default();
        loop {
            let name = Name::Text(match *requests {
                0 => wanted.to_owned(),
                number => format!("{wanted}.{number}"),
            });
            *requests += 1;
            if !self.body.mentions.contains_key(&name) && self.added.insert(name.clone()) {
                return name;
            }
        }
    }
}

/// Writes the instructions that replace one call.
pub(super) struct TextBuilder<'b, 'a> {
    call: &'a Call,
    locals: &'b mut Locals<'a>,
    /// Each instruction, with the name of its result.
    instructions: Vec<(Name, String)>,
    callee: Option<Function>,
    calls: u32,
}

impl<'b, 'a> TextBuilder<'b, 'a> {
    pub(super) fn new(call: &'a Call, locals: &'b mut Locals<'a>) -> Self {
        Self {
            call,
            locals,
            instructions: Vec::new(),
            callee: None,
            calls: 0,
        }
    }

    /// The function that has been called.
    pub(super) fn callee(&self) -> Option<&Function> {
        self.callee.as_ref()
    }

    pub(super) fn finish(mut self) -> Vec<String> {
        let last = self.instructions.pop();
        let last = last.map(|(_, text)| (self.call.name.clone(), text));
        let earlier = self
            .instructions
            .into_iter()
            .map(|(name, text)| (Some(name), text));
        let lines = earlier.chain(last).map(|instruction| match instruction {
            (Some(name), text) => format!("%{name} = {text}"),
            (None, text) => text,
        });
        lines.collect()
    }

    /// Appends an instruction whose result is named after `origin`, and keeps the call's place in
    /// the source on it.
    fn push(&mut self, origin: Option<&Name>, suffix: &str, ty: Type, mut text: String) -> Value {
        let name = self
            .locals
            .fresh(&[origin.map_or("", Name::text), suffix].concat());
        let is_call = text.starts_with("call ");
        for attachment in &self.call.attachments {
            if is_call || attachment.starts_with("!dbg ") {
                text.extend([", ", attachment]);
            }
        }
        self.instructions.push((name.clone(), text));
        let operand = Operand::Local(name);
        Value { ty, operand }
    }

    fn extract_lane(&mut self, vector: &Value, index: u32, ty: &Type) -> Value {
        if let Some(lane) = vector.constant_lane(index, ty) {
            return lane;
        }
        let key = vector.name().map(|name| (name.clone(), index));
        match key.as_ref().and_then(|key| self.locals.lanes.get(key)) {
            Some((lane, block)) if block.is_none_or(|block| block == self.call.block) => {
                lane.clone()
            }
            _ => {
                let text = format!("extractelement {vector}, i64 {index}");
                let lane = self.push(vector.name(), &format!(".i{index}"), ty.clone(), text);
                let known = (lane.clone(), Some(self.call.block));
                self.locals.lanes.extend(key.map(|key| (key, known)));
                lane
            }
        }
    }
}

impl Builder for TextBuilder<'_, '_> {
    type Value = Value;

    fn type_of(&self, value: &Value) -> Type {
        value.ty.clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Value {
        Value::constant(ty.clone(), value.to_string())
    }

    fn call(&mut self, function: &Function, arguments: &[Value]) -> Value {
        let (result, name) = (&function.result, Name::new(&function.name));
        let text = format!("call {result} @{name}({})", arguments.iter().format(", "));
        let suffix = if self.call.arguments.iter().any(|(ty, _)| ty.is_vector()) {
            format!(".i{}", self.calls)
        } else {
            ".op".to_owned()
        };
        self.calls += 1;
        self.callee.get_or_insert_with(|| function.clone());
        self.push(self.call.name.as_ref(), &suffix, result.clone(), text)
    }
}

impl VectorBuilder for TextBuilder<'_, '_> {
    fn extract(&mut self, value: &Value, index: u32) -> Value {
        if let Type::Vector(_, element) = &value.ty {
            return self.extract_lane(value, index, element);
        }
        let ty = value.ty.fields()[index as usize].clone();
        let text = format!("extractvalue {value}, {index}");
        self.push(value.name(), &format!(".elem{index}"), ty, text)
    }

    fn compose(&mut self, ty: &Type, parts: &[Value]) -> Value {
        let name = self.call.name.as_ref();
        let mut whole = Value::constant(ty.clone(), "poison");
        for (part, index) in parts.iter().zip(0..) {
            let text = match ty {
                Type::Vector(..) => format!("insertelement {whole}, {part}, i64 {index}"),
                _ => format!("insertvalue {whole}, {part}, {index}"),
            };
            whole = self.push(name, &format!(".upto{index}"), ty.clone(), text);
            if let Some(name) = name.filter(|_| self.call.result.is_vector()) {
                self.locals
                    .lanes
                    .insert((name.clone(), index), (part.clone(), None));
            }
        }
        whole
    }
}

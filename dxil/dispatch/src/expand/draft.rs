//! The instructions of an expansion, kept apart until all are known to be legal.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::super::{
    ArithmeticBuilder, BinaryOp, Builder, Cast, Fact, Function, Predicate, Shader, Type,
    VectorBuilder,
};

/// A position in a [`Draft`].
pub(super) type Id = usize;

/// The instructions of an expansion, held back until all are known to be legal. Those that the
/// result does not need are never built, such as a vector that is only taken apart again.
pub(super) struct Draft<'a> {
    shader: Option<&'a Shader>,
    /// Whether instructions take whole vectors.
    pub(super) keeps_vectors: bool,
    pub(super) steps: Vec<(Type, Step, Vec<Id>)>,
    extracted: BTreeMap<(Id, u32), Id>,
}

pub(super) enum Step {
    /// The intrinsic's argument at this step's position.
    Input(Fact),
    Integer(i64),
    Float(f64),
    Call(Function),
    Extract(u32),
    Compose,
    Binary(BinaryOp),
    Compare(Predicate),
    Select,
    Cast(Cast),
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        shader: Option<&'a Shader>,
        keeps_vectors: bool,
        inputs: &[(Type, Fact)],
    ) -> Self {
        let input = |(ty, fact): &(Type, Fact)| (ty.clone(), Step::Input(fact.clone()), Vec::new());
        Self {
            shader,
            keeps_vectors,
            steps: inputs.iter().map(input).collect(),
            extracted: BTreeMap::new(),
        }
    }

    pub(super) fn push(&mut self, ty: Type, step: Step, operands: &[Id]) -> Id {
        self.steps.push((ty, step, operands.to_vec()));
        self.steps.len() - 1
    }

    pub(super) fn ty(&self, id: Id) -> &Type {
        &self.steps[id].0
    }

    pub(super) fn integer(&self, id: Id) -> Option<i64> {
        match self.steps[id].1 {
            Step::Integer(value) | Step::Input(Fact::Integer(value)) => Some(value),
            _ => None,
        }
    }

    /// The lanes of a vector, the fields of a struct, or a scalar alone.
    pub(super) fn parts(&mut self, id: Id) -> Vec<Id> {
        let ty = self.ty(id);
        match ty.lanes().unwrap_or(ty.fields().len() as u32) {
            0 => vec![id],
            count => (0..count).map(|index| self.extract(&id, index)).collect(),
        }
    }

    pub(super) fn splat(&mut self, scalar: Id, lanes: u32) -> Id {
        let ty = self.ty(scalar).clone().vector(lanes);
        self.compose(&ty, &vec![scalar; lanes as usize])
    }

    /// An instruction that gives a `scalar` for each lane of its operands, whose vectors have one
    /// length. A scalar operand stands in every lane.
    pub(super) fn lanewise(
        &mut self,
        scalar: &Type,
        step: impl Fn() -> Step,
        operands: &[Id],
    ) -> Id {
        let Some(count) = operands.iter().find_map(|&id| self.ty(id).lanes()) else {
            return self.push(scalar.clone(), step(), operands);
        };
        let ty = scalar.clone().vector(count);
        let is_vector: Vec<bool> = operands
            .iter()
            .map(|&id| self.ty(id).lanes().is_some())
            .collect();
        let operands = operands.iter().copied().zip(is_vector);
        if self.keeps_vectors && count > 1 {
            let whole =
                operands.map(|(id, is_vector)| if is_vector { id } else { self.splat(id, count) });
            let whole: Vec<Id> = whole.collect();
            return self.push(ty, step(), &whole);
        }
        let lanes = (0..count).map(|lane| {
            let in_lane = operands.clone().map(|(id, is_vector)| {
                if is_vector {
                    self.extract(&id, lane)
                } else {
                    id
                }
            });
            let in_lane: Vec<Id> = in_lane.collect();
            self.push(scalar.clone(), step(), &in_lane)
        });
        let lanes: Vec<Id> = lanes.collect();
        self.compose(&ty, &lanes)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, a: Id, b: Id) -> Id {
        let ty = self.ty(a).element().clone();
        // Patterns spell masks such as the sign bit with these.
        let folded = self
            .integer(a)
            .zip(self.integer(b))
            .and_then(|(a, b)| match op {
                BinaryOp::Sub => Some(a.wrapping_sub(b)),
                BinaryOp::Xor => Some(a ^ b),
                BinaryOp::Shl => a.checked_shl(b.try_into().ok()?),
                _ => None,
            });
        match folded {
            Some(value) => self.constant(&ty, value),
            None => self.lanewise(&ty, || Step::Binary(op), &[a, b]),
        }
    }

    pub(super) fn compare(&mut self, predicate: Predicate, a: Id, b: Id) -> Id {
        self.lanewise(&Type::I1, || Step::Compare(predicate), &[a, b])
    }

    /// `None` where the types do not suit the cast.
    pub(super) fn cast(&mut self, cast: Cast, value: Id, to: &Type) -> Option<Id> {
        let from = self.ty(value).element();
        let cast = cast.between(from, to)?;
        Some(if from == to {
            value
        } else {
            self.lanewise(to, || Step::Cast(cast), &[value])
        })
    }

    /// The bits of each lane, as an integer.
    pub(super) fn bits_of(&mut self, value: Id) -> Option<Id> {
        let integer = Type::integer(self.ty(value).element().bits()?)?;
        self.cast(Cast::BitCast, value, &integer)
    }
}

/// Builds the `steps` of a draft that `result` needs.
pub(super) fn replay<B: ArithmeticBuilder + ?Sized>(
    steps: &[(Type, Step, Vec<Id>)],
    result: Id,
    builder: &mut B,
    inputs: &[B::Value],
) -> B::Value {
    let mut is_needed = vec![false; result + 1];
    is_needed[result] = true;
    for id in (0..=result).rev() {
        if is_needed[id] {
            steps[id]
                .2
                .iter()
                .for_each(|&operand| is_needed[operand] = true);
        }
    }
    // Where in `built` the value of each needed step is.
    let mut places = vec![0; result + 1];
    let mut built: Vec<B::Value> = Vec::new();
    for id in (0..=result).filter(|&id| is_needed[id]) {
        let (ty, step, operands) = &steps[id];
        let operand = |index: usize| &built[places[operands[index]]];
        let all = || -> Vec<B::Value> { (0..operands.len()).map(operand).cloned().collect() };
        let value = match step {
            Step::Input(_) => inputs[id].clone(),
            Step::Integer(value) => builder.constant(ty, *value),
            Step::Float(value) => builder.float(ty, *value),
            Step::Call(function) => builder.call(function, &all()),
            Step::Extract(index) => builder.extract(operand(0), *index),
            Step::Compose => builder.compose(ty, &all()),
            Step::Binary(op) => builder.binary(*op, operand(0), operand(1)),
            Step::Compare(predicate) => builder.compare(*predicate, operand(0), operand(1)),
            Step::Select => builder.select(operand(0), operand(1), operand(2)),
            Step::Cast(cast) => builder.cast(*cast, operand(0), ty),
        };
        places[id] = built.len();
        built.push(value);
    }
    built.swap_remove(places[result])
}

impl Builder for Draft<'_> {
    type Value = Id;

    fn type_of(&self, id: &Id) -> Type {
        self.ty(*id).clone()
    }

    fn constant(&mut self, ty: &Type, value: i64) -> Id {
        self.push(ty.clone(), Step::Integer(ty.wrap(value)), &[])
    }

    fn call(&mut self, function: &Function, arguments: &[Id]) -> Id {
        self.push(
            function.result.clone(),
            Step::Call(function.clone()),
            arguments,
        )
    }

    fn fact(&self, id: &Id) -> Fact {
        match &self.steps[*id].1 {
            Step::Input(fact) => fact.clone(),
            Step::Integer(value) => Fact::Integer(*value),
            Step::Float(value) => Fact::Float(*value),
            _ => Fact::Variable,
        }
    }

    fn shader(&self) -> Option<&Shader> {
        self.shader
    }
}

impl VectorBuilder for Draft<'_> {
    fn extract(&mut self, &whole: &Id, index: u32) -> Id {
        let (ty, step, parts) = &self.steps[whole];
        if matches!(step, Step::Compose) {
            return parts[index as usize];
        }
        if let Some(&part) = self.extracted.get(&(whole, index)) {
            return part;
        }
        let ty = ty
            .fields()
            .get(index as usize)
            .unwrap_or(ty.element())
            .clone();
        let part = self.push(ty, Step::Extract(index), &[whole]);
        self.extracted.insert((whole, index), part);
        part
    }

    fn compose(&mut self, ty: &Type, parts: &[Id]) -> Id {
        self.push(ty.clone(), Step::Compose, parts)
    }
}

//! The instructions of an expansion, kept apart until all are known to be legal.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::super::{
    ArithmeticBuilder, BinaryOp, Builder, Cast, Fact, Function, FunctionCache, Predicate, Shader,
    Type, VectorBuilder,
};

/// Room for the steps of most expansions.
const FIRST_CAPACITY: usize = 64;

/// A position in a [`Draft`].
pub(super) type Id = usize;

/// The instructions of an expansion, held back until all are known to be legal. Those that the
/// result does not need are never built, such as a vector that is only taken apart again.
pub(super) struct Draft<'a> {
    /// Those of the builder that the instructions are for, if there is one.
    pub(super) shader: Option<&'a Shader>,
    pub(super) cache: Option<&'a FunctionCache>,
    /// Whether instructions take whole vectors.
    pub(super) keeps_vectors: bool,
    pub(super) steps: Steps,
    extracted: BTreeMap<(Id, u32), Id>,
}

/// Instructions in order.
pub(super) struct Steps {
    /// Each with the type of its result, and with the place of its operands.
    list: Vec<(Type, Step, Range<usize>)>,
    operands: Vec<Id>,
}

impl Steps {
    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    fn operands(&self, id: Id) -> &[Id] {
        &self.operands[self.list[id].2.clone()]
    }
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

impl Draft<'_> {
    pub(super) fn new(keeps_vectors: bool, inputs: &[(Type, Fact)]) -> Self {
        let input = |(ty, fact): &(Type, Fact)| (ty.clone(), Step::Input(fact.clone()), 0..0);
        let mut steps = Steps {
            list: Vec::with_capacity(FIRST_CAPACITY),
            operands: Vec::with_capacity(FIRST_CAPACITY),
        };
        steps.list.extend(inputs.iter().map(input));
        Self {
            shader: None,
            cache: None,
            keeps_vectors,
            steps,
            extracted: BTreeMap::new(),
        }
    }

    pub(super) fn push(&mut self, ty: Type, step: Step, operands: &[Id]) -> Id {
        let start = self.steps.operands.len();
        self.steps.operands.extend_from_slice(operands);
        self.steps
            .list
            .push((ty, step, start..start + operands.len()));
        self.steps.len() - 1
    }

    pub(super) fn ty(&self, id: Id) -> &Type {
        &self.steps.list[id].0
    }

    pub(super) fn integer(&self, id: Id) -> Option<i64> {
        match self.steps.list[id].1 {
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
        let mut taken = operands.to_vec();
        if self.keeps_vectors && count > 1 {
            for id in &mut taken {
                if self.ty(*id).lanes().is_none() {
                    *id = self.splat(*id, count);
                }
            }
            return self.push(ty, step(), &taken);
        }
        let lanes = (0..count).map(|lane| {
            for (in_lane, id) in taken.iter_mut().zip(operands) {
                if self.ty(*id).lanes().is_some() {
                    *in_lane = self.extract(id, lane);
                }
            }
            self.push(scalar.clone(), step(), &taken)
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
    steps: &Steps,
    result: Id,
    builder: &mut B,
    inputs: &[B::Value],
) -> B::Value {
    let mut is_needed = vec![false; result + 1];
    is_needed[result] = true;
    for id in (0..=result).rev() {
        if is_needed[id] {
            steps
                .operands(id)
                .iter()
                .for_each(|&operand| is_needed[operand] = true);
        }
    }
    // Where in `built` the value of each needed step is.
    let mut places = vec![0; result + 1];
    let mut built: Vec<B::Value> = Vec::with_capacity(result + 1);
    for id in (0..=result).filter(|&id| is_needed[id]) {
        let ((ty, step, _), operands) = (&steps.list[id], steps.operands(id));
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
        match &self.steps.list[*id].1 {
            Step::Input(fact) => fact.clone(),
            Step::Integer(value) => Fact::Integer(*value),
            Step::Float(value) => Fact::Float(*value),
            _ => Fact::Variable,
        }
    }

    fn shader(&self) -> Option<&Shader> {
        self.shader
    }

    fn function_cache(&self) -> Option<&FunctionCache> {
        self.cache
    }
}

impl VectorBuilder for Draft<'_> {
    fn extract(&mut self, &whole: &Id, index: u32) -> Id {
        let (ty, step, _) = &self.steps.list[whole];
        if matches!(step, Step::Compose) {
            return self.steps.operands(whole)[index as usize];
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

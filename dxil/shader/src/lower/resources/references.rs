//! What stands for a handle or a pointer into a resource, and the arithmetic on such pointers.

use rustc_hash::FxHashMap;
use tdrs_ssa::{BinaryOp, Block, Body, CastOp, Flags, Global, Inst, Op, SecondaryMap, Type, Value};

use super::handles::Choice;
use super::joins::Phi;
use super::origins::{Lost, Origin, Owner};
use super::variables::{is_absent, producer};
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;

/// How many instructions deep the factors of an index are sought.
const DEEPEST_INDEX: u32 = 4;

/// A place in a resource. A handle is the place at the start of its own.
#[derive(Clone, Copy)]
pub(in crate::lower) struct Reference {
    pub(in crate::lower) resource: Choice,
    /// The index of the element, or its coordinates.
    pub(super) element: Option<Value>,
    /// The computed part of the offset in bytes.
    pub(super) variable: Option<Value>,
    /// A power of two that divides the computed part. It is 1 if none is known.
    pub(super) multiple: u32,
    /// The rest of the offset. The sum wraps, so either part may be negative.
    pub(super) constant: u32,
    /// The sum of the two parts, which a `phi` can take. `None` is zero.
    pub(super) total: Option<Value>,
}

impl Reference {
    pub(super) fn start_of(resource: Choice) -> Self {
        Self {
            resource,
            element: None,
            variable: None,
            multiple: 1,
            constant: 0,
            total: None,
        }
    }

    /// The greatest power of two that the offset is known to be a multiple of.
    pub(super) fn alignment(&self) -> u32 {
        power_of_two_in(self.variable.map_or(0, |_| self.multiple) | self.constant)
    }

    /// DXIL's handle, if this stands for a handle and one has been made.
    pub(in crate::lower) fn own_handle(&self) -> Option<Value> {
        self.resource
            .handle
            .filter(|_| self.element.is_none() && self.total.is_none())
    }
}

/// The greatest power of two that divides `number`.
pub(super) fn power_of_two_in(number: u32) -> u32 {
    1 << number.trailing_zeros().min(31)
}

/// One function's handles and pointers into resources.
#[derive(Default)]
pub(in crate::lower) struct References {
    list: Vec<Reference>,
    /// The position in that list of what each result stands for.
    of_results: SecondaryMap<Inst, Option<u32>>,
    /// DXIL's latest handle for each choice, with the block that it was made in.
    pub(super) handles: FxHashMap<Choice, (Value, Block)>,
    pub(super) phis: Vec<Phi>,
}

impl References {
    pub(in crate::lower) fn new(body: &Body) -> Self {
        Self {
            of_results: body.inst_table(),
            ..Self::default()
        }
    }

    pub(in crate::lower) fn define(&mut self, inst: Inst, reference: Reference) {
        self.of_results[inst] = Some(self.list.len() as u32);
        self.list.push(reference);
    }

    pub(in crate::lower) fn has(&self, inst: Inst) -> bool {
        self.of_results[inst].is_some()
    }

    pub(super) fn get(&self, value: Value) -> Option<Reference> {
        Some(self.list[self.of_results[value.as_inst()?]? as usize])
    }
}

impl FunctionPass<'_> {
    /// What `value` stands for, if it is a handle or points into a resource.
    pub(super) fn reference(&mut self, value: Value) -> Result<Option<Reference>, Problem> {
        match value {
            Value::Constant(constant)
                if self.program.constants.is_named_in(self.module(), constant) =>
            {
                match self.module().as_global(constant) {
                    Some(global) => self.member(global),
                    None => self.derived_reference(value),
                }
            }
            _ => Ok(self.references.get(value)),
        }
    }

    pub(in crate::lower) fn handle_reference(
        &mut self,
        handle: Value,
    ) -> Result<Reference, Problem> {
        self.reference(handle)?
            .ok_or_else(|| match is_absent(self.module(), handle) {
                true => never_set(),
                false => Lost::Untraceable.into(),
            })
    }

    /// The place of a constant buffer's member.
    fn member(&mut self, global: Global) -> Result<Option<Reference>, Problem> {
        let place = self
            .program
            .constants
            .member(global)
            .and_then(|member| member.place);
        let (holder, offset) = place.ok_or_else(|| {
            Problem::new("`!hlsl.cbs` does not give this member's place in a buffer")
        })?;
        let choice = match *self.program.origins.in_holder(holder)? {
            [] => return Err(never_set()),
            [
                Origin {
                    owner: Owner::Resource(binding),
                    index: Some(index),
                    ..
                },
            ] => Choice::new(binding, self.builder.word(index), true),
            _ => return Err(Lost::Untraceable.into()),
        };
        Ok(Some(self.moved(Reference::start_of(choice), offset)))
    }

    /// What a `getelementptr`, a `freeze` or a cast stands for, if its operand is a reference.
    pub(in crate::lower) fn derived_reference(
        &mut self,
        value: Value,
    ) -> Result<Option<Reference>, Problem> {
        let Some((op, operands)) = producer(self.module(), self.body(), value) else {
            return Ok(None);
        };
        match (op, self.reference(operands[0])?) {
            (Op::Gep(source), Some(base)) => self.indexed(base, source, &operands[1..]).map(Some),
            (Op::Freeze | Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), base) => Ok(base),
            _ => Ok(None),
        }
    }

    /// A call of `getpointer` or `getbasepointer`.
    pub(in crate::lower) fn pointer(&mut self, call: Inst) -> Result<Outcome, Problem> {
        let [handle] = first_arguments(&self.body()[call])?;
        let mut reference = self.handle_reference(handle)?;
        reference.element = self.body()[call]
            .arguments()
            .get(1)
            .copied()
            .map(|index| self.as_word(index));
        Ok(Outcome::Reference(reference))
    }

    fn indexed(
        &mut self,
        mut base: Reference,
        source: Type,
        indices: &[Value],
    ) -> Result<Reference, Problem> {
        let offset = self.program.layout.offset(self.module(), source, indices);
        let offset = offset.ok_or_else(|| Problem::new("this type has no such offset"))?;
        let mut constant = offset.constant as u32;
        for (index, stride) in offset.scaled {
            let index = self.as_word(index);
            if self.type_of(index) != Type::I32 {
                return Err(Problem::new(
                    "a resource cannot be reached by a vector of pointers",
                ));
            }
            // An optimiser may have computed an offset in bytes, whose terms show how it is aligned.
            let (bytes, multiple) = if stride == 1 {
                let (rest, literal) = self.without_literal_term(index);
                constant = constant.wrapping_add(literal);
                (rest, self.known_factor(rest, DEEPEST_INDEX))
            } else {
                (
                    self.builder.with_literal(BinaryOp::Mul, index, stride),
                    power_of_two_in(stride as u32),
                )
            };
            (base.variable, base.multiple) = match base.variable {
                Some(earlier) => (
                    Some(self.builder.add(earlier, bytes)),
                    multiple.min(base.multiple),
                ),
                None => (Some(bytes), multiple),
            };
        }
        Ok(self.moved(base, constant))
    }

    /// `value` as the sum of another value and a literal.
    fn without_literal_term(&self, value: Value) -> (Value, u32) {
        let terms = self.body().producer(value).and_then(|it| {
            let is_sum = it.op == Op::Binary(BinaryOp::Add) || it.flags.contains(Flags::DISJOINT);
            is_sum.then(|| Some((it.operands()[0], self.builder.literal(it.operands()[1])?)))?
        });
        terms.unwrap_or((value, 0))
    }

    /// A power of two that divides the `i32` `value`.
    fn known_factor(&self, value: Value, depth: u32) -> u32 {
        let Some(producer) = self.body().producer(value).filter(|_| depth > 0) else {
            return self.builder.literal(value).map_or(1, power_of_two_in);
        };
        let factor = |index: usize| self.known_factor(producer.operands()[index], depth - 1);
        match producer.op {
            Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or) => factor(0).min(factor(1)),
            Op::Binary(BinaryOp::And) => factor(0).max(factor(1)),
            Op::Binary(BinaryOp::Mul) => power_of_two_in(factor(0).wrapping_mul(factor(1))),
            Op::Binary(BinaryOp::Shl) => {
                let distance = self.builder.literal(producer.operands()[1]);
                power_of_two_in(factor(0).wrapping_shl(distance.unwrap_or(0)))
            }
            _ => 1,
        }
    }

    /// The place `bytes` beyond `reference`.
    pub(super) fn moved(&mut self, mut reference: Reference, bytes: u32) -> Reference {
        reference.constant = reference.constant.wrapping_add(bytes);
        let constant = self.builder.word(reference.constant);
        reference.total = Some(
            reference
                .variable
                .map_or(constant, |variable| self.builder.add(variable, constant)),
        );
        reference
    }

    /// An integer index as an `i32`. Any other value stays as it is.
    pub(super) fn as_word(&mut self, index: Value) -> Value {
        match (
            self.builder.literal(index),
            self.module().int_bits(self.type_of(index)),
        ) {
            (Some(literal), _) => self.builder.word(literal),
            (_, Some(..=31)) => self.builder.convert(CastOp::SExt, index, Type::I32),
            (_, Some(33..)) => self.builder.convert(CastOp::Trunc, index, Type::I32),
            _ => index,
        }
    }
}

fn never_set() -> Problem {
    Problem::curable("this uses a handle that was never set")
}

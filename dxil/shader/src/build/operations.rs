//! The methods that `defs/Methods.td` describes, and the way to any other DXIL operation.

use tdrs_dispatch::{self as dx, Vectors};
use tdrs_ssa as ssa;

use super::types::*;
use super::values::Kind;
use super::{Code, Operand, Resource, Value, mistake, refused};
use crate::{Error, dispatcher};

include!(concat!(env!("OUT_DIR"), "/methods.rs"));

/// An argument of [`Code::operation`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Argument {
    /// A value or a literal. A vector gives an operand for each lane.
    Operand(Operand),
    /// A resource's handle.
    Resource(Resource),
    /// `undef`, for an operand that is left out.
    Undefined,
}

impl<T: Into<Operand>> From<T> for Argument {
    fn from(operand: T) -> Self {
        Self::Operand(operand.into())
    }
}

impl From<Resource> for Argument {
    fn from(resource: Resource) -> Self {
        Self::Resource(resource)
    }
}

/// What a generated method passes to an operation or an intrinsic.
#[derive(Clone, Copy)]
enum Passed {
    /// The lane that each call computes, or a scalar to every call.
    Value(Value),
    /// All the lanes, to every call.
    Lanes(Value),
    Literal(i64),
}

impl From<Value> for Passed {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

/// The type that a generated method's parameters share, and the type of its result.
#[derive(Clone, Copy)]
struct Types {
    shared: Type,
    result: Type,
}

/// The result of a method, which some do not have.
pub(super) struct Outcome(pub(super) Option<Value>);

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self(Some(value))
    }
}

impl From<()> for Outcome {
    fn from((): ()) -> Self {
        Self(None)
    }
}

/// A generated method's name, its parameters, and a function that calls it.
#[cfg(test)]
pub(super) type Method = (
    &'static str,
    &'static [Kind],
    fn(&mut Code<'_>, &[Value]) -> Result<Outcome, Error>,
);

impl Code<'_> {
    /// Calls any DXIL operation by its name, such as `RayQuery_Proceed`, with the operands that
    /// follow its opcode. `result` is the type that it gives, or [`VOID`]. Where it gives a struct,
    /// the lanes of `result` are the first fields.
    #[track_caller]
    pub fn operation(
        &mut self,
        name: &str,
        arguments: &[Argument],
        result: Type,
    ) -> Result<Value, Error> {
        /// An argument, which the dispatcher borrows.
        enum Owned {
            Value(ssa::Value),
            Handle(dx::Handle<ssa::Value>),
            Literal(i64),
            Undefined,
        }
        self.adding("operation", |f| {
            let parameters = dispatcher()
                .operation_named(name)
                .map_or(&[][..], |it| &it.arguments);
            let mut owned = Vec::new();
            for &argument in arguments {
                let wanted = parameters.get(owned.len()).and_then(|it| it.shape.fixed());
                match argument {
                    Argument::Undefined => owned.push(Owned::Undefined),
                    Argument::Resource(resource) => owned.push(Owned::Handle(f.handle(resource)?)),
                    Argument::Operand(operand) => match operand.integer() {
                        Some(number) if wanted.is_some_and(|it| it.is_integer()) => {
                            owned.push(Owned::Literal(number as i64))
                        }
                        _ => {
                            let value = f.value(operand)?;
                            owned.extend(f.split(value).into_iter().map(Owned::Value));
                        }
                    },
                }
            }
            let borrowed = owned.iter().map(|it| match it {
                Owned::Value(value) => dx::Argument::Value(value),
                Owned::Handle(handle) => dx::Argument::Handle(handle),
                Owned::Literal(number) => dx::Argument::Literal(*number),
                Owned::Undefined => dx::Argument::Undef,
            });
            let given = f.build(name, Some(result.scalar()), &borrowed.collect::<Vec<_>>())?;
            f.fields(given, result)
        })
    }

    /// One call of `operation`. `result` is its overload, where no argument decides that.
    pub(super) fn build(
        &mut self,
        operation: &str,
        result: Option<Type>,
        arguments: &[dx::Argument<'_, ssa::Value>],
    ) -> Result<ssa::Value, Error> {
        let row = dispatcher().operation_named(operation);
        let is_open =
            row.is_some_and(|it| it.is_overloaded() && it.overloaded_argument().is_none());
        let overload = result.filter(|_| is_open).map(Type::for_dispatcher);
        let (target, builder) = (self.target(), &mut self.builder());
        dispatcher()
            .build(builder, target, operation, overload.as_ref(), arguments)
            .map_err(refused)
    }

    /// What an operation gave, as the type `ty`: the scalar itself, or the first fields of a struct.
    pub(super) fn fields(&mut self, given: ssa::Value, ty: Type) -> Result<Value, Error> {
        if ty == VOID {
            return Ok(self.nothing());
        }
        let wanted = self.shader.ir_type(ty.scalar())?;
        let mut cursor = self.cursor();
        let own = cursor.type_of(given);
        let lanes: Vec<_> = match cursor.module.fields(own).map(<[_]>::len) {
            Some(count) => (0..ty.lanes().min(count as u32))
                .map(|it| cursor.extract(given, it))
                .collect(),
            None => vec![given],
        };
        if lanes.len() as u32 != ty.lanes() || lanes.iter().any(|&it| cursor.type_of(it) != wanted)
        {
            return mistake(format!(
                "gives `{}`, not `{ty}`",
                cursor.module.display_type(own)
            ));
        }
        self.join(ty, &lanes)
    }

    #[track_caller]
    fn call_method<const N: usize>(
        &mut self,
        name: &str,
        operands: [Operand; N],
        kinds: [Kind; N],
        result: Kind,
        body: fn(&mut Code<'_>, [Value; N], Types) -> Result<Value, Error>,
    ) -> Result<Value, Error> {
        self.adding(name, |f| {
            let (values, shared) = f.arguments(operands, kinds)?;
            let result = result.given(shared);
            body(f, values, Types { shared, result })
        })
    }

    fn unsupported(&mut self, types: Types) -> Result<Value, Error> {
        mistake(format!("does not take `{}`", types.shared))
    }

    fn intrinsic(
        &mut self,
        name: &str,
        arguments: &[Passed],
        types: Types,
    ) -> Result<Value, Error> {
        let value = |&passed| match passed {
            Passed::Value(value) | Passed::Lanes(value) => value.ir,
            Passed::Literal(number) => self.builder().word(number as u32),
        };
        let values: Vec<_> = arguments.iter().map(value).collect();
        let (target, builder) = (self.target(), &mut self.builder());
        let given = dispatcher().lower(
            builder,
            target,
            name,
            &values,
            &types.result.for_dispatcher(),
            Vectors::Split,
        );
        Ok(self.result(given.map_err(refused)?, types.result))
    }

    /// Calls `operation` once for each lane of the vectors among `arguments`.
    fn in_each_lane(
        &mut self,
        operation: &str,
        arguments: &[Passed],
        types: Types,
    ) -> Result<Value, Error> {
        let scalars = |&passed| match passed {
            Passed::Value(value) | Passed::Lanes(value) => self.split(value),
            Passed::Literal(_) => Vec::new(),
        };
        let scalars: Vec<_> = arguments.iter().map(scalars).collect();
        let split = arguments
            .iter()
            .zip(&scalars)
            .filter(|it| matches!(it.0, Passed::Value(_)));
        let count = split.map(|it| it.1.len()).max().unwrap_or(1);
        let mut results = Vec::new();
        for lane in 0..count {
            let mut operands = Vec::new();
            for (passed, scalars) in arguments.iter().zip(&scalars) {
                match *passed {
                    Passed::Value(_) => {
                        operands.push(dx::Argument::Value(&scalars[lane % scalars.len()]))
                    }
                    Passed::Lanes(_) => operands.extend(scalars.iter().map(dx::Argument::Value)),
                    Passed::Literal(number) => operands.push(dx::Argument::Literal(number)),
                }
            }
            let given = self.build(operation, Some(types.result.scalar()), &operands)?;
            if count == 1 {
                return self.fields(given, types.result);
            }
            let cursor = self.cursor();
            if cursor.module.is_aggregate(cursor.type_of(given)) {
                return mistake(format!("takes a scalar, not `{}`", types.shared));
            }
            results.push(given);
        }
        self.join(types.result, &results)
    }
}

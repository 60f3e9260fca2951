//! Turning the arguments of an intrinsic into those of its operation.

use alloc::rc::Rc;
use alloc::vec::Vec;

use super::conditions::Situation;
use super::rows::{Mapping, Operation, Selected};
use super::{Builder, Fact, Function, FunctionCache, LowerError, Refusal, Shader, Target, Type};

/// A call that has been checked, and is ready to be built.
pub(crate) struct Plan {
    pub(crate) function: Rc<Function>,
    opcode: u32,
    operands: Vec<Selected>,
}

impl Plan {
    pub(crate) fn build<B: Builder + ?Sized>(
        &self,
        builder: &mut B,
        arguments: &[B::Value],
    ) -> B::Value {
        let opcode = builder.constant(&Type::I32, self.opcode.into());
        let types = &self.function.parameters[1..];
        let operands = self
            .operands
            .iter()
            .zip(types)
            .map(|(operand, ty)| match *operand {
                Selected::Argument(index) => arguments[index].clone(),
                Selected::Constant(_, value) => builder.constant(ty, ty.wrap(value)),
            });
        let values: Vec<B::Value> = core::iter::once(opcode).chain(operands).collect();
        builder.call(&self.function, &values)
    }
}

/// How a call reaches an operation: through an intrinsic's mapping, or directly.
#[derive(Clone, Copy, Debug)]
pub struct Route<'a> {
    /// The operation to call.
    pub operation: &'a Operation,
    /// The mapping that gives its arguments, if the call is an intrinsic's.
    pub mapping: Option<&'a Mapping>,
    /// What the call is compiled for.
    pub target: Target,
}

/// The type of each of `values`, and what `builder` knows of it.
pub(crate) fn known<B: Builder + ?Sized>(builder: &B, values: &[B::Value]) -> Vec<(Type, Fact)> {
    let know = |value| (builder.type_of(value), builder.fact(value));
    values.iter().map(know).collect()
}

impl Route<'_> {
    /// Builds the call. With no `result`, the call returns whatever the operation does.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the call.
    pub fn lower<B: Builder + ?Sized>(
        self,
        builder: &mut B,
        arguments: &[B::Value],
        result: Option<&Type>,
    ) -> Result<B::Value, LowerError> {
        let plan = self.plan_for(builder, &known(builder, arguments), result)?;
        Ok(plan.build(builder, arguments))
    }

    pub(crate) fn plan_for<B: Builder + ?Sized>(
        self,
        builder: &B,
        arguments: &[(Type, Fact)],
        result: Option<&Type>,
    ) -> Result<Plan, LowerError> {
        self.plan(
            builder.shader(),
            builder.function_cache(),
            arguments,
            result,
        )
    }

    pub(crate) fn plan(
        self,
        shader: Option<&Shader>,
        cache: Option<&FunctionCache>,
        arguments: &[(Type, Fact)],
        result: Option<&Type>,
    ) -> Result<Plan, LowerError> {
        let (operation, target) = (self.operation, self.target.settled_by(result));
        let operands = self.select(arguments.len());
        let operands = operands.map_err(|count| {
            operation.error(operation.check_target(target).err().unwrap_or(count))
        })?;
        let (types, facts): (Vec<Type>, Vec<Fact>) = (operands.iter())
            .map(|operand| match *operand {
                Selected::Argument(index) => arguments[index].clone(),
                Selected::Constant(bits, value) => (
                    Type::integer(bits).unwrap_or(Type::I32),
                    Fact::Integer(value),
                ),
            })
            .unzip();

        let overload = match (operation.overloaded_argument(), result) {
            (Some(position), _) => Some(types[position].clone()),
            (None, Some(result)) => Some(operation.overload_of_result(result)),
            (None, None) => operation.only_overload(),
        };
        let function = operation.cached_function(cache, target, overload.as_ref())?;
        let mut pairs = types.iter().zip(&function.parameters[1..]).zip(&operands);
        if let Some(((found, expected), operand)) = pairs.find(|((ty, wanted), _)| !ty.fits(wanted))
        {
            return Err(operation.error(match *operand {
                Selected::Argument(index) => Refusal::ArgumentType {
                    index,
                    found: found.clone(),
                    expected: expected.clone(),
                },
                // The tables give a constant another type only in place of the overload.
                Selected::Constant(..) => operation.no_overload(target, found),
            }));
        }
        if let Some(found) = result.filter(|result| !result.accepts_result(&function.result)) {
            let (found, expected) = (found.clone(), function.result.clone());
            return Err(operation.error(Refusal::ResultType { found, expected }));
        }
        let facts = &facts;
        Situation {
            operation,
            target,
            shader,
            facts,
        }
        .check()?;
        Ok(Plan {
            function,
            opcode: operation.opcode,
            operands,
        })
    }

    /// The operation's arguments, for a call that has `found`. Every index in them is below that.
    pub(crate) fn select(self, found: usize) -> Result<Vec<Selected>, Refusal> {
        let count = self.operation.arguments.len();
        let (expected, operands) = match self.mapping {
            Some(mapping) if !mapping.selection.is_empty() => {
                let used = mapping.selection.iter().map(|operand| match operand {
                    Selected::Argument(index) => index + 1,
                    Selected::Constant(..) => 0,
                });
                let expected = used.fold(mapping.arity.unwrap_or(found), usize::max);
                (expected, mapping.selection.to_vec())
            }
            _ => (count, (0..count).map(Selected::Argument).collect()),
        };
        if found == expected {
            Ok(operands)
        } else {
            Err(Refusal::ArgumentCount { found, expected })
        }
    }
}

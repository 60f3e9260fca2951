//! Building one call of an operation, and checking one that exists.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::conditions::Situation;
use super::mapping::Route;
use super::rows::{Operation, UserOverload};
use super::{
    Builder, ConstantBuilder, Dispatcher, Fact, Function, Handle, LowerError, Refusal, Shader,
    Target, Type,
};

/// One argument of a call that is to be built.
#[derive(Debug)]
#[non_exhaustive]
pub enum Argument<'a, V> {
    /// A value of your IR.
    Value(&'a V),
    /// A handle, whose resource the rules then see.
    Handle(&'a Handle<V>),
    /// An integer of the parameter's type.
    Literal(i64),
    /// A constant struct of the parameter's type.
    Fields(&'a [u32]),
    /// The `undef` of the parameter's type.
    Undef,
}

impl<V> Clone for Argument<'_, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V> Copy for Argument<'_, V> {}

impl<'a, V> From<Option<&'a V>> for Argument<'a, V> {
    fn from(value: Option<&'a V>) -> Self {
        value.map_or(Self::Undef, Self::Value)
    }
}

impl<'a, V: Clone> Argument<'a, V> {
    pub(crate) fn value(self) -> Option<&'a V> {
        match self {
            Self::Value(value) | Self::Handle(Handle { value, .. }) => Some(value),
            _ => None,
        }
    }

    /// What is known of it as a value of the type `ty`, or `None` where it is no such value.
    pub(crate) fn fact<B: Builder<Value = V> + ?Sized>(
        self,
        builder: &B,
        ty: &Type,
    ) -> Option<Fact> {
        if self
            .value()
            .is_some_and(|value| !builder.type_of(value).fits(ty))
        {
            return None;
        }
        match self {
            Self::Handle(Handle {
                resource: Some(resource),
                ..
            }) => Some(Fact::Handle(*resource)),
            Self::Value(value) | Self::Handle(Handle { value, .. }) => match builder.fact(value) {
                // Whoever means `undef` has said so.
                Fact::Unknown => Some(Fact::Defined),
                fact => Some(fact),
            },
            Self::Literal(value) => ty.is_integer().then_some(Fact::Integer(value)),
            Self::Fields(fields) => {
                let fits =
                    fields.len() == ty.fields().len() && ty.fields().iter().all(Type::is_integer);
                fits.then(|| Fact::Constant(fields.iter().map(|&field| field.into()).collect()))
            }
            Self::Undef => Some(Fact::Undef),
        }
    }

    pub(crate) fn build<B: ConstantBuilder<Value = V> + ?Sized>(
        self,
        builder: &mut B,
        ty: &Type,
    ) -> V {
        match self {
            Self::Value(value) | Self::Handle(Handle { value, .. }) => value.clone(),
            Self::Literal(value) => builder.constant(ty, ty.wrap(value)),
            Self::Fields(fields) => {
                let fields = fields.iter().zip(ty.fields());
                let fields: Vec<i64> = fields.map(|(&field, ty)| ty.wrap(field.into())).collect();
                builder.constant_struct(ty, &fields)
            }
            Self::Undef => builder.undef(ty),
        }
    }
}

impl Operation {
    /// Checks a call, and gives the function that it names.
    pub(crate) fn prepare<B: Builder + ?Sized>(
        &self,
        builder: &B,
        target: Target,
        overload: Option<&Type>,
        arguments: &[Argument<'_, B::Value>],
    ) -> Result<Rc<Function>, LowerError> {
        let (found, expected) = (arguments.len(), self.arguments.len());
        if found != expected {
            return Err(self.error(Refusal::ArgumentCount { found, expected }));
        }
        let given = arguments.iter().zip(self.arguments.iter());
        let mut overloaded = given.filter(|(_, ty)| ty.shape.is_overloaded());
        let given = overloaded.find_map(|(argument, _)| argument.value());
        let overload = (overload.cloned())
            .or_else(|| given.map(|value| builder.type_of(value)))
            .or_else(|| self.only_overload());
        let function = self.cached_function(builder.function_cache(), target, overload.as_ref())?;

        let mut facts = Vec::with_capacity(found);
        for (index, (argument, ty)) in arguments.iter().zip(&function.parameters[1..]).enumerate() {
            facts.push(argument.fact(builder, ty).ok_or_else(|| {
                let found = match argument.value() {
                    Some(value) => builder.type_of(value),
                    None => Type::Other("a literal of another type".into()),
                };
                self.error(Refusal::ArgumentType {
                    index,
                    found,
                    expected: ty.clone(),
                })
            })?);
        }
        let (operation, shader, facts) = (self, builder.shader(), &facts);
        Situation {
            operation,
            target,
            shader,
            facts,
        }
        .check()?;
        Ok(function)
    }

    /// Builds a call of this operation, as `Dispatcher.build` does.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the call.
    pub fn build<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        overload: Option<&Type>,
        arguments: &[Argument<'_, B::Value>],
    ) -> Result<B::Value, LowerError> {
        let function = self.prepare(builder, target, overload, arguments)?;
        let opcode = Argument::Literal(self.opcode.into());
        let arguments = core::iter::once(&opcode)
            .chain(arguments)
            .zip(&function.parameters);
        let values: Vec<B::Value> = arguments.map(|(it, ty)| it.build(builder, ty)).collect();
        Ok(builder.call(&function, &values))
    }
}

impl Dispatcher {
    /// Builds a call of the operation that DXIL or LLVM calls `operation`. `arguments` follow the
    /// opcode. `overload` is `T`, and is needed only where no argument has that type.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the call.
    pub fn build<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        operation: &str,
        overload: Option<&Type>,
        arguments: &[Argument<'_, B::Value>],
    ) -> Result<B::Value, LowerError> {
        self.require(operation)?
            .build(builder, target, overload, arguments)
    }

    /// Whether the version and the stage of `target` have `operation`, in this `overload`.
    #[must_use]
    pub fn offers(&self, target: Target, operation: &str, overload: Option<&Type>) -> bool {
        self.operation_named(operation)
            .is_some_and(|operation| match overload {
                Some(ty) => operation.has_overload(target, ty),
                None => operation.check_target(target).is_ok(),
            })
    }

    /// Holds a call that exists to the rules by which one is built. `arguments` start with the opcode.
    ///
    /// # Errors
    ///
    /// With the first rule that the call breaks.
    pub fn check(
        &self,
        target: Target,
        shader: Option<&Shader>,
        callee: &str,
        arguments: &[(Type, Fact)],
        result: &Type,
    ) -> Result<(), LowerError> {
        let found = opcode_of(arguments);
        let operation = found.and_then(|opcode| self.operation(opcode));
        let operation =
            operation.ok_or_else(|| LowerError::new("DXIL", Refusal::Opcode { found }))?;

        // A pointer that does not say to what leaves that to the function's name.
        let suffix = callee.splitn(4, '.').nth(3).unwrap_or_default();
        let named = |ty: &Type| {
            let space = match (operation.user_overload, ty) {
                (Some(UserOverload::Struct), Type::Pointer) => 0,
                (Some(UserOverload::Struct), Type::PointerTo(to, space)) if **to == Type::Void => {
                    *space
                }
                _ => return ty.clone(),
            };
            Type::PointerTo(Box::new(Type::Named(suffix.into(), Vec::new())), space)
        };
        let operands = arguments[1..]
            .iter()
            .map(|(ty, fact)| (named(ty), fact.clone()));
        let (operands, result): (Vec<_>, _) = (operands.collect(), named(result));
        let route = Route {
            operation,
            mapping: None,
            target,
        };
        let function = route.plan(shader, None, &operands, Some(&result))?.function;
        if function.name != callee {
            let (found, expected) = (callee.into(), function.name.clone());
            return Err(operation.error(Refusal::Callee { found, expected }));
        }
        if result != function.result {
            let (found, expected) = (result, function.result.clone());
            return Err(operation.error(Refusal::ResultType { found, expected }));
        }
        Ok(())
    }
}

pub(crate) fn opcode_of(arguments: &[(Type, Fact)]) -> Option<u32> {
    match arguments.first()? {
        (Type::I32, Fact::Integer(opcode)) => Some(*opcode as u32),
        _ => None,
    }
}

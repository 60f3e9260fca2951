//! Helper functions, and how any function ends.

use tdrs_ssa::{self as ssa, Body, FlowGraph, Op};

use super::code::FunctionState;
use super::values::Home;
use super::{Code, Operand, Result, Shader, Type, VOID, Value, mistake};
use crate::Fault;

/// A helper function, which [`Shader::function`] defines and [`Code::call`] calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    index: usize,
    home: Home,
}

impl Shader {
    /// Defines a helper function. `body` gets its arguments, and ends with
    /// [`return_value`](Code::return_value) unless `result` is [`VOID`].
    #[track_caller]
    pub fn function(
        &mut self,
        parameters: &[Type],
        result: Type,
        body: impl FnOnce(&mut Code<'_>, &[Value]) -> Result<()>,
    ) -> Result<Function> {
        let index = self.declaring("function", |shader| {
            shader.add_function("", parameters, result)
        })?;
        let mut code = Code::new(self, index);
        let argument = |(position, &ty)| code.result(ssa::Value::Argument(position), ty);
        let arguments: Vec<_> = (0..).zip(parameters).map(argument).collect();
        body(&mut code, &arguments)
            .inspect_err(|error| _ = code.shader.first_error.get_or_insert(error.clone()))?;
        code.serving("function", |f| f.end_function())?;
        let home = self.home();
        Ok(Function { index, home })
    }

    pub(super) fn add_function(
        &mut self,
        name: &str,
        parameters: &[Type],
        result: Type,
    ) -> Result<usize> {
        let types: Vec<_> = parameters
            .iter()
            .map(|&ty| self.ir_type(ty))
            .collect::<Result<_>>()?;
        let returned = if result == VOID {
            ssa::Type::VOID
        } else {
            self.ir_type(result)?
        };
        let signature = self.module.function_type(returned, &types);
        let global = self.module.define(name, signature);
        self.functions.push(FunctionState::new(
            global,
            parameters,
            result,
            Body::new(&types),
        ));
        Ok(self.functions.len() - 1)
    }
}

/// Calls and returns.
impl Code<'_> {
    /// Calls a helper function.
    #[track_caller]
    pub fn call(&mut self, function: Function, arguments: &[Operand]) -> Result<Value> {
        self.adding("call", |f| {
            f.check_home(function.home)?;
            let callee = &f.shader.functions[function.index];
            let (global, parameters, result) =
                (callee.global, callee.parameters.clone(), callee.result);
            if arguments.len() != parameters.len() {
                let (wanted, given) = (parameters.len(), arguments.len());
                return mistake(format!(
                    "needs {wanted} arguments for this function, but was given {given}"
                ));
            }
            let values = arguments
                .iter()
                .zip(parameters)
                .map(|(&it, ty)| Ok(f.value_as(it, ty)?.ir));
            let values: Vec<_> = values.collect::<Result<_>>()?;
            let call = f.builder().cursor.call(global, &values);
            Ok(f.result(call.into(), result))
        })
    }

    /// `return`, from the entry point or from a function that gives nothing.
    #[track_caller]
    pub fn return_early(&mut self) -> Result<()> {
        self.adding("return_early", |f| match f.function().result {
            VOID => Ok(_ = f.cursor().ret(None)),
            ty => mistake(format!("gives nothing, but this function returns `{ty}`")),
        })
    }

    /// `return value`
    #[track_caller]
    pub fn return_value(&mut self, value: impl Into<Operand>) -> Result<()> {
        self.adding("return_value", |f| match f.function().result {
            VOID => mistake("is in a function that returns nothing; `store` writes an output"),
            ty => f
                .value_as(value.into(), ty)
                .map(|it| _ = f.cursor().ret(Some(it.ir))),
        })
    }

    /// Ends the function's last block, and checks that every block of the program's has an end.
    pub(super) fn end_function(&mut self) -> Result<()> {
        let function = self.function();
        let unended = function
            .raw_blocks
            .iter()
            .filter(|it| function.body.terminator(*it.0).is_none());
        if let Some(&span) = unended.map(|it| it.1).min() {
            let message =
                "the block that this call made has no end, such as `jump` or `return_early`";
            return Err(Fault::new(span, message).into());
        }
        let (result, last) = (function.result, function.block);
        if function.body.terminator(last).is_some() {
            return Ok(());
        }
        if result != VOID && FlowGraph::new(&function.body).is_reachable(last) {
            return mistake(format!("needs code that returns `{result}` on every path"));
        }
        let end = if result == VOID {
            Op::Ret
        } else {
            Op::Unreachable
        };
        self.cursor().insert(end, ssa::Type::VOID, &[]);
        Ok(())
    }
}

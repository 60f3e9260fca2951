//! The builder, with which a Rust program makes a shader.
//!
//! It makes the kind of module that a front end would, with vectors, locals and calls, and then
//! runs the same passes as `tdrs compile`.

mod arithmetic;
mod atomics;
mod code;
mod control;
mod declarations;
mod functions;
#[cfg(test)]
mod method_tests;
mod operations;
mod places;
mod precise;
mod resources;
mod sampling;
mod signature;
mod types;
#[cfg(test)]
mod validator;
mod values;

use std::panic::Location;
use std::sync::atomic::{AtomicU32, Ordering};

pub use tdrs_dispatch::SamplerFeedbackType;
use tdrs_dispatch::{self as dx, Version};
use tdrs_ssa::{self as ssa, Dialect, Module, Span};

pub use self::code::Code;
use self::code::FunctionState;
pub use self::control::Block;
pub use self::functions::Function;
pub use self::operations::Argument;
pub use self::places::Place;
pub use self::resources::{Dimension, Register, Resource, ResourceType};
pub use self::sampling::Sampling;
pub use self::signature::Varying;
pub use self::types::*;
use self::values::Home;
pub use self::values::{Axis, Operand, Value};
use crate::ssa_builder::BuilderState;
use crate::{Compiled, Description, Error, Fault, Flags, Properties, WaveSize};

type Result<T> = std::result::Result<T, Error>;

/// DXIL's longest vector.
const MOST_LANES: u32 = 1024;

/// The version of Direct3D 12's shaders to build for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ShaderModel {
    V6_0,
    V6_1,
    V6_2,
    V6_3,
    V6_4,
    V6_5,
    V6_6,
    V6_7,
    V6_8,
    V6_9,
}

/// A shader that is being built. Declare what it reads and writes, add its code through
/// [`body`](Self::body), and [`finish`](Self::finish) it.
///
/// A mistake is an error at the call that made it, with that call's file and line. The shader then
/// cannot be finished, so an error that is ignored never leads to bytes.
pub struct Shader {
    /// Tells this shader's values from another's.
    id: u32,
    module: Module,
    description: Description,
    /// What the dispatcher's rules know of `description`.
    outline: dx::Shader,
    /// The entry point, and then each helper.
    functions: Vec<FunctionState>,
    builder: BuilderState,
    /// The function whose values `builder` remembers.
    builder_function: usize,
    /// The place of each of the program's calls. An instruction's span is a position in this.
    calls: Vec<&'static Location<'static>>,
    /// Whether one of the program's calls is being served, so that a further call is the builder's.
    is_in_call: bool,
    first_error: Option<Error>,
}

impl Shader {
    /// A compute shader whose groups have this many threads along each axis.
    #[track_caller]
    pub fn compute(model: ShaderModel, name: &str, threads: [u32; 3]) -> Result<Self> {
        Self::new(model, name, Properties::compute(threads))
    }

    /// A vertex shader.
    #[track_caller]
    pub fn vertex(model: ShaderModel, name: &str) -> Result<Self> {
        Self::new(model, name, Properties::Vertex)
    }

    /// A pixel shader.
    #[track_caller]
    pub fn pixel(model: ShaderModel, name: &str) -> Result<Self> {
        Self::new(model, name, Properties::Pixel)
    }

    #[track_caller]
    fn new(model: ShaderModel, name: &str, properties: Properties) -> Result<Self> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let description = Description::new(Version::new(1, model as u32), name, properties);
        let mut shader = Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            module: Module::new(Dialect::Current),
            outline: dx::Shader::default(),
            description,
            functions: Vec::new(),
            builder: BuilderState::default(),
            builder_function: 0,
            calls: Vec::new(),
            is_in_call: false,
            first_error: None,
        };
        shader.declaring("Shader", |shader| {
            if name.is_empty()
                || name.contains('\0')
                || name.starts_with("dx.")
                || name.starts_with("llvm.")
            {
                return mistake(format!("cannot have an entry point called {name:?}"));
            }
            shader.add_function(name, &[], VOID)?;
            shader.check_declarations()
        })?;
        Ok(shader)
    }

    /// Makes a compute shader run only in waves of this many lanes. It needs shader model 6.6.
    #[track_caller]
    pub fn set_wave_size(&mut self, lanes: u32) -> Result<()> {
        self.declaring("set_wave_size", |shader| {
            let Properties::Compute(compute) = &mut shader.description.properties else {
                return mistake("is only for a compute shader");
            };
            compute.wave_size = Some(WaveSize::Exactly(lanes));
            shader.check_declarations()
        })
    }

    /// Makes the depth and stencil tests run before a pixel shader, as `[earlydepthstencil]` does.
    #[track_caller]
    pub fn set_early_depth_stencil(&mut self) -> Result<()> {
        self.declaring("set_early_depth_stencil", |shader| {
            if shader.description.properties != Properties::Pixel {
                return mistake("is only for a pixel shader");
            }
            shader.description.flags |= Flags::EARLY_DEPTH_STENCIL;
            Ok(())
        })
    }

    /// Adds to the entry point's code, after what it has so far.
    pub fn body(&mut self) -> Code<'_> {
        Code::new(self, 0)
    }

    /// Compiles the shader to a signed container.
    ///
    /// # Errors
    /// With the first error of an earlier call, or else with each rule that the whole shader breaks.
    #[track_caller]
    pub fn finish(mut self) -> Result<Compiled> {
        if let Some(error) = self.first_error.take() {
            return Err(error);
        }
        self.declaring("finish", |shader| shader.body().end_function())?;
        let (mut module, calls) = (self.module, self.calls);
        let entry = self.functions[0].global;
        for function in self.functions {
            module.edit(function.global, |_, body| *body = function.body);
        }
        let compile = || {
            ssa::verify(&module)?;
            precise::spread(&mut module, entry)?;
            crate::front::compile_entry(module, self.description, crate::dispatcher())
        };
        compile().map_err(|error| error.map(|fault| located(fault, &calls)))
    }

    /// Serves one of the program's calls, and notes its place and any error.
    #[track_caller]
    fn declaring<T>(
        &mut self,
        method: &str,
        serve: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if std::mem::replace(&mut self.is_in_call, true) {
            return serve(self);
        }
        self.calls.push(Location::caller());
        let outcome = serve(self);
        self.is_in_call = false;
        let outcome = outcome.and_then(|it| {
            self.builder
                .fault
                .take()
                .map_or(Ok(it), |fault| Err(fault.into()))
        });
        outcome.map_err(|error| {
            let error = error.map(|mut fault| {
                if let Some(rest) = fault.message.strip_prefix(THE_METHOD) {
                    fault.message = format!("`{method}` {rest}");
                }
                fault.span = if fault.span.is_empty() {
                    self.span()
                } else {
                    fault.span
                };
                located(fault, &self.calls)
            });
            self.first_error.get_or_insert(error.clone());
            error
        })
    }

    /// What stands for the place of the call being served.
    fn span(&self) -> Span {
        let end = self.calls.len() as u32;
        let start = end.saturating_sub(1);
        Span { start, end }
    }

    fn home(&self) -> Home {
        Home {
            shader: self.id,
            scope: None,
        }
    }

    /// The IR's form of `ty`. The first 16-bit type makes all of them exactly that wide.
    fn ir_type(&mut self, ty: Type) -> Result<ssa::Type> {
        if !(1..=MOST_LANES).contains(&ty.lanes()) || ty.scalar() == VOID {
            return mistake(format!(
                "needs a scalar, or a vector of up to {MOST_LANES} lanes, not `{ty}`"
            ));
        }
        if ty.bits() == 16 {
            if self.description.version < crate::NATIVE_16_BITS_SINCE {
                return mistake(format!("needs shader model 6.2 for `{ty}`"));
            }
            self.description.flags |= Flags::NATIVE_16_BIT;
        }
        Ok(ty.in_module(&mut self.module))
    }

    /// Checks the description after a change, and tells the dispatcher of it.
    fn check_declarations(&mut self) -> Result<()> {
        self.outline = self.description.shader();
        // The code decides which validator the container is for.
        self.outline.validator = None;
        let no_code = Module::new(Dialect::Current);
        let code = crate::complete::Code::new(&no_code, &self.description, crate::dispatcher());
        Error::unless_empty(crate::check::declarations(&self.description, &code))
    }
}

impl std::fmt::Debug for Shader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Shader")
            .field("description", &self.description)
            .finish_non_exhaustive()
    }
}

/// Starts a message that goes on after the name of the method that was called.
const THE_METHOD: &str = "this call ";

/// An error whose message goes on after the method's name, as in "takes integers".
fn mistake<T>(rest: impl AsRef<str>) -> Result<T> {
    Err(Fault::new(Span::default(), format!("{THE_METHOD}{}", rest.as_ref())).into())
}

/// The dispatcher's reason, as the error of the method that asked it.
fn refused(error: dx::LowerError) -> Error {
    let fault = Fault::new(
        Span::default(),
        format!("{THE_METHOD}is not possible here: {error}"),
    );
    fault.with_rule(error.code().to_owned()).into()
}

/// Starts the message with the file and line of the call that `fault` points at.
fn located(mut fault: Fault, calls: &[&Location<'_>]) -> Fault {
    let span = std::mem::take(&mut fault.span);
    if let Some(call) = calls.get(span.start as usize).filter(|_| !span.is_empty()) {
        fault.message = format!("{call}: {}", fault.message);
    }
    fault.function = None;
    fault
}

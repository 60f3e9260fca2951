//! Builds and checks DXIL's `dx.op` calls in any IR, and lowers LLVM's intrinsics to them.
//!
//! Implement [`Builder`] and its subtraits for your IR, and pass that to the methods of a
//! [`Dispatcher`]. A call that DXIL forbids gives a [`LowerError`] and is not built.
//!
//! This crate has the logic but no tables. A dispatcher comes from one of these:
//!
//! - `tdrs_shader::dispatcher()`, which has all of DXIL;
//! - the module that `tdrs emit --format rust-tables` generates, which also has a typed function
//!   for each operation;
//! - [`Dispatcher::new`], for definitions that `tdrs-emitter` reads at run time.

#![no_std]

#[doc(hidden)]
pub mod sources;

// `tdrs emit --format rust` copies the rest of this file, and the modules that it names, into a
// module of the user's crate. So those modules use no other crate, name each other by `super::`
// and never by `crate::`, and have no tests or examples.
extern crate alloc;

mod access;
mod builder;
mod cache;
mod calls;
mod conditions;
mod dispatcher;
mod error;
mod expand;
mod function;
mod handles;
mod instructions;
mod lanes;
mod mapping;
mod nearest;
mod overloads;
mod resource;
mod resource_enums;
pub mod rows;
mod rules;
mod shader;
mod spelling;
mod stage;
mod stems;
mod target;
mod types;

pub use self::access::{AccessIntrinsic, AtomicUpdate, ByteOffset, Place};
pub use self::builder::{ArithmeticBuilder, Builder, ConstantBuilder, Fact, VectorBuilder};
pub use self::cache::FunctionCache;
pub use self::calls::Argument;
pub use self::conditions::{Condition, Test};
pub use self::dispatcher::Dispatcher;
pub use self::error::{LowerError, Refusal};
pub use self::function::{Attribute, Function};
pub use self::instructions::{BinaryOp, Cast, Predicate};
pub use self::lanes::Vectors;
pub use self::resource::{Binding, Handle, Resource};
pub use self::resource_enums::{
    ComponentType, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind,
};
pub use self::shader::{Domain, Interpolation, Launch, Role, Shader, Signature, SignatureElement};
pub use self::stage::Stage;
pub use self::target::{Precision, Target, TripleError, Version};
pub use self::types::Type;

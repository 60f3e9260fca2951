//! Tests of the legaliser and of the builder.

mod building;
mod differential;
mod execution;
#[path = "../../../ssa/tests/ssa/golden.rs"]
mod golden;
mod legalising;
mod mistakes;
#[path = "../../../ssa/tests/ssa/random_ir.rs"]
mod random_ir;
mod signatures;
#[path = "../../src/build/validator.rs"]
mod validator;

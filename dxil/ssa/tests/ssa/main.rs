//! Tests of the reader, the printer, the verifier and the passes.

mod golden;
mod passes;
mod printing;
mod random_ir;
mod reading;
mod round_trip;

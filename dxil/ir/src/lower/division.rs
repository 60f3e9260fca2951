//! Splits a division of vectors that may use a reciprocal: the one ordinary instruction that
//! `--scalarize` changes.
//!
//! For x86, LLVM estimates such a division of vectors, but divides single lanes exactly. The
//! estimate differs between processors, so a shader that is run on a CPU would get results that
//! depend on the machine. One unit in the last place is enough to ruin `frac(x / y)`.

use itertools::Itertools;
use tdrs_emitter::dispatch::VectorBuilder;

use super::function::FunctionPass;
use super::text::Value;
use crate::read::Instruction;

/// No vector of a shader is longer.
const MOST_LANES: u32 = 1024;

impl<'a> FunctionPass<'_, 'a> {
    /// The result of the `fdiv` `instruction`, where its operands are vectors.
    pub(super) fn divide_lanes(&mut self, instruction: &Instruction<'a>) -> Option<Value<'a>> {
        let builder = &mut self.builder;
        let (left, right) = instruction.binary_operands()?;
        let (dividend, divisor) = (builder.value(&left), builder.operand(&left.ty, right));
        let lanes = dividend.ty.lanes().filter(|&lanes| lanes <= MOST_LANES)?;
        let quotients = (0..lanes).map(|lane| {
            let [a, b] = [&dividend, &divisor].map(|vector| builder.extract(vector, lane));
            builder.code.word("fdiv ").put(instruction.flags());
            builder.code.word(" ").typed(&a).word(", ").value(&b);
            builder.end_pure(a.ty)
        });
        let quotients = quotients.collect_vec();
        Some(builder.compose(&dividend.ty, &quotients))
    }
}

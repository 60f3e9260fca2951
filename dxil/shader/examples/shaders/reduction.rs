//! A compute shader that adds each group's numbers to a total, and keeps the largest number.

use tdrs_shader::{Axis, Compiled, Error, Register, Shader, ShaderModel, U32};

pub(crate) fn build() -> Result<Compiled, Error> {
    let mut shader = Shader::compute(ShaderModel::V6_0, "main", [64, 1, 1])?;
    let numbers = shader.structured_buffer("Numbers", Register::t(0), 4)?;
    let results = shader.rw_structured_buffer("Results", Register::u(0), 4)?;
    let partial = shader.group_shared(U32, 64)?;

    let mut f = shader.body();
    let (id, lane) = (f.thread_id(Axis::X)?, f.group_index()?);
    let number = f.load(numbers.at(id), U32)?;
    f.store(partial.at(lane), number)?;
    f.interlocked_max(results.at(1), number)?;

    // In each step, the lower half of the threads adds in the sums of the upper half.
    f.for_range(0u32, 6, |f, step| {
        f.group_memory_barrier_with_group_sync()?;
        let half = f.shr(32, step)?;
        let is_in_lower_half = f.less(lane, half)?;
        f.when(is_in_lower_half, |f| {
            let partner = f.add(lane, half)?;
            let (own, other) = (f.read(partial.at(lane))?, f.read(partial.at(partner))?);
            let sum = f.add(own, other)?;
            f.store(partial.at(lane), sum)
        })
    })?;

    let is_first = f.equal(lane, 0)?;
    f.when(is_first, |f| {
        let total = f.read(partial.at(0))?;
        f.interlocked_add(results.at(0), total).map(drop)
    })?;
    shader.finish()
}

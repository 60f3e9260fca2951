//! A vertex shader that moves each vertex by four weighted bones, and then projects it.

use tdrs_shader::{Code, Compiled, Error, F32, Place, Register, Shader, ShaderModel, U32, Value};

pub(crate) fn build() -> Result<Compiled, Error> {
    let mut shader = Shader::vertex(ShaderModel::V6_0, "main")?;
    let camera = shader.constant_buffer("Camera", Register::b(0), 64)?;
    let bones = shader.structured_buffer("Bones", Register::t(0), 48)?;
    let position = shader.input("POSITION", F32.vector(3))?;
    let normal = shader.input("NORMAL", F32.vector(3))?;
    let uv = shader.input("TEXCOORD0", F32.vector(2))?;
    let indices = shader.input("BLENDINDICES", U32.vector(4))?;
    let weights = shader.input("BLENDWEIGHT", F32.vector(4))?;
    let out_position = shader.output("SV_Position", F32.vector(4))?;
    let out_normal = shader.output("NORMAL", F32.vector(3))?;
    let out_uv = shader.output("TEXCOORD0", F32.vector(2))?;

    let mut f = shader.body();
    let (indices, weights) = (f.read(indices)?, f.read(weights)?);
    let mut skinned = |input: Place, w: f32| {
        let vector = f.read(input)?;
        let vector = f.vector(&[vector.into(), w.into()])?;
        (0..4).try_fold(f.constant(0, F32.vector(3))?, |sum, bone| {
            let (index, weight) = (f.lane(indices, bone)?, f.lane(weights, bone)?);
            let moved = transform(&mut f, bones.at(index), 3, vector)?;
            f.mad(weight, moved, sum)
        })
    };
    let (position, normal) = (skinned(position, 1.0)?, skinned(normal, 0.0)?);
    let position = f.vector(&[position.into(), 1.into()])?;
    let projected = transform(&mut f, camera.at(0), 4, position)?;
    f.store(out_position, projected)?;
    f.store(out_normal, normal)?;
    let uv = f.read(uv)?;
    f.store(out_uv, uv)?;
    shader.finish()
}

/// Multiplies `vector` by the matrix at `matrix`, whose rows are each a `float4`.
fn transform(f: &mut Code<'_>, matrix: Place, rows: u32, vector: Value) -> Result<Value, Error> {
    let mut lanes = Vec::new();
    for row in 0..rows {
        let row = f.load(matrix.offset(16 * row), F32.vector(4))?;
        lanes.push(f.dot(row, vector)?.into());
    }
    f.vector(&lanes)
}

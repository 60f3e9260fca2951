//! A pixel shader for the skinned vertices: a cut-out texture, under one light.

use tdrs_shader::{Compiled, Error, F32, Register, Sampling, Shader, ShaderModel};

pub(crate) fn build() -> Result<Compiled, Error> {
    let mut shader = Shader::pixel(ShaderModel::V6_0, "main")?;
    let light = shader.constant_buffer("Light", Register::b(1), 32)?;
    let albedo = shader.texture_2d("Albedo", Register::t(1), F32.vector(4))?;
    let filter = shader.sampler("Filter", Register::s(0))?;
    // These are the vertex shader's outputs, in the same order.
    let _position = shader.input("SV_Position", F32.vector(4))?;
    let normal = shader.input("NORMAL", F32.vector(3))?;
    let uv = shader.input("TEXCOORD0", F32.vector(2))?;
    let target = shader.output("SV_Target0", F32.vector(4))?;

    let mut f = shader.body();
    let uv = f.read(uv)?;
    let texel = f.sample(albedo, filter, uv, Sampling::default())?;
    let (color, alpha) = (f.swizzle(texel, "rgb")?, f.swizzle(texel, "a")?);
    let is_cut_out = f.less(alpha, 0.5)?;
    f.discard_if(is_cut_out)?;

    let normal = f.read(normal)?;
    let normal = f.normalize(normal)?;
    let direction = f.load(light.at(0), F32.vector(3))?;
    let brightness = f.load(light.at(16), F32.vector(3))?;
    let facing = f.dot(normal, direction)?;
    let diffuse = f.smoothstep(0.0, 1.0, facing)?;
    let received = f.mad(brightness, diffuse, [0.05, 0.05, 0.08])?;
    let color = f.mul(color, received)?;
    let color = f.vector(&[color.into(), alpha.into()])?;
    f.store(target, color)?;
    shader.finish()
}

//! Two shaders, built through a dispatcher that `build.rs` generates.

/// DXIL's tables, and the functions over them.
pub mod dxil {
    include!(concat!(env!("OUT_DIR"), "/dxil_operation.rs"));
}
mod text;

use dxil::op::{self, BarrierMode, ComponentMask, SignedOpKind, WaveOpKind};
use dxil::{
    ArithmeticBuilder, Binding, Builder, ComponentType, Dispatcher, LowerError, Resource,
    ResourceClass, ResourceKind, SamplerKind, Target, Type, VectorBuilder, Vectors,
};
pub use text::Text;

/// The first register of a class, as `register(t0)` is in HLSL.
const FIRST: Binding = Binding::new(0, 0, 0, 0);

/// `Numbers[id] = WaveActiveSum(exp(Numbers[id]))`, with a barrier before the write.
pub fn wave_sums(target: Target) -> Result<Text, LowerError> {
    let mut text = Text::default();
    let ir = &mut text;
    let (class, kind) = (ResourceClass::UAV, ResourceKind::TypedBuffer);
    let numbers = Resource::typed(class, kind, ComponentType::F32, 1).bound(FIRST);
    let numbers = Dispatcher.handle(ir, target, &numbers, None, false)?;

    let id = op::thread_id(ir, target, 0)?;
    let element = op::buffer_load(ir, target, &Type::Float, &numbers, &id, None)?;
    let number = [ir.extract(&element, 0)];
    let power = Dispatcher.lower(
        ir,
        target,
        "llvm.exp",
        &number,
        &Type::Float,
        Vectors::Split,
    )?;
    let sum = op::wave_active_op(ir, target, &power, WaveOpKind::Sum, SignedOpKind::Signed)?;

    op::barrier(
        ir,
        target,
        BarrierMode::SYNC_THREAD_GROUP | BarrierMode::UAV_FENCE_GLOBAL,
    )?;
    // A typed buffer is written four components at a time, however many it has.
    let (rest, all) = (Some(&sum), ComponentMask::ALL);
    op::buffer_store(ir, target, &numbers, &id, None, &sum, rest, rest, rest, all)?;
    Ok(text)
}

/// `return lerp(Image.Sample(Filter, uv), 1, 0.25)`: a texture, a quarter of the way to white.
pub fn textured(target: Target) -> Result<Text, LowerError> {
    let mut text = Text::default();
    let ir = &mut text;
    let (class, kind) = (ResourceClass::SRV, ResourceKind::Texture2D);
    let image = Resource::typed(class, kind, ComponentType::F32, 4).bound(FIRST);
    let image = Dispatcher.handle(ir, target, &image, None, false)?;
    let filter = Resource::sampler(SamplerKind::Default).bound(FIRST);
    let filter = Dispatcher.handle(ir, target, &filter, None, false)?;

    let (float, element, row) = (&Type::Float, 0, ir.constant(&Type::I32, 0));
    let u = op::load_input(ir, target, float, element, &row, 0, None)?;
    let v = op::load_input(ir, target, float, element, &row, 1, None)?;
    let texel = op::sample(
        ir,
        target,
        float,
        &image,
        &filter,
        &u,
        Some(&v),
        None,
        None,
        None,
        None,
        None,
        None,
    )?;

    for channel in 0..4 {
        let blend = [
            ir.extract(&texel, channel),
            ir.float(float, 1.0),
            ir.float(float, 0.25),
        ];
        let color = Dispatcher.lower(ir, target, "llvm.dx.lerp", &blend, float, Vectors::Split)?;
        op::store_output(ir, target, element, &row, channel as i8, &color)?;
    }
    Ok(text)
}

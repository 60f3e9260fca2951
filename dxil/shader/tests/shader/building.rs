//! The examples, and every method that is written by hand, in shaders that validate.

#[path = "../../examples/shaders/lit.rs"]
mod lit;
#[path = "../../examples/shaders/reduction.rs"]
mod reduction;
#[path = "../../examples/shaders/skinned.rs"]
mod skinned;

use tdrs_shader::*;

use crate::validator;

/// Builds a shader whose `code` gives values, and stores them all so that none is dead.
fn storing(
    shader: Result<Shader, Error>,
    code: impl FnOnce(&mut Code<'_>, Value) -> Result<Vec<Value>, Error>,
) -> Result<Compiled, Error> {
    let mut shader = shader?;
    let bytes = shader.resource(
        "Bytes",
        Register::u(0).space(9),
        ResourceType::byte_address_buffer().writable(),
    )?;
    let mut f = shader.body();
    let index = f.load(bytes.at(0), U32)?;
    for (slot, value) in (1u32..).zip(code(&mut f, index)?) {
        f.store(bytes.at(32 * slot), value)?;
    }
    shader.finish()
}

/// Declares `ty` in a register of its own.
fn declare(
    f: &mut Code<'_>,
    register: fn(u32) -> Register,
    ty: ResourceType,
) -> Result<Resource, Error> {
    static NEXT: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    f.shader().resource(
        "",
        register(NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed)),
        ty,
    )
}

fn textures(model: ShaderModel) -> Result<Compiled, Error> {
    use Dimension::*;
    storing(Shader::pixel(model, "main"), |f, index| {
        let filter = declare(f, Register::s, ResourceType::sampler())?;
        let comparing = declare(f, Register::s, ResourceType::comparison_sampler())?;
        let (plain, x, mut values) = (Sampling::default(), f.cast(index, F32)?, Vec::new());
        for (dimension, axes, coordinates) in [
            (Texture1D, 1, 1),
            (Texture1DArray, 1, 2),
            (Texture2D, 2, 2),
            (Texture2DArray, 2, 3),
            (Texture3D, 3, 3),
            (TextureCube, 3, 3),
            (TextureCubeArray, 3, 4),
        ] {
            let ty = ResourceType::texture(dimension, F32.vector(3));
            let texture = declare(f, Register::t, ty)?;
            let (point, along) = (
                f.cast(x, F32.vector(coordinates))?,
                f.cast(x, F32.vector(axes))?,
            );
            for options in [
                plain,
                plain.level(x),
                plain.bias(x).clamp(1),
                plain.gradients(along, along),
            ] {
                values.push(f.sample(texture, filter, point, options)?);
            }
            values.extend([
                f.level_of_detail(texture, filter, along, true)?,
                f.dimensions(texture, index)?,
            ]);
            if dimension != Texture3D {
                values.push(f.sample(texture, comparing, point, plain.compare(x))?);
                values.push(f.sample(texture, comparing, point, plain.compare(x).level(0))?);
            }
            if axes > 1 && dimension != Texture3D {
                values.push(f.gather(texture, filter, point, 2, plain)?);
                values.push(f.gather(texture, comparing, point, 0, plain.compare(0.5))?);
            }
            if !matches!(dimension, TextureCube | TextureCubeArray) {
                let (texel, offset) = (
                    f.cast(index, I32.vector(coordinates))?,
                    f.constant(-1, I32.vector(axes))?,
                );
                let written = declare(f, Register::u, ty.unorm().rasterizer_ordered())?;
                let value = f.read(texture.at(texel).level(index))?;
                f.store(written.at(texel), value)?;
                values.extend([
                    f.is_fully_mapped(value)?,
                    f.read(texture.at(texel))?,
                    f.read(written.at(texel))?,
                ]);
                values.extend([
                    f.sample(texture, filter, point, plain.offset(offset))?,
                    f.dimensions(written, 0)?,
                ]);
            }
        }
        for (dimension, texel) in [
            (Texture2DMS, Operand::from([1, 2])),
            (Texture2DMSArray, [1, 2, 3].into()),
        ] {
            let texture = declare(
                f,
                Register::t,
                ResourceType::texture(dimension, U32.vector(2)).with_samples(4),
            )?;
            values.extend([
                f.read(texture.at(texel).level(index))?,
                f.sample_position(texture, index)?,
                f.dimensions(texture, 0)?,
            ]);
        }
        Ok(values)
    })
}

fn buffers(model: ShaderModel) -> Result<Compiled, Error> {
    storing(Shader::compute(model, "main", [8, 8, 1]), |f, index| {
        let counted = declare(
            f,
            Register::u,
            ResourceType::structured_buffer(32).with_counter(),
        )?;
        let typed = declare(
            f,
            Register::u,
            ResourceType::buffer(I32).globally_coherent(),
        )?;
        let signed = declare(f, Register::t, ResourceType::buffer(F32.vector(2)).snorm())?;
        let doubles = declare(f, Register::t, ResourceType::buffer(F64.vector(2)))?;
        let constants = f
            .shader()
            .constant_buffer("Constants", Register::b(0), 256)?;
        let many = f.shader().resource(
            "Many",
            Register::t(2).space(3).unbounded(),
            ResourceType::byte_address_buffer(),
        )?;
        let few = f.shader().resource(
            "Few",
            Register::b(1).array(4),
            ResourceType::constant_buffer(16),
        )?;
        let (shared, row) = (f.shader().group_shared(I32, 8)?, f.mul(index, 16)?);
        let mut values = vec![
            f.increment_counter(counted)?,
            f.load(counted.at(index).offset(row).offset(4), BOOL.vector(2))?,
            f.load(constants.at(row).offset(4), F32.vector(3))?,
            f.load(many.index(index).non_uniform().at(row), F64)?,
            f.load(few.index(3).at(8), U32)?,
            f.read(signed.at(index))?,
            f.read(doubles.at(index))?,
            f.dimensions(counted, 0)?,
        ];
        let consumed = declare(
            f,
            Register::u,
            ResourceType::structured_buffer(4).with_counter(),
        )?;
        values.push(f.decrement_counter(consumed)?);
        for place in [
            counted.at(index).offset(8),
            typed.at(index),
            shared.at(index),
        ] {
            values.extend([
                f.interlocked_add(place, 1)?,
                f.interlocked_and(place, 2)?,
                f.interlocked_or(place, 3)?,
            ]);
            values.extend([
                f.interlocked_xor(place, 4)?,
                f.interlocked_min(place, -5)?,
                f.interlocked_max(place, 6)?,
            ]);
            values.extend([
                f.interlocked_exchange(place, 7)?,
                f.interlocked_compare_exchange(place, 8, 9)?,
            ]);
        }
        for semantic in ["SV_DispatchThreadID", "SV_GroupID", "SV_GroupThreadID"] {
            let input = f.shader().input(semantic, U32.vector(2))?;
            values.push(f.read(input)?);
        }
        if model >= ShaderModel::V6_6 {
            f.shader().set_wave_size(32)?;
            let heaped = Resource::from_heap(ResourceType::structured_buffer(8).writable(), index)
                .non_uniform();
            values.extend([
                f.interlocked_add(heaped.at(0), 1u64)?,
                f.load(heaped.at(1).offset(2), F16.vector(3))?,
            ]);
        }
        Ok(values)
    })
}

fn pixels() -> Result<Compiled, Error> {
    storing(Shader::pixel(ShaderModel::V6_6, "shade"), |f, index| {
        f.shader().set_early_depth_stencil()?;
        let smooth = f
            .shader()
            .input_with("UV", F32.vector(2), Varying::default().rows(2))?;
        let flat = f.shader().input_with(
            "FLAT",
            F32,
            Varying::default().interpolation(InterpolationMode::Constant),
        )?;
        let mut values = vec![
            f.read(smooth.at(index))?,
            f.evaluate_at_centroid(smooth.at(0))?,
            f.evaluate_at_sample(smooth.at(1), index)?,
            f.evaluate_snapped(smooth.at(1), [-8, 7])?,
            f.attribute_at_vertex(flat, 2)?,
        ];
        for semantic in ["SV_SampleIndex", "SV_InnerCoverage", "SV_ViewID"] {
            let input = f.shader().input(semantic, U32)?;
            values.push(f.read(input)?);
        }
        let (plain, filter) = (
            Sampling::default(),
            Resource::from_heap(ResourceType::sampler(), 0),
        );
        let texture = f.shader().texture_2d("Image", Register::t(0), F32)?;
        let map = declare(
            f,
            Register::u,
            ResourceType::feedback_texture(SamplerFeedbackType::MinMip),
        )?;
        for options in [
            plain,
            plain.bias(1),
            plain.level(2),
            plain.gradients([1, 0], [0, 1]).clamp(3),
        ] {
            f.write_sampler_feedback(map, texture, filter, values[0], options)?;
        }
        let layers = declare(
            f,
            Register::t,
            ResourceType::texture(Dimension::Texture2DArray, F32),
        )?;
        let map = declare(
            f,
            Register::u,
            ResourceType::feedback_texture_array(SamplerFeedbackType::MipRegionUsed),
        )?;
        f.write_sampler_feedback(map, layers, filter, [0.5, 0.5, 1.0], plain)?;

        let scene = f.shader().resource(
            "Scene",
            Register::t(0).space(1),
            ResourceType::acceleration_structure(),
        )?;
        let query = f.operation("AllocateRayQuery", &[0.into()], U32)?;
        let ray = [
            0.into(),
            255.into(),
            [0.0; 3].into(),
            0.0.into(),
            [0.0, 0.0, 1.0].into(),
            100.0.into(),
        ];
        f.operation(
            "RayQuery_TraceRayInline",
            &[&[query.into(), scene.into()][..], &ray].concat(),
            VOID,
        )?;
        values.push(f.operation("RayQuery_Proceed", &[query.into()], BOOL)?);
        values.push(f.operation("RayQuery_CommittedRayT", &[query.into()], F32)?);
        Ok(values)
    })
}

/// What the validator at hand cannot judge. `finish` applies the rules of `tdrs check`.
fn newest() -> Result<Compiled, Error> {
    storing(Shader::pixel(ShaderModel::V6_9, "main"), |f, index| {
        let (filter, comparing) = (
            f.shader().sampler("Filter", Register::s(0))?,
            Resource::from_heap(ResourceType::comparison_sampler(), 1),
        );
        let (depth, words) = (
            f.shader().texture_2d("Depth", Register::t(0), F32)?,
            f.shader().texture_2d("Words", Register::t(1), U32)?,
        );
        let samples = declare(
            f,
            Register::u,
            ResourceType::texture(Dimension::Texture2DMS, F32.vector(2)).writable(),
        )?;
        f.store(samples.at([1, 2]).level(index), [0.5, 0.25])?;
        let (compare, point) = (Sampling::default().compare(0.5), [0.5, 0.5]);
        let mut values = vec![
            f.gather_raw(words, filter, point, Sampling::default())?,
            f.read(samples.at([3, 4]))?,
        ];
        for options in [
            compare.level(1),
            compare.bias(1),
            compare.gradients(point, point),
        ] {
            values.push(f.sample(depth, comparing, point, options)?);
        }
        Ok(values)
    })
}

fn known_to_the_validator() -> Vec<(String, Compiled)> {
    let shaders = [
        ("reduction", reduction::build()),
        ("skinned", skinned::build()),
        ("lit", lit::build()),
        ("textures-6.0", textures(ShaderModel::V6_0)),
        ("textures-6.6", textures(ShaderModel::V6_6)),
        ("buffers-6.0", buffers(ShaderModel::V6_0)),
        ("buffers-6.6", buffers(ShaderModel::V6_6)),
        ("pixels", pixels()),
    ];
    shaders
        .into_iter()
        .map(|(name, shader)| (name.to_owned(), shader.unwrap()))
        .collect()
}

#[test]
fn each_shader_builds_and_its_text_compiles_to_the_same_description() {
    for (name, shader) in known_to_the_validator()
        .into_iter()
        .chain([("newest".into(), newest().unwrap())])
    {
        let module = tdrs_ssa::read(shader.text().as_bytes()).unwrap();
        let again = compile_dxil(module, None, dispatcher()).unwrap();
        assert_eq!(
            again.description().flags,
            shader.description().flags,
            "{name}"
        );
        assert_eq!(
            again.description().resources.len(),
            shader.description().resources.len(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_validator_accepts_each_shader() {
    validator::validate(
        known_to_the_validator()
            .into_iter()
            .map(|(name, it)| (name, it.into_bytes())),
    );
}

#[test]
fn the_result_says_how_to_bind_the_shader() {
    let shader = buffers(ShaderModel::V6_6).unwrap();
    let description = shader.description();
    assert_eq!(description.properties.threads(), Some([8, 8, 1]));
    let many = description
        .resources
        .iter()
        .find(|it| it.name == "Many")
        .unwrap();
    assert_eq!(
        (many.binding().first, many.binding().space, many.count()),
        (2, 3, None)
    );
    assert!(
        description
            .features
            .iter()
            .any(|it| it.name.contains("Heap")),
        "{:?}",
        description.features
    );

    let places = |elements: &[Element]| {
        elements
            .iter()
            .map(|it| (it.name.clone(), it.start))
            .collect::<Vec<_>>()
    };
    let (vertex, pixel) = (skinned::build().unwrap(), lit::build().unwrap());
    assert_eq!(
        places(&vertex.description().signatures.outputs),
        places(&pixel.description().signatures.inputs)
    );
}

#[test]
fn precise_reaches_back_through_variables_and_functions() {
    let shader = storing(
        Shader::compute(ShaderModel::V6_0, "main", [1, 1, 1]),
        |f, index| {
            let halve = f.shader().function(&[F32], F32, |f, x| {
                f.div(x[0], 2).and_then(|it| f.return_value(it))
            })?;
            let x = f.cast(index, F32)?;
            let (root, loose) = (f.sqrt(x)?, f.mul(x, 3)?);
            let kept = f.variable(root, F32)?;
            let root = f.read(kept)?;
            let half = f.call(halve, &[root.into()])?;
            Ok(vec![f.precise(half)?, loose])
        },
    );
    let text = shader.unwrap().text();
    assert!(
        text.contains("fdiv float") && text.contains("fmul fast float"),
        "{text}"
    );
    assert!(
        text.lines()
            .any(|it| it.contains("unary.f32") && it.contains("!dx.precise")),
        "{text}"
    );
}

#[test]
fn nothing_of_tablegen_or_c_is_in_a_users_program() {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args("tree --offline --edges normal --prefix none --package tdrs-shader".split(' '));
    let tree = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    assert!(tree.contains("tdrs-ssa"), "{tree}");
    for heavy in ["tdparse", "tdrs-emitter", "libc", "-sys "] {
        assert!(!tree.contains(heavy), "{tree}");
    }
}

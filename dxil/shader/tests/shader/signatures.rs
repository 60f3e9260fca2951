//! Random signatures are packed as Microsoft's compiler packs the same HLSL.

use std::fs;

use fastrand::Rng;
use pretty_assertions::assert_eq;
use tdrs_shader::*;

use crate::validator;

struct Field {
    semantic: String,
    ty: Type,
    rows: u32,
    mode: Option<(&'static str, InterpolationMode)>,
}

fn field(semantic: &str, ty: Type) -> Field {
    Field {
        semantic: semantic.to_owned(),
        ty,
        rows: 1,
        mode: None,
    }
}

/// Some of `system`, among fields with names of their own.
fn fields(random: &mut Rng, system: Vec<Field>, is_interpolated: bool) -> Vec<Field> {
    use InterpolationMode::*;
    let modes = [
        ("nointerpolation", Constant),
        ("centroid", Centroid),
        ("noperspective", NoPerspective),
        ("sample", Sample),
    ];
    let mut fields: Vec<_> = system
        .into_iter()
        .filter(|it| it.semantic == "SV_Position" || random.bool())
        .collect();
    for index in 0..random.u32(1..7) {
        let scalar = random
            .choice([F32, F32, F32, U32, I32, BOOL, F16, U16])
            .unwrap();
        fields.push(Field {
            rows: random.choice([1, 1, 1, 2, 3]).unwrap(),
            mode: random
                .choice(modes)
                .filter(|_| is_interpolated && scalar.is_float() && random.bool()),
            ..field(
                &format!(
                    "{}{}",
                    random.choice(["TEXCOORD", "Color"]).unwrap(),
                    4 * index
                ),
                scalar.vector(random.u32(1..=4)),
            )
        });
    }
    random.shuffle(&mut fields);
    fields
}

/// The same shader from the builder and as HLSL. It sums its inputs into every output.
fn both(
    mut shader: Shader,
    inputs: &[Field],
    outputs: &[Field],
) -> Result<(Compiled, String), Error> {
    let (mut parameters, mut code) = (Vec::new(), "float sum = 0;".to_owned());
    let mut f = shader.body();
    let mut sum = f.constant(0, F32)?;
    for (index, field) in inputs.iter().chain(outputs).enumerate() {
        let Field {
            semantic,
            ty,
            rows,
            mode,
        } = field;
        let is_input = index < inputs.len();
        let varying = mode
            .map_or(Varying::default(), |it| {
                Varying::default().interpolation(it.1)
            })
            .rows(*rows);
        let declare = if is_input {
            Shader::input_with
        } else {
            Shader::output_with
        };
        let place = declare(f.shader(), semantic, *ty, varying)?;
        let subscript = |row| {
            if *rows > 1 {
                format!("[{row}]")
            } else {
                String::new()
            }
        };
        let (direction, mode) = (
            if is_input { "in" } else { "out" },
            mode.map_or("", |it| it.0),
        );
        parameters.push(format!(
            "{direction} {mode} {ty} v{index}{} : {semantic}",
            subscript(*rows)
        ));
        for row in 0..*rows {
            if is_input {
                let value = f.read(place.at(row))?;
                let value = f.cast(value, F32)?;
                let total = f.dot(value, 1)?;
                sum = f.add(sum, total)?;
                code += &format!(
                    "sum += dot(({})v{index}{}, 1.0f);",
                    F32.vector(ty.lanes()),
                    subscript(row)
                );
            } else {
                let value = f.cast(sum, *ty)?;
                f.store(place.at(row), value)?;
                code += &format!("v{index}{} = ({ty})sum;", subscript(row));
            }
        }
    }
    Ok((
        shader.finish()?,
        format!("void main({}) {{ {code} }}", parameters.join(", ")),
    ))
}

fn part<'a>(container: &'a [u8], name: &str) -> &'a [u8] {
    let word = |at: usize| u32::from_le_bytes(container[at..at + 4].try_into().unwrap()) as usize;
    let mut starts = (0..word(28)).map(|index| word(32 + 4 * index));
    let start = starts
        .find(|&it| container[it..].starts_with(name.as_bytes()))
        .unwrap();
    &container[start + 8..][..word(start + 4)]
}

#[test]
#[ignore = "needs ../shared"]
fn shared_compiler_packs_random_signatures_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (source, theirs) = (
        folder.path().join("shader.hlsl"),
        folder.path().join("shader.dxil"),
    );
    let mut built = Vec::new();
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let mut passed = vec![
            field("SV_Position", F32.vector(4)),
            field("SV_ClipDistance0", F32.vector(random.u32(1..=4))),
            field("SV_CullDistance0", F32.vector(random.u32(1..=4))),
            field("SV_RenderTargetArrayIndex", U32),
        ];
        let (shader, profile, inputs, outputs) = if seed % 2 == 0 {
            let inputs = fields(
                random,
                vec![field("SV_VertexID", U32), field("SV_InstanceID", U32)],
                false,
            );
            (
                Shader::vertex(ShaderModel::V6_2, "main"),
                "vs_6_2",
                inputs,
                fields(random, passed, true),
            )
        } else {
            passed.extend(
                ["SV_PrimitiveID", "SV_SampleIndex", "SV_Coverage"].map(|it| field(it, U32)),
            );
            passed.push(field("SV_IsFrontFace", BOOL));
            let mut outputs = vec![
                field("SV_Target3", U32.vector(2)),
                field("SV_Depth", F32),
                field("SV_Coverage", U32),
            ];
            outputs.retain(|_| random.bool());
            outputs.push(field("SV_Target0", F32.vector(4)));
            (
                Shader::pixel(ShaderModel::V6_2, "main"),
                "ps_6_2",
                fields(random, passed, true),
                outputs,
            )
        };
        let (ours, hlsl) = both(shader.unwrap(), &inputs, &outputs).unwrap();
        fs::write(&source, &hlsl).unwrap();
        validator::dxcompiler([
            "compile",
            source.to_str().unwrap(),
            profile,
            theirs.to_str().unwrap(),
            "-enable-16bit-types",
        ]);
        let theirs = fs::read(&theirs).unwrap();
        for name in ["ISG1", "OSG1"] {
            assert_eq!(
                part(&theirs, name),
                part(ours.bytes(), name),
                "{name} of {hlsl}"
            );
        }
        built.push((format!("seed-{seed}"), ours.into_bytes()));
    }
    validator::validate(built);
}

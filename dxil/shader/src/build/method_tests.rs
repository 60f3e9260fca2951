//! Calls every generated method, so that a new row of `defs/Methods.td` is tested too.

use super::operations::{METHODS, Method};
use super::values::Kind;
use super::*;

/// A shader that stores what `method` gives for operands of the `shared` type.
fn calling(
    &(_, kinds, call): &Method,
    shared: Type,
    new: fn() -> Result<Shader>,
) -> Result<Compiled> {
    let mut shader = new()?;
    let buffer = shader.resource(
        "Bytes",
        Register::u(1),
        ResourceType::byte_address_buffer().writable(),
    )?;
    let mut f = shader.body();
    let argument = |(index, kind): (u32, &Kind)| match kind.given(shared) {
        // An axis must be a literal.
        U32 if index == 0 => f.constant(1, U32),
        ty => f.load(buffer.at(32 * index), ty),
    };
    let arguments: Vec<_> = (0..).zip(kinds).map(argument).collect::<Result<_>>()?;
    if let Some(result) = call(&mut f, &arguments)?.0 {
        f.store(buffer.at(256), result)?;
    }
    shader.finish()
}

/// For each method, a shader for each type that it takes.
fn shaders() -> Vec<(String, Compiled)> {
    let stages: [fn() -> Result<Shader>; 3] = [
        || Shader::pixel(ShaderModel::V6_6, "main"),
        || Shader::compute(ShaderModel::V6_6, "main", [8, 8, 1]),
        || Shader::pixel(ShaderModel::V6_7, "main"),
    ];
    let mut shaders = Vec::new();
    for method in METHODS {
        let is_generic = method.1.iter().any(|it| !matches!(it, Kind::Exactly(_)));
        let types = [
            F32,
            F32.vector(3),
            I32.vector(4),
            U32,
            F64,
            F16.vector(2),
            I64,
            BOOL.vector(2),
        ];
        let (before, mut errors) = (shaders.len(), Vec::new());
        for &ty in &types[..if is_generic { types.len() } else { 1 }] {
            let built = stages
                .iter()
                .find_map(|&new| calling(method, ty, new).map_err(|it| errors.push(it)).ok());
            shaders.extend(built.map(|it| (format!("{}-{ty}", method.0), it)));
        }
        assert!(shaders.len() > before, "{errors:#?}");
        // A type that a method lacks must be refused by the method, and not later.
        let is_late = |error: &&Error| !error.to_string().contains(&format!("`{}`", method.0));
        assert_eq!(errors.iter().find(is_late), None, "{}", method.0);
    }
    shaders
}

#[test]
fn every_method_builds_a_shader_that_passes_the_checks() {
    assert!(shaders().len() > 3 * METHODS.len() / 2);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_validator_accepts_every_method() {
    let known = shaders()
        .into_iter()
        .filter(|it| it.1.description().validator.minor <= 6);
    validator::validate(known.map(|(name, shader)| (name, shader.into_bytes())));
}

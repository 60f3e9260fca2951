//! Generates `dxil_operation.rs`, again whenever a definition changes.

fn main() -> Result<(), tdrs_emitter::BuildError> {
    tdrs_emitter::Build::new("defs/Toy.td").run(&mut std::io::stdout())?;
    Ok(())
}

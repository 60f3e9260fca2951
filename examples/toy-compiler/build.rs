//! Generates `dxil_operation.rs` for all of DXIL.

fn main() -> Result<(), tdrs_emitter::BuildError> {
    tdrs_emitter::Build::dxil().run(&mut std::io::stdout())?;
    Ok(())
}

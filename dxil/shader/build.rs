//! Generates DXIL's tables as constants, so that no program evaluates `defs/` when it starts.

use tdrs_emitter::{Build, BuildError, Format};

fn main() -> Result<(), BuildError> {
    let build = Build::dxil().format(Format::RustTables);
    build.run(&mut std::io::stdout())?;
    Ok(())
}

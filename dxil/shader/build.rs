//! Generates DXIL's tables as constants, so that no program evaluates `defs/` when it starts, and
//! the builder's methods.

mod method_writer;

use std::error::Error;
use std::fs;

use tdrs_emitter::{Build, Format, dxil};

fn main() -> Result<(), Box<dyn Error>> {
    let build = Build::dxil().format(Format::RustTables);
    let tables = build.run(&mut std::io::stdout())?;

    let (loader, root) = dxil::embedded_loader();
    let loader = loader.include_dir(root.parent().unwrap_or(root));
    let records = loader.load_bytes("defs/Methods.td", tdrs_defs::METHODS)?;
    fs::write(
        tables.with_file_name("methods.rs"),
        method_writer::module(&records)?,
    )?;
    Ok(())
}

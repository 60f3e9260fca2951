//! Writes three shaders as `DIR/NAME.dxil`: `cargo run -p tdrs-shader --example shaders -- DIR`.

mod lit;
mod reduction;
mod skinned;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to")?);
    fs::create_dir_all(&folder)?;
    for (name, shader) in [
        ("reduction", reduction::build()?),
        ("skinned", skinned::build()?),
        ("lit", lit::build()?),
    ] {
        let path = folder.join(name).with_extension("dxil");
        fs::write(&path, shader.bytes())?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

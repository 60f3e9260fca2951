//! Turns each Rust example of the README and of `docs/` into a test, for `tests/manual.rs` to include.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The pages whose examples call a generated module, and the tests that run them against one.
const RUN_ELSEWHERE: [(&str, &str); 2] = [
    ("dispatcher", "tests/cli/dispatcher"),
    ("searchable-tables", "tests/cli/tables"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let out_dir = env::var("OUT_DIR")?;
    // The examples of build scripts read this when they run.
    println!("cargo::rustc-env=OUT_DIR={out_dir}");
    let mut pages = vec![PathBuf::from("../../README.md")];
    println!("cargo::rerun-if-changed=../../README.md");
    println!("cargo::rerun-if-changed=../../docs");
    for entry in fs::read_dir("../../docs")? {
        pages.push(entry?.path());
    }
    let mut tests = String::new();
    for page in pages {
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        if RUN_ELSEWHERE.iter().any(|&(other, _)| other == name) {
            continue;
        }
        let name = name.replace('-', "_").to_lowercase();
        for (line, code) in examples(&fs::read_to_string(&page)?) {
            // `examples/toy-compiler` includes a build script's output in this way.
            if code.contains("include!(") {
                continue;
            }
            let end = match code.contains("fn main(") {
                true => "finish(main())",
                false => "Ok(())",
            };
            writeln!(
                tests,
                "#[test]\nfn {name}_line_{line}() -> Outcome {{\nenter_copy_of_project();\n{code}{end}\n}}"
            )?;
        }
    }
    Ok(fs::write(Path::new(&out_dir).join("examples.rs"), tests)?)
}

/// Each block of Rust in a page, with the line on which it starts.
fn examples(page: &str) -> Vec<(usize, String)> {
    let (mut lines, mut examples) = (page.lines().zip(1..), Vec::new());
    while let Some((_, start)) = lines.find(|&(line, _)| line == "```rust") {
        let block = lines.by_ref().take_while(|&(line, _)| line != "```");
        examples.push((start, block.flat_map(|(line, _)| [line, "\n"]).collect()));
    }
    examples
}

//! Tests whose input is `NAME.ll`, and whose expected output is `NAME.out.ll` beside it.

use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_eq;

/// Compares what `run` gives for each input in `folder`. `UPDATE_GOLDEN=1` writes that instead.
pub(crate) fn compare(folder: &str, run: impl Fn(&str, &str) -> String) {
    let mut count = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let input = entry.unwrap().path();
        let name = input.file_stem().unwrap().to_str().unwrap();
        if name.ends_with(".out") {
            continue;
        }
        let output = run(name, &fs::read_to_string(&input).unwrap());
        let golden = input.with_extension("out.ll");
        if env::var_os("UPDATE_GOLDEN").is_some() {
            fs::write(&golden, &output).unwrap();
        }
        let expected = fs::read_to_string(&golden).unwrap();
        assert_eq!(expected.replace("\r\n", "\n"), output, "{name}");
        count += 1;
    }
    assert!(count > 0);
}

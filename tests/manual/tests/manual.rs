//! The Rust examples of the manual, which `build.rs` collects. The crates' own are doctests.
//!
//! An example is a whole `main`, or the body of a function that may use `?`. It runs in a folder that
//! holds copies of `defs/` and `examples/`, so it can read those files and write its own.

// An example may show a value without using it.
#![allow(unused_variables)]

use std::error::Error;
use std::path::Path;
use std::process::{ExitCode, Termination};
use std::sync::Once;
use std::{env, fs};

type Outcome = Result<(), Box<dyn Error>>;

include!(concat!(env!("OUT_DIR"), "/examples.rs"));

fn finish(result: impl Termination) -> Outcome {
    assert_eq!(result.report(), ExitCode::SUCCESS);
    Ok(())
}

fn enter_copy_of_project() {
    static ENTERED: Once = Once::new();
    ENTERED.call_once(|| {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
        if copy.exists() {
            fs::remove_dir_all(&copy).unwrap();
        }
        for folder in ["defs", "examples"] {
            copy_folder(&project.join(folder), &copy.join(folder));
        }
        env::set_current_dir(copy).unwrap();
    });
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy_folder(&from, &to),
            false => _ = fs::copy(from, to).unwrap(),
        }
    }
}

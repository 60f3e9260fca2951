//! Reading and printing loses nothing.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use pretty_assertions::assert_eq;
use tdrs_ssa::{bitcode, print, read};

use crate::random_ir;

/// What shaders have no use for, but LLVM has.
const RARE: &str = include_str!("rare.ll");
const OLD: &str = include_str!("old.ll");

fn reprinted(text: &[u8]) -> String {
    print(&read(text).unwrap())
}

fn random_texts() -> impl Iterator<Item = String> {
    (0..40).map(|seed| random_ir::module(seed) + random_ir::DECLARATIONS)
}

#[test]
fn printed_text_reads_back_as_itself() {
    for text in random_texts().chain([RARE, OLD].map(String::from)) {
        let once = reprinted(text.as_bytes());
        assert_eq!(once, reprinted(once.as_bytes()));
    }
}

#[test]
fn damaged_text_is_refused_or_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for text in [RARE, OLD].repeat(1500) {
        let mut words: Vec<_> = text.split_inclusive([' ', '\n', '(', ',']).collect();
        let [at, other] = [(); 2].map(|()| random.usize(..words.len()));
        words[at] = if random.bool() { words[other] } else { "" };
        let damaged = words.concat();
        match read(damaged.as_bytes()) {
            Ok(module) => {
                let once = print(&module);
                let again = read(once.as_bytes()).unwrap_or_else(|it| panic!("{it}\n{once}"));
                assert_eq!(once, print(&again));
                let _ = bitcode::write(&module);
            }
            Err(error) => {
                assert!(error.span.end as usize <= damaged.len());
                refused += 1;
            }
        }
    }
    assert!((1000..3000).contains(&refused), "{refused}");
}

/// The text that LLVM prints for a module, without comments, if it accepts that.
fn through_llvm(input: &[u8]) -> Option<String> {
    let mut command = Command::new("opt-22");
    command
        .arg("-S")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = String::from_utf8_lossy(&output.stdout);
    let lines = text
        .lines()
        .map(|line| line.split("; preds").next().unwrap_or(line));
    output
        .status
        .success()
        .then(|| lines.collect::<Vec<_>>().join("\n"))
}

#[test]
#[ignore = "needs opt-22"]
fn llvm_reads_printed_text_as_the_original() {
    for text in random_texts().chain([RARE, OLD].map(String::from)) {
        let printed = reprinted(text.as_bytes());
        assert_eq!(
            through_llvm(text.as_bytes()).unwrap(),
            through_llvm(printed.as_bytes()).unwrap()
        );
    }
}

#[test]
#[ignore = "needs opt-22"]
fn llvm_reads_bitcode_as_the_original() {
    let bytes = bitcode::write(&read(OLD.as_bytes()).unwrap()).unwrap();
    assert_eq!(
        through_llvm(OLD.as_bytes()).unwrap(),
        through_llvm(&bytes).unwrap()
    );
}

fn modules_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| {
        if path.is_dir() {
            modules_in(&path)
        } else {
            vec![path]
        }
    });
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "ll"))
        .collect()
}

#[test]
#[ignore = "needs opt-22 and ../shared"]
fn shared_modules_read_and_print_as_llvm_does() {
    let mut compared = 0;
    for path in modules_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared")) {
        let text = fs::read(&path).unwrap();
        if let Some(expected) = through_llvm(&text) {
            assert_eq!(
                Some(expected),
                through_llvm(reprinted(&text).as_bytes()),
                "{path:?}"
            );
            compared += 1;
        }
    }
    assert!(compared > 250, "{compared}");
}

//! `check` on LLVM's own tables, and its codes.

use std::fs;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use tdrs_emitter::dxil;

use crate::support::{Sandbox, project};

const LLVM_20: &str = "dxil-history/llvm-20/DXIL.td";
const LLVM_21: &str = "dxil-history/llvm-21/DXIL.td";
const LLVM_22: &str = "llvm-22/llvm/lib/Target/DirectX/DXIL.td";
const LLVM_MAIN: &str = "llvm-main/llvm/lib/Target/DirectX/DXIL.td";

fn corpus(path: &str) -> String {
    project("../shared/corpus").join(path).display().to_string()
}

/// The arguments that name one of LLVM's tables. The older ones have no includes of their own.
fn llvm_table(path: &str) -> String {
    let includes = corpus(if path == LLVM_MAIN {
        "llvm-main"
    } else {
        "llvm-22"
    });
    format!("'{}' -I '{includes}/llvm/include'", corpus(path))
}

#[test]
#[ignore = "needs ../shared"]
fn check_finds_the_faults_of_llvm_and_no_others() {
    for (table, expected) in [
        (
            LLVM_20,
            &[
                "MakeDouble missing-overloads",
                "Dot4AddI8Packed missing-overloads",
                "Dot4AddI8Packed early-version",
                "Dot4AddU8Packed missing-overloads",
                "Dot4AddU8Packed early-version",
            ][..],
        ),
        (
            LLVM_21,
            &["Dot2AddHalf missing-overloads", "Dot2AddHalf early-version"],
        ),
        (
            LLVM_22,
            &[
                "WaveActiveBallot missing-overloads",
                "WaveActiveBallot wrong-opcode",
                "WaveActiveBallot wrong-class",
                "WaveActiveBallot wrong-signature",
            ],
        ),
        (
            LLVM_MAIN,
            &["WaveActiveAllEqual missing-overloads", "QuadOp extra-stage"],
        ),
    ] {
        let run = Sandbox::new().tdrs(&format!("check {}", llvm_table(table)));
        let found = run.stderr.lines().filter_map(|line| {
            let (code, rest) = line.split_once('[')?.1.split_once("]: `")?;
            Some(format!("{} {code}", rest.split_once('`')?.0))
        });
        assert_eq!(found.collect_vec(), expected, "{table}");
        assert_eq!(run.status, 1);
    }
}

#[test]
fn every_code_is_documented_and_has_a_golden() {
    let page = fs::read_to_string(project("docs/check.md")).unwrap();
    let goldens: String = ["golden/check", "golden/dxil/refusals"]
        .iter()
        .flat_map(|folder| fs::read_dir(project(folder)).unwrap())
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    for code in dxil::CODES.iter().filter(|code| **code != "early-stage") {
        assert!(
            page.contains(&format!("| `{code}` |")),
            "docs/check.md lacks {code}"
        );
        assert!(
            goldens.contains(&format!("[{code}]")),
            "no golden shows {code}"
        );
    }
}

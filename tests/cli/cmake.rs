//! The page on LLVM's build: its CMake recipe, and its lists of actions.

use std::fs;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use tdrs_emitter::Action;

use crate::support::{Sandbox, documented, project};

const PAGE: &str = "docs/llvm-build.md";

const TARGET: &str = r#"
include "llvm/Target/Target.td"
include "llvm/TableGen/SearchableTable.td"
include "parts/colors.td"

def R0 : Register<"r0"> { let Namespace = "Toy"; }
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
def ToyInstrInfo : InstrInfo;
defm : RemapAllTargetPseudoPointerOperands<GPR>;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def Colors : GenericEnum { let FilterClass = "Color"; }
"#;

#[test]
#[ignore = "needs cmake, ninja, a C++ compiler and llvm-22-dev"]
fn cmake_runs_one_rule_hands_one_over_and_then_has_nothing_to_do() {
    let sandbox = Sandbox::new();
    let lists = documented(PAGE, "## A project outside LLVM's tree");
    sandbox.write("CMakeLists.txt", lists);
    sandbox.write("Toy.td", TARGET);
    sandbox.write("parts/colors.td", "class Color; def Red : Color;\n");
    sandbox.age("parts/colors.td");
    sandbox
        .shell(&documented(PAGE, "### Building it"))
        .success();

    let reference = "llvm-tblgen-22 -I $(llvm-config-22 --includedir) $PWD/Toy.td";
    sandbox
        .shell(&format!(
            "{reference} -gen-searchable-tables | cmp - build/ToyGenTables.inc
             mkdir own; {reference} -gen-register-info -o own/ToyGenRegisterInfo.inc
             cmp own/ToyGenRegisterInfoEnums.inc build/ToyGenRegisterInfoEnums.inc"
        ))
        .success();
    let again = sandbox.shell("ninja -C build").success().stdout;
    assert!(again.contains("no work to do"), "{again}");

    // Without the fallback, only the native rule can follow an edit to an included file.
    let colors = "class Color; def Blue : Color;\n";
    sandbox.edit_after("parts/colors.td", colors, "build/.ninja_log");
    let run = sandbox.shell("ninja -C build -k 0");
    assert!(run.stdout.contains("set TDRS_FALLBACK"), "{}", run.stdout);
    assert!(sandbox.read("build/ToyGenTables.inc").contains("Blue"));

    let verified = "TDRS_VERIFY=1 TDRS_FALLBACK=llvm-tblgen-22 ninja -C build";
    sandbox
        .shell(&format!("ninja -C build clean; {verified}"))
        .success();
}

/// The actions that the page lists under this heading, sorted.
fn listed(heading: &str) -> Vec<String> {
    let page = fs::read_to_string(project(PAGE)).unwrap();
    let (_, section) = page.split_once(&format!("### {heading}\n")).unwrap();
    let names = section.split("###").next().unwrap().split('`');
    let names = names.filter_map(|name| name.strip_prefix('-'));
    names.map(str::to_owned).sorted().collect()
}

#[test]
fn the_page_calls_native_exactly_the_actions_that_tdrs_has() {
    let names = Action::all().map(Action::name).sorted().collect_vec();
    assert_eq!(listed("Native"), names);
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn the_page_has_every_action_of_the_reference() {
    let help = Sandbox::new().shell("llvm-tblgen-22 --help").success();
    let names = (help.stdout.lines()).filter_map(|line| line.strip_prefix("      --"));
    let names = names.filter_map(|line| line.split(' ').next());
    let all = [listed("Native"), listed("Handed over")].concat();
    assert_eq!(all.len(), 46);
    assert_eq!(
        all.iter().sorted().collect_vec(),
        names.sorted().collect_vec()
    );
}

//! llvm-tblgen's own options.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{Sandbox, project};

const MAIN: &str = "\
class Op<int unused>;
include \"part.td\"
#ifdef EXTRA
def Extra : Op<1>;
#endif
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("src/main.td", MAIN);
    sandbox.write("src/part.td", "def Beside : Op<1>;\n");
    sandbox.write("inc/part.td", "def Part : Op<1>;\n");
    sandbox.write("two words/part.td", "def Spaced : Op<1>;\n");
    sandbox.write("inner.rsp", "-print-enums \"\"\r\n-class '' \"Op\"\r\n");
    sandbox.write("outer.rsp", "@inner.rsp -I two\\ words\n'src/main.td'");
    sandbox
}

/// Command lines, and the defs of `Op` that each prints.
const SPELLINGS: [(&str, &str); 11] = [
    (
        "-print-enums -class Op -I inc src/main.td --color=0 -stats -d '' -write-if-changed=",
        "Part",
    ),
    (
        "-print-enums -class Op -I inc -rng-seed 1 -omit-comments -match-prefix=x src/main.td -d=",
        "Part",
    ),
    ("-print-enums -class Op -I inc src/main.td", "Part"),
    ("--print-enums --class=Op --I inc -- src/main.td", "Part"),
    (
        "src/main.td -class=Op -Iinc -DEXTRA -print-enums",
        "Extra, Part",
    ),
    (
        "src/main.td -class=Op -I=inc -D EXTRA -print-enums -o -",
        "Extra, Part",
    ),
    (
        "-dump-json -print-enums -class Op -I '' -D '' -I inc src/main.td",
        "Part",
    ),
    (
        "-print-enums -class Op -I 'two words' -I inc src/main.td",
        "Spaced",
    ),
    ("-print-enums -class Op -I inc < src/main.td", "Part"),
    ("-print-enums -class Op -I src - < src/main.td", "Beside"),
    ("@outer.rsp", "Spaced"),
];

/// Command lines that fail, and what tdrs says of each.
const MISTAKES: [(&str, &str); 11] = [
    // Unlike a subcommand, this does not look beside the including file.
    ("src/main.td", "src/main.td:2:9: error: cannot find"),
    ("absent.td", "cannot read `absent.td`"),
    (
        "src/main.td inc/part.td",
        "both `src/main.td` and `inc/part.td`",
    ),
    (
        "-I inc src/main.td -write-if-change",
        "did you mean `-write-if-changed`?",
    ),
    ("-I inc src/main.td -print-enums", "needs a class"),
    (
        "-I inc src/main.td -print-enums -class Opp",
        "did you mean `Op`?",
    ),
    ("-I inc src/main.td -d out.d", "needs an output file"),
    (
        "-I inc src/main.td -o absent/out",
        "cannot write `absent/out`",
    ),
    ("-I inc src/main.td -DEXTRA=1", "EXTRA=1"),
    ("-I inc src/main.td -o", "value is required"),
    ("@absent.rsp", "`@absent.rsp`"),
];

#[test]
fn options_are_read_in_every_spelling() {
    let sandbox = sandbox();
    for (args, defs) in SPELLINGS {
        let run = sandbox.shell(&format!("tdrs {args}")).success();
        assert_eq!(run.stdout, format!("{defs}, \n"), "{args}");
    }
}

#[test]
fn every_failure_exits_with_1() {
    let sandbox = sandbox();
    for (args, message) in MISTAKES {
        sandbox.tdrs(args).failure(1, message);
    }
    sandbox.write("loop.rsp", "@loop.rsp");
    sandbox.tdrs("@loop.rsp").failure(1, "names itself");
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn the_reference_reads_these_options_alike() {
    let others = [
        "-I inc src/main.td -o out -d out.d && cat out out.d",
        "-I inc src/main.td --o=out --d=out.d --write-if-changed -null-backend && cat out out.d",
        "-I inc src/main.td -dump-json -time-phases -no-warn-on-unused-template-args",
    ];
    let listed = SPELLINGS.iter().chain(&MISTAKES).map(|&(args, _)| args);
    for args in listed.chain(others) {
        let [ours, theirs] = ["tdrs", "llvm-tblgen-22"].map(|program| {
            let run = sandbox().shell(&format!("{program} {args}"));
            (run.status, run.stdout)
        });
        assert_eq!(ours, theirs, "{args}");
    }
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn every_option_of_the_reference_is_accepted() {
    let sandbox = sandbox();
    let help = sandbox
        .shell("llvm-tblgen-22 --help-hidden")
        .success()
        .stdout;
    let options = help.lines().filter_map(|line| line.strip_prefix("  --"));
    let options: Vec<_> = options.filter_map(|line| line.split(' ').next()).collect();
    assert!(options.len() > 40, "{help}");
    for option in options {
        let value = option.split_once('=').map(|(name, _)| format!("{name} 1"));
        let option = value.as_deref().unwrap_or(option);
        sandbox
            .tdrs(&format!("-{option} -I inc src/main.td"))
            .success();
    }
}

#[test]
fn one_run_reports_every_error_up_to_the_limit() {
    let sandbox = sandbox();
    let mistakes = (0..30).map(|number| format!("def A{number} : Missing{number};\n"));
    sandbox.write("wrong.td", mistakes.collect::<String>());
    for command in ["wrong.td -o out", "emit wrong.td --format json=out"] {
        for (option, count) in [("", 20), ("--error-limit 3", 3), ("--error-limit=0", 30)] {
            let run = sandbox.tdrs(&format!("{command} {option}"));
            let stderr = run.failure(1, "Missing0").stderr;
            assert_eq!(stderr.matches("error: ").count(), count, "{stderr}");
            assert!(!sandbox.path("out").exists());
        }
    }
}

#[test]
fn colour_can_be_asked_for() {
    for (option, is_coloured) in [("--color", true), ("-color=0", false), ("", false)] {
        let run = sandbox().tdrs(&format!("src/main.td {option}"));
        assert_eq!(run.stderr.contains('\x1b'), is_coloured, "{option}");
    }
}

#[test]
fn a_lacking_action_is_refused_by_name_with_those_there_are() {
    let run = sandbox().tdrs("-match-prefix=x --gen-asm-matcher src/main.td");
    run.failure(1, "`-gen-asm-matcher`")
        .failure(1, "-gen-searchable-tables");
}

#[test]
fn write_if_changed_keeps_the_time_stamp() {
    let sandbox = sandbox();
    let command = "-I inc src/main.td -o out -d out.d";
    sandbox.tdrs(command).success();
    assert_eq!(sandbox.read("out.d"), "out: inc/part.td\n");

    let before = sandbox.age("out");
    fs::remove_file(sandbox.path("out.d")).unwrap();
    sandbox
        .tdrs(&format!("{command} -write-if-changed"))
        .success();
    assert_eq!(sandbox.modified("out"), before);
    assert!(sandbox.path("out.d").exists());

    sandbox.tdrs(command).success();
    assert!(sandbox.modified("out") > before);
    sandbox
        .tdrs(&format!("{command} -write-if-changed -DEXTRA"))
        .success();
    assert!(sandbox.read("out").contains("def Extra"));
}

#[test]
fn warnings_and_timings_go_to_standard_error() {
    let sandbox = sandbox();
    let stderr = |options| {
        let run = sandbox
            .tdrs(&format!("-null-backend -I inc src/main.td {options}"))
            .success();
        assert_eq!(run.stdout, "");
        run.stderr
    };
    assert!(stderr("").starts_with("src/main.td:1:14: warning:"));
    assert_eq!(stderr("-no-warn-on-unused-template-args"), "");
    assert!(stderr("-time-phases").contains("Parse and evaluate"));
}

#[test]
fn string_tables_can_be_arrays_of_characters() {
    let defs = project("defs");
    let table = |option| {
        let args = format!(
            "-gen-dxil-operation {option} -I '{0}' '{0}/DXIL.td'",
            defs.display()
        );
        Sandbox::new().tdrs(&args).success().stdout
    };
    assert!(table("") == table("-long-string-literals"));
    assert!(table("").contains("\"WaveActiveOp\\000\""));
    assert!(table("--long-string-literals=0").contains("'W', 'a', 'v', 'e', "));
}

#[test]
fn a_response_file_reads_the_same_however_it_was_saved() {
    let sandbox = sandbox();
    sandbox.write("é/part.td", "def Accent : Op<1>;\n");
    let text = "\u{feff}-I é\r\n@inner.rsp src/main.td";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.as_bytes(), &utf_16] {
        sandbox.write("saved.rsp", saved);
        assert_eq!(sandbox.tdrs("@saved.rsp").success().stdout, "Accent, \n");
    }
}

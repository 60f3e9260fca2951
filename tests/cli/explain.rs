//! `tdrs explain`, where an answer shows lines of the embedded definitions or of LLVM.

use std::time::{Duration, Instant};

use crate::support::{Run, Sandbox, TDRS, corpus, documented, project};

fn explain(subject: &str) -> String {
    let args = format!("explain golden/explain/dxil.td {subject}");
    let mut command = Sandbox::new().command(TDRS, &args);
    Run::of(command.current_dir(project(""))).success().stdout
}

#[test]
fn the_opening_example_of_the_manual_is_what_is_printed() {
    let example = documented("docs/explain.md", "# Explaining a value");
    let (command, printed) = example.split_once('\n').unwrap();
    let mut command = Sandbox::new().command(TDRS, command.strip_prefix("$ tdrs ").unwrap());
    let text = Run::of(command.current_dir(project(""))).success().stdout;
    assert!(
        text.starts_with(printed.trim_end_matches("...\n")),
        "{text}"
    );
}

#[test]
fn what_a_table_lacks_is_found_in_the_embedded_definitions() {
    for (subject, expected) in [
        ("SampleGrad", "\ndef SampleGrad {"),
        ("SampleGrad.OpCode", "\nSampleGrad.OpCode = 63\n"),
        ("63", "\ndef SampleGrad {"),
        ("FAbs.OpCode", "\nAbs.OpCode = 6\n"),
        ("llvm.cos.f16", "it lowers to `Cos`.\n"),
        ("llvm.dx.lerp.v4f32", "dag Call = (int_dx_lerp "),
    ] {
        let text = explain(subject);
        assert!(
            text.contains("embedded definitions") && text.contains(expected),
            "{text}"
        );
    }
}

#[test]
fn many_lets_of_bits_cost_little_more_than_their_evaluation() {
    const WIDTH: usize = 8_000;
    let sandbox = Sandbox::new();
    let lets: Vec<_> = (0..WIDTH).map(|at| format!("let B{{{at}}} = 1;")).collect();
    let (field, lets) = (format!("bits<{WIDTH}> B = 0;"), lets.join("\n"));
    sandbox.write("wide.td", format!("def A {{ {field}\n{lets} }}"));
    let timed = |args: &str| {
        let start = Instant::now();
        (sandbox.tdrs(args).success().stdout, start.elapsed())
    };
    let limit = 10 * timed("-null-backend wide.td").1 + Duration::from_secs(5);
    for (subject, rows) in [("A.B", WIDTH), ("A.B{7}", 1)] {
        let (text, time) = timed(&format!("explain wide.td {subject}"));
        assert_eq!(text.matches("is 1").count(), rows);
        assert!(time < limit, "{subject} took {time:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_flags_of_an_x86_instruction_fit_on_a_page() {
    let mut command = Sandbox::new().command(TDRS, "explain X86.td ADD32rr.TSFlags");
    let run = Run::of(command.current_dir(corpus("llvm-22/llvm/lib/Target/X86")));
    let text = run.success().stdout;
    assert!(text.starts_with("ADD32rr.TSFlags = 0x80000128\n"), "{text}");
    assert!(
        text.contains("{6-0}   = FormBits") && text.lines().count() <= 50,
        "{text}"
    );
}

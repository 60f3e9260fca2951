//! `emit --template`: its files, and the mistakes that it must not let through.

use pretty_assertions::assert_eq;

use crate::rust_module;
use crate::support::{Run, Sandbox, TDRS, project};

const RECORDS: &str = r#"
class Op<int number> { int Code = number; string Note; dag Args = (? 1:$one); }
def Add : Op<1>;
def Sub : Op<2>;
"#;

fn with_template(template: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ops.td", RECORDS);
    sandbox.write("t/ops.txt.jinja", template);
    sandbox
}

const EMIT: &str = "emit ops.td --template t/ops.txt.jinja";

#[test]
fn a_misspelling_is_an_error_on_its_line_wherever_it_stands() {
    let field = "has no field `Cod`; did you mean `Code`?";
    for (expression, message) in [
        ("defs.Add.Cod", field),
        ("'' if defs.Add.Cod is none else ''", field),
        ("[defs.Add.Cod] | join", field),
        ("defs.Add.Cod | default('')", field),
        ("derived('Op') | map(attribute='Cod') | join", field),
        ("derived('Op') | selectattr('Cod') | join", field),
        ("derived('Op') | rejectattr('Cod', 'eq', 1) | join", field),
        ("derived('Op') | sort(attribute='NAME, Cod') | join", field),
        ("derived('Op') | unique(attribute='Cod') | join", field),
        ("derived('Op') | groupby('Cod') | length", field),
        ("derived('Op') | join(', ', 'Cod')", field),
        (
            "derived('Op') | min(attribute='Args.arg')",
            "did you mean `args`?",
        ),
        ("defs.Add['Cod']", "undefined"),
        ("defs.Add.Code.Name", "undefined"),
        ("defs.Addd", "there is no def `Addd`; did you mean `Add`?"),
        ("derived('Opp')", "there is no class `Opp`"),
        ("defs.Add is derived('Opp')", "there is no class `Opp`"),
        ("defs.Add.Note", "unset"),
        ("defs.Add.Note | c_string", "takes a string or a record"),
        ("dxil.operations", "undefined"),
        ("fail('no ' ~ defs.Sub)", "no Sub"),
    ] {
        let sandbox = with_template(format!("first\n{{{{ {expression} }}}}\n"));
        sandbox
            .tdrs(EMIT)
            .failure(1, message)
            .failure(1, "ops.txt.jinja:2:");
        assert!(!sandbox.path("ops.txt").exists(), "{expression}");
    }
}

#[test]
fn templates_and_formats_come_from_one_run_or_none_does() {
    let sandbox = with_template("{{ defs.Add.Code }}\n");
    sandbox.write("b.jinja", "{{ defs.Sub.Code }}");
    let command = format!("{EMIT} --template b.jinja=two --format json=ops.json --out-dir gen");
    sandbox.tdrs(&command).success();
    assert_eq!(
        [sandbox.read("gen/ops.txt"), sandbox.read("two")],
        ["1\n", "2"]
    );
    assert!(sandbox.read("ops.json").contains("Sub"));

    sandbox.write("t/ops.txt.jinja", "changed");
    sandbox.write("b.jinja", "{{ nothing }}");
    sandbox.tdrs(&command).failure(1, "b.jinja:1:");
    assert_eq!(sandbox.read("gen/ops.txt"), "1\n");
}

#[test]
fn check_and_depfile_cover_included_templates() {
    let sandbox = with_template("{% include 'parts/row.jinja' %}");
    sandbox.write(
        "t/parts/row.jinja",
        "{% import 'macros.jinja' as m %}{{ m.code(defs.Add) }}",
    );
    sandbox.write(
        "t/parts/macros.jinja",
        "{% macro code(op) %}{{ op.Code }}{% endmacro %}",
    );
    sandbox.tdrs(&format!("{EMIT} --depfile ops.d")).success();
    let depfile = sandbox.read("ops.d");
    for input in [
        "ops.td",
        "t/ops.txt.jinja",
        "t/parts/row.jinja",
        "t/parts/macros.jinja",
    ] {
        assert!(depfile.contains(input), "no {input} in {depfile}");
    }
    sandbox.tdrs(&format!("{EMIT} --check")).success();

    sandbox.write(
        "t/parts/macros.jinja",
        "{% macro code(op) %}{{ op }}{% endmacro %}",
    );
    sandbox.tdrs(&format!("{EMIT} --check")).failure(1, "stale");
    assert_eq!(sandbox.read("ops.txt"), "1");
}

#[test]
fn missing_and_endless_includes_are_errors() {
    with_template("{% include 'gone.jinja' %}")
        .tdrs(EMIT)
        .failure(1, "gone.jinja");
    with_template("{% include 'ops.txt.jinja' %}")
        .tdrs(EMIT)
        .failure(1, "recursion");
}

#[test]
fn an_output_never_replaces_a_template() {
    let sandbox = with_template("text");
    sandbox
        .tdrs(&format!("{EMIT}=t/ops.txt.jinja"))
        .failure(1, "ops.txt.jinja");
    sandbox
        .tdrs("emit ops.td --template plain")
        .failure(1, "=PATH");
    assert_eq!(sandbox.read("t/ops.txt.jinja"), "text");
}

#[test]
fn a_template_reads_the_same_however_it_was_saved() {
    let text = "\u{feff}{# é #}a\r\n{{ defs.Add }}\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.as_bytes(), &utf_16, b"{# \xE9 #}a\n{{ defs.Add }}\n"] {
        let run = with_template(saved).tdrs(&format!("{EMIT}=-")).success();
        assert_eq!(run.stdout, "a\nAdd\n");
    }
}

#[test]
fn the_wave_example_gives_rust_that_runs() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(TDRS, "emit --template");
    command.args(["examples/templates/wave_ops.rs.jinja", "defs/DXIL.td"].map(project));
    Run::of(&mut command).success();
    let main = r#"
        fn main() {
            let op = generated::WAVE_IS_FIRST_LANE;
            assert!(!op.doc.is_empty());
            println!("{} {:?} {:?}", op.opcode, op.shader_model, op.intrinsics);
        }"#;
    let output = rust_module::run(&sandbox.read("wave_ops.rs"), main);
    assert_eq!(output, "110 (6, 0) [\"llvm.dx.wave.is.first.lane\"]\n");
}

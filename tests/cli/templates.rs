//! `emit --template`: its files, and the mistakes that it must not let through.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::rust_module;
use crate::support::{Run, Sandbox, TDRS, corpus, project};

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

#[test]
fn an_unset_or_misspelt_value_never_becomes_text_or_a_number() {
    for expression in [
        "'a' ~ X",
        "X ~ 'a' ~ 'b'",
        "'a' + 'b' ~ (X)",
        "'a' ~ [X]",
        "[X]",
        "{'a': X}",
        "[1, X] | join",
        "[1, 2] | join(X)",
        "[{'a': X}] | join(',', 'a')",
        "X | join",
        "'-'.join([X])",
        "'%s' | format(X)",
        "'%(a)s' | format(a=X)",
        "'{}'.format(X)",
        "'a' | replace('a', X)",
        "[X] | map('upper') | list",
        "X | upper",
        "X | lower",
        "X | title",
        "X | capitalize",
        "X | string",
        "X | trim",
        "X | indent",
        "X | center",
        "X | truncate",
        "X | escape",
        "X | safe",
        "X | urlencode",
        "X | int",
        "X | float",
        "X | list",
        "X | sort",
        "X | select",
        "X[1:]",
        "[1] | chain(X)",
        "[1, X] | sum",
        "[1, X] | max",
        "X | bit_and(1)",
        "X | regex_replace('a', 'b')",
        "X is startingwith('N')",
        "X in 'None'",
        "X not in 'None'",
        "1 in X",
        "X < 3",
        "3 >= X",
        "0 < X < 3",
        "2 * X",
        "range(1, X) | list",
        "'abc'[:X]",
        "[1, 2][X:1]",
        "1.55 | round(X)",
        "1.55 | round(precision=X)",
        "[1.55] | map('round', X) | list",
        "'a' | indent(X)",
        "'a' | center(X)",
        "'1' | int(0, X)",
        "'a b'.split(X)",
        "dict(X)",
        "1 }}{% filter indent(X) %}{% endfilter %}{{ 1",
        "1 }}{% for each in X %}{% endfor %}{{ 1",
    ] {
        for (value, message) in [("defs.Add.Note", "unset"), ("defs.Add['Not']", "undefined")] {
            let expression = expression.replace('X', value);
            let sandbox = with_template(format!("first\n{{{{ {expression} }}}}\n"));
            let run = sandbox.tdrs(EMIT);
            assert_eq!(run.status, 1, "{expression}");
            run.failure(1, message).failure(1, "ops.txt.jinja:2:");
        }
    }
}

#[test]
fn bits_that_are_partly_unset_can_only_be_tested_for_equality() {
    let run = |expression: &str| {
        let sandbox = with_template(format!("{{{{ {expression} }}}}"));
        sandbox.write("ops.td", "def A { bits<4> P = {1, 0, ?, ?}; int N; }");
        sandbox.tdrs(&format!("{EMIT}=-"))
    };
    for wrong in [
        "defs.A.P",
        "'a' ~ defs.A.P",
        "(defs.A | bits('P')).bits",
        "defs.A.P > 99",
        "0 < defs.A.P < 9",
        "[defs.A] | selectattr('N', 'lt', 3) | list",
    ] {
        run(wrong).failure(1, "unset");
    }
    let tested = run("defs.A.P == 8 }} {{ defs.A.N != 3 }} {{ defs.A.P[3]");
    assert_eq!(tested.success().stdout, "False True 1");
}

#[test]
fn finding_every_word_of_a_long_text_is_within_the_limits() {
    let sandbox = with_template(r"{{ ('word ' * 20000) | regex_findall('\w+|.') | length }}");
    assert_eq!(sandbox.tdrs(&format!("{EMIT}=-")).success().stdout, "40000");
}

#[test]
fn none_is_an_argument_where_it_is_meant() {
    let sandbox = with_template(
        "{% macro words(text, by=none) %}{{ text.split(by) | length }}{% endmacro %}
         {%- macro range(value) %}{{ value is none }}{% endmacro %}
         {%- set unset = defs.Add.Note -%}
         {{ 'a b'.split(none, 1)[1] }} {{ 'abc'[:unset or none] }} {{ words('a b') }}
         {{- ' ' ~ range(unset) }} {{ unset in [none] }} {{ dict(a=unset).a is none }}
         {{- ' ' ~ [1, none] | select('eq', unset) | list | length }} {{ 1 | default(unset) }}",
    );
    let run = sandbox.tdrs(&format!("{EMIT}=-")).success();
    assert_eq!(run.stdout.to_lowercase(), "b abc 2 true true true 1 1");
}

#[test]
fn a_runaway_template_is_stopped_where_it_exceeds_a_limit() {
    let forever =
        "{% for _ in range(99999) %}{% for _ in range(99999) %}BODY{% endfor %}{% endfor %}";
    let text = "x".repeat(50_000);
    for (body, limit) in [
        // Each round costs 150,000 steps, which keeps the test short.
        ("{% set text = big * 10 %}{{ '' }}", "steps"),
        ("{{ big is search('(x{1,100}){1,100}y') }}", "steps"),
        ("{{ big }}", "output size"),
        (&text, "output size"),
        ("{% set ns.text = ns.text ~ ns.text %}", "string size"),
        ("{% set ns.list = ns.list + ns.list %}", "list size"),
        ("{% set ns.list = [ns.list] %}", "depth"),
        ("{% set ns.list = (ns.list,) %}", "depth"),
        (
            "{% set last = ns.list %}{% set ns.list = [] %}{% do last.append(ns.list) %}",
            "depth",
        ),
        ("{% set ns.self = ns %}", "depth"),
        ("{% set ns.list = [] + [{'a': ns}] %}", "depth"),
        ("{% do ns.list.append(ns.list) %}", "depth"),
        ("{% do ns.list.append(big ~ 1) %}", "memory"),
        ("{% set ns.list = (ns.list, ns.list) %}", "memory"),
        ("{{ '%999999999d' | format(1) }}", "string size"),
        ("{{ '{:999999999}'.format(1) }}", "string size"),
        ("{{ 'a' | center(9999999999) }}", "string size"),
        ("{{ 'a' | indent(999999999) }}", "string size"),
        ("{{ big | replace('x', big) }}", "string size"),
        ("{{ range(9999) | join(big) }}", "string size"),
        ("{{ big | regex_replace('x', big) }}", "string size"),
        ("{{ [1] | batch(99999999, 0) }}", "list size"),
        ("{{ ([1] * 99999999) | list }}", "list size"),
        (
            "{% set x = ((1,) * 99999999, (2,) * 99999999) %}",
            "list size",
        ),
        (
            "{% set x = ((1,) * 3999999, (2,) * 3999999, (3,) * 3999999) %}",
            "memory",
        ),
        (
            "{% set s = big * 30 %}{% set x = (s ~ s, s ~ s, s ~ s, s ~ s, s ~ s) %}",
            "memory",
        ),
        (
            "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
            "recursion",
        ),
    ] {
        let start = "{% set ns = namespace(text='x', list=[1]) %}{% set big = 'x' * 999999 %}";
        let sandbox = with_template(format!("{start}\n{}", forever.replace("BODY", body)));
        let run = sandbox.tdrs(EMIT);
        run.failure(1, &format!("exceeds the limit on {limit}"))
            .failure(1, "ops.txt.jinja:2:");
    }
}

#[test]
fn what_a_comparison_or_a_search_reads_counts_as_steps() {
    // An anchored search is charged for the whole text, and so uses up nearly all the steps at once.
    let start = "{% set big, twin, list = 'x' * 999999, 'x' * 999999, range(99999) | list %}\
                 {% for _ in range(97) %}{% set x = big is match('^y') %}{% endfor %}";
    for test in [
        "big == twin",
        "[big] < [twin]",
        "twin in [big]",
        "-1 in list",
        "big.find('y')",
        "('a' * 2000) | regex_findall('a*b|a')",
        "('é' * 2000) | regex_replace('é*b|é', '')",
    ] {
        let body = format!("{{% for _ in range(199) %}}{{% set x = {test} %}}{{% endfor %}}");
        let run = with_template(format!("{start}\n{body}")).tdrs(EMIT);
        run.failure(1, "exceeds the limit on steps")
            .failure(1, "ops.txt.jinja:2:");
    }
}

#[test]
#[ignore = "it takes all the steps that a template has"]
fn comparing_lists_that_share_their_parts_ends_at_the_limit_on_steps() {
    let sandbox = with_template(
        "{% set ns = namespace(a=[1], b=[1]) %}{% for i in range(60) %}
           {% set ns.a, ns.b = [ns.a, ns.a], [ns.b, ns.b] %}
         {% endfor %}{{ ns.a == ns.b }}",
    );
    let run = sandbox.tdrs(EMIT);
    run.failure(1, "exceeds the limit on steps")
        .failure(1, "ops.txt.jinja:3:");
}

/// Work that grew with the square of these sizes would take minutes, or exceed the limit on steps.
#[test]
fn ordinary_loops_take_work_in_proportion_to_their_length() {
    let sandbox = with_template(
        "{% set ns = namespace(sum=0, text='') %}{% set all = [] %}
         {%- for op in derived('Op') %}
           {%- set at = loop.index0 %}
           {%- set ns.sum = ns.sum + defs.All.List[at] + defs.All.Dag.args[at].value %}
           {%- set ns.text = ns.text ~ derived('Op')[at] ~ (defs | length) % 10 %}
           {%- do all.append(op) %}
         {%- endfor %}{{ ns.sum }} {{ all | length }} {{ ns.text[-16:] }}",
    );
    sandbox.write(
        "ops.td",
        "class Op; foreach i = 1...20000 in def Op#i : Op;
         def All { list<int> List = !range(20000); dag Dag = !dag(All, List, ?); }",
    );
    let run = sandbox.tdrs(&format!("{EMIT}=-")).success();
    assert_eq!(run.stdout, "399980000 20000 Op199991Op200001");
}

#[test]
fn a_character_that_looks_like_a_space_is_named() {
    let run = with_template("{{\u{a0}input }}").tdrs(EMIT);
    run.failure(1, "U+00A0");
}

/// `main` with the example's header for `input`, compiled as C++.
fn compile_with_encodings(input: &Path, includes: &[PathBuf], main: &str) {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(TDRS, "emit --template");
    command.arg(project("examples/templates/encodings.h.jinja"));
    command.arg(input);
    for folder in includes {
        command.arg("-I").arg(folder);
    }
    Run::of(&mut command).success();
    sandbox.write("main.cpp", format!("#include \"encodings.h\"\n{main}"));
    sandbox
        .shell("c++ -Werror -fsyntax-only main.cpp")
        .success();
}

#[test]
#[ignore = "needs a C++ compiler and the corpus"]
fn the_encodings_example_decodes_its_own_instructions_and_risc_v_s() {
    let tiny = "static_assert((0x1299 & MASK_SUB) == MATCH_SUB && GET_SUB_rs2(0x1299) == 3, \"\");
                static_assert(GET_BEQZ_offset(0xCA01) == 0x142, \"\");";
    compile_with_encodings(&project("examples/templates/tiny.td"), &[], tiny);

    // The words are `add a0, a1, a2` and `sw a0, 36(sp)`.
    let risc_v = "static_assert(MATCH_ADD == 0x33 && MASK_ADD == 0xfe00707f, \"\");
                  static_assert(GET_ADD_rd(0x00c58533) == 10 && GET_ADD_rs2(0x00c58533) == 12, \"\");
                  static_assert(GET_SW_imm12(0x02a12223) == 36, \"\");";
    let folders = ["include", "lib/Target/RISCV"].map(|it| corpus("llvm-22/llvm").join(it));
    compile_with_encodings(&folders[1].join("RISCV.td"), &folders, risc_v);
}

//! The formatter's rules, and its promise to change nothing but whitespace.

use itertools::Itertools;
use tdparse::Source;
use tdparse::format::{Formatted, Scope};

fn format_bytes(saved: &[u8], scope: &Scope) -> Result<Vec<u8>, String> {
    match Formatted::new(&Source::new("a.td", saved), scope) {
        Ok(formatted) => Ok(formatted.apply(saved).unwrap()),
        Err(errors) => Err(format!("{}: {}", errors[0].location(), errors[0].message())),
    }
}

#[track_caller]
fn format(text: &str) -> String {
    String::from_utf8(format_bytes(text.as_bytes(), &Scope::File).unwrap()).unwrap()
}

/// Asserts that `input` becomes `expected`, and that `expected` stays.
#[track_caller]
fn assert_formats(input: &str, expected: &str) {
    for text in [input, expected] {
        let found = format(text);
        assert!(
            found == expected,
            "from:\n{text}\nfound:\n{found}\nexpected:\n{expected}"
        );
    }
}

/// Written as the formatter would indent it from nothing.
const STANDARD: &str = r#"include "missing.td"

// A comment.
class Op<int code_, list<int> sizes = [],
         string text = "">
    : Base<code_>,
      Other {
  bits<4> Inst = {0, 1, ?, ?};
  let Inst{3-2} = code_{1...0};
  let Text = "one"
             "two";
  let Args = (ins A:$a,
                  B:$b);
  let Sizes = [
    1,
    // Two.
    2
  ];
  // The end.
}

multiclass M<int n> {
  let A = 1,
      B = 2 in {
    foreach i = 0...n in
      def _#i : Op<!cond(!eq(i, 0) : -1, true : !cast<int>(i))>;
  }
  if n then {
    defm : N<[ {1} ]>;
  } else if !not(n) then
    def {}
  else {
#ifdef X
    assert n, "x";
#else
    dump n.name # [1][0];
#endif
  }
}
"#;

#[test]
fn indentation_is_rebuilt_from_nothing() {
    let stripped = STANDARD.lines().map(str::trim_start).join("\n");
    assert_formats(&stripped, STANDARD);
}

#[test]
fn spaces_are_added_and_removed() {
    for (input, expected) in [
        (
            "def   A:B < 1,2 > ,C{let x=( op  a : $b,$c ) ;}",
            "def A : B<1, 2>, C { let x = (op a:$b, $c); }",
        ),
        (
            "class A<list< list<int> >x=[ [1] ]>{ }",
            "class A<list<list<int>> x = [[1]]> {}",
        ),
        (
            "let a=!if (b . c,d {1},!cast <E> (f))in def:G;",
            "let a = !if(b.c, d{1}, !cast<E>(f)) in def : G;",
        ),
        (
            "foreach i={0-3,5 - 7}in def A  #  i;// c",
            "foreach i = {0-3, 5 - 7} in def A # i; // c",
        ),
        (
            "\tdef\tA : B<x=1, y = 2, /*z=*/3>;     // c  ",
            "def A : B<x=1, y = 2, /*z=*/3>;  // c  ",
        ),
    ] {
        assert_formats(input, &format!("{expected}\n"));
    }
}

#[test]
fn columns_and_hanging_lines_are_kept_and_move_with_their_statement() {
    let table = "def A   : X<  1, \"a\">;   // One.\n\
                 def BBB : X<100, \"bbb\">; // Two,\n                         // and more.\n\
                 def CCCC: X<  2, \"c\">;\n\
                 def : Pat<(add a,\n               b),\n   (c)>;\n";
    assert_formats(table, table);
    let indented = |by: &str| table.lines().map(|line| format!("{by}{line}\n")).join("");
    let [input, expected] =
        ["       ", "  "].map(|by| format!("multiclass M {{\n{}}}\n", indented(by)));
    assert_formats(&input, &expected);
    assert_formats(
        "def:P<(a b,\n         c)>;",
        "def : P<(a b,\n           c)>;\n",
    );
}

#[test]
fn a_bracket_that_is_written_as_a_block_has_one_column_for_its_elements() {
    assert_formats(
        "defvar a = [\n         1,\n   2\n       ];",
        "defvar a = [\n  1,\n  2\n];\n",
    );
    let like_a_body = "def A\n    : B<[\n  1,\n]>;\n";
    assert_formats(like_a_body, like_a_body);
}

#[test]
fn a_top_level_body_stays_flush_left_where_it_was() {
    let flush = "let A = 1 in {\nforeach i = [1] in {\n// B.\ndef B;\n}\n}\ndefset list<C> D = {\ndef E;\n}\n";
    assert_formats(flush, flush);
    assert_formats(
        "let A = 1 in {\n     def B;\n }\n",
        "let A = 1 in {\n  def B;\n}\n",
    );
    assert_formats(
        "multiclass M {\n  let A = 1 in {\n  def B;\n  }\n  let A = 2 in\n  def C;\n}\n",
        "multiclass M {\n  let A = 1 in {\n    def B;\n  }\n  let A = 2 in\n  def C;\n}\n",
    );
}

#[test]
fn comments_strings_code_and_switched_off_lines_are_untouched() {
    let kept = "    /* a  ,b \n\t*/\ndef A { code C = [{  \n\tx=1 ; \n }]; string S = \" a ,b\"; }\n\
                // clang-format off\n  def   B:A ; \n \n // clang-format on\n";
    assert_formats(&format!("{kept} def C:A; "), &format!("{kept}def C : A;\n"));
}

#[test]
fn arms_that_only_make_sense_apart_are_both_formatted() {
    assert_formats(
        "#ifdef X\ndef A:B{\n  #else // X\ndef A:C<\n#ifndef Y\n1\n#else\n2\n#endif\n>{\n#endif\nint x;\n}",
        "#ifdef X\ndef A : B {\n#else // X\ndef A : C<\n#ifndef Y\n    1\n#else\n    2\n#endif\n> {\n#endif\n  int x;\n}\n",
    );
}

#[test]
fn an_include_may_stand_wherever_the_language_allows_it() {
    let text = "multiclass M {\n  include \"a\"\n}\ndef A {\n  include \"b\"\n  \
                list<int> L = [include \"c\", include \"d\" 1];\n}\n";
    assert_formats(text, text);
}

#[test]
fn the_deepest_nesting_that_the_language_allows_is_formatted() {
    for (opening, closing) in [("let a = 1 in {\n", "}\n"), ("if 1 then\n", "")] {
        let text = format!("{}def A;\n{}", opening.repeat(1_900), closing.repeat(1_900));
        assert_formats(&text, &format(&text));
    }
}

#[test]
fn a_syntax_error_is_located() {
    for (text, error) in [
        ("def A;\ndef B : C<1 2>;", "a.td:2:13: expected `,` or `>`"),
        ("def A {", "a.td:1:8: expected `}`"),
        (
            "def A { string S = \"a; }",
            "a.td:1:20: this string is not closed",
        ),
        (
            "#ifdef X\ndef A\n#else\ndef B;\n#endif",
            "a.td:5:7: expected `:`",
        ),
        (
            "#ifdef X\ndef A;",
            "a.td:1:1: this conditional has no `#endif`",
        ),
        ("#else", "a.td:1:1: no `#ifdef`"),
        ("include A", "a.td:1:1: `include` needs a file name"),
        (
            &format!("defvar a = {};", "[".repeat(100_000)),
            "a.td:1:2010: the nesting limit",
        ),
    ] {
        let found = format_bytes(text.as_bytes(), &Scope::File).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn the_encoding_and_each_line_ending_are_kept() {
    let input = "\u{feff}def A:B{ \r\nint x; // é😀\nint y;\r\n}";
    let expected = "\u{feff}def A : B {\r\n  int x; // é😀\n  int y;\r\n}\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().flat_map(u8::try_from).collect(),
    ];
    for encode in encodings {
        assert_eq!(
            format_bytes(&encode(input), &Scope::File),
            Ok(encode(expected))
        );
    }
    assert_formats("def A{\rint x;\r}\r", "def A {\r  int x;\r}\r");
    assert_formats(" \n\n", "");
}

#[test]
fn only_statements_that_differ_from_an_earlier_version_are_formatted() {
    let old = "let X=1 in {\n  def A:B{\n    int a=1;\n  }\n  def C:B{\n    int c=1;\n    int d=1;\n  }\n}\n";
    for (from, to, formatted) in [
        (
            "  def C:B{",
            "def N:B{\nint a=1;\n  }\n  def C:B{",
            "  def N : B {\n    int a = 1;\n  }\n  def C:B{",
        ),
        (
            "C:B{\n    int c=1;\n    int d=1;",
            "C:B{\n    int c=1;",
            "C : B {\n    int c = 1;",
        ),
        ("X=1", "X=2", "X = 2"),
        ("  def A", "// New.\n  def A", "  // New.\n  def A"),
    ] {
        let scope = Scope::ChangedSince(Source::new("a.td", old));
        let found = format_bytes(old.replace(from, to).as_bytes(), &scope).unwrap();
        assert_eq!(
            String::from_utf8(found).unwrap(),
            old.replace(from, formatted)
        );
    }
}

#[test]
fn any_whitespace_is_formatted_safely_and_a_second_run_changes_nothing() {
    const BLANKS: [&str; 12] = [
        " ",
        " ",
        " ",
        "  ",
        "     ",
        "\t",
        "\n",
        "\n  ",
        "\n      ",
        " // c\n",
        " /* c */ ",
        "/* a\n b */",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut text = String::new();
        for line in STANDARD.lines() {
            let is_fixed = line.starts_with('#') || line.contains("//");
            for character in line.chars() {
                match character {
                    ' ' if !is_fixed && random.u8(..3) == 0 => {
                        text += random.choice(BLANKS).unwrap()
                    }
                    _ => text.push(character),
                }
            }
            text.push('\n');
        }
        assert_formats(&text, &format(&text));
    }
}

//! Reading finished records as Rust values.

use tdparse::{Bits, Dag, Record};

use crate::support::load;

const SOURCE: &str = r#"
class Reg;
class Wide : Reg;
def R10 : Wide;
def R9 : Reg;
multiclass Forms {
  def rr {
    bit Pure = true;
    bits<3> Opcode = 5;
    bits<2> Partial = { 1, ? };
    string Asm = "add";
    int Unset;
    list<list<Reg>> Uses = [[R9, R10]];
    dag Operands = (R9:$op 1:$imm, "x");
  }
}
defm ADD : Forms;
"#;

#[test]
fn fields_convert_to_rust_types() {
    let records = load(SOURCE);
    let add = records.def("ADDrr").unwrap();
    assert!(add.get::<bool>("Pure").unwrap());
    assert_eq!(add.get::<i64>("Opcode").unwrap(), 5);
    assert_eq!(add.get::<Bits>("Partial").unwrap().to_u64(), None);
    assert_eq!(add.get::<&str>("Asm").unwrap(), "add");
    assert_eq!(add.get::<Option<i64>>("Unset").unwrap(), None);
    assert_eq!(
        add.get::<Vec<Vec<Record>>>("Uses").unwrap(),
        [records.derived("Reg")]
    );
}

#[test]
fn a_dag_gives_its_operator_and_named_arguments() {
    let records = load(SOURCE);
    let dag: Dag = records.def("ADDrr").unwrap().get("Operands").unwrap();
    assert_eq!(dag.operator().get(), records.def("R9"));
    assert_eq!(dag.name().unwrap().as_bytes(), b"op");
    let args: Vec<_> = dag
        .args()
        .map(|(value, name)| (value.to_string(), name.map(|name| name.to_string())))
        .collect();
    assert_eq!(
        args,
        [("1".into(), Some("imm".into())), ("\"x\"".into(), None)]
    );
}

#[test]
fn a_failed_conversion_names_the_record_and_the_field() {
    let records = load(SOURCE);
    let add = records.def("ADDrr").unwrap();
    for field in ["Asm", "Unset", "Partial", "Absent"] {
        let error = add.get::<i64>(field).unwrap_err();
        assert!(
            error.message().contains("ADDrr") && error.message().contains(field),
            "{error}"
        );
    }
}

#[test]
fn a_def_knows_its_classes_and_where_it_came_from() {
    let records = load(SOURCE);
    let wide = records.def("R10").unwrap();
    assert!(wide.is_a("Reg") && !records.def("R9").unwrap().is_a("Wide"));
    assert_eq!(
        wide.superclasses().map(Record::name).collect::<Vec<_>>(),
        ["Reg", "Wide"]
    );

    let locations = records.def("ADDrr").unwrap().locations();
    assert_eq!(
        locations.iter().map(|at| at.line()).collect::<Vec<_>>(),
        [7, 17]
    );
}

#[test]
fn fields_unlike_another_records_are_those_that_differ_by_position() {
    let source = "def A { int W = 1; int X = 2; int Y = 3; }
                  def B { int W = 1; int X = 0; bits<2> Y = 3; int Z = 4; }";
    let (records, others) = (load(source), load(source));
    let unlike = |other| {
        let fields = records.def("B").unwrap().fields_unlike(other);
        Vec::from_iter(fields.map(|(position, field)| (position, field.name())))
    };
    assert_eq!(
        unlike(records.def("A").unwrap()),
        [(1, "X"), (2, "Y"), (3, "Z")]
    );
    assert_eq!(unlike(records.def("B").unwrap()), []);
    assert_eq!(unlike(others.def("B").unwrap()).len(), 4);
}

#[test]
fn a_cond_gives_an_arm_that_does_not_fit_the_type_of_the_others() {
    let records = load("def D { int N = !cond(true: 3, true: !eq(0, 0)); }");
    assert_eq!(records.def("D").unwrap().get::<i64>("N").unwrap(), 3);
}

#[test]
fn one_open_field_is_found_among_any_number_of_closed_ones() {
    for before in 0..40 {
        let closed = |prefix: &str, count: usize| -> String {
            (0..count)
                .map(|n| format!("int {prefix}{n} = {n};"))
                .collect()
        };
        let (front, back) = (closed("a", before), closed("b", 39 - before));
        let text = format!("class C<int n> {{ {front} int open = n; {back} }} def D : C<7>;");
        let records = load(&text);
        assert_eq!(records.def("D").unwrap().get::<i64>("open").unwrap(), 7);
    }
}

#[test]
fn a_field_is_read_from_its_own_slot_in_each_record() {
    let records = load(
        "class X { int x = 0; }
         class Y { int y = 0; }
         def First : X, Y { let x = 1; }
         def Second : Y, X { let x = 2; }
         def Third : X { let x = 3; }
         def D { list<int> all = !foreach(it, [First, Second, Third]<X>, it.x); }",
    );
    let all: Vec<i64> = records.def("D").unwrap().get("all").unwrap();
    assert_eq!(all, [1, 2, 3]);
}

#[test]
fn a_field_follows_each_of_its_arguments_whether_they_are_new_or_come_again() {
    let digits = "!add(a, !mul(100, !add(b, !mul(2, !add(c, !mul(2, !add(d, !mul(2, e))))))))";
    let few = (0..64).map(|n| [n / 16 % 2, n % 2, n / 2 % 2, n / 4 % 2, n / 8 % 2]);
    let many = (2..100).map(|n| [n, 0, 1, 0, 1]);
    let rows = Vec::from_iter(few.clone().chain(many).chain(few));
    let mut text = format!("class C<int a, int b, int c, int d, int e> {{ int n = {digits}; }}");
    for (index, [a, b, c, d, e]) in rows.iter().enumerate() {
        text += &format!("def D{index} : C<{a}, {b}, {c}, {d}, {e}>;");
    }
    let records = load(&text);
    for (index, [a, b, c, d, e]) in rows.into_iter().enumerate() {
        let n: i64 = records.def(&format!("D{index}")).unwrap().get("n").unwrap();
        assert_eq!(n, a + 100 * (b + 2 * c + 4 * d + 8 * e), "D{index}");
    }
}

#[test]
fn a_loop_may_take_the_name_of_another_records_field() {
    let records = load(
        "class Other { int n = 0; }
         class C { int step = 1; list<int> all = !foreach(n, [1, 2], !add(n, step)); }
         def D : C { let step = 10; }",
    );
    let all: Vec<i64> = records.def("D").unwrap().get("all").unwrap();
    assert_eq!(all, [11, 12]);
}

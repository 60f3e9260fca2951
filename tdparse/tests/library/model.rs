//! What the records tell an editor or a backend besides their fields.

use std::path::Path;

use tdparse::{EventKind, Record, Role, Source, Target, VersionSource};

use crate::support::{load, loader, only_error, try_load};

fn names<'a>(records: impl IntoIterator<Item = Record<'a>>) -> Vec<&'a str> {
    records.into_iter().map(Record::name).collect()
}

#[test]
fn parents_parameters_and_multiclasses() {
    let records = load(
        "class Late; class A; class B<int n, string s = \"x\"> : A, Late { string S = s # n; }
         multiclass M<int n> { def _m : B<n>; }
         multiclass N : M<1> { def _n : A; }
         def R10 : B<1>; def R9 : B<2>; defm X : N;
         class Top; class Late : Top;",
    );
    let class = records.class("B").unwrap();
    assert_eq!(names(class.parents()), ["A", "Late"]);
    let parameters = (class.parameters())
        .map(|it| (it.name(), it.ty().to_string(), it.default().is_some()))
        .collect::<Vec<_>>();
    assert_eq!(
        parameters,
        [("n", "int".into(), false), ("s", "string".into(), true)]
    );

    assert_eq!(names(records.derived("Top")), ["R9", "R10", "X_m"]);
    assert_eq!(names(records.derived_in_order("Top")), ["R10", "R9", "X_m"]);
    assert!(class.is_a("Top") && !class.is_a("B"));

    let [m, n] = ["M", "N"].map(|name| records.multiclass(name).unwrap());
    assert_eq!(n.parents().collect::<Vec<_>>(), [m]);
    assert_eq!(
        [m, n].map(|it| names(it.defs())),
        [vec!["X_m"], vec!["X_m", "X_n"]]
    );
}

#[test]
fn a_column_reads_as_its_name_does() {
    let records = load(
        "def A { int N = 1; } def B { bit M = 0; int N = 2; } def C { string N = \"x\"; } def D;",
    );
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| records.def(name).unwrap());
    let column = records.column("N");
    assert_eq!([a, b].map(|def| column.get::<i64>(def).unwrap()), [1, 2]);
    assert!(column.field(d).is_none());
    for faulty in [c, d] {
        assert_eq!(
            column.get::<i64>(faulty).unwrap_err().to_string(),
            faulty.get::<i64>("N").unwrap_err().to_string()
        );
    }

    let elsewhere = load("def E { int Other = 3; int N = 4; }");
    let e = elsewhere.def("E").unwrap();
    assert!(records.column("Other").field(a).is_none());
    let number = |name| records.column(name).field(e)?.value().get::<i64>();
    assert_eq!([number("Other"), number("N")], [Some(3), Some(4)]);
}

#[test]
fn a_place_is_the_same_however_the_file_was_saved() {
    let text = "\u{feff}// é\r\n\r\ndef Name;";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.as_bytes(), &utf16] {
        let place = try_load(saved).unwrap().def("Name").unwrap().location();
        assert_eq!(
            (place.text().as_ref(), place.line(), place.column()),
            ("Name", 3, 5)
        );
    }
}

#[test]
fn a_diagnostic_has_its_parts() {
    let error = only_error(try_load("class Unit; def A : Uint;"));
    assert_eq!(error.help(), Some("did you mean `Unit`?"));
    let (place, text) = error.replacement().unwrap();
    assert_eq!((place.text().as_ref(), text), ("Uint", "Unit"));

    let error = only_error(try_load("def A;\ndef A;"));
    assert_eq!(error.label(), Some("defined again here"));
    assert_eq!(error.related()[0].0.line(), 1);
}

#[test]
fn a_late_fault_names_the_operator_that_failed() {
    let error = only_error(try_load(
        "class Other { int X; int V = !div(1, X); }
         class A<int a, int b> { int V = !add(!div(1, a), !div(1, b)); }
         class B<int c, int d> : A<c, d>; class C<int e> : B<2, e>; def D : C<0>;",
    ));
    assert_eq!(error.related()[0].0.text(), "!div(1, b)");
}

#[test]
fn a_name_leads_to_its_definition() {
    let text = "include \"base.td\"
                defvar n = 2;
                let Size = n in def A : Op<size = n>;
                def B : Op<A.Size> { let Size = !foldl(0, [1], sum, x, !add(sum, x)); }";
    let base = "class Op<int size> { int Size = size; }";
    let loader = loader(&[("a.td", text), ("base.td", base)]).index_names(true);
    let (records, path) = (loader.load("a.td").unwrap(), Path::new("a.td"));
    let at = |rest: &str| records.mention_at(path, text.find(rest).unwrap()).unwrap();

    for (rest, definition) in [
        ("base.td", "base.td:1:1"),
        ("Size = n", "base.td:1:26"),
        ("n in", "a.td:2:24"),
        ("Op<size", "base.td:1:7"),
        ("size = n", "base.td:1:14"),
        ("A.Size", "a.td:3:37"),
        ("x))", "a.td:4:69"),
    ] {
        assert_eq!(at(rest).definition.to_string(), definition, "{rest}");
    }
    assert_eq!(at("A.Size").target, Target::Def(records.def("A").unwrap()));
    let roles: Vec<_> = (records
        .mentions_to(|target| target == at("Size>").target)
        .iter())
    .map(|mention| mention.role)
    .collect();
    assert_eq!(
        roles,
        [
            Role::Assignment,
            Role::Use,
            Role::Assignment,
            Role::Definition
        ]
    );
}

#[test]
fn a_traced_record_has_its_bits_and_its_arms() {
    let text = "class A<int n> {
                  bits<8> Word; bit Wide = !gt(n, 1);
                  let Word{7...4} = !cond(!eq(n, 1): 1, !eq(n, 2): !if(Wide, 2, 3));
                  let Word{0} = !if(false, 0, 1);
                }
                class B<int m> : A<m>;
                def Other : B<1>; foreach i = [2] in def R#i : B<i>;";
    let loader = loader(&[("a.td", text)]);
    let plain = loader.load("a.td").unwrap();
    let loader = loader.trace_record(plain.def("R2").unwrap());
    let records = loader.load("a.td").unwrap();
    let history = |def| records.def(def).unwrap().field("Word").unwrap().history();
    assert!(history("Other").is_empty());

    let events = history("R2");
    let bits = events.iter().flat_map(|event| event.bits.clone());
    assert_eq!(bits.collect::<Vec<_>>(), [4..8, 0..1]);
    let arms = events.iter().filter_map(|event| match event.kind {
        EventKind::Chose { operator, arm, .. } => Some((operator, arm, event.location.text())),
        _ => None,
    });
    assert_eq!(
        arms.collect::<Vec<_>>(),
        [
            ("!if", 1, "1".into()),
            ("!cond", 1, "!if(Wide, 2, 3)".into()),
            ("!if", 0, "2".into())
        ]
    );
}

#[test]
fn the_version_comes_from_the_tree() {
    let (checkout, installed) = (
        "src/cmake/Modules/LLVMVersion.cmake",
        "usr/llvm/Config/llvm-config.h",
    );
    let loader = loader(&[
        ("src/llvm/lib/a.td", ""),
        ("own/a.td", ""),
        (
            checkout,
            "if(NOT DEFINED LLVM_VERSION_MAJOR)\n  set(LLVM_VERSION_MAJOR 24)\n",
        ),
        (installed, "#define LLVM_VERSION_MAJOR 21\n"),
    ]);
    let file = |path: &str| VersionSource::File(path.into());
    for (loader, input, expected) in [
        (loader.clone(), "own/a.td", (22, VersionSource::Default)),
        (
            loader.clone().include_dir("usr"),
            "own/a.td",
            (21, file(installed)),
        ),
        (
            loader.clone().include_dir("src/llvm/include"),
            "own/a.td",
            (24, file(checkout)),
        ),
        (
            loader.clone().include_dir("usr"),
            "src/llvm/lib/a.td",
            (24, file(checkout)),
        ),
        (
            loader.llvm_version(23),
            "src/llvm/lib/a.td",
            (23, VersionSource::Given),
        ),
    ] {
        let records = loader.load(input).unwrap();
        assert_eq!(
            (
                records.llvm_version(),
                records.llvm_version_source().clone()
            ),
            expected
        );
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 40).unwrap();
    let error = Source::read(file.path()).unwrap_err();
    assert!(error.to_string().contains("source size limit"), "{error}");
}

//! Under a filter, an output that the kept records change is a difference, and no other is.

use crate::support::{Sandbox, project};

/// Compares `old` with `new`, each after an include of `base`, under each filter in turn. A filter
/// comes with whether it keeps a cause of the change in `action`.
#[track_caller]
fn assert_causes(base: &str, [old, new]: [&str; 2], action: &str, filters: &[(&str, bool)]) {
    let (sandbox, base) = (Sandbox::new(), project(base));
    sandbox.write("old/Root.td", format!("include {base:?}\n{old}"));
    sandbox.write("new/Root.td", format!("include {base:?}\n{new}"));
    let folder = base.parent().unwrap();
    for &(filter, is_cause) in filters {
        let run = sandbox.tdrs(&format!(
            "diff old/Root.td new/Root.td -I {folder:?} {filter}"
        ));
        let text = run.failure(i32::from(is_cause), "").stdout;
        let is_shown = text.contains(&format!("changed {action}\n"));
        assert_eq!(is_shown, is_cause, "{filter}: {text}");
    }
}

#[test]
fn a_def_may_pass_one_that_changes_too() {
    let old = "def first : ValueType<8>; def second : ValueType<16>;";
    let resized = "def second : ValueType<17>; def first : ValueType<8>;";
    let renamed =
        r#"def second : ValueType<16> { let LLVMName = "other"; } def first : ValueType<8>;"#;
    for new in [resized, renamed] {
        let filters = [("--record first", true), ("--record f32", false)];
        assert_causes(
            "golden/ir-headers/value-types.td",
            [old, new],
            "gen-vt",
            &filters,
        );
    }
}

#[test]
fn a_moved_def_need_not_be_named_in_the_output() {
    let tiny = "def : SystemRuntimeLibrary<isTiny, (add copy)>;\n";
    let wide = "def : SystemRuntimeLibrary<isWide, (add fill)>;\n";
    for more in ["", "def Unrelated;"] {
        assert_causes(
            "golden/ir-headers/libcalls.td",
            [&[tiny, wide].concat(), &[wide, tiny, more].concat()],
            "gen-runtime-libcalls",
            &[
                ("--class SystemRuntimeLibrary", true),
                ("--class RuntimeLibcall", false),
            ],
        );
    }
}

#[test]
fn the_number_of_an_anonymous_def_counts_where_it_is_written() {
    let kinds = r#"class Kind; class Row { bit Flag = 1; } class Other;
        def Kinds : GenericEnum { let FilterClass = "Kind"; }
        def Rows : GenericTable { let FilterClass = "Row"; let Fields = ["Flag"]; }"#;
    let [old, new] =
        ["", "def : Other; def : Other;"].map(|it| format!("{kinds} {it} def : Kind; def : Row;"));
    let filters = [("--class Kind", true), ("--class Row", false)];
    assert_causes(
        "defs/SearchableTable.td",
        [&old, &new],
        "gen-searchable-tables",
        &filters,
    );
}

#[test]
fn the_order_of_fields_counts_where_it_is_that_of_columns() {
    let [old, new] = ["bit A = 0; bit B = 1;", "bit B = 1; bit A = 0;"].map(|fields| {
        format!(
            r#"class Row : SearchableTable {{
                 let SearchableFields = ["Name"]; string Name = "row"; {fields}
               }}
               def row : Row; def other;"#
        )
    });
    let filters = [
        ("--class Row", true),
        ("--record row", true),
        ("--record other", false),
    ];
    assert_causes(
        "defs/SearchableTable.td",
        [&old, &new],
        "gen-searchable-tables",
        &filters,
    );
}

//! Seeded random tables, compared with llvm-tblgen. Their few distinct values make many rows tie,
//! which is where the order of a sort shows.

use std::fmt::Write;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{Run, Sandbox, TDRS, project};

const FIELDS: [&str; 5] = ["Text", "Flag", "Kind", "Small", "Serial"];

const CLASSES: &str = r#"
include "SearchableTable.td"
class K<int value> { int Value = value; }
def K0 : K<0>; def K1 : K<1>; def K2 : K<1>; def K3 : K<2>;
def Kinds : GenericEnum { let FilterClass = "K"; let ValueField = "Value"; }
class Row<string text, bit flag, K kind, bits<3> small, bits<12> serial> {
  string Text = text; bit Flag = flag; K Kind = kind; bits<3> Small = small; bits<12> Serial = serial;
}
class Table : GenericTable { let FilterClass = "Row"; string TypeOf_Kind = "Kinds"; }
class Rank<bits<8> height, string text> { bits<8> Height = height; string Text = text; }
"#;

fn some_of<'f>(random: &mut fastrand::Rng, fields: &[&'f str]) -> Vec<&'f str> {
    let mut fields = fields.to_vec();
    random.shuffle(&mut fields);
    fields.truncate(random.usize(1..=fields.len().min(3)));
    fields
}

fn program(seed: u64) -> Result<String, std::fmt::Error> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut text = CLASSES.to_owned();
    for serial in 0..1 << random.u8(0..9) {
        let word: String = (0..random.u8(0..4))
            .filter_map(|_| random.choice(['a', 'A', 'b', 'B', '_', ' ']))
            .collect();
        let (flag, kind, small) = (random.bool(), random.u8(0..4), random.u8(0..8));
        writeln!(
            text,
            "def : Row<{word:?}, {flag}, K{kind}, {small}, {}>;",
            serial + 5
        )?;
    }
    for table in 0..6 {
        let fields = some_of(&mut random, &FIELDS);
        writeln!(text, "def T{table} : Table {{ let Fields = {fields:?};")?;
        let numeric = fields
            .iter()
            .copied()
            .filter(|&field| field != "Text")
            .collect_vec();
        if !numeric.is_empty() && random.bool() {
            writeln!(
                text,
                "let PrimaryKey = {:?}; let PrimaryKeyName = \"p\";",
                some_of(&mut random, &numeric)
            )?;
            writeln!(
                text,
                "let PrimaryKeyEarlyOut = {}; let PrimaryKeyReturnRange = {};",
                random.bool(),
                random.bool()
            )?;
        }
        let key = some_of(&mut random, &fields);
        let early_out = key[0] != "Text" && random.bool();
        writeln!(
            text,
            "}}\ndef i{table} : SearchIndex {{ let Table = T{table}; let Key = {key:?}; let EarlyOut = {early_out}; }}"
        )?;
    }
    // Heights that rise and then fall drive a quicksort into its fallback.
    let peak = random.u8(100..);
    for height in (0..peak).chain((0..peak).rev()) {
        writeln!(
            text,
            "def : Rank<{height}, {:?}>;",
            if random.bool() { "a" } else { "A" }
        )?;
    }
    writeln!(
        text,
        r#"def Ranks : GenericTable {{ let FilterClass = "Rank"; let Fields = ["Height", "Text"]; }}"#
    )?;
    Ok(text)
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn random_tables_match_the_reference() {
    let sandbox = Sandbox::new();
    for seed in 0..100 {
        sandbox.write("random.td", program(seed).unwrap());
        let [ours, reference] = [TDRS, "llvm-tblgen-22"].map(|program| {
            let mut command = sandbox.command(program, "-gen-searchable-tables random.td -I");
            Run::of(command.arg(project("defs"))).success().stdout
        });
        assert_eq!(ours, reference, "seed {seed}");
    }
}

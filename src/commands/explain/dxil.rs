//! What a DXIL table can be asked by, besides the names of its records.

use itertools::Itertools;
use tdparse::{Record, Records};
use tdrs_emitter::dxil::search::{self, llvm_name, with_opcode};

use super::subject::Subject;
use crate::failure::Failure;

const EMBEDDED: &str = "the embedded definitions";

/// Where records are found.
#[derive(Clone, Copy)]
pub(super) enum Holder {
    Table,
    Embedded,
}

/// The records that a subject stands for.
pub(super) struct Answer<'a> {
    /// How the subject leads to them.
    pub(super) sentence: String,
    pub(super) holder: Holder,
    pub(super) records: Vec<&'a str>,
    /// What is left of the subject, to follow from each.
    pub(super) field_path: &'a str,
}

impl<'a> Answer<'a> {
    fn new(sentence: String, holder: Holder, defs: &[Record<'a>]) -> Self {
        Self {
            sentence,
            holder,
            records: defs.iter().map(|def| def.name()).collect(),
            field_path: "",
        }
    }
}

/// The table is asked first, and then the embedded definitions.
pub(super) fn look_up<'a>(
    text: &'a str,
    table: &'a Records,
    embedded: &'a Records,
) -> Option<Answer<'a>> {
    if text.starts_with("llvm.") || text.starts_with("int_") && !text.contains('.') {
        return lowering(text, table, embedded);
    }
    Subject::readings(text).find_map(|Subject { name, field_path }| {
        let answer = match name.parse() {
            Ok(opcode) => by_opcode(opcode, table, embedded)?,
            Err(_) => by_name(name, table, embedded)?,
        };
        Some(Answer {
            field_path,
            ..answer
        })
    })
}

/// The failure for an opcode that [`look_up`] does not find.
pub(super) fn unknown_opcode(text: &str, table: &Records) -> Option<Failure> {
    text.split('.').next()?.parse::<i64>().ok()?;
    let input = table.input().display();
    Some(Failure::new(
        "tdrs::unknown_record",
        format!("neither `{input}` nor {EMBEDDED} have the opcode `{text}`"),
        "`tdrs emit --format markdown=-` lists the table's",
    ))
}

fn by_opcode<'a>(opcode: i64, table: &'a Records, embedded: &'a Records) -> Option<Answer<'a>> {
    let own = with_opcode(table, opcode);
    if !own.is_empty() {
        let sentence = format!("Opcode {opcode} is {}.", listed(&own));
        return Some(Answer::new(sentence, Holder::Table, &own));
    }
    let found = Some(with_opcode(embedded, opcode)).filter(|it| !it.is_empty())?;
    let names = listed(&found);
    let sentence = format!("This table has no opcode {opcode}. In {EMBEDDED} it is {names}.");
    Some(Answer::new(sentence, Holder::Embedded, &found))
}

/// An operation by DXIL's name or LLVM's, which the table may have under another, or any other
/// record of the embedded definitions.
fn by_name<'a>(name: &str, table: &'a Records, embedded: &'a Records) -> Option<Answer<'a>> {
    let def = (embedded.def(name)).or_else(|| search::with_dxil_name(embedded, name))?;
    let mut own = search::opcode(def).map_or(Vec::new(), |opcode| with_opcode(table, opcode));
    // An operation that DXIL knows under another opcode is not this one, but a mistake.
    own.retain(|op| embedded.def(op.name()).is_none_or(|known| known == def));
    Some(if own.is_empty() {
        let sentence = format!("This table has no `{name}`. It is in {EMBEDDED}.");
        Answer::new(sentence, Holder::Embedded, &[def])
    } else {
        let sentence = format!("DXIL's `{name}` is {} in this table.", listed(&own));
        Answer::new(sentence, Holder::Table, &own)
    })
}

fn lowering<'a>(text: &str, table: &'a Records, embedded: &'a Records) -> Option<Answer<'a>> {
    let [own, built_in] = [table, embedded].map(|records| search::intrinsic(records, text));
    // `llvm.sin.f32` is `llvm.sin`, but `llvm.dx.wave.all.equal` is not `llvm.dx.wave.all`.
    let name = own
        .iter()
        .chain(&built_in)
        .map(|&def| llvm_name(def))
        .max_by_key(String::len)?;
    let [own, built_in] = [(table, own), (embedded, built_in)].map(|(records, def)| {
        let def = def.filter(|&def| llvm_name(def) == name);
        def.map_or(Vec::new(), |def| search::users(records, def))
    });
    let how = |users: &[Record<'_>]| {
        let (operations, patterns): (Vec<_>, Vec<_>) =
            users.iter().partition(|&&it| search::is_operation(it));
        match (&operations[..], patterns.len()) {
            ([], 1) => "by a pattern".to_owned(),
            ([], count) => format!("by {count} patterns"),
            (operations, 0) => format!("to {}", listed(operations)),
            (operations, _) => format!("to {}, or else by a pattern", listed(operations)),
        }
    };
    let sentence = match (&own[..], &built_in[..]) {
        ([], []) => format!("Neither this table nor {EMBEDDED} map or expand `{name}`."),
        ([], users) => format!(
            "This table does not map `{name}`. In {EMBEDDED} it lowers {}.",
            how(users)
        ),
        (users, _) => format!("`{name}` lowers {}.", how(users)),
    };
    Some(if own.is_empty() {
        Answer::new(sentence, Holder::Embedded, &built_in)
    } else {
        Answer::new(sentence, Holder::Table, &own)
    })
}

fn listed(defs: &[Record<'_>]) -> String {
    format!("`{}`", defs.iter().format("` and `"))
}

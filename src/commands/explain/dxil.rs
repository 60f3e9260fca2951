//! What a DXIL table can be asked by, besides the names of its records.

use itertools::Itertools;
use tdparse::{Record, Records, Value, ValueKind};

use super::subject::Subject;
use crate::failure::Failure;

const OPERATION: &str = "DXILOp";
const EMBEDDED: &str = "the embedded definitions";

/// The records that a subject stands for.
pub(super) struct Answer<'a> {
    /// How the subject leads to them.
    pub(super) sentence: String,
    pub(super) is_embedded: bool,
    pub(super) records: Vec<&'a str>,
    /// What is left of the subject, to follow from each.
    pub(super) way: &'a str,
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
    Subject::readings(text).find_map(|Subject { name, way }| {
        let (sentence, is_embedded, defs) = match name.parse() {
            Ok(opcode) => by_opcode(opcode, table, embedded)?,
            Err(_) => by_name(name, table, embedded)?,
        };
        let records = defs.into_iter().map(Record::name).collect();
        Some(Answer {
            sentence,
            is_embedded,
            records,
            way,
        })
    })
}

/// The failure for an opcode or an intrinsic that [`look_up`] does not find.
pub(super) fn unknown(text: &str, table: &Records) -> Option<Failure> {
    let (what, help) = if text.starts_with("llvm.") {
        let names = table
            .derived("Intrinsic")
            .into_iter()
            .map(llvm_name)
            .collect_vec();
        let closest = tdparse::closest_name(text, names.iter().map(String::as_str));
        (
            "intrinsic",
            closest.map(|name| format!("did you mean `{name}`?")),
        )
    } else {
        text.split('.').next()?.parse::<i64>().ok()?;
        ("opcode", None)
    };
    let input = table.input().display();
    Some(Failure::new(
        "tdrs::unknown_record",
        format!("neither `{input}` nor {EMBEDDED} have the {what} `{text}`"),
        help.unwrap_or_else(|| "`tdrs emit --format markdown=-` lists the table's".to_owned()),
    ))
}

/// A sentence, whether it speaks of the embedded definitions, and the defs that it names.
type Found<'a> = (String, bool, Vec<Record<'a>>);

fn by_opcode<'a>(opcode: i64, table: &'a Records, embedded: &'a Records) -> Option<Found<'a>> {
    let own = with_opcode(table, opcode);
    if !own.is_empty() {
        return Some((format!("Opcode {opcode} is {}.", listed(&own)), false, own));
    }
    let found = Some(with_opcode(embedded, opcode)).filter(|it| !it.is_empty())?;
    let names = listed(&found);
    Some((
        format!("This table has no opcode {opcode}. In {EMBEDDED} it is {names}."),
        true,
        found,
    ))
}

/// An operation by DXIL's name or LLVM's, which the table may have under another, or any other
/// record of the embedded definitions.
fn by_name<'a>(name: &str, table: &'a Records, embedded: &'a Records) -> Option<Found<'a>> {
    let is_so_named = |op: &Record<'_>| get(*op, "dxil_name") == Some(name);
    let def = (embedded.def(name))
        .or_else(|| embedded.derived(OPERATION).into_iter().find(is_so_named))?;
    let mut own = get(def, "OpCode").map_or(Vec::new(), |opcode| with_opcode(table, opcode));
    // An operation that DXIL knows under another opcode is not this one, but a mistake.
    own.retain(|op| embedded.def(op.name()).is_none_or(|known| known == def));
    Some(if own.is_empty() {
        (
            format!("This table has no `{name}`. It is in {EMBEDDED}."),
            true,
            vec![def],
        )
    } else {
        (
            format!("DXIL's `{name}` is {} in this table.", listed(&own)),
            false,
            own,
        )
    })
}

fn lowering<'a>(text: &str, table: &'a Records, embedded: &'a Records) -> Option<Answer<'a>> {
    let [own, built_in] = [table, embedded].map(|records| intrinsic(records, text));
    // `llvm.sin.f32` is `llvm.sin`, but `llvm.dx.wave.all.equal` is not `llvm.dx.wave.all`.
    let name = own
        .iter()
        .chain(&built_in)
        .map(|&def| llvm_name(def))
        .max_by_key(String::len)?;
    let [own, built_in] = [(table, own), (embedded, built_in)].map(|(records, def)| {
        let def = def.filter(|&def| llvm_name(def) == name);
        def.map_or(Vec::new(), |def| users(records, def))
    });
    let how = |users: &[Record<'_>]| {
        let (operations, patterns): (Vec<_>, Vec<_>) =
            users.iter().partition(|it| it.is_a(OPERATION));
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
    let is_embedded = own.is_empty();
    let users = if is_embedded { built_in } else { own };
    let records = users.into_iter().map(Record::name).collect();
    Some(Answer {
        sentence,
        is_embedded,
        records,
        way: "",
    })
}

/// The intrinsic that `text` names: by its def, or as in IR, with or without type suffixes.
fn intrinsic<'a>(records: &'a Records, text: &str) -> Option<Record<'a>> {
    let is_named = |def: &Record<'_>| {
        let rest = text.strip_prefix(&llvm_name(*def));
        def.name() == text
            || rest.is_some_and(|rest| {
                rest.split('.').skip(1).all(is_type) && !rest.starts_with(|it| it != '.')
            })
    };
    let named = records.derived("Intrinsic").into_iter().filter(is_named);
    named.max_by_key(|def| def.name().len())
}

/// Such as `f32`, `v4i16` or `p0`. A resource's type starts with `tdx`, and holds dots of its own.
fn is_type(suffix: &str) -> bool {
    suffix == "tdx" || suffix.contains(|it: char| it.is_ascii_digit())
}

fn llvm_name(def: Record<'_>) -> String {
    let implied = || def.name().replacen("int", "llvm", 1).replace('_', ".");
    let written: Option<String> = get(def, "LLVMName");
    written
        .filter(|name| !name.is_empty())
        .unwrap_or_else(implied)
}

/// The operations that map `intrinsic`, then the patterns that expand it.
fn users<'a>(records: &'a Records, intrinsic: Record<'a>) -> Vec<Record<'a>> {
    let maps = |op: &Record<'a>| {
        let lists = ["intrinsics", "intrinsic_selects"].map(|it| get::<Vec<Record<'a>>>(*op, it));
        let selected = lists
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| get(it, "intrinsic"));
        selected
            .chain([get(*op, "LLVMIntrinsic")])
            .contains(&Some(intrinsic))
    };
    let expands = |pattern: &Record<'a>| match get(*pattern, "Call").map(Value::kind) {
        Some(ValueKind::Dag(call)) => call.operator().get() == Some(intrinsic),
        _ => false,
    };
    let patterns = records
        .derived_in_order("Expand")
        .into_iter()
        .filter(expands);
    records
        .derived(OPERATION)
        .into_iter()
        .filter(maps)
        .chain(patterns)
        .collect()
}

fn with_opcode(records: &Records, opcode: i64) -> Vec<Record<'_>> {
    let mut operations = records.derived(OPERATION);
    operations.retain(|&op| get(op, "OpCode") == Some(opcode));
    operations
}

fn get<'a, T: tdparse::FromValue<'a>>(record: Record<'a>, field: &str) -> Option<T> {
    record.field(field)?.value().get()
}

fn listed(defs: &[Record<'_>]) -> String {
    format!("`{}`", defs.iter().format("` and `"))
}

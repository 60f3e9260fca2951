//! `tdrs explain`: where a record or a value comes from.

mod report;
mod written_out;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use itertools::Itertools;
use tdparse::{EventKind, Field, Loader, Record, Records};

use crate::console::Console;
use crate::failure::Failure;
use crate::output;
use crate::sources::{self, SourceOptions};

const EXAMPLES: &str = "\
Examples:
  tdrs explain DXIL.td WaveActiveBallot.OpCode
  tdrs explain X86.td ADD32rr";

const MOST_SUGGESTIONS: usize = 8;

/// Show where a record, or the value of one of its fields, comes from
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explain {
    /// The .td file
    file: PathBuf,
    /// A def or a class, with or without one of its fields
    #[arg(value_name = "RECORD[.FIELD]")]
    subject: String,
    #[command(flatten)]
    sources: SourceOptions,
}

impl Explain {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        let bytes = sources::read(&self.file)?;
        let field_name = self.subject.rsplit_once('.').map(|(_, field)| field);
        let mut traced: BTreeSet<String> = field_name.into_iter().map(str::to_owned).collect();
        // Which other fields a value reads shows only once it is traced, so this may take rounds.
        loop {
            let loader = traced
                .iter()
                .fold(self.sources.loader(), Loader::trace_field);
            let records = loader.load_bytes(sources::name(&self.file), bytes.clone())?;
            let (record, field) = find(&records, &self.subject)?;
            let known = traced.len();
            let fields = traced
                .iter()
                .filter_map(|name| field.and(record.field(name)));
            traced.extend(fields.flat_map(fields_read).collect_vec());
            if traced.len() == known {
                console.diagnostics(records.diagnostics());
                output::print(match field {
                    Some(field) => report::of_field(record, field),
                    None => report::of_record(record),
                })?;
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
}

fn fields_read(field: Field<'_>) -> impl Iterator<Item = String> {
    let events = field.history().into_iter();
    events.filter_map(|event| match event.kind {
        EventKind::Read(other) => Some(other.name().to_owned()),
        _ => None,
    })
}

/// A def's name may hold a dot, so the whole subject is tried as a name first.
fn find<'a>(
    records: &'a Records,
    subject: &str,
) -> Result<(Record<'a>, Option<Field<'a>>), Failure> {
    let named = |name: &str| records.def(name).or_else(|| records.class(name));
    if let Some(record) = named(subject) {
        return Ok((record, None));
    }
    let (name, field) = subject.rsplit_once('.').unwrap_or((subject, ""));
    let Some(record) = named(name) else {
        let all = records.defs().into_iter().chain(records.classes());
        let help = suggest(name, &all.map(Record::name).collect_vec())
            .unwrap_or_else(|| "`tdrs emit --format records=-` lists them all".to_owned());
        let message = format!("`{}` has no record `{name}`", records.input().display());
        return Err(Failure::new("tdrs::unknown_record", message, help));
    };
    let found = record.field(field).ok_or_else(|| {
        let help = suggest(field, &record.fields().map(Field::name).collect_vec())
            .unwrap_or_else(|| format!("explain `{name}` alone to see its fields"));
        let message = format!("`{name}` has no field `{field}`");
        Failure::new("tdrs::unknown_field", message, help)
    })?;
    Ok((record, Some(found)))
}

/// The name that is likely meant, and the shortest that hold it, as those that a `defm` makes do.
fn suggest(name: &str, names: &[&str]) -> Option<String> {
    let part = name.to_lowercase();
    let longer = (names.iter().copied())
        .filter(|candidate| candidate.to_lowercase().contains(&part))
        .sorted_by_key(|candidate| candidate.len());
    let closest = tdparse::closest_name(name, names.iter().copied());
    let likely = closest.into_iter().chain(longer).unique();
    let listed = likely.take(MOST_SUGGESTIONS).join("`, `");
    (!listed.is_empty()).then(|| format!("did you mean `{listed}`?"))
}

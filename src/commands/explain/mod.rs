//! `tdrs explain`: where a record or a value comes from.

mod dxil;
mod history;
mod lookup;
mod report;
mod steps;
mod subject;
mod written_out;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use itertools::Itertools;
use tdparse::{Loader, Records};

use self::dxil::Holder;
use self::subject::Subject;
use super::checkout::{Input, InputOptions};
use crate::console::Console;
use crate::failure::Failure;
use crate::heap;
use crate::{output, sources};

const EXAMPLES: &str = "\
Examples:
  tdrs explain X86.td ADD32rr                  A def, a class or a multiclass
  tdrs explain X86.td ADD32rr.Form.Value       A field, or a field_path through fields
  tdrs explain X86.td 'ADD32rr.TSFlags{6-0}'   Some of its bits
  tdrs explain DXIL.td 13                      The operation with this opcode
  tdrs explain DXIL.td llvm.sin                An intrinsic, and what it lowers to
  tdrs explain SPIRV.td 'GroupBuiltins[work_group_all]'   A table's row, by its key";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Explain {
    /// The .td file
    file: PathBuf,
    /// A def, class, multiclass, intrinsic or key, and perhaps a path into its fields
    #[arg(value_name = "RECORD[.FIELD]")]
    subject: String,
    #[command(flatten)]
    input: InputOptions,
}

/// Records, and how to evaluate them again.
struct Evaluated<'a> {
    records: &'a Records,
    loader: Loader,
    root: &'a Path,
}

impl Explain {
    pub(crate) fn run(self, console: Console) -> Result<ExitCode, Failure> {
        heap::use_huge_pages();
        let mut input = Input::open(&self.file, &self.input)?;
        let records = sources::keep(Ok(input.evaluate_in_root(console)??), console)?;
        let own = Evaluated {
            records,
            loader: input.loader(),
            root: input.root(),
        };
        let subject = Subject::find(&self.subject, records);
        // A table that maps an intrinsic says more of it than its def does.
        let is_intrinsic =
            |it: &Subject<'_>| it.field_path.is_empty() && it.name.starts_with("int_");
        let is_dxil = tdrs_emitter::dxil::applies(records);
        let in_dxil = match subject.filter(|it| !is_intrinsic(it)) {
            None if is_dxil => self.in_dxil(&own)?,
            _ => None,
        };
        let mut sections = Vec::from_iter(subject.map(|it| own.explain(it)).transpose()?);
        let text = &self.subject;
        let found = match subject {
            None if in_dxil.is_none() => {
                lookup::intrinsic(text, records).or_else(|| lookup::rows(text, records))
            }
            // An operation that maps the intrinsic is answer enough.
            None => lookup::intrinsic(text, records).filter(|it| {
                let def = records.def(it.subjects[0].name);
                def.is_some_and(|def| tdrs_emitter::dxil::search::users(records, def).is_empty())
            }),
            Some(_) => None,
        };
        if let Some(found) = found {
            sections.push(found.sentences);
            for subject in found.subjects {
                sections.push(own.explain(subject)?);
            }
        }
        sections.extend(in_dxil);
        if sections.is_empty() {
            let failure = (is_dxil
                .then(|| dxil::unknown_opcode(text, records))
                .flatten())
            .or_else(|| lookup::unknown_intrinsic(text, records));
            return Err(failure.unwrap_or_else(|| subject::unknown(text, records)));
        }
        output::print(sections.join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Takes the subject for an opcode, an intrinsic, or an operation of the embedded definitions.
    fn in_dxil(&self, own: &Evaluated<'_>) -> Result<Option<String>, Failure> {
        let (loader, root) = tdrs_emitter::dxil::embedded_loader();
        let records = &loader.load(root)?;
        let embedded = Evaluated {
            records,
            loader,
            root,
        };
        let Some(answer) = dxil::look_up(&self.subject, own.records, records) else {
            return Ok(None);
        };
        let holder = match answer.holder {
            Holder::Table => own,
            Holder::Embedded => &embedded,
        };
        let explain = |name: &&str| {
            holder.explain(Subject {
                name,
                field_path: answer.field_path,
            })
        };
        let sections: Vec<String> = answer.records.iter().map(explain).try_collect()?;
        Ok(Some(
            [format!("{}\n", answer.sentence)]
                .into_iter()
                .chain(sections)
                .join("\n"),
        ))
    }
}

impl Evaluated<'_> {
    /// Histories are too costly to keep for every record. So the first evaluation finds the
    /// records on the subject's path, and a second traces only those.
    fn explain(&self, subject: Subject<'_>) -> Result<String, Failure> {
        if subject.field_path.is_empty() {
            return Ok(report::of_name(self.records, subject.name));
        }
        let stops = subject.follow(self.records)?.stops;
        let loader = (stops.iter()).fold(self.loader.clone(), |it, stop| it.trace_record(stop.0));
        let traced = sources::leak(loader.load(self.root)?);
        let spelt = [subject.name, subject.field_path].concat();
        Ok(history::of_field_path(&spelt, &subject.follow(traced)?))
    }
}

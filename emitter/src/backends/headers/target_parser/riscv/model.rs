//! RISC-V's extensions, profiles and processors, read from the records.

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Records};

use super::march::{self, plain_name};
use super::tuning::Tuning;
use crate::Error;
use crate::backends::reading::TryAll;
use crate::writers::cpp::{Layout, introsort};

pub(super) struct RiscV<'a> {
    pub(super) layout: Layout,
    /// Sorted by name.
    pub(super) extensions: Vec<Extension<'a>>,
    pub(super) profiles: Vec<Profile<'a>>,
    pub(super) processors: Vec<Processor<'a>>,
    /// Those that can only be tuned for, with their names.
    pub(super) tune_processors: Vec<(Record<'a>, &'a str)>,
    /// The extensions that programs can test for at run time, each with its group and its bit there.
    pub(super) bits: Vec<(&'a str, (i64, i64))>,
    /// Only main has it.
    pub(super) tuning: Option<Tuning<'a>>,
}

pub(super) struct Extension<'a> {
    pub(super) name: &'a str,
    pub(super) version: (i64, i64),
    pub(super) is_experimental: bool,
    pub(super) implied: Vec<&'a str>,
}

pub(super) struct Profile<'a> {
    pub(super) name: &'a str,
    pub(super) march: String,
    pub(super) is_experimental: bool,
}

pub(super) struct Processor<'a> {
    pub(super) record: Record<'a>,
    pub(super) name: &'a str,
    pub(super) march: String,
    pub(super) has_fast_unaligned_scalars: bool,
    pub(super) has_fast_unaligned_vectors: bool,
    pub(super) vendor_id: u32,
    pub(super) architecture_id: u64,
    pub(super) implementation_id: u64,
}

impl<'a> RiscV<'a> {
    pub(super) fn read(records: &'a Records) -> Result<Self, Error> {
        let layout = Layout::of(records);
        let mut extensions = read_each(records, "RISCVExtension", Extension::read)?;
        introsort::sort(&mut extensions, &|a, b| a.name < b.name);
        let mut bits = read_each(records, "RISCVExtensionBitmask", |def| {
            Ok((plain_name(def)?, (def.get("GroupID")?, def.get("BitPos")?)))
        })?;
        introsort::sort(&mut bits, &|a, b| a.1 < b.1);
        let tuning = (layout == Layout::Main).then(|| Tuning::read(records));
        Ok(Self {
            layout,
            extensions,
            profiles: read_each(records, "RISCVProfile", Profile::read)?,
            processors: read_each(records, "RISCVProcessorModel", Processor::read)?,
            tune_processors: read_each(records, "RISCVTuneProcessorModel", |def| {
                Ok((def, def.get("Name")?))
            })?,
            bits,
            tuning: tuning.transpose()?,
        })
    }
}

fn read_each<'a, T>(
    records: &'a Records,
    class: &str,
    read: impl FnMut(Record<'a>) -> Result<T, Diagnostic>,
) -> Result<Vec<T>, Error> {
    records.derived(class).into_iter().map(read).try_all()
}

impl<'a> Extension<'a> {
    fn read(record: Record<'a>) -> Result<Self, Diagnostic> {
        let implied = record.get::<Vec<Record<'a>>>("Implies")?.into_iter();
        let implied = implied.filter(|feature| feature.is_a("RISCVExtension"));
        Ok(Self {
            name: plain_name(record)?,
            version: march::version(record)?,
            is_experimental: record.get("Experimental")?,
            implied: implied.map(plain_name).try_collect()?,
        })
    }
}

impl<'a> Profile<'a> {
    fn read(record: Record<'a>) -> Result<Self, Diagnostic> {
        Ok(Self {
            name: plain_name(record)?,
            march: march::of(&record.get::<Vec<_>>("Implies")?)?,
            is_experimental: record.get("Experimental")?,
        })
    }
}

impl<'a> Processor<'a> {
    fn read(record: Record<'a>) -> Result<Self, Diagnostic> {
        let features: Vec<Record<'a>> = record.get("Features")?;
        let names: Vec<&str> = features.iter().map(|def| def.get("Name")).try_collect()?;
        Ok(Self {
            record,
            name: record.get("Name")?,
            march: match record.get::<&str>("DefaultMarch")? {
                "" => march::of(&features)?,
                given => given.to_owned(),
            },
            has_fast_unaligned_scalars: names.contains(&"unaligned-scalar-mem"),
            has_fast_unaligned_vectors: names.contains(&"unaligned-vector-mem"),
            vendor_id: record.get::<i64>("MVendorID")? as u32,
            architecture_id: record.get::<i64>("MArchID")?.cast_unsigned(),
            implementation_id: record.get::<i64>("MImpID")?.cast_unsigned(),
        })
    }
}

//! RISC-V's extensions, profiles and processors, read from the records.

use tdparse::{Record, Records};

use super::march::{self, plain_name};
use super::tuning::Tuning;
use crate::backends::faults::Faults;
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
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let layout = Layout::of(records);
        let mut extensions = read_each(records, "RISCVExtension", faults, Extension::read);
        introsort::sort(&mut extensions, &|a, b| a.name < b.name);
        let mut bits = read_each(records, "RISCVExtensionBitmask", faults, |def, faults| {
            (
                plain_name(def, faults),
                (faults.get(def, "GroupID"), faults.get(def, "BitPos")),
            )
        });
        introsort::sort(&mut bits, &|a, b| a.1 < b.1);
        Self {
            layout,
            extensions,
            profiles: read_each(records, "RISCVProfile", faults, Profile::read),
            processors: read_each(records, "RISCVProcessorModel", faults, Processor::read),
            tune_processors: read_each(
                records,
                "RISCVTuneProcessorModel",
                faults,
                |def, faults| (def, faults.get(def, "Name")),
            ),
            bits,
            tuning: (layout == Layout::Main).then(|| Tuning::read(records, faults)),
        }
    }
}

fn read_each<'a, T>(
    records: &'a Records,
    class: &str,
    faults: &Faults,
    read: impl Fn(Record<'a>, &Faults) -> T,
) -> Vec<T> {
    let defs = records.derived(class).into_iter();
    defs.map(|def| read(def, faults)).collect()
}

impl<'a> Extension<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Self {
        let implied = faults.get::<Vec<Record<'a>>>(record, "Implies").into_iter();
        let implied = implied.filter(|feature| feature.is_a("RISCVExtension"));
        Self {
            name: plain_name(record, faults),
            version: march::version(record, faults),
            is_experimental: faults.get(record, "Experimental"),
            implied: implied.map(|def| plain_name(def, faults)).collect(),
        }
    }
}

impl<'a> Profile<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Self {
        Self {
            name: plain_name(record, faults),
            march: march::of(&faults.get::<Vec<_>>(record, "Implies"), faults),
            is_experimental: faults.get(record, "Experimental"),
        }
    }
}

impl<'a> Processor<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Self {
        let features: Vec<Record<'a>> = faults.get(record, "Features");
        let names: Vec<&str> = features
            .iter()
            .map(|&def| faults.get(def, "Name"))
            .collect();
        Self {
            record,
            name: faults.get(record, "Name"),
            march: match faults.get::<&str>(record, "DefaultMarch") {
                "" => march::of(&features, faults),
                given => given.to_owned(),
            },
            has_fast_unaligned_scalars: names.contains(&"unaligned-scalar-mem"),
            has_fast_unaligned_vectors: names.contains(&"unaligned-vector-mem"),
            vendor_id: faults.get::<i64>(record, "MVendorID") as u32,
            architecture_id: faults.get::<i64>(record, "MArchID").cast_unsigned(),
            implementation_id: faults.get::<i64>(record, "MImpID").cast_unsigned(),
        }
    }
}

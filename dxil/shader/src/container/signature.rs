//! `ISG1`, `OSG1` and `PSG1`: the signatures, as the runtime links them.

use tdrs_dispatch::rows::{ContainerRows, Semantic};
use tdrs_dispatch::{ComponentType, Signature, Stage, Version};

use super::bytes::Bytes;
use super::order;
use crate::describe::{Description, Element, Flags, SemanticKind};

const HEADER_SIZE: u32 = 8;
const RECORD_SIZE: u32 = 32;
/// The register of an element that has none.
const NO_REGISTER: u32 = u32::MAX;
/// From this validator on, every repeated name is stored once, and the part is padded.
const COMPACT_NAMES: Version = Version::new(1, 7);

/// One row of one element.
struct Record<'a> {
    element: &'a Element,
    index: u32,
    register: u32,
    system_value: u32,
    /// The offset of its name among the names.
    name: u32,
}

pub(super) fn part(description: &Description, signature: Signature, rows: &ContainerRows) -> Bytes {
    let mut names = Names::new(description.validator);
    let mut records = Vec::new();
    for element in description.signatures.get(signature) {
        let semantic = (element.kind.row(rows)).filter(|_| element.kind != SemanticKind::ARBITRARY);
        let name = names.add(element, semantic);
        records.extend((0..).zip(&element.indices).map(|(row, &index)| Record {
            element,
            index,
            register: element.start.map_or(NO_REGISTER, |start| start.row + row),
            system_value: semantic.map_or(0, |it| system_value(it, description, row)),
            name,
        }));
    }
    let key = |record: &Record<'_>| (record.element.stream, record.register, record.name);
    if description.validator < COMPACT_NAMES {
        order::partition(&mut records, &key);
    }
    records.sort_by_key(key);

    let count = records.len() as u32;
    let names_start = HEADER_SIZE + RECORD_SIZE * count;
    let is_input = match signature {
        Signature::PatchConstants => description.stage() == Stage::Domain,
        _ => signature == Signature::Inputs,
    };
    let is_native = description.flags.contains(Flags::NATIVE_16_BIT);
    let mut out = Bytes::default();
    out.words(&[count, HEADER_SIZE]);
    for record in records {
        let element = record.element;
        out.words(&[
            element.stream.into(),
            names_start + record.name,
            record.index,
        ]);
        out.words(&[
            record.system_value,
            type_number(element.component),
            record.register,
        ]);
        // An input lists the columns that are read, and an output those that are never written.
        let used = element.in_register(element.used);
        let usage = if is_input { used } else { !used & 0b1111 };
        out.bytes(&[element.in_register(element.all_columns()), usage, 0, 0]);
        out.word(if is_native {
            0
        } else {
            minimum_precision(element.component)
        });
    }
    out.bytes(&names.text.0);
    if description.validator >= COMPACT_NAMES {
        out.pad(4);
    }
    out
}

/// The names at the end of the part.
struct Names<'a> {
    text: Bytes,
    shared: Vec<(&'a str, u32)>,
    shares_all: bool,
}

impl<'a> Names<'a> {
    fn new(validator: Version) -> Self {
        Self {
            text: Bytes::default(),
            shared: Vec::new(),
            shares_all: validator >= COMPACT_NAMES,
        }
    }

    /// The offset of the element's name. A system value is spelt as its table has it.
    fn add(&mut self, element: &'a Element, semantic: Option<&'a Semantic>) -> u32 {
        let name = semantic.map_or(element.name.as_str(), |semantic| &semantic.name);
        if !self.shares_all && element.kind == SemanticKind::ARBITRARY {
            return self.text.string(name);
        }
        if let Some(&(_, offset)) = self.shared.iter().find(|(known, _)| *known == name) {
            return offset;
        }
        let offset = self.text.string(name);
        self.shared.push((name, offset));
        offset
    }
}

fn system_value(semantic: &Semantic, description: &Description, row: u32) -> u32 {
    let domain = description.properties.domain();
    let factor = domain.and_then(|domain| semantic.factor_rows_in(domain).get(row as usize));
    factor.copied().unwrap_or(semantic.part_number)
}

/// The number that the container's parts have for a type, which is not that of the metadata.
pub(super) fn type_number(component: ComponentType) -> u32 {
    match component {
        ComponentType::U32 | ComponentType::I1 => 1,
        ComponentType::PackedS8x32 | ComponentType::PackedU8x32 => 1,
        ComponentType::I32 => 2,
        ComponentType::F32 => 3,
        ComponentType::U16 => 4,
        ComponentType::I16 => 5,
        ComponentType::F16 => 6,
        ComponentType::U64 => 7,
        ComponentType::I64 => 8,
        ComponentType::F64 => 9,
        _ => 0,
    }
}

fn minimum_precision(component: ComponentType) -> u32 {
    match component {
        ComponentType::F16 => 1,
        ComponentType::I16 => 4,
        ComponentType::U16 => 5,
        _ => 0,
    }
}

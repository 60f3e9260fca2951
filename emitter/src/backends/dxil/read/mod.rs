//! Records to a [`Model`]. A schema is told by the fields that its records have.

mod container;
mod mappings;
mod operands;
mod operation;
mod patterns;
mod rules;
pub mod search;

use itertools::Itertools;
use tdparse::{Diagnostic, Record, Records, Text};

use super::finding::{Code, Finding};
use super::{Declared, Definition, Model, ParamType, Version, types};
use crate::backends::reading::optional;

pub(super) use self::mappings::{MAPPING_FIELDS, dx_intrinsics};

const OPERATION_CLASS: &str = "DXILOp";
const LLVM_19_CLASS: &str = "DXILOpMapping";

/// Whether `records` describe DXIL operations, in any schema.
pub fn applies(records: &Records) -> bool {
    records
        .class(OPERATION_CLASS)
        .or(records.class(LLVM_19_CLASS))
        .is_some()
}

/// Reads all that can be read, and adds a finding for each record or mapping that it leaves out.
pub(super) fn model(records: &Records, findings: &mut Vec<Finding>) -> Model {
    let mut reader = Reader { records, findings };
    if let (None, Some(class)) = (records.class(OPERATION_CLASS), records.class(LLVM_19_CLASS)) {
        reader.findings.push(unsupported_schema(class));
    }
    let enums = operands::enums(records, reader.findings);
    let mut model = Model {
        versions: reader.each("Version", |record, _| version(record)),
        classes: reader.names("DXILOpClass"),
        param_types: reader.each("DXILOpParamType", |record, findings| {
            require_identifier(record, findings);
            param_type(record)
        }),
        stages: reader.names("DXILShaderStage"),
        attributes: reader.names("DXILAttribute"),
        selection_kinds: mappings::kinds(records, reader.findings),
        operations: reader
            .each(OPERATION_CLASS, |record, findings| {
                operation::read(record, &enums, findings)
            })
            .into_iter()
            .flatten()
            .collect(),
        enums: (enums.into_values())
            .sorted_by(|a, b| a.row.name.cmp(&b.row.name))
            .collect(),
        expansions: patterns::read(records, reader.findings),
        container: container::read(&mut reader),
        is_embedded: false,
    };
    model.operations.sort_by_key(|op| op.opcode);
    model
}

/// The operation that `def` is, whatever faults the rest of its table has.
pub(super) fn lone_operation(def: Record<'_>) -> Option<Definition> {
    let def = Some(def).filter(|def| def.is_a(OPERATION_CLASS))?;
    operation::read(def, &operands::Enums::new(), &mut Vec::new()).ok()?
}

fn unsupported_schema(class: Record<'_>) -> Finding {
    let problem = "belongs to LLVM 19's schema, which tdrs does not read";
    Finding::new(
        Code::UnsupportedSchema,
        class.name(),
        class.location(),
        problem,
    )
    .note(
        "the schemas read are those with a `DXILOp` class that maps by `intrinsics` \
         (LLVM 20 and later), by `LLVMIntrinsic`, or by `intrinsic_selects`",
    )
    .help("use the `DXIL.td` of LLVM 20 or later")
}

struct Reader<'a> {
    records: &'a Records,
    findings: &'a mut Vec<Finding>,
}

impl<'a> Reader<'a> {
    fn each<T>(
        &mut self,
        class: &str,
        read: impl Fn(Record<'a>, &mut Vec<Finding>) -> Result<T, Diagnostic>,
    ) -> Vec<T> {
        let mut values = Vec::new();
        for record in self.records.derived(class) {
            match read(record, self.findings) {
                Ok(value) => values.push(value),
                Err(cause) => self.findings.push(Finding::malformed(record, &cause)),
            }
        }
        values
    }

    fn names(&mut self, class: &str) -> Vec<Declared> {
        self.each(class, |record, findings| {
            require_identifier(record, findings);
            Ok(Declared {
                name: record.name().to_owned(),
                location: record.location(),
            })
        })
    }
}

fn version(record: Record<'_>) -> Result<Version, Diagnostic> {
    Ok(Version {
        major: unsigned(record, "Major")?,
        minor: unsigned(record, "Minor")?,
    })
}

fn param_type(record: Record<'_>) -> Result<ParamType, Diagnostic> {
    Ok(types::param_type(
        record.name(),
        record.get::<i64>("isOverload")? != 0,
    ))
}

/// A string field, which may hold any bytes.
fn text(record: Record<'_>, field: &str) -> Result<String, Diagnostic> {
    Ok(record
        .get::<Text<'_>>(field)?
        .to_string_lossy()
        .into_owned())
}

fn unsigned<T: TryFrom<i64>>(record: Record<'_>, field: &str) -> Result<T, Diagnostic> {
    let value: i64 = record.get(field)?;
    T::try_from(value).map_err(|_| {
        Diagnostic::error(
            format!("{value} is out of range for `{field}`"),
            record.location(),
        )
    })
}

fn require_identifier(record: Record<'_>, findings: &mut Vec<Finding>) {
    if !is_identifier(record.name()) {
        let problem = "is not a name that C++ accepts";
        findings.push(
            Finding::new(Code::InvalidName, record.name(), record.location(), problem)
                .help("use letters, digits and `_`, and do not start with a digit"),
        );
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

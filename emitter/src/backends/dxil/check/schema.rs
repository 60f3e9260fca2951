//! The schemas that `DXIL.td` had before the class `DXILOp`.

use tdparse::Records;

use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::reading::has_defs;

/// The class of an operation in each of them. The reader has LLVM 19's, as it needs it too.
const EARLIER_CLASSES: [&str; 4] = [
    "dxil_op",
    "DxilOperation",
    "DXILOperation",
    "DXILOperationDesc",
];

/// The finding for a table that uses an earlier schema.
pub(in crate::backends::dxil) fn earlier(records: &Records) -> Option<Finding> {
    let mut used = EARLIER_CLASSES.iter().filter(|it| has_defs(records, it));
    let class = records
        .class(used.next()?)
        .filter(|_| !crate::backends::dxil::applies(records))?;
    let problem = "belongs to a DXIL schema older than LLVM 19's, which tdrs does not read";
    let finding = Finding::new(
        Code::UnsupportedSchema,
        class.name(),
        class.location(),
        problem,
    );
    Some(finding.help("use the `DXIL.td` of LLVM 20 or later"))
}

//! Names that llvm-tblgen writes into C++ although they are keywords there.

use itertools::Itertools;
use tdparse::Records;

use crate::backends::cpp_source::Names;
use crate::backends::dxil::Model;
use crate::backends::dxil::finding::{Code, Finding};

pub(super) fn find(model: &Model, records: &Records, findings: &mut Vec<Finding>) {
    let declared = model
        .classes
        .iter()
        .chain(&model.stages)
        .chain(&model.attributes);
    let unprefixed = (declared.map(|it| &*it.name))
        .chain(model.operations.iter().map(|op| &*op.name))
        .chain(model.param_types.iter().map(|ty| &*ty.name))
        .map(|name| ("", name));
    let mappings = model.operations.iter().flat_map(|op| &op.mappings);
    let intrinsics = mappings.map(|it| ("int_", &*it.intrinsic.name)).unique();
    let kinds = model
        .selection_kinds
        .iter()
        .map(|it| ("IntrinArgSelect_", it.as_str()));

    let names = Names::new();
    let all = unprefixed.chain(intrinsics).chain(kinds);
    for (prefix, name) in all.filter(|(_, name)| names.is_keyword(name)) {
        let Some(def) = records.def(&format!("{prefix}{name}")) else {
            continue;
        };
        let problem = match prefix {
            "" => "is a keyword of C++, so the generated code cannot compile".to_owned(),
            _ => format!("becomes `{name}` in the generated code, and that is a keyword of C++"),
        };
        let finding = Finding::new(Code::CppName, def.name(), def.location(), problem);
        findings.push(finding.help("give it another name"));
    }
}

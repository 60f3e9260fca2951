//! What `check` finds in intrinsics: what their actions refuse or warn of, and the names that are
//! written as they are though C++ refuses them.

use itertools::Itertools;
use tdparse::Records;

use super::{Intrinsic, Intrinsics};
use crate::backends::cpp_source::{NAME_CODE, Names};
use crate::backends::interface::Finding;
use crate::backends::reading::error_in;

/// The values that the enum has besides the intrinsics.
const BOUNDS: [&str; 2] = ["not_intrinsic", "num_intrinsics"];

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let (intrinsics, mut faults) = match Intrinsics::gather(records) {
        Ok(read) => read,
        Err(fault) => return Finding::refusals(fault.into(), records),
    };
    let encodings = intrinsics.encodings.iter();
    faults.extend(encodings.filter_map(|it| it.as_ref().err().cloned()));
    faults.extend((intrinsics.properties.iter()).flat_map(|it| it.unknown.clone()));
    // The writer stops at its first fault, which may be one of those above.
    #[cfg(feature = "headers")]
    let refused = super::implementation::write(&intrinsics, true).err();
    #[cfg(not(feature = "headers"))]
    let refused: Option<tdparse::Diagnostic> = None;
    let refusals = refused
        .into_iter()
        .flat_map(|it| Finding::refusals(it.into(), records));
    let findings = refusals.chain(faults.into_iter().map(Finding::general));
    let gist = |it: &Finding| format!("{}{}", it.diagnostic.location(), it.diagnostic.message());
    let mut findings = findings.unique_by(gist).collect_vec();
    let names = Names::new();
    let all = intrinsics.sorted.iter().map(|entry| &entry.intrinsic);
    findings.extend(all.clone().filter_map(|it| bad_name(it, &names)));
    let firsts = all.dedup_by(|left, right| left.target == right.target);
    findings.extend(firsts.filter_map(|first| {
        let name = format!("{}Intrinsics", first.target.to_ascii_uppercase());
        names.finding(first.record, &name, "the enum of its `TargetPrefix`")
    }));
    findings.extend(intrinsics.warnings.into_iter().map(Finding::general));
    findings
}

fn bad_name(&Intrinsic { record, name, .. }: &Intrinsic<'_>, names: &Names) -> Option<Finding> {
    if !BOUNDS.contains(&name) {
        return names.finding(record, name, "an intrinsic in its enum");
    }
    let message = format!("`{name}` names an intrinsic, but its enum needs that name itself");
    let error = error_in(record, message).with_help("give it another name");
    Some(Finding::about(record, NAME_CODE, error))
}

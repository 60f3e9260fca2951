//! What `check` finds in intrinsics: what their actions refuse or warn of, and the names that are
//! written as they are though C++ refuses them.

use itertools::Itertools;
use tdparse::Records;

use super::{Intrinsic, Intrinsics};
use crate::backends::cpp_source::{NAME_CODE, Names};
use crate::backends::faults::Faults;
use crate::backends::interface::Finding;
use crate::backends::reading::error_in;

/// The values that the enum has besides the intrinsics.
const BOUNDS: [&str; 2] = ["not_intrinsic", "num_intrinsics"];

pub(super) fn findings(records: &Records) -> Vec<Finding> {
    let faults = Faults::default();
    let intrinsics = Intrinsics::gather(records, &faults);
    intrinsics.require_known_properties(&faults);
    #[cfg(feature = "headers")]
    super::implementation::write(&intrinsics, true, &faults);
    let mut findings = Finding::refusals(faults, records);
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

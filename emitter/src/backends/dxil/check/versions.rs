//! An operation, an overload or a stage that is offered before DXIL allows it.

use itertools::Itertools;

use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{ByVersion, Definition, FIRST_VERSION, ParamType, Since, Version};

/// The stages that came after DXIL 1.0, by minor version. No shader has one before then, so a list
/// that names it earlier offers nothing.
const LATER_STAGES: [(u32, &[&str]); 3] = [
    (
        3,
        &[
            "anyhit",
            "callable",
            "closesthit",
            "intersection",
            "library",
            "miss",
            "raygeneration",
        ],
    ),
    (5, &["amplification", "mesh"]),
    (8, &["node"]),
];

pub(super) fn find(op: &Definition, specified: &Definition) -> Vec<Finding> {
    let mut findings = Vec::from_iter(early_operation(op, specified));
    findings.extend(early_overloads(op, specified, "overloads", |it| {
        &it.overloads
    }));
    findings.extend(early_overloads(op, specified, "vector_overloads", |it| {
        &it.vector_overloads
    }));
    findings.extend(early_stages(op, specified));
    findings
}

fn early_operation(op: &Definition, specified: &Definition) -> Option<Finding> {
    let (claimed, first) = (op.since, specified.since);
    (claimed < first).then(|| {
        let problem = format!("is offered from DXIL {claimed}, but came with DXIL {first}");
        let help = format!("start its stages at {}", record_name(first));
        Finding::of(Code::EarlyVersion, op, problem).help(help)
    })
}

fn early_overloads(
    op: &Definition,
    specified: &Definition,
    field: &str,
    list: fn(&Definition) -> &[Since<ParamType>],
) -> Vec<Finding> {
    let versions = common_versions(
        op,
        specified,
        list(op).versions().chain(list(specified).versions()),
    );
    let allows = |version, ty: &&ParamType| {
        let mut allowed = list(specified).at(version).iter();
        allowed.any(|it| it.scalar() == ty.scalar())
    };
    let early = early(
        &versions,
        |version| list(op).at(version).iter().collect(),
        allows,
    );
    let finding = |((claimed, first), types): (_, Vec<&ParamType>)| {
        let names = types.iter().map(|ty| &ty.name).format("`, `");
        let problem = format!(
            "has `{names}` in `{field}` from DXIL {claimed}, but DXIL allows that from {first}"
        );
        let help = format!(
            "list that in an entry of `{field}` for {}",
            record_name(first)
        );
        Finding::of(Code::EarlyOverload, op, problem).help(help)
    };
    early.into_iter().map(finding).collect()
}

fn early_stages(op: &Definition, specified: &Definition) -> Vec<Finding> {
    let version = |minor| Version {
        minor,
        ..FIRST_VERSION
    };
    let arrivals = LATER_STAGES.iter().map(|&(minor, _)| version(minor));
    let listed = op
        .written_stages
        .versions()
        .chain(specified.written_stages.versions());
    let versions = common_versions(op, specified, listed.chain(arrivals));
    let offered = |at: Version| {
        let mut stages = op.stages_at(at);
        for (_, later) in LATER_STAGES
            .iter()
            .filter(|&&(minor, _)| at < version(minor))
        {
            stages.retain(|stage| !later.contains(stage));
        }
        stages
    };
    let early = early(&versions, offered, |at, stage| {
        specified.stages_at(at).contains(stage)
    });
    let finding = |((claimed, first), stages): (_, Vec<&str>)| {
        let stages = stages.join(", ");
        let problem = format!(
            "is offered to {stages} from DXIL {claimed}, but DXIL allows that from {first}"
        );
        let help = format!(
            "list that in an entry of `stages` for {}",
            record_name(first)
        );
        Finding::of(Code::EarlyStage, op, problem).help(help)
    };
    early.into_iter().map(finding).collect()
}

/// The first version that has the operation in both tables, then those of `listed` that are later.
fn common_versions(
    op: &Definition,
    specified: &Definition,
    listed: impl Iterator<Item = Version>,
) -> Vec<Version> {
    let first = op.since.max(specified.since);
    let later = listed.filter(|&version| version > first);
    later.chain([first]).sorted().dedup().collect()
}

/// The items that are offered before they are allowed, grouped by those two versions. One that is
/// never allowed has a finding of its own.
fn early<T: PartialEq>(
    versions: &[Version],
    offered: impl Fn(Version) -> Vec<T>,
    allows: impl Fn(Version, &T) -> bool,
) -> Vec<((Version, Version), Vec<T>)> {
    let mut groups: Vec<((Version, Version), Vec<T>)> = Vec::new();
    for (at, &claimed) in versions.iter().enumerate() {
        for item in offered(claimed) {
            let first = versions[at..]
                .iter()
                .find(|&&version| allows(version, &item));
            let is_known = groups.iter().any(|(_, items)| items.contains(&item));
            let Some(&first) = first.filter(|&&first| first > claimed && !is_known) else {
                continue;
            };
            match groups
                .iter_mut()
                .find(|(span, _)| *span == (claimed, first))
            {
                Some((_, items)) => items.push(item),
                None => groups.push(((claimed, first), vec![item])),
            }
        }
    }
    groups
}

fn record_name(Version { major, minor }: Version) -> String {
    format!("`DXIL{major}_{minor}`")
}

//! AArch64's extensions, architectures and processors, read from the records.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::{Diagnostic, Record, Records, Text};

use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::target_parser::TARGET_TD;
use crate::backends::reading::{did_you_mean, error_in};
use crate::writers::cpp::introsort;

/// The def of the architecture that the processor `generic` has, whatever its features say.
const BASE_ARCHITECTURE: &str = "HasV8_0aOps";

pub(super) struct AArch64<'a> {
    /// Sorted by name.
    pub(super) extensions: Vec<Extension<'a>>,
    pub(super) version_features: Vec<VersionFeature<'a>>,
    pub(super) architectures: Vec<Architecture<'a>>,
    /// Each other name of a processor, and its own.
    pub(super) aliases: Vec<(&'a str, &'a str)>,
    pub(super) processors: Vec<Processor<'a>>,
}

pub(super) struct Extension<'a> {
    pub(super) name: &'a str,
    pub(super) enumerator: String,
    /// What `-march` calls it, if anything.
    pub(super) user_name: &'a str,
    pub(super) user_alias: &'a str,
    /// What Arm's manual calls it.
    pub(super) manual_name: &'a str,
    pub(super) description: &'a [u8],
    /// The enumerators of the extensions that it implies.
    pub(super) implied: Vec<String>,
}

/// A feature by which a version of a function is chosen at run time.
pub(super) struct VersionFeature<'a> {
    pub(super) name: &'a str,
    pub(super) priority: &'a str,
    /// Its bit and its extension's enumerator, unless it only sets a priority.
    pub(super) extension: Option<(&'a str, String)>,
}

pub(super) struct Architecture<'a> {
    record: Record<'a>,
    /// The name of its feature.
    pub(super) feature: &'a str,
    pub(super) version: (i64, i64),
    /// `a` or `r`.
    pub(super) profile: &'a str,
    pub(super) extensions: Vec<String>,
}

pub(super) struct Processor<'a> {
    pub(super) name: &'a str,
    /// A position in [`AArch64::architectures`].
    pub(super) architecture: usize,
    pub(super) extensions: Vec<String>,
}

impl<'a> AArch64<'a> {
    pub(super) fn read(records: &'a Records, extensions: &[Record<'a>], faults: &Faults) -> Self {
        let extensions = extensions.iter().map(|&def| Extension::read(def, faults));
        let mut extensions = extensions.collect_vec();
        introsort::sort(&mut extensions, &|a, b| a.name < b.name);
        let version_features = (records.derived("FMVExtension").into_iter())
            .map(|def| VersionFeature::read(def, &extensions, faults))
            .collect();
        let architectures = (records.derived("Architecture64").into_iter())
            .map(|def| Architecture::read(def, faults))
            .collect_vec();

        let models = defs_of(records, "ProcessorModel", TARGET_TD, faults);
        let aliases = defs_of(records, "ProcessorAlias", TARGET_TD, faults);
        let aliases = read_aliases(&aliases, &models, faults);
        let mut reported = FxHashSet::default();
        let processors = (models.into_iter())
            // Only the backend knows this name.
            .filter(|&def| faults.get::<&str>(def, "Name") != "apple-latest")
            .filter_map(|def| Processor::read(def, &architectures, &mut reported, faults))
            .collect();
        Self {
            extensions,
            version_features,
            architectures,
            aliases,
            processors,
        }
    }
}

fn enumerator(extension: Record<'_>, faults: &Faults) -> String {
    faults
        .get::<&str>(extension, "ArchExtKindSpelling")
        .to_ascii_uppercase()
}

/// The enumerators of the extensions among the features that a field lists.
fn extensions_in(record: Record<'_>, field: &str, faults: &Faults) -> Vec<String> {
    let features = faults.get::<Vec<Record<'_>>>(record, field).into_iter();
    let extensions = features.filter(|feature| feature.is_a("Extension"));
    extensions.map(|def| enumerator(def, faults)).collect()
}

impl<'a> Extension<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Self {
        Self {
            name: faults.get(record, "Name"),
            enumerator: enumerator(record, faults),
            user_name: faults.get(record, "UserVisibleName"),
            user_alias: faults.get(record, "UserVisibleAlias"),
            manual_name: faults.get(record, "ArchFeatureName"),
            description: faults.or_default(record.get("Desc").map(Text::as_bytes)),
            implied: extensions_in(record, "Implies", faults),
        }
    }
}

impl<'a> VersionFeature<'a> {
    fn read(record: Record<'a>, extensions: &[Extension<'a>], faults: &Faults) -> Self {
        let (bit, feature): (_, &str) = (
            faults.get(record, "FeatureBit"),
            faults.get(record, "BackendFeature"),
        );
        let extension = extensions.iter().rfind(|each| match each.user_name {
            "" => each.name == feature,
            user_name => user_name == feature,
        });
        Self {
            name: faults.get(record, "Name"),
            priority: faults.get(record, "PriorityBit"),
            extension: extension.map(|extension| (bit, extension.enumerator.clone())),
        }
    }
}

impl<'a> Architecture<'a> {
    fn read(record: Record<'a>, faults: &Faults) -> Self {
        let profile = faults.note(record.get("Profile"));
        if let Some(profile) = profile.filter(|it| !matches!(*it, "a" | "r")) {
            let message = format!("the profile of `{record}` is `{profile}`, not `a` or `r`");
            faults.add(error_in(record, message));
        }
        Self {
            record,
            feature: faults.get(record, "Name"),
            version: (faults.get(record, "Major"), faults.get(record, "Minor")),
            profile: profile.unwrap_or_default(),
            extensions: extensions_in(record, "DefaultExts", faults),
        }
    }

    /// What `-march` calls it, such as `armv8.1-a`.
    pub(super) fn name(&self) -> String {
        match self.version {
            (major, 0) => format!("armv{major}-{}", self.profile),
            (major, minor) => format!("armv{major}.{minor}-{}", self.profile),
        }
    }

    /// What C++ calls it, such as `ARMV8_1A`.
    pub(super) fn constant(&self) -> String {
        let name = self.name().to_ascii_uppercase();
        name.replace('.', "_").replace('-', "")
    }
}

/// A feature, and one that it implies.
type Implication<'a> = (Record<'a>, Record<'a>);

/// An extension that an architecture implies, and that `-march` can name, must be on by default.
/// Later architectures imply earlier ones, so each implication is `reported` only for the first.
fn require_implied_among_defaults<'a>(
    architecture: Record<'a>,
    reported: &mut FxHashSet<Implication<'a>>,
    faults: &Faults,
) {
    let Some(defaults) = faults.note(architecture.get::<Vec<Record<'a>>>("DefaultExts")) else {
        return;
    };
    let (mut unvisited, mut seen) = (vec![(architecture, architecture)], FxHashSet::default());
    while let Some(implication @ (_, feature)) = unvisited.pop() {
        let is_left_out = feature.is_a("ExtensionWithMArch") && !defaults.contains(&feature);
        if is_left_out && reported.insert(implication) {
            let message =
                format!("`{architecture}` implies `{feature}`, but its `DefaultExts` leave it out");
            faults.add(error_in(architecture, message));
        }
        let implied: Vec<Record<'a>> = faults.get(feature, "Implies");
        let unseen = implied.into_iter().filter(|&each| seen.insert(each));
        unvisited.extend(unseen.map(|each| (feature, each)));
    }
}

impl<'a> Processor<'a> {
    fn read(
        record: Record<'a>,
        architectures: &[Architecture<'a>],
        reported: &mut FxHashSet<Implication<'a>>,
        faults: &Faults,
    ) -> Option<Self> {
        let name = faults.note(record.get("Name"));
        let (features, name): (Vec<Record<'a>>, _) = (faults.note(record.get("Features"))?, name?);
        let architecture = faults.note(architecture_of(record, name, &features, architectures));
        if let Some(at) = architecture {
            require_implied_among_defaults(architectures[at].record, reported, faults);
        }
        let is_unique = |def: &&Record<'a>| def.is_a("Extension") || def.is_a("Architecture64");
        for repeated in features.iter().filter(is_unique).duplicates() {
            let message = format!("`{name}` lists the feature `{repeated}` twice");
            faults.add(error_in(record, message));
        }
        Some(Self {
            name,
            architecture: architecture?,
            extensions: extensions_in(record, "Features", faults),
        })
    }
}

/// The position of a processor's only architecture.
fn architecture_of<'a>(
    processor: Record<'a>,
    name: &str,
    features: &[Record<'a>],
    architectures: &[Architecture<'a>],
) -> Result<usize, Diagnostic> {
    let is_own = |def: Record<'a>| match name {
        "generic" => def.name() == BASE_ARCHITECTURE,
        _ => features.contains(&def),
    };
    let own = architectures.iter().positions(|each| is_own(each.record));
    let message = match own.collect_vec()[..] {
        [only] => return Ok(only),
        [] if name == "generic" => {
            format!("`generic` needs an `Architecture64` `{BASE_ARCHITECTURE}`")
        }
        [] => format!("`{name}` has no `Architecture64` among its features"),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|at| architectures[at].record);
            format!("`{name}` has two architectures, `{first}` and `{second}`")
        }
    };
    Err(error_in(processor, message))
}

fn read_aliases<'a>(
    defs: &[Record<'a>],
    models: &[Record<'a>],
    faults: &Faults,
) -> Vec<(&'a str, &'a str)> {
    let named = |&def: &Record<'a>| Some((faults.note(def.get("Name"))?, def));
    let mut taken: FxHashMap<&str, Record<'a>> = models.iter().filter_map(named).collect();
    let processors = models.iter().filter_map(named).map(|it| it.0).collect_vec();
    let alias = |&def: &Record<'a>| {
        let [name, processor] = ["Name", "Alias"].map(|field| faults.note(def.get(field)));
        let (name, processor) = (name?, processor?);
        // It may be an alias of a processor whose name cannot be read.
        if !processors.contains(&processor) && processors.len() == models.len() {
            let message = format!("`{name}` is an alias of `{processor}`, which is no processor");
            let error = error_in(def, message);
            faults.add(did_you_mean(error, processor, processors.iter().copied()));
        }
        if let Some(other) = taken.insert(name, def) {
            let error = error_in(def, format!("the name `{name}` is taken"));
            faults.add(error.with_related(other.location(), "by this"));
        }
        Some((name, processor))
    };
    defs.iter().filter_map(alias).collect()
}

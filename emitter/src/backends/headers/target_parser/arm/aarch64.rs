//! AArch64's extensions, architectures and processors, read from the records.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::{Diagnostic, Record, Records, Text};

use crate::Error;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::target_parser::TARGET_TD;
use crate::backends::reading::TryAll;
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
    pub(super) fn read(records: &'a Records, extensions: &[Record<'a>]) -> Result<Self, Error> {
        let mut extensions = extensions.iter().map(Extension::read).try_all()?;
        introsort::sort(&mut extensions, &|a, b| a.name < b.name);
        let version_features = (records.derived("FMVExtension").iter())
            .map(|&def| VersionFeature::read(def, &extensions))
            .try_collect()?;
        let architectures: Vec<_> = (records
            .derived("Architecture64")
            .iter()
            .map(Architecture::read))
        .try_collect()?;

        let models = defs_of(records, "ProcessorModel", TARGET_TD)?;
        let aliases = aliases(&defs_of(records, "ProcessorAlias", TARGET_TD)?, &models)?;
        let mut processors = Vec::new();
        for model in models {
            // Only the backend knows this name.
            if model.get::<&str>("Name")? != "apple-latest" {
                processors.push(Processor::read(model, &architectures)?);
            }
        }
        Ok(Self {
            extensions,
            version_features,
            architectures,
            aliases,
            processors,
        })
    }
}

fn enumerator(extension: Record<'_>) -> Result<String, Diagnostic> {
    (extension.get("ArchExtKindSpelling")).map(str::to_ascii_uppercase)
}

/// The enumerators of the extensions among the features that a field lists.
fn extensions_in(record: Record<'_>, field: &str) -> Result<Vec<String>, Diagnostic> {
    let features = record.get::<Vec<Record<'_>>>(field)?.into_iter();
    let extensions = features.filter(|feature| feature.is_a("Extension"));
    extensions.map(enumerator).collect()
}

impl<'a> Extension<'a> {
    fn read(&record: &Record<'a>) -> Result<Self, Diagnostic> {
        Ok(Self {
            name: record.get("Name")?,
            enumerator: enumerator(record)?,
            user_name: record.get("UserVisibleName")?,
            user_alias: record.get("UserVisibleAlias")?,
            manual_name: record.get("ArchFeatureName")?,
            description: record.get::<Text<'a>>("Desc")?.as_bytes(),
            implied: extensions_in(record, "Implies")?,
        })
    }
}

impl<'a> VersionFeature<'a> {
    fn read(record: Record<'a>, extensions: &[Extension<'a>]) -> Result<Self, Diagnostic> {
        let (bit, feature): (_, &str) = (record.get("FeatureBit")?, record.get("BackendFeature")?);
        let extension = extensions.iter().rfind(|each| match each.user_name {
            "" => each.name == feature,
            user_name => user_name == feature,
        });
        Ok(Self {
            name: record.get("Name")?,
            priority: record.get("PriorityBit")?,
            extension: extension.map(|extension| (bit, extension.enumerator.clone())),
        })
    }
}

impl<'a> Architecture<'a> {
    fn read(&record: &Record<'a>) -> Result<Self, Diagnostic> {
        let profile = record.get("Profile")?;
        if !matches!(profile, "a" | "r") {
            let message = format!("the profile of `{record}` is `{profile}`, not `a` or `r`");
            return Err(error_in(record, message));
        }
        Ok(Self {
            record,
            feature: record.get("Name")?,
            version: (record.get("Major")?, record.get("Minor")?),
            profile,
            extensions: extensions_in(record, "DefaultExts")?,
        })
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

/// An extension that an architecture implies, and that `-march` can name, must be on by default.
fn require_implied_among_defaults(architecture: Record<'_>) -> Result<(), Diagnostic> {
    let defaults: Vec<Record<'_>> = architecture.get("DefaultExts")?;
    let (mut unvisited, mut seen) = (vec![architecture], FxHashSet::default());
    while let Some(feature) = unvisited.pop() {
        if feature.is_a("ExtensionWithMArch") && !defaults.contains(&feature) {
            let message =
                format!("`{architecture}` implies `{feature}`, but its `DefaultExts` leave it out");
            return Err(error_in(architecture, message));
        }
        let implied: Vec<Record<'_>> = feature.get("Implies")?;
        unvisited.extend(implied.into_iter().filter(|&each| seen.insert(each)));
    }
    Ok(())
}

impl<'a> Processor<'a> {
    fn read(record: Record<'a>, architectures: &[Architecture<'a>]) -> Result<Self, Diagnostic> {
        let name = record.get("Name")?;
        let features: Vec<Record<'a>> = record.get("Features")?;
        let is_own = |def: Record<'a>| match name {
            "generic" => def.name() == BASE_ARCHITECTURE,
            _ => features.contains(&def),
        };
        let own = architectures.iter().positions(|each| is_own(each.record));
        let architecture = match own.collect_vec()[..] {
            [only] => only,
            [] if name == "generic" => {
                let message = format!("`generic` needs an `Architecture64` `{BASE_ARCHITECTURE}`");
                return Err(error_in(record, message));
            }
            [] => {
                let message = format!("`{name}` has no `Architecture64` among its features");
                return Err(error_in(record, message));
            }
            [first, second, ..] => {
                let [first, second] = [first, second].map(|at| architectures[at].record);
                let message = format!("`{name}` has two architectures, `{first}` and `{second}`");
                return Err(error_in(record, message));
            }
        };
        require_implied_among_defaults(architectures[architecture].record)?;
        let is_unique = |def: &&Record<'a>| def.is_a("Extension") || def.is_a("Architecture64");
        if let Some(repeated) = features.iter().filter(is_unique).duplicates().next() {
            let message = format!("`{name}` lists the feature `{repeated}` twice");
            return Err(error_in(record, message));
        }
        Ok(Self {
            name,
            architecture,
            extensions: extensions_in(record, "Features")?,
        })
    }
}

fn aliases<'a>(
    defs: &[Record<'a>],
    models: &[Record<'a>],
) -> Result<Vec<(&'a str, &'a str)>, Diagnostic> {
    let processors: Vec<&str> = models.iter().map(|def| def.get("Name")).try_collect()?;
    let mut taken: FxHashMap<&str, Record<'a>> =
        (processors.iter().copied().zip(models.iter().copied())).collect();
    let alias = |&def: &Record<'a>| {
        let (name, processor) = (def.get("Name")?, def.get("Alias")?);
        if !processors.contains(&processor) {
            let message = format!("`{name}` is an alias of `{processor}`, which is no processor");
            let error = error_in(def, message);
            return Err(did_you_mean(error, processor, processors.iter().copied()));
        }
        match taken.insert(name, def) {
            Some(other) => Err(error_in(def, format!("the name `{name}` is taken"))
                .with_related(other.location(), "by this")),
            None => Ok((name, processor)),
        }
    };
    defs.iter().map(alias).collect()
}

//! The tuning features that `-mtune` can turn on and off, each with a word for either.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Diagnostic, Record, Records};

use crate::backends::reading::{error_in, if_declared};
use crate::writers::cpp::{Cpp, StringTable};

pub(super) struct Tuning<'a> {
    features: Vec<Feature<'a>>,
    /// The name of a processor, and the position of a feature that can be changed on it.
    choices: Vec<(&'a str, usize)>,
}

struct Feature<'a> {
    name: &'a str,
    on: &'a str,
    off: &'a str,
    /// The positions of those that it implies.
    implied: Vec<usize>,
}

impl<'a> Tuning<'a> {
    pub(super) fn read(records: &'a Records) -> Result<Self, Diagnostic> {
        let defs = records.derived("RISCVTuneFeature");
        let listed = |record: Record<'a>, field: &str| -> Result<Vec<usize>, Diagnostic> {
            let listed: Vec<Record<'a>> = if_declared(record, field)?.unwrap_or_default();
            let position = |feature| defs.iter().position(|&def| def == feature);
            Ok(listed.into_iter().filter_map(position).collect())
        };
        let mut owners = FxHashMap::default();
        let mut word = |def: Record<'a>, field: &str| {
            let word: &str = def.get(field)?;
            match owners.insert(word, def) {
                None => Ok(word),
                Some(other) => {
                    let message = format!("the tuning directive `{word}` of `{def}` is taken");
                    Err(error_in(def, message).with_related(other.location(), "by this"))
                }
            }
        };
        let feature = |&def: &Record<'a>| {
            Ok::<_, Diagnostic>(Feature {
                name: def.get("Name")?,
                on: word(def, "PositiveDirectiveName")?,
                off: word(def, "NegativeDirectiveName")?,
                implied: listed(def, "Implies")?,
            })
        };
        let features = defs.iter().map(feature).try_collect()?;

        let mut choices = Vec::new();
        for processor in records.derived("ProcessorModel") {
            for feature in listed(processor, "ConfigurableTuneFeatures")? {
                choices.push((processor.get("Name")?, feature));
            }
        }
        Ok(Self { features, choices })
    }

    pub(super) fn write(&self, out: &mut Cpp) {
        let mut strings = StringTable::new();
        let offsets = (self.features.iter())
            .map(|feature| [feature.name, feature.on, feature.off].map(|text| strings.add(text)))
            .collect_vec();

        out.section("GET_TUNE_FEATURES", |out| {
            out.string_table("TuneFeatureStrings", &strings);
            out.push("\nstatic constexpr RISCVTuneFeature TuneFeatures[] = {\n");
            for (feature, [name, on, off]) in self.features.iter().zip(&offsets) {
                writeln!(out, "    {{ {on}, {off}, {name} }},\t// '{}'", feature.name);
            }
            out.push("};\n\nstatic constexpr RISCVImpliedTuneFeature ImpliedTuneFeatures[] = {\n");
            for (feature, [own, ..]) in self.features.iter().zip(&offsets) {
                for &at in &feature.implied {
                    let (name, implied) = (feature.name, self.features[at].name);
                    let [other, ..] = offsets[at];
                    writeln!(out, "    {{ {own}, {other} }}, // '{name}' -> '{implied}'");
                }
            }
            out.push("};\n");
        });
        out.section("GET_CONFIGURABLE_TUNE_FEATURES", |out| {
            out.push(
                "static constexpr RISCVConfigurableTuneFeatures ConfigurableTuneFeatures[] = {\n",
            );
            for &(processor, at) in &self.choices {
                for word in &offsets[at][1..] {
                    writeln!(out, "    {{ {{ \"{processor}\" }}, {word} }},");
                }
            }
            out.push("};\n");
        });
    }
}

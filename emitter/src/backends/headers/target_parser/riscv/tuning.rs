//! The tuning features that `-mtune` can turn on and off, each with a word for either.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::{Record, Records};

use crate::backends::faults::Faults;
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
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let defs = records.derived("RISCVTuneFeature");
        let listed = |record: Record<'a>, field: &str| -> Vec<usize> {
            let listed: Option<Vec<Record<'a>>> = faults.or_default(if_declared(record, field));
            let position = |feature| defs.iter().position(|&def| def == feature);
            listed.into_iter().flatten().filter_map(position).collect()
        };
        let mut owners = FxHashMap::default();
        let mut word = |def: Record<'a>, field: &str| {
            let Some(word) = faults.note(def.get(field)) else {
                return "";
            };
            if let Some(other) = owners.insert(word, def) {
                let message = format!("the tuning directive `{word}` of `{def}` is taken");
                faults.add(error_in(def, message).with_related(other.location(), "by this"));
            }
            word
        };
        let feature = |&def: &Record<'a>| Feature {
            name: faults.get(def, "Name"),
            on: word(def, "PositiveDirectiveName"),
            off: word(def, "NegativeDirectiveName"),
            implied: listed(def, "Implies"),
        };
        let features = defs.iter().map(feature).collect();

        let mut choices = Vec::new();
        for processor in records.derived("ProcessorModel") {
            for feature in listed(processor, "ConfigurableTuneFeatures") {
                choices.push((faults.get(processor, "Name"), feature));
            }
        }
        Self { features, choices }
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

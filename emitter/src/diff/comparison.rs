//! A comparison under way: the defs that differ, and what the backends have said of them.

use std::mem;

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use tdparse::{Field, Record, Records};

use super::causes::{self, Lines};
use super::records::{self, Difference, Evaluations, Reordering};
use super::wording::plural;
use super::{Change, Options, RootDiff, Section};

/// A remark names this many classes or variables.
const MOST_NAMED: usize = 5;

/// Gives the generated files that differ in the lines that count.
type CompareOutputs = fn(&Records, &Records, &Lines<'_>) -> Section;

/// Two sets of records. Whatever differs between them, and no backend claims, is shown as records.
pub(crate) struct Comparison<'a> {
    pub(crate) old: &'a Records,
    pub(crate) new: &'a Records,
    sections: Vec<Section>,
    /// `None` once it has been claimed.
    differences: Vec<Option<Difference<'a>>>,
    /// Where the defs of both sides are in `differences`.
    places: FxHashMap<Record<'a>, usize>,
    reordering: Reordering<'a>,
    evaluations: Evaluations<'a>,
    options: Options,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(old: &'a Records, new: &'a Records, options: &Options) -> Self {
        let (differences, reordering, evaluations) = records::compare(old, new, options);
        let places = differences.iter().enumerate().flat_map(|(place, it)| {
            let (old, new) = it.defs.left_and_right();
            old.into_iter().chain(new).map(move |def| (def, place))
        });
        Self {
            old,
            new,
            sections: Vec::new(),
            places: places.collect(),
            differences: differences.into_iter().map(Some).collect(),
            reordering,
            evaluations,
            options: options.clone(),
        }
    }

    /// Adds what a backend has to say.
    pub(crate) fn add(&mut self, section: Section) {
        self.sections.push(section);
    }

    /// Whether a backend has added a section on such things.
    pub(crate) fn has_section(&self, noun: &str) -> bool {
        self.sections.iter().any(|it| it.noun == noun)
    }

    /// The defs that differ and are still unclaimed.
    pub(crate) fn unclaimed(&self) -> Vec<EitherOrBoth<Record<'a>>> {
        let differences = self.differences.iter().flatten();
        differences.map(|it| it.defs).collect()
    }

    /// Takes over all that differs in `def`, which may be of either side. It gives the changes,
    /// where both sides have the def.
    pub(crate) fn claim(&mut self, def: Record<'a>) -> Vec<Change> {
        let difference = self.slot(def).and_then(Option::take);
        difference.map(|it| it.changes).unwrap_or_default()
    }

    /// Takes over the values of some fields. A def that one side lacks is taken over whole once all
    /// its fields are.
    pub(crate) fn claim_fields(&mut self, def: Record<'a>, fields: &[&'a str]) {
        if let Some(Some(difference)) = self.slot(def) {
            difference.claimed.extend(fields);
        }
    }

    /// Takes over what `class` declares in `def`, or all of a def that one side lacks.
    pub(crate) fn claim_as(&mut self, def: Record<'a>, class: &str) {
        let class = def.superclasses().find(|it| it.name() == class);
        let (Some(class), Some(slot)) = (class, self.slot(def)) else {
            return;
        };
        match slot {
            Some(it) if it.defs.is_both() => it.claimed.extend(class.fields().map(Field::name)),
            _ => *slot = None,
        }
    }

    /// Takes a def that went and one that came for the same def, so that their fields are compared.
    pub(crate) fn rename(&mut self, old: Record<'a>, new: Record<'a>) {
        let mut is_alone = |def| matches!(self.slot(def), Some(Some(it)) if !it.defs.is_both());
        if is_alone(old) && is_alone(new) {
            let place = self.places[&new];
            self.claim(old);
            self.places.insert(old, place);
            let defs = EitherOrBoth::Both(old, new);
            self.differences[place] = Some(self.evaluations.difference(defs));
        }
    }

    /// Adds a section whose items matter little to this root, and takes `defs` over into it. Many
    /// such items are only counted, unless records were asked for by name.
    pub(crate) fn add_aside(&mut self, mut section: Section, defs: &[Record<'a>]) {
        let taken = defs.iter().filter_map(|&def| self.slot(def)?.take());
        let taken = taken.collect();
        section.extend(records::items(taken, &self.options));
        section.heading.is_aside = self.options.records.is_empty();
        section
            .heading
            .remark
            .take_if(|_| !self.options.records.is_empty());
        self.add(section);
    }

    fn slot(&mut self, def: Record<'a>) -> Option<&mut Option<Difference<'a>>> {
        Some(&mut self.differences[*self.places.get(&def)?])
    }

    /// Adds the unclaimed defs and the changed outputs, and keeps what the options ask for.
    pub(crate) fn finish(mut self, compare_outputs: CompareOutputs) -> RootDiff {
        let unclaimed = mem::take(&mut self.differences).into_iter().flatten();
        let mut rest = Section::new("record");
        rest.extend(records::items(unclaimed.collect(), &self.options));
        self.sections.push(rest);
        let (sides, options) = ([self.old, self.new], &self.options);
        let unmatched = options.unmatched(sides, &self.sections);

        let [before, after] = sides.map(Records::llvm_version);
        let versions = (before != after).then(|| format!("LLVM {before} against LLVM {after}"));
        let mut outputs = self.changed_outputs(compare_outputs);
        outputs.heading.remark.clone_from(&versions);
        let (mut sections, mut moves) = (self.sections, self.reordering.moves);
        if !outputs.is_empty() {
            // The remark says that the moves are no difference.
            moves.heading.remark = None;
        }
        (sections.iter_mut().chain([&mut moves])).for_each(|it| options.narrow(it));
        sections.push(outputs);
        sections.retain(|it| !it.is_empty());

        let mut remarks = Vec::new();
        if sections.is_empty() && options.keeps_all() {
            let classes = records::differing_classes(self.old, self.new);
            let variables = records::differing_variables(self.old, self.new);
            remarks.extend(idle("class", &classes));
            remarks.extend(idle("variable", &variables));
        }
        RootDiff {
            sections,
            moves,
            versions,
            idle: remarks,
            unmatched,
        }
    }

    /// Changed defs explain their own effect on an output. So the outputs are compared where
    /// something else may change them: the order of defs, or the version of LLVM.
    fn changed_outputs(&self, compare: CompareOutputs) -> Section {
        let (old, new, options) = (self.old, self.new, &self.options);
        let is_any_cause_kept = !options.selects()
            && (self.sections.iter().all(Section::is_empty)
                || old.llvm_version() != new.llvm_version());
        let lines = match is_any_cause_kept {
            true => Some(Lines::All),
            false => causes::lines([old, new], &self.reordering, options),
        };
        lines.map_or_else(|| Section::new("output"), |it| compare(old, new, &it))
    }
}

/// The remark on classes or variables that have no def to show that they changed.
fn idle(noun: &str, names: &[&str]) -> Option<String> {
    let (named, nouns) = (names.iter().take(MOST_NAMED).join("`, `"), plural(noun));
    let subject = match names.len() {
        0 => return None,
        1 => format!("the {noun} `{named}` differs"),
        2..=MOST_NAMED => format!("the {nouns} `{named}` differ"),
        count => format!("`{named}` and {} more {nouns} differ", count - MOST_NAMED),
    };
    Some(format!("{subject}, with no effect on any def"))
}

/// The items of both sides in key order, side by side where they share a key.
pub(crate) fn paired<'i, T, K: Ord>(
    old: &'i [T],
    new: &'i [T],
    key: impl Fn(&'i T) -> K,
) -> Vec<EitherOrBoth<&'i T>> {
    let sorted = |items: &'i [T]| items.iter().sorted_by_key(|item| key(item));
    sorted(old)
        .merge_join_by(sorted(new), |old, new| key(old).cmp(&key(new)))
        .collect()
}

//! A comparison under way: the defs that differ, and what the backends have said of them.

use std::mem;

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use tdparse::{Field, Record, Records};

use super::records::{self, Difference, Evaluations};
use super::wording::plural;
use super::{Change, Detail, Diff, Grouped, Options, Order, Section};
use crate::Error;

/// A remark names this many classes or variables.
const MOST_NAMED: usize = 5;

/// Two sets of records. Whatever differs between them, and no backend claims, is shown as records.
pub(crate) struct Comparison<'a> {
    pub(crate) old: &'a Records,
    pub(crate) new: &'a Records,
    sections: Vec<Section>,
    /// `None` once it has been claimed.
    differences: Vec<Option<Difference<'a>>>,
    /// Where the defs of both sides are in `differences`.
    places: FxHashMap<Record<'a>, usize>,
    moves: Section,
    evaluations: Evaluations<'a>,
    options: Options,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(old: &'a Records, new: &'a Records, options: &Options) -> Self {
        let (differences, moves, evaluations) = records::compare(old, new, options);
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
            moves,
            evaluations,
            options: options.clone(),
        }
    }

    /// Adds what a backend has to say.
    pub(crate) fn add(&mut self, section: Section) {
        self.sections.push(section);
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

    /// Takes over `defs`, and adds a section that only counts them, unless records were asked for
    /// by name.
    pub(crate) fn summarize(&mut self, mut section: Section, defs: &[Record<'a>]) {
        if !self.options.records.is_empty() {
            return;
        }
        let taken = defs.iter().filter_map(|&def| self.slot(def)?.take());
        let taken = taken.collect();
        section.extend(records::items(taken, &self.options));
        self.add(section.showing(0));
    }

    fn slot(&mut self, def: Record<'a>) -> Option<&mut Option<Difference<'a>>> {
        Some(&mut self.differences[*self.places.get(&def)?])
    }

    /// Where no def differs, `outputs` is asked for the generated files that do.
    pub(crate) fn finish(
        mut self,
        outputs: fn(&Records, &Records) -> Section,
    ) -> Result<Diff, Error> {
        let options = &self.options;
        let unclaimed = mem::take(&mut self.differences).into_iter().flatten();
        let mut rest = Section::new("record");
        rest.extend(records::items(unclaimed.collect(), options));
        self.sections.push(rest);
        options.verify([self.old, self.new], &self.sections)?;

        let [before, after] = [self.old, self.new].map(Records::llvm_version);
        let versions = (before != after).then(|| format!("LLVM {before} against LLVM {after}"));
        if !options.selects() && self.sections.iter().all(Section::is_empty) {
            let mut outputs = outputs(self.old, self.new);
            outputs.heading.remark.clone_from(&versions);
            if !outputs.is_empty() {
                // It says that the moves are no difference.
                self.moves.heading.remark = None;
            }
            self.sections.push(outputs);
        }

        let grouped = |mut section: Section| {
            options.narrow(&mut section);
            (!section.is_empty()).then(|| Grouped::from(section))
        };
        let sections = self.sections.into_iter().filter_map(grouped).collect_vec();
        let mut remarks = Vec::from_iter(versions.map(|it| format!("this compares {it}")));
        if sections.is_empty() && options.keeps_all() {
            let classes = records::differing_classes(self.old, self.new);
            let variables = records::differing_variables(self.old, self.new);
            remarks.extend(idle("class", &classes));
            remarks.extend(idle("variable", &variables));
        }
        Ok(Diff {
            sections,
            moves: grouped(self.moves),
            counts_moves: options.order == Order::Counted,
            detail: if options.stat {
                Detail::Counts
            } else {
                Detail::Changes
            },
            remarks,
        })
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
    Some(format!("{subject}, with no effect on this file's defs"))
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

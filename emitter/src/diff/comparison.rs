//! A comparison under way: the defs that differ, and what the backends have said of them.

use std::mem;

use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use tdparse::{Record, Records};

use super::records::{self, Difference};
use super::{Change, Detail, Diff, Grouped, Options, Order, Section};
use crate::Error;

/// A remark names this many classes.
const CLASSES_NAMED: usize = 5;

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
    options: Options,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(old: &'a Records, new: &'a Records, options: &Options) -> Self {
        let (differences, moves) = records::compare(old, new, options);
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

    pub(crate) fn finish(mut self) -> Result<Diff, Error> {
        let options = &self.options;
        let unclaimed = mem::take(&mut self.differences).into_iter().flatten();
        let mut rest = Section::new("record");
        rest.extend(records::items(unclaimed.collect(), options));
        self.sections.push(rest);
        options.verify([self.old, self.new], &self.sections)?;

        let grouped = |mut section: Section| {
            options.narrow(&mut section);
            (!section.is_empty()).then(|| Grouped::from(section))
        };
        let sections = self.sections.into_iter().filter_map(grouped).collect_vec();
        let looks_unchanged = sections.is_empty() && options.keeps_all();
        let remark = looks_unchanged.then(|| idle_classes(self.old, self.new));
        Ok(Diff {
            sections,
            moves: grouped(self.moves),
            counts_moves: options.order == Order::Counted,
            detail: if options.stat {
                Detail::Counts
            } else {
                Detail::Changes
            },
            remarks: remark.flatten().into_iter().collect(),
        })
    }
}

/// A file of classes alone has no def to show that they changed.
fn idle_classes(old: &Records, new: &Records) -> Option<String> {
    let classes = records::differing_classes(old, new);
    let named = classes.iter().take(CLASSES_NAMED).join("`, `");
    let subject = match classes.len() {
        0 => return None,
        1 => format!("the class `{named}` differs"),
        2..=CLASSES_NAMED => format!("the classes `{named}` differ"),
        count => format!(
            "`{named}` and {} more classes differ",
            count - CLASSES_NAMED
        ),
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

//! Narrows the difference between two defs down to the elements, bits and lines that changed.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use tdparse::{Bits, Field, Record, Text, Value, ValueKind};

use super::anonymous::is_anonymous;
use super::digest::{Digest, Digests};
use super::spelling;
use crate::diff::change::{Change, TYPE, align};

/// Values nested deeper than this are shown whole.
const MAX_DEPTH: usize = 16;

pub(super) fn between<'a>(
    before: Record<'a>,
    old: &mut Digests<'a>,
    after: Record<'a>,
    new: &mut Digests<'a>,
) -> Vec<Change> {
    let mut walk = Walk {
        old,
        new,
        entered: FxHashSet::default(),
        changes: Vec::new(),
    };
    walk.records(&Place::default(), before, after);
    walk.changes
}

/// The path from a def to one of its values, such as `Operands[2].Size`.
#[derive(Default)]
struct Place {
    exact: String,
    /// The same, with `[*]` for each index.
    general: String,
    depth: usize,
}

impl Place {
    fn then(&self, exact: &str, general: &str) -> Self {
        Self {
            exact: self.exact.clone() + exact,
            general: self.general.clone() + general,
            depth: self.depth + 1,
        }
    }

    fn member(&self, name: &str) -> Self {
        let step = if self.depth == 0 {
            name.to_owned()
        } else {
            format!(".{name}")
        };
        self.then(&step, &step)
    }

    fn element(&self, index: usize) -> Self {
        self.then(&format!("[{index}]"), "[*]")
    }

    fn change(&self, old: Option<String>, new: Option<String>) -> Change {
        let general = (self.general != self.exact)
            .then(|| Box::new(Change::new(&self.general, old.clone(), new.clone())));
        Change {
            general,
            ..Change::new(&self.exact, old, new)
        }
    }
}

/// An element of a list, or an argument of a dag with its name.
type Element<'a> = (Value<'a>, Option<Text<'a>>);

struct Walk<'d, 'a> {
    old: &'d mut Digests<'a>,
    new: &'d mut Digests<'a>,
    /// The pairs of defs whose changes have been listed, which ends cycles.
    entered: FxHashSet<(Record<'a>, Record<'a>)>,
    changes: Vec<Change>,
}

impl<'a> Walk<'_, 'a> {
    fn report(&mut self, place: &Place, old: Option<String>, new: Option<String>) {
        self.changes.push(place.change(old, new));
    }

    fn records(&mut self, place: &Place, old: Record<'a>, new: Record<'a>) {
        if !self.entered.insert((old, new)) {
            return;
        }
        if self.old.classes(old) != self.new.classes(new) {
            self.classes(&place.member("(classes)"), old, new);
        }
        let (before, after) = (self.old.fields(old).to_vec(), self.new.fields(new).to_vec());
        for field in
            unmatched(old, &before, &after).filter(|field| new.field(field.name()).is_none())
        {
            self.report(
                &place.member(field.name()),
                Some(spelling::declaration(field)),
                None,
            );
        }
        for field in unmatched(new, &after, &before) {
            match old.field(field.name()) {
                Some(before) => self.fields(place, before, field),
                None => self.report(
                    &place.member(field.name()),
                    None,
                    Some(spelling::declaration(field)),
                ),
            }
        }
    }

    fn classes(&mut self, place: &Place, old: Record<'a>, new: Record<'a>) {
        for class in old.superclasses().filter(|class| !new.is_a(class.name())) {
            self.report(place, Some(class.name().to_owned()), None);
        }
        for class in new.superclasses().filter(|class| !old.is_a(class.name())) {
            self.report(place, None, Some(class.name().to_owned()));
        }
    }

    fn fields(&mut self, record: &Place, old: Field<'a>, new: Field<'a>) {
        if self.old.declaration(old) != self.new.declaration(new) {
            self.report(
                &record.member(new.name()).then(TYPE, TYPE),
                Some(spelling::ty(old)),
                Some(spelling::ty(new)),
            );
            // The same number in a wider type has not changed.
            if old
                .value()
                .get::<i64>()
                .is_some_and(|number| new.value().get() == Some(number))
            {
                return;
            }
        }
        if self.old.value(old.value()) != self.new.value(new.value()) {
            self.values(&record.member(new.name()), old.value(), new.value());
        }
    }

    /// Reports how two values differ, given that they do.
    fn values(&mut self, place: &Place, old: Value<'a>, new: Value<'a>) {
        let whole = || place.change(Some(spelling::value(old)), Some(spelling::value(new)));
        match (old.kind(), new.kind()) {
            _ if place.depth >= MAX_DEPTH => self.changes.push(whole()),
            (ValueKind::List(old), ValueKind::List(new)) => {
                let (old, new) = (
                    old.iter().map(|value| (value, None)),
                    new.iter().map(|value| (value, None)),
                );
                self.elements(place, &old.collect_vec(), &new.collect_vec());
            }
            (ValueKind::Dag(old), ValueKind::Dag(new))
                if key(self.old, (old.operator(), old.name()))
                    == key(self.new, (new.operator(), new.name())) =>
            {
                self.elements(place, &old.args().collect_vec(), &new.args().collect_vec());
            }
            (ValueKind::Def(old), ValueKind::Def(new))
                if is_anonymous(old)
                    && is_anonymous(new)
                    && spelling::kind(old) == spelling::kind(new) =>
            {
                self.records(place, old, new);
            }
            (ValueKind::Bits(old), ValueKind::Bits(new)) if old.width() == new.width() => {
                let runs = self.bit_runs(place, old, new);
                match &runs[..] {
                    // A number reads best whole, while a flag is the same edit in any number.
                    [run] if old.to_u64().and(new.to_u64()).is_some() => {
                        let general = run.general.clone().or_else(|| Some(Box::new(run.clone())));
                        self.changes.push(Change { general, ..whole() });
                    }
                    _ if old.to_u64().and(new.to_u64()).is_some() && old.width() <= 16 => {
                        self.changes.push(whole())
                    }
                    _ => self.changes.extend(runs),
                }
            }
            (ValueKind::String(old), ValueKind::String(new)) => {
                if !self.lines(place, old, new) {
                    let [old, new] = [old, new].map(|it| spelling::text(it, &self.new.written));
                    self.report(place, Some(old), Some(new));
                }
            }
            // The operators are instances that read alike, so their class has changed.
            (ValueKind::Dag(before), ValueKind::Dag(after))
                if spelling::value(old) == spelling::value(new)
                    && self.old.value(before.operator()) != self.new.value(after.operator()) =>
            {
                let place = place.member("(operator)");
                self.values(&place, before.operator(), after.operator());
            }
            _ => self.changes.push(whole()),
        }
    }

    fn elements(&mut self, place: &Place, old: &[Element<'a>], new: &[Element<'a>]) {
        let old_keys = old
            .iter()
            .map(|&element| key(self.old, element))
            .collect_vec();
        let new_keys = new
            .iter()
            .map(|&element| key(self.new, element))
            .collect_vec();
        for (before, after) in align(&old_keys, &new_keys) {
            let place = place.element(after.or(before).unwrap_or_default());
            match before.zip(after) {
                Some((before, after)) if old_keys[before].1 == new_keys[after].1 => {
                    self.values(&place, old[before].0, new[after].0);
                }
                _ => {
                    let (old, new) = (before.map(|at| old[at]), after.map(|at| new[at]));
                    self.report(
                        &place,
                        old.map(spelling::argument),
                        new.map(spelling::argument),
                    );
                }
            }
        }
    }

    /// A change for each run of bits that differ, from the highest down.
    fn bit_runs(&mut self, place: &Place, old: Bits<'a>, new: Bits<'a>) -> Vec<Change> {
        let (old, new) = (old.iter().collect_vec(), new.iter().collect_vec());
        let differing = (0..old.len())
            .rev()
            .filter(|&at| self.old.value(old[at]) != self.new.value(new[at]));
        let runs = differing.map(|at| (at, at)).coalesce(|upper, lower| {
            if upper.1 == lower.0 + 1 {
                Ok((upper.0, lower.1))
            } else {
                Err((upper, lower))
            }
        });
        let change = |(high, low)| {
            let range = if high == low {
                format!("{{{high}}}")
            } else {
                format!("{{{high}-{low}}}")
            };
            let (old, new) = (
                spelling::bits(&old[low..=high]),
                spelling::bits(&new[low..=high]),
            );
            place.then(&range, &range).change(Some(old), Some(new))
        };
        runs.map(change).collect()
    }

    /// Reports the lines in which two strings of several lines differ, and says whether there were any.
    fn lines(&mut self, place: &Place, old: Text<'a>, new: Text<'a>) -> bool {
        let (old, new) = (old.to_string_lossy(), new.to_string_lossy());
        let [old, new] = [&old, &new].map(|it| self.new.written.comparable(it));
        let (old, new) = (old.split('\n').collect_vec(), new.split('\n').collect_vec());
        if old.len() == 1 || new.len() == 1 {
            return false;
        }
        let edits = align(&old, &new);
        for &(before, after) in &edits {
            let line = format!(" (line {})", after.or(before).unwrap_or_default() + 1);
            let (old, new) = (before.map(|at| old[at]), after.map(|at| new[at]));
            let quote = |line: &str| spelling::quoted(&line.replace('\\', "\\\\"));
            self.report(
                &place.then(&line, " (line *)"),
                old.map(quote),
                new.map(quote),
            );
        }
        !edits.is_empty()
    }
}

/// The fields of `def`, whose digests are `ours`, that have no equal among `theirs`.
fn unmatched<'a>(
    def: Record<'a>,
    ours: &[Digest],
    theirs: &[Digest],
) -> impl Iterator<Item = Field<'a>> {
    // Most fields have their equal at the same position.
    let moved = theirs
        .iter()
        .enumerate()
        .filter(|&(at, digest)| ours.get(at) != Some(digest));
    let moved: FxHashSet<Digest> = moved.map(|(_, &digest)| digest).collect();
    let fields = def.fields().zip(ours).enumerate();
    fields.filter_map(move |(at, (field, digest))| {
        (theirs.get(at) != Some(digest) && !moved.contains(digest)).then_some(field)
    })
}

fn key<'a>(digests: &mut Digests<'a>, (value, name): Element<'a>) -> (Digest, Option<Digest>) {
    (digests.value(value), name.map(|it| digests.text(it)))
}

//! What changed in a table's enums and expansion patterns.

use itertools::{EitherOrBoth, Itertools};
use tdparse::{Dag, Record};
use tdrs_dispatch::rows::Enumerator;

use crate::backends::dxil::{EnumDefinition, FIRST_VERSION, Intrinsic, Model, Pattern, describe};
use crate::diff::{Change, Comparison, Item, Section, paired};

/// The classes that enums and patterns are read from.
const CLASSES: [&str; 3] = ["DXILEnum", "DXILEnumValue", "Expand"];

pub(super) fn enums(old: &Model, new: &Model, comparison: &mut Comparison<'_>) {
    let mut section = Section::new("operand enum");
    let mut shown = Vec::new();
    for pair in paired(&old.enums, &new.enums, |it| &it.row.name) {
        let name = &pair.into_right().row.name;
        let item = match pair {
            EitherOrBoth::Left(_) => Item::removed(name).breaking(true),
            EitherOrBoth::Right(new) => {
                let values = values(new)
                    .into_iter()
                    .map(|it| Change::added("values", it));
                Item::added(name).with_changes(values)
            }
            EitherOrBoth::Both(old, new) => match enum_changes(old, new) {
                changes if changes.is_empty() => continue,
                changes => Item::changed(name, changes),
            },
        };
        section.push(item);
        shown.push(name);
    }
    comparison.add(section);
    claim_where(comparison, &shown, |def| match def.is_a("DXILEnumValue") {
        true => def.get("Enum").ok(),
        false => def.is_a("DXILEnum").then_some(def),
    });
}

fn enum_changes(old: &EnumDefinition, new: &EnumDefinition) -> Vec<Change> {
    let (before, after) = (values(old), values(new));
    let mark = |change: Change| {
        let is_lost = change
            .old()
            .is_some_and(|value| !after.iter().any(|it| it == value));
        change.breaking(is_lost).read_from("Value")
    };
    let mut changes = Change::sequence("values", &before, &after)
        .into_iter()
        .map(mark)
        .collect_vec();
    for (Enumerator(name, ..), doc) in new.row.values.iter().zip(&new.value_docs) {
        let was = old.row.values.iter().position(|it| it.0 == *name);
        let change =
            was.and_then(|at| Change::between(format!("{name}.doc"), &old.value_docs[at], doc));
        changes.extend(change.map(|it| it.read_from("Doc")));
    }
    let own = [
        (
            "IsFlags",
            Change::between("flags", old.row.is_flags, new.row.is_flags),
        ),
        (
            "Code",
            Change::between("rule", &old.row.code, &new.row.code),
        ),
        ("Doc", Change::between("doc", &old.doc, &new.doc)),
    ];
    changes.extend(
        own.into_iter()
            .filter_map(|(field, it)| Some(it?.read_from(field))),
    );
    changes
}

fn values(definition: &EnumDefinition) -> Vec<String> {
    let text = |Enumerator(name, value, since): &Enumerator| match *since > FIRST_VERSION {
        true => format!("{name} = {value} from {since}"),
        false => format!("{name} = {value}"),
    };
    definition.row.values.iter().map(text).collect()
}

/// An intrinsic's patterns are compared in order, since the last that applies is used.
pub(super) fn expansions(old: &Model, new: &Model, comparison: &mut Comparison<'_>) {
    let [old, new] = [old, new].map(|model| {
        let patterns = model.expansions.iter();
        let by_intrinsic = patterns.into_group_map_by(|it| &*it.intrinsic.name);
        by_intrinsic.into_values().collect_vec()
    });
    let texts = |patterns: &[&Pattern]| patterns.iter().map(|it| pattern_text(it)).collect_vec();
    let mut section = Section::new("expansion");
    let mut shown = Vec::new();
    for pair in paired(&old, &new, |patterns| &patterns[0].intrinsic.name) {
        let Intrinsic {
            name, llvm_name, ..
        } = &pair.into_right()[0].intrinsic;
        let (before, after) = pair.map_any(|it| texts(it), |it| texts(it)).or_default();
        let changes = Change::sequence("patterns", &before, &after);
        if changes.is_empty() {
            continue;
        }
        let changes = changes.into_iter().map(|it| it.read_from("Expansion"));
        let item = match pair {
            EitherOrBoth::Left(_) => Item::removed(llvm_name).breaking(true),
            EitherOrBoth::Right(_) => Item::added(llvm_name),
            EitherOrBoth::Both(..) => Item::changed(llvm_name, Vec::new()),
        };
        let record = format!("int_{name}");
        section.push(item.with_changes(changes).also_named(&record));
        shown.push(record);
    }
    comparison.add(section);
    claim_where(comparison, &shown, |def| {
        let call: Dag<'_> = def.is_a("Expand").then(|| def.get("Call").ok())??;
        call.operator().get()
    });
}

fn pattern_text(pattern: &Pattern) -> String {
    let scope = describe::scope(&pattern.row);
    let link = if scope.is_empty() { "" } else { " for " };
    // TableGen prints a bare `$x` as `?:$x`.
    let [call, expansion] = [&pattern.call, &pattern.expansion].map(|it| it.replace("?:$", "$"));
    format!("{call} is {expansion}{link}{scope}")
}

/// Claims what the model reads of the defs whose `owner` is among those that have been `shown`.
fn claim_where<'a>(
    comparison: &mut Comparison<'a>,
    shown: &[impl AsRef<str>],
    owner: impl Fn(Record<'a>) -> Option<Record<'a>>,
) {
    let is_shown =
        |def| owner(def).is_some_and(|it| shown.iter().any(|name| name.as_ref() == it.name()));
    for defs in comparison.unclaimed() {
        if is_shown(defs.into_left()) && is_shown(defs.into_right()) {
            for class in CLASSES {
                comparison.claim_as(defs.into_left(), class);
            }
        }
    }
}

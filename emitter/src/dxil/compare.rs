//! What changed between two models, and which of it can break a shader that compiles today.

use itertools::Itertools;

use super::model::{ALL_STAGES, implies};
use super::{ByVersion, Mapping, Model, Operation, ParamType, STAGES, Version, describe};
use crate::diff::{Change, Item, Section};

/// Operations pair up by name, and those left over by opcode.
pub(super) fn operations(old: &Model, new: &Model) -> Section {
    let named = |model: &Model, name: &str| model.operations.iter().position(|op| op.name == name);
    let mut gone = old
        .operations
        .iter()
        .filter(|op| named(new, &op.name).is_none())
        .collect_vec();
    let mut section = Section::new("operation");
    for op in &new.operations {
        section.push(if let Some(index) = named(old, &op.name) {
            Item::changed(&op.name, changes(&old.operations[index], op))
        } else if let Some(index) = gone.iter().position(|before| before.opcode == op.opcode) {
            let before = gone.remove(index);
            Item::renamed(&before.name, &op.name, changes(before, op))
        } else {
            Item::added(&op.name)
                .with_detail(summary(op))
                .with_changes(properties(op))
        });
    }
    for op in gone {
        section.push(
            Item::removed(&op.name)
                .with_detail(summary(op))
                .breaking(true),
        );
    }
    section
}

fn summary(op: &Operation) -> String {
    let (function, first) = (op.function_name(None), op.first_version());
    format!(
        "opcode {}, {function}, {}, from DXIL {first}",
        op.opcode,
        op.signature()
    )
}

fn properties(op: &Operation) -> impl Iterator<Item = Change> {
    let lists = [
        ("overloads", describe::overloads(op)),
        ("stages", describe::by_version(op, &op.stages)),
        ("attributes", describe::by_version(op, &op.attributes)),
    ];
    let mappings = op
        .mappings
        .iter()
        .map(|mapping| ("intrinsics", mapping.to_string()));
    (lists
        .into_iter()
        .chain(mappings)
        .chain([("doc", op.doc.clone())]))
    .filter(|(_, value)| !value.is_empty())
    .map(|(property, value)| Change::added(property, value))
}

fn changes(old: &Operation, new: &Operation) -> Vec<Change> {
    let pair = Pair { old, new };
    let (old_first, new_first) = (old.first_version(), new.first_version());
    let user_overloads = |op: &Operation| strings(op.user_overload);
    let literals = |op: &Operation| strings(&op.const_arguments);
    let mut changes = Vec::new();
    changes.extend(Change::between("opcode", old.opcode, new.opcode).map(|it| it.breaking(true)));
    changes.extend(Change::between("class", &old.class, &new.class).map(|it| it.breaking(true)));
    changes.extend(pair.signature());
    changes.extend(set(
        "const arguments",
        &literals(old),
        &literals(new),
        is_gain,
    ));
    changes.extend(
        Change::between("first version", old_first, new_first)
            .map(|change| change.breaking(new_first > old_first)),
    );
    changes.extend(pair.overloads("overloads", |op| &op.overloads));
    changes.extend(pair.overloads("vector overloads", |op| &op.vector_overloads));
    changes.extend(set(
        "overloads",
        &user_overloads(old),
        &user_overloads(new),
        is_loss,
    ));
    changes.extend(pair.stages());
    changes.extend(pair.attributes());
    changes.extend(mappings(&old.mappings, &new.mappings));
    changes.extend(Change::set(
        "DXIL name",
        &strings(&old.dxil_name),
        &strings(&new.dxil_name),
    ));
    changes.extend(doc(&old.doc, &new.doc));
    changes
}

fn doc(old: &str, new: &str) -> Option<Change> {
    match (old.is_empty(), new.is_empty()) {
        (true, false) => Some(Change::added("doc", new)),
        (false, true) => Some(Change::removed("doc", old)),
        _ => Change::between("doc", old, new),
    }
}

#[derive(Clone, Copy)]
struct Pair<'a> {
    old: &'a Operation,
    new: &'a Operation,
}

impl Pair<'_> {
    /// Writing `T` for the one type that it stands for breaks nothing.
    fn signature(self) -> impl Iterator<Item = Change> {
        let Self { old, new } = self;
        let differs = |overload| old.shapes(overload) != new.shapes(overload);
        let mut overloads = old.overloads.items().peekable();
        let breaks = match overloads.peek() {
            Some(_) => overloads.map(Some).any(differs),
            None => differs(None),
        };
        let result = Change::between("result", &old.result, &new.result);
        let arguments = Change::sequence(
            "arguments",
            &strings(&old.arguments),
            &strings(&new.arguments),
        );
        result
            .into_iter()
            .chain(arguments)
            .map(move |change| change.breaking(breaks))
    }

    /// A first overload breaks too, as it puts a suffix on the function's name.
    fn overloads(self, field: &str, list: fn(&Operation) -> &ByVersion<ParamType>) -> Vec<Change> {
        let renames_function = !self.old.has_overloads();
        self.by_version(field, list, |property, version| {
            let [old, new] = [self.old, self.new].map(|op| strings(list(op).at(version)));
            set(property, &old, &new, |change| {
                is_loss(change) || renames_function
            })
        })
    }

    fn stages(self) -> Vec<Change> {
        self.by_version(
            "stages",
            |op| &op.stages,
            |property, version| {
                let mut sides = [self.old, self.new].map(|op| strings(op.stages_at(version)));
                if sides.iter().any(Vec::is_empty) {
                    for side in sides.iter_mut().filter(|side| **side == STAGES) {
                        *side = strings([ALL_STAGES]);
                    }
                }
                set(property, &sides[0], &sides[1], is_loss)
            },
        )
    }

    /// An attribute breaks where it lets an optimiser do more than it could before.
    fn attributes(self) -> Vec<Change> {
        const PROMISES: [&str; 4] = ["ReadNone", "ReadOnly", "ArgMemOnly", "NoReturn"];
        self.by_version(
            "attributes",
            |op| &op.attributes,
            |property, version| {
                let [old, new] = [self.old, self.new].map(|op| strings(op.attributes.at(version)));
                let is_new_promise = |gained: &str| {
                    PROMISES.contains(&gained) && !old.iter().any(|had| implies(had, gained))
                };
                set(property, &old, &new, |change| {
                    change.new_value().is_some_and(is_new_promise)
                        || change.old() == Some("NoDuplicate")
                })
            },
        )
    }

    /// Compares a list in each version that has the operation on both sides. A change that holds
    /// for a run of versions is given once, with the run in its property's name.
    fn by_version<T>(
        self,
        field: &str,
        list: fn(&Operation) -> &ByVersion<T>,
        compare: impl Fn(&str, Version) -> Vec<Change>,
    ) -> Vec<Change> {
        let first = self.old.first_version().max(self.new.first_version());
        let starts = (list(self.old).versions().chain(list(self.new).versions()))
            .filter(|&version| version > first)
            .chain([first])
            .sorted()
            .dedup_by(|&a, &b| compare(field, a) == compare(field, b))
            .collect_vec();
        let mut changes = Vec::new();
        for (index, &start) in starts.iter().enumerate() {
            let property = match (index, starts.get(index + 1)) {
                (0, None) => field.to_owned(),
                (0, Some(end)) => format!("{field} before {end}"),
                (_, None) => format!("{field} from {start}"),
                (_, Some(end)) => format!("{field} from {start} and before {end}"),
            };
            changes.extend(compare(&property, start));
        }
        changes
    }
}

fn mappings(old: &[Mapping], new: &[Mapping]) -> Vec<Change> {
    let same = |a: &Mapping, b: &Mapping| a.intrinsic.llvm_name == b.intrinsic.llvm_name;
    let altered = old
        .iter()
        .filter_map(|before| match new.iter().find(|it| same(it, before)) {
            Some(after) => Change::between("intrinsics", before, after),
            None => Some(Change::removed("intrinsics", before)),
        });
    let added = new
        .iter()
        .filter(|after| !old.iter().any(|it| same(it, after)));
    (altered.map(|change| change.breaking(true)))
        .chain(added.map(|after| Change::added("intrinsics", after)))
        .collect()
}

/// The elements that a set lost and gained, marked by `breaks`.
fn set(
    property: &str,
    old: &[String],
    new: &[String],
    breaks: impl Fn(&Change) -> bool,
) -> Vec<Change> {
    let mark = |change: Change| {
        let breaking = breaks(&change);
        change.breaking(breaking)
    };
    Change::set(property, old, new)
        .into_iter()
        .map(mark)
        .collect()
}

fn is_loss(change: &Change) -> bool {
    change.old().is_some()
}

fn is_gain(change: &Change) -> bool {
    change.new_value().is_some()
}

fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

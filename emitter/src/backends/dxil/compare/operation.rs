//! What changed in one operation, and which of it can break a shader that compiles today.

use itertools::Itertools;

use super::operands;
use crate::backends::dxil::model::{ALL_STAGES, implies};
use crate::backends::dxil::{
    ByVersion, Definition, MappingDefinition, ParamType, Since, Stage, Version, describe,
};
use crate::diff::Change;

pub(super) fn summary(op: &Definition) -> String {
    let (function, first) = (op.function_name(None), op.since);
    format!(
        "opcode {}, {function}, {}, from DXIL {first}",
        op.opcode,
        op.signature()
    )
}

pub(super) fn properties(op: &Definition) -> impl Iterator<Item = Change> {
    let lists = [
        ("overloads", describe::overloads(op)),
        ("stages", describe::by_version(op, &op.written_stages)),
        (
            "attributes",
            describe::by_version(op, &op.written_attributes),
        ),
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
    .chain(operands::properties(op))
}

/// Each change is marked with the field that it is read from.
pub(super) fn changes(old: &Definition, new: &Definition) -> Vec<Change> {
    let pair = Pair { old, new };
    let breaking = |change: Option<Change>| Vec::from_iter(change.map(|it| it.breaking(true)));
    let (result, arguments) = pair.signature();
    let [literals, user_overloads, dxil_names] = [
        |op: &Definition| strings(&op.const_arguments),
        |op: &Definition| strings(op.user_overload),
        |op: &Definition| strings(&op.dxil_name),
    ]
    .map(|list| [old, new].map(list));
    let by_field = [
        (
            "OpCode",
            breaking(Change::between("opcode", old.opcode, new.opcode)),
        ),
        (
            "OpClass",
            breaking(Change::between("class", &old.class, &new.class)),
        ),
        ("result", result),
        ("arguments", arguments),
        (
            "const_arguments",
            set("const arguments", &literals, is_gain),
        ),
        ("operands", operands::operand_changes(old, new)),
        ("call_rules", operands::rule_changes(old, new)),
        (pair.field_of_first_version(), pair.first_version()),
        ("overloads", pair.overloads("overloads", |op| &op.overloads)),
        (
            "vector_overloads",
            pair.overloads("vector overloads", |op| &op.vector_overloads),
        ),
        ("user_overload", set("overloads", &user_overloads, is_loss)),
        ("stages", pair.stages()),
        ("attributes", pair.attributes()),
        ("intrinsics", mappings(&old.mappings, &new.mappings)),
        ("dxil_name", set("DXIL name", &dxil_names, |_| false)),
        ("Doc", Vec::from_iter(doc(&old.doc, &new.doc))),
    ];
    let marked =
        |(field, changes): (_, Vec<Change>)| changes.into_iter().map(move |it| it.read_from(field));
    by_field.into_iter().flat_map(marked).collect()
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
    old: &'a Definition,
    new: &'a Definition,
}

impl Pair<'_> {
    /// Writing `T` for the one type that it stands for breaks nothing.
    fn signature(self) -> (Vec<Change>, Vec<Change>) {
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
            &strings(old.arguments.iter()),
            &strings(new.arguments.iter()),
        );
        let mark = |change: Change| change.breaking(breaks);
        (
            result.into_iter().map(mark).collect(),
            arguments.into_iter().map(mark).collect(),
        )
    }

    fn first_version(self) -> Vec<Change> {
        let (old, new) = (self.old.since, self.new.since);
        Vec::from_iter(Change::between("first version", old, new).map(|it| it.breaking(new > old)))
    }

    /// The first version is the later of those of the stages and of the overloads.
    fn field_of_first_version(self) -> &'static str {
        let first = |op: &Definition| op.written_stages.versions().next();
        if first(self.old) == first(self.new) {
            "overloads"
        } else {
            "stages"
        }
    }

    /// A first overload breaks too, as it puts a suffix on the function's name.
    fn overloads(self, field: &str, list: fn(&Definition) -> &[Since<ParamType>]) -> Vec<Change> {
        let renames_function = !self.old.has_overloads();
        self.by_version(field, list, |property, version| {
            let sides = [self.old, self.new].map(|op| strings(list(op).at(version)));
            set(property, &sides, |change| {
                is_loss(change) || renames_function
            })
        })
    }

    fn stages(self) -> Vec<Change> {
        self.by_version(
            "stages",
            |op| &op.written_stages,
            |property, version| {
                let mut sides = [self.old, self.new].map(|op| strings(op.stages_at(version)));
                if sides.iter().any(Vec::is_empty) {
                    for side in sides
                        .iter_mut()
                        .filter(|side| **side == strings(Stage::ALL))
                    {
                        *side = strings([ALL_STAGES]);
                    }
                }
                set(property, &sides, is_loss)
            },
        )
    }

    /// An attribute breaks where it lets an optimiser do more than it could before.
    fn attributes(self) -> Vec<Change> {
        const PROMISES: [&str; 4] = ["ReadNone", "ReadOnly", "ArgMemOnly", "NoReturn"];
        self.by_version(
            "attributes",
            |op| &op.written_attributes,
            |property, version| {
                let sides =
                    [self.old, self.new].map(|op| strings(op.written_attributes.at(version)));
                let is_new_promise = |gained: &str| {
                    PROMISES.contains(&gained) && !sides[0].iter().any(|had| implies(had, gained))
                };
                set(property, &sides, |change| {
                    change.new_value().is_some_and(is_new_promise)
                        || change.old() == Some("NoDuplicate")
                })
            },
        )
    }

    /// Compares a list in each version that has the operation on both sides. A change that holds
    /// for a run of versions is given once, with the run in its property's name.
    fn by_version<T: Clone>(
        self,
        field: &str,
        list: fn(&Definition) -> &[Since<T>],
        compare: impl Fn(&str, Version) -> Vec<Change>,
    ) -> Vec<Change> {
        let first = self.old.since.max(self.new.since);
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

fn mappings(old: &[MappingDefinition], new: &[MappingDefinition]) -> Vec<Change> {
    let same = |a: &MappingDefinition, b: &MappingDefinition| {
        a.intrinsic.llvm_name == b.intrinsic.llvm_name
    };
    let altered = old
        .iter()
        .filter_map(|before| match new.iter().find(|it| same(it, before)) {
            Some(after) => Change::between("intrinsics", before, after),
            None => Some(Change::removed("intrinsics", before)),
        });
    let added = new
        .iter()
        .filter(|after| !old.iter().any(|it| same(it, after)));
    let mut changes = (altered.map(|change| change.breaking(true)))
        .chain(added.map(|after| Change::added("intrinsics", after)))
        .collect_vec();
    if changes.is_empty() {
        let [old, new] = [old, new].map(|mappings| mappings.iter().join(", "));
        changes.extend(Change::between("order of intrinsics", old, new));
    }
    changes
}

/// The elements that a set lost and gained, marked by `breaks`.
fn set(
    property: &str,
    [old, new]: &[Vec<String>; 2],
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

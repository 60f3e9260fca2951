//! Where a def, a class or a multiclass comes from, and what comes of it.

use itertools::Itertools;
use tdparse::{EventKind, Multiclass, Parameter, Record, Records};

use super::steps::{Earlier, Step, numbered};
use super::written_out;

/// A list of names, or of `defm`s, shows this many.
const MOST_LISTED: usize = 8;

/// Each thing that has this name: a def, a class and a multiclass can share one.
pub(super) fn of_name(records: &Records, name: &str) -> String {
    let def = records.def(name).map(of_def);
    let class = records.class(name).map(|class| of_class(records, class));
    let multiclass = records.multiclass(name).map(of_multiclass);
    [def, class, multiclass].into_iter().flatten().join("\n")
}

/// The def's fields, and the chain of statements that made it.
fn of_def(def: Record<'_>) -> String {
    let expansions = def.expansions();
    let steps = expansions
        .iter()
        .filter_map(|it| Step::of(it, Earlier::Value));
    let chain = numbered(
        [Step::at("written here", &def.location())]
            .into_iter()
            .chain(steps),
    );
    format!("def {def} {}\n{chain}", body(def))
}

fn of_class(records: &Records, class: Record<'_>) -> String {
    let heirs = records.classes().into_iter();
    let heirs = heirs
        .filter(|it| it.parents().contains(&class))
        .collect_vec();
    let uses = [
        ("classes that inherit it directly", heirs),
        ("defs", records.derived(class.name())),
    ];
    let uses = uses.map(|(what, all)| format!("{what}: {}\n", listed(&all)));
    format!(
        "class {class}{}{} {}\n{}\n{}",
        parameters(class.parameters()),
        parents(class.parents().map(Record::name)),
        body(class),
        numbered([Step::at("written here", &class.location())]),
        uses.concat()
    )
}

/// A multiclass has no records until it is expanded, so it is shown by what each `defm` made.
fn of_multiclass(multiclass: Multiclass<'_>) -> String {
    let name = multiclass.name();
    let expanded_at = |def: &Record<'_>| {
        let mut events = def.expansions().into_iter();
        let event = events.find(|it| {
            matches!(it.kind, EventKind::Defm(of) | EventKind::ParentMulticlass(of) if of == name)
        });
        event.map(|it| it.location)
    };
    let defs = multiclass.defs();
    let placed = defs
        .iter()
        .filter_map(|def| Some((expanded_at(def)?, *def)));
    let placed = placed.collect_vec();
    let places = placed
        .iter()
        .map(|(at, _)| at)
        .unique_by(|at| (at.path(), at.range()))
        .collect_vec();
    let expansions = places.iter().take(MOST_LISTED).map(|&place| {
        let made = placed
            .iter()
            .filter(|(at, _)| at == place)
            .map(|&(_, def)| def);
        Step::at(
            format!("expanded here, for {}", listed(&made.collect_vec())),
            place,
        )
    });
    let written = Step::at("written here", &multiclass.location());
    format!(
        "multiclass {name}{}{}\n\n{}\nplaces that expand it: {}\ndefs: {}\n",
        parameters(multiclass.parameters()),
        parents(multiclass.parents().map(Multiclass::name)),
        numbered([written].into_iter().chain(expansions)),
        places.len(),
        listed(&defs)
    )
}

fn body(record: Record<'_>) -> String {
    let classes = record.superclasses().join(" ");
    let comment = if classes.is_empty() { "" } else { " // " };
    format!("{{{comment}{classes}\n{}}}\n", written_out::fields(record))
}

fn parameters<'a>(parameters: impl Iterator<Item = Parameter<'a>>) -> String {
    let write = |it: Parameter<'_>| {
        let default = it
            .default()
            .map(|value| format!(" = {}", written_out::brief(value)));
        format!("{} {}{}", it.ty(), it.name(), default.unwrap_or_default())
    };
    match parameters.map(write).join(", ") {
        none if none.is_empty() => none,
        all => format!("<{all}>"),
    }
}

fn parents<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    match names.join(", ") {
        none if none.is_empty() => none,
        all => format!(" : {all}"),
    }
}

/// Such as `A, B, C and 40 more`.
fn listed(records: &[Record<'_>]) -> String {
    let names = records.iter().take(MOST_LISTED).join(", ");
    match records.len() {
        0 => "none".to_owned(),
        1..=MOST_LISTED => names,
        count => format!("{names} and {} more", count - MOST_LISTED),
    }
}

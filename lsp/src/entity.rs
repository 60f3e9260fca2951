//! What a name stands for, in a form that means the same in every root.

use std::collections::HashSet;

use itertools::Itertools;
use tdparse::roots::source_of;
use tdparse::{Location, Mention, Records, Role, Target};

/// Something that can be referred to.
pub(crate) enum Entity {
    /// A class, a def, a field, a variable or the like.
    Named(Name),
    /// The defs that the `def` or `defm` statement at this place makes.
    DefsOf(Location),
}

pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) definition: Location,
    /// Where the user pointed at it. In another root, that place may lead to another definition.
    pub(crate) cursor: Location,
}

impl Entity {
    /// The place that defines it.
    pub(crate) fn definition(&self) -> &Location {
        match self {
            Self::Named(name) => &name.definition,
            Self::DefsOf(statement) => statement,
        }
    }

    /// Its mentions in one root.
    pub(crate) fn mentions<'a>(&self, records: &'a Records) -> Vec<Mention<'a>> {
        match self {
            Self::Named(name) => {
                let mut all = mentions_named(records, &name.text);
                let cursor = in_root(&name.cursor, records);
                let at_cursor = all
                    .iter()
                    .filter(|it| Some(&it.location) == cursor.as_ref());
                let definitions = (at_cursor.map(|it| it.definition.clone()))
                    .chain(in_root(&name.definition, records))
                    .collect_vec();
                all.retain(|mention| definitions.contains(&mention.definition));
                all
            }
            Self::DefsOf(statement) => {
                let statement = in_root(statement, records);
                let defs = statement.iter().flat_map(|it| records.defs_made_in(it));
                let ids: HashSet<_> = defs.map(|def| def.id()).collect();
                let mut all = records
                    .mentions_to(|it| matches!(it, Target::Def(def) if ids.contains(&def.id())));
                all.retain(|mention| mention.role != Role::Definition);
                all
            }
        }
    }
}

/// The mentions of everything that is called `name`, and of files and types, which have no name.
pub(crate) fn mentions_named<'a>(records: &'a Records, name: &str) -> Vec<Mention<'a>> {
    records.mentions_to(|target| match target {
        Target::Class(record) | Target::Def(record) => record.name() == name,
        Target::Multiclass(multiclass) => multiclass.name() == name,
        Target::Field { name: own, .. }
        | Target::Parameter { name: own, .. }
        | Target::Variable { name: own, .. } => own == name,
        _ => true,
    })
}

/// The same place, in the file as `records` read it, perhaps by another path.
fn in_root(place: &Location, records: &Records) -> Option<Location> {
    let source = (records.source(place.path())).or_else(|| source_of(records, place.path()))?;
    Some(source.location(place.range()))
}

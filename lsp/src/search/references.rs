//! Finds the mentions of an entity in every root of the project.

use itertools::Itertools;
use tdparse::roots::Finder;
use tdparse::{Location, Records, Role};

use super::occurrences::Occurrences;
use super::project::Snapshot;
use crate::entity::Entity;

/// The places in `known`, and the mentions of `entity` in all roots, once each.
pub(crate) fn references(
    snapshot: &Snapshot,
    entity: &Entity,
    known: Vec<Location>,
    wants_definitions: bool,
) -> Vec<Location> {
    let files = snapshot.files();
    let mut finder = Finder::new(&snapshot.settings, &*files);
    let name = match entity {
        Entity::Named(name) => Some(name),
        Entity::DefsOf(_) => None,
    };
    let places = name
        .map(|it| &it.cursor)
        .into_iter()
        .chain([entity.definition()]);
    let roots = snapshot.roots(&mut finder, places.map(Location::path));

    // An `include` has no one name to look for, and neither have the defs of a `defm`.
    let word = name.filter(|it| !it.definition.range().is_empty());
    let mut occurrences = Occurrences::new(word.map_or("", |it| &it.text), &*files);
    let mut found = known;
    for root in snapshot.visit(&roots, "searching", 0..100) {
        let open = snapshot.analyses.iter().find(|it| it.root == *root);
        if open.is_none() && word.is_some() && !occurrences.remain_in(finder.files_of(root)) {
            continue;
        }
        let records = open.map(|it| Records::clone(&it.records));
        let Some(records) = records.or_else(|| snapshot.evaluate(root, &files)) else {
            continue;
        };
        if word.is_some() {
            occurrences.explain(&records);
        }
        let mentions = entity.mentions(&records).into_iter();
        let wanted = mentions.filter(|it| wants_definitions || it.role != Role::Definition);
        found.extend(wanted.map(|mention| mention.location));
    }
    found
        .into_iter()
        .unique_by(|it| occurrences.spot(it))
        .collect()
}

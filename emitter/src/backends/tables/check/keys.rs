//! Rows that a look-up never returns, because another row has their key.

use tdparse::Diagnostic;

use crate::backends::interface::Finding;
use crate::backends::reading::outermost_location;
use crate::backends::tables::model::Table;

pub(crate) const KEY_CODE: &str = "duplicate-key";

pub(super) fn find(table: &Table<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for repeat in table.repeats() {
        let (found, function) = (repeat.found, &repeat.lookup.name);
        let key = table.describe(found, repeat.lookup.key.iter().copied());
        for shadowed in repeat.shadowed {
            // The later of the two is likelier to be the mistake.
            let mut defs = [found.record, shadowed.record];
            defs.sort_by_key(|def| def.id());
            let message = format!("`{function}` returns one row, but two have the key `{key}`");
            let error = Diagnostic::error(message, outermost_location(defs[1]))
                .with_related(outermost_location(defs[0]), "the other row")
                .with_note(format!(
                    "it never returns {}",
                    table.tell_apart(shadowed, found)
                ))
                .with_help("remove one of the rows, or give it a key of its own");
            findings.push(Finding::about(table.origin, KEY_CODE, error));
        }
    }
    findings
}

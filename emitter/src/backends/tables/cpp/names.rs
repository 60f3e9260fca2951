//! The names that a table's C++ declares and uses, so that `check` can find clashes.

use itertools::Itertools;

use super::lookup::key_type;
use crate::backends::tables::model::{Lookup, Strategy, Table};
use crate::writers::cpp::Layout;

/// The function that turns an offset into text, if the table's strings are offsets.
pub(in crate::backends::tables) fn string_function(
    table: &Table<'_>,
    layout: Layout,
) -> Option<String> {
    (table.has_string_table(layout)).then(|| format!("get{}Str", table.row_type))
}

/// What the table defines in the namespace that includes it, with each function's parameter types.
pub(in crate::backends::tables) fn definitions(
    table: &Table<'_>,
    layout: Layout,
) -> Vec<(String, Option<String>)> {
    let mut defined = vec![(table.name.clone(), None)];
    if let Some(function) = string_function(table, layout) {
        let arrays = ["Strings", "StringsStorage"];
        defined.extend(arrays.map(|suffix| (format!("{}{suffix}", table.name), None)));
        defined.push((function, Some("StringTable::Offset".to_owned())));
    }
    for lookup in &table.lookups {
        let types = (lookup.key.iter()).map(|&at| key_type(&table.columns[at], "StringRef"));
        // These spellings are the same type on every platform that LLVM supports.
        let types = types
            .format(", ")
            .to_string()
            .replace("uint32_t", "unsigned");
        defined.push((lookup.name.clone(), Some(types)));
    }
    defined
}

/// The names in the body of a look-up function.
pub(in crate::backends::tables) struct Scope<'t> {
    /// In the order of their declarations.
    locals: Vec<&'static str>,
    /// The names from outside, each with the number of locals that are declared at its last use.
    used: Vec<(&'t str, usize)>,
}

impl<'t> Scope<'t> {
    /// Whether a parameter of this name would clash with a local, or hide what the body uses.
    pub(in crate::backends::tables) fn has(&self, name: &str) -> bool {
        self.locals.contains(&name) || self.used.iter().any(|&(used, _)| used == name)
    }

    /// The names from outside that a local hides.
    pub(in crate::backends::tables) fn hidden(&self) -> impl Iterator<Item = &'t str> {
        let is_hidden =
            |&&(name, declared): &&(&str, usize)| self.locals[..declared].contains(&name);
        self.used.iter().filter(is_hidden).map(|&(name, _)| name)
    }

    fn uses(&mut self, name: &'t str) {
        self.used.push((name, self.locals.len()));
    }
}

/// This follows [`Function::write`](super::lookup::Function::write).
pub(in crate::backends::tables) fn scope<'t>(table: &'t Table<'_>, lookup: &Lookup) -> Scope<'t> {
    let (locals, used) = (Vec::new(), Vec::new());
    let mut scope = Scope { locals, used };
    if !lookup.is_primary {
        scope.locals.extend(["IndexType", "Index"]);
    }
    if let Strategy::Sparse { .. } = lookup.strategy {
        scope.locals.push("Entry");
        scope.uses(&table.name);
        return scope;
    }
    if lookup.strategy != Strategy::Direct {
        scope.locals.extend(["KeyType", "Key", "Comp"]);
        if lookup.is_primary {
            scope.uses(table.row_type);
        }
    }
    scope.locals.push("Table");
    scope.uses("ArrayRef");
    if lookup.is_primary {
        scope.uses(&table.name);
    }
    let found = if lookup.returns_range { "It" } else { "Idx" };
    scope.locals.push(found);
    if !lookup.is_primary {
        scope.uses(&table.name);
        // A member of `IndexType`, beside the key's fields.
        scope.locals.push("_index");
    }
    scope
}

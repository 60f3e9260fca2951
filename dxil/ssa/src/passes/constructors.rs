//! Makes entry points call the module's global constructors.

use crate::{Cursor, Global, Module};

/// Starts each of `entries` with the functions of `@llvm.global_ctors`, and removes that list.
pub fn call_constructors(module: &mut Module, entries: &[Global]) {
    let Some(list) = module
        .find_global("llvm.global_ctors")
        .filter(|_| !entries.is_empty())
    else {
        return;
    };
    let rows = module[list]
        .initializer()
        .map(|it| module.inner_constants(it));
    let with_priority = |&row| match *module.inner_constants(row) {
        [priority, function, ..] => Some((module.unsigned(priority)?, module.as_global(function)?)),
        _ => None,
    };
    let mut constructors: Vec<_> = rows
        .unwrap_or_default()
        .iter()
        .filter_map(with_priority)
        .collect();
    constructors.retain(|it| {
        module
            .signature(module[it.1].ty)
            .is_some_and(|it| it.1.is_empty())
    });
    constructors.sort_by_key(|it| it.0);
    for &entry in entries {
        module.edit(entry, |module, body| {
            // Clang lists the constructors of a library, though its entry points call them too.
            let called: Vec<_> = body
                .all_insts()
                .filter_map(|it| module.callee(&body[it]))
                .collect();
            let mut cursor = Cursor::at_start(module, body);
            for (_, constructor) in constructors.iter().filter(|it| !called.contains(&it.1)) {
                cursor.call(*constructor, &[]);
            }
        });
    }
    module.remove_global(list);
}

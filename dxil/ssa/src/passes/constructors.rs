//! Makes entry points call the module's global constructors and destructors.

use crate::{Body, Cursor, Global, Module, Op};

/// Starts each of `entries` with the functions of `@llvm.global_ctors`, and ends it with those of
/// `@llvm.global_dtors`. Both lists are removed.
pub fn call_constructors(module: &mut Module, entries: &[Global]) {
    if entries.is_empty() {
        return;
    }
    let constructors = take_list(module, "llvm.global_ctors");
    let destructors = take_list(module, "llvm.global_dtors");
    for &entry in entries {
        module.edit(entry, |module, body| {
            let [constructors, destructors] =
                [&constructors, &destructors].map(|it| uncalled(module, body, it));
            let mut cursor = Cursor::at_start(module, body);
            constructors.iter().for_each(|&it| _ = cursor.call(it, &[]));
            for end in body
                .all_insts()
                .filter(|&it| body[it].op == Op::Ret)
                .collect::<Vec<_>>()
            {
                let mut cursor = Cursor::before(module, body, end);
                destructors
                    .iter()
                    .rev()
                    .for_each(|&it| _ = cursor.call(it, &[]));
            }
        });
    }
}

/// Removes the list of this name, and gives its functions by rising priority.
fn take_list(module: &mut Module, name: &str) -> Vec<Global> {
    let Some(list) = module.find_global(name) else {
        return Vec::new();
    };
    let rows = module[list]
        .initializer()
        .map(|it| module.inner_constants(it));
    let with_priority = |&row| match *module.inner_constants(row) {
        [priority, function, ..] => Some((module.unsigned(priority)?, module.as_global(function)?)),
        _ => None,
    };
    let mut functions: Vec<_> = rows
        .unwrap_or_default()
        .iter()
        .filter_map(with_priority)
        .collect();
    functions.retain(|it| {
        module
            .signature(module[it.1].ty)
            .is_some_and(|it| it.1.is_empty())
    });
    functions.sort_by_key(|it| it.0);
    module.remove_global(list);
    functions.into_iter().map(|it| it.1).collect()
}

/// Clang keeps the lists in a library, though its entry points call those functions themselves.
fn uncalled(module: &Module, body: &Body, functions: &[Global]) -> Vec<Global> {
    let is_called = |function| {
        body.all_insts()
            .any(|it| module.callee(&body[it]) == Some(function))
    };
    functions
        .iter()
        .copied()
        .filter(|&it| !is_called(it))
        .collect()
}

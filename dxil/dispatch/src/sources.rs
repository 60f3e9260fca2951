//! The text of this crate, which `tdrs-emitter` copies into a module that has no dependencies.

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!($path)),)*]
    };
}

/// Each file but this one: its path below `src/`, and its text.
pub const FILES: &[(&str, &str)] = embed![
    "access/bits.rs",
    "access/buffers.rs",
    "access/elements.rs",
    "access/forms.rs",
    "access/intrinsics.rs",
    "access/mod.rs",
    "access/place.rs",
    "builder.rs",
    "cache.rs",
    "calls.rs",
    "conditions.rs",
    "dispatcher.rs",
    "error.rs",
    "expand/draft.rs",
    "expand/expander.rs",
    "expand/mod.rs",
    "expand/operators.rs",
    "function.rs",
    "handles.rs",
    "instructions.rs",
    "lanes.rs",
    "lib.rs",
    "mapping.rs",
    "nearest.rs",
    "overloads.rs",
    "resource.rs",
    "resource_enums.rs",
    "rows/container.rs",
    "rows/mod.rs",
    "rows/operation.rs",
    "rows/pattern.rs",
    "rows/shape.rs",
    "rules.rs",
    "shader.rs",
    "spelling.rs",
    "stage.rs",
    "stems.rs",
    "target.rs",
    "types.rs",
];

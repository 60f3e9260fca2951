//! Writes defs in the language's own spelling, that of `!repr`, with what they share written once.

use std::ops::Range;
use std::sync::OnceLock;

use super::Records;
use crate::id::Id;
use crate::store::{DefId, LayoutId, Store, printed_order};

pub(super) struct TextCache {
    /// By list of parents.
    headings: Vec<OnceLock<Vec<u8>>>,
    /// By layout.
    lines: Vec<OnceLock<Box<Lines>>>,
}

/// Each field's slot and its line up to the value, in the order printed.
#[derive(Default)]
struct Lines {
    text: Vec<u8>,
    fields: Vec<(usize, Range<usize>)>,
}

impl Lines {
    fn new(store: &Store, layout: LayoutId) -> Box<Self> {
        let mut lines = Box::<Self>::default();
        let fields = store.layouts.fields(layout);
        for slot in printed_order(fields) {
            let start = lines.text.len();
            store
                .printer(&mut lines.text)
                .field_start(fields[slot], false);
            lines.fields.push((slot, start..lines.text.len()));
        }
        lines
    }
}

impl Records {
    /// The same text as the store's printer gives, faster when there are many defs to write.
    pub(super) fn write_def(&self, id: DefId, out: &mut Vec<u8>) {
        let store = &self.store;
        let cache = self.indexes.text_cache.get_or_init(|| TextCache {
            headings: vec![OnceLock::new(); store.types.hierarchy.list_count()],
            lines: (0..store.layouts.len()).map(|_| OnceLock::new()).collect(),
        });
        let (def, values) = (&store.defs[id], store.values_of(id));
        out.extend_from_slice(store.text(def.name));
        out.extend_from_slice(cache.headings[def.parents.index()].get_or_init(|| {
            let mut heading = Vec::new();
            store.printer(&mut heading).heading(def.parents);
            heading
        }));
        let lines = cache.lines[def.layout.index()].get_or_init(|| Lines::new(store, def.layout));
        for (slot, start) in &lines.fields {
            let value = values[*slot];
            if value.is_code() {
                store
                    .printer(out)
                    .field_start(store.layouts.fields(def.layout)[*slot], true);
            } else {
                out.extend_from_slice(&lines.text[start.clone()]);
            }
            store.printer(out).value(value);
            out.extend_from_slice(b";\n");
        }
        out.extend_from_slice(b"}\n");
    }
}

//! The globals that stand for the members of constant buffers.
//!
//! Each node of `!hlsl.cbs` names the global that holds a buffer's handle, and then one global for
//! each field of its struct that is not padding.

use rustc_hash::FxHashMap;
use tdrs_ssa::{Constant, Global, Layout, Module, Type};

use super::types::{contents, padding};
use crate::settings::Node;

pub(in crate::lower) const CONSTANT_BUFFER_LIST: &str = "hlsl.cbs";

#[derive(Clone, Copy)]
pub(in crate::lower) struct Member {
    /// The global that holds the handle, and the member's offset, if the buffer's type gives it.
    pub(super) place: Option<(Global, u32)>,
}

pub(in crate::lower) struct ConstantBuffers(FxHashMap<Global, Member>);

impl ConstantBuffers {
    pub(in crate::lower) fn read(module: &Module, layout: &Layout) -> Self {
        let mut members = FxHashMap::default();
        for node in Node::named(module, CONSTANT_BUFFER_LIST).fields() {
            let holder = node.field(0).global();
            let offsets = holder.and_then(|holder| offsets(module, layout, module[holder].ty));
            let mut offsets = offsets.into_iter().flatten();
            for field in node.fields().skip(1) {
                let place = holder.zip(offsets.next());
                members.extend(field.global().map(|global| (global, Member { place })));
            }
        }
        Self(members)
    }

    pub(in crate::lower) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(in crate::lower) fn member(&self, global: Global) -> Option<Member> {
        self.0.get(&global).copied()
    }

    /// Whether `constant` has the address of a member in it.
    pub(in crate::lower) fn is_named_in(&self, module: &Module, constant: Constant) -> bool {
        let mut is_named = false;
        if !self.is_empty() {
            module.visit_globals(constant, &mut |global| {
                is_named |= self.0.contains_key(&global)
            });
        }
        is_named
    }

    /// The globals that hold the buffers' handles.
    pub(super) fn holders(&self) -> Vec<Global> {
        let mut holders: Vec<_> = self.0.values().filter_map(|it| Some(it.place?.0)).collect();
        holders.sort_unstable();
        holders
    }
}

fn offsets(module: &Module, layout: &Layout, handle: Type) -> Option<Vec<u32>> {
    let members = contents(module, handle)?;
    let fields = module.fields(members)?.iter().zip(0..);
    let fields = fields.filter(|&(&ty, _)| padding(module, ty).is_none());
    fields
        .map(|(_, index)| layout.part_offset(module, members, index)?.try_into().ok())
        .collect()
}

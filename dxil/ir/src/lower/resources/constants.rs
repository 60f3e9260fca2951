//! The globals that stand for the members of constant buffers.
//!
//! Each node of `!hlsl.cbs` names the global that holds a buffer's handle, and then one global for
//! each field of its struct that is not padding.

use rustc_hash::{FxHashMap, FxHashSet};

use super::types::handle_type;
use crate::read::{Kind, Layout, Module, Name, Type};

const LIST: &str = "hlsl.cbs";

#[derive(Clone, Copy)]
pub(super) struct Member {
    /// The global that holds the handle, and the member's offset, if the buffer's type gives it.
    pub(super) place: Option<(Name, u32)>,
}

#[derive(Default)]
pub(in crate::lower) struct ConstantBuffers {
    members: FxHashMap<Name, Member>,
    /// The list and its nodes.
    metadata: FxHashSet<Name>,
}

impl ConstantBuffers {
    pub(in crate::lower) fn read(module: &Module<'_>, layout: &Layout) -> Self {
        let mut buffers = Self::default();
        buffers.metadata.extend(module.names.find(LIST));
        for node in module.named_metadata(LIST).fields() {
            let holder = node.field(0).global();
            // A node that names no global may be shared with other metadata.
            if node.fields().any(|field| field.global().is_some()) {
                let number = node.tokens().and_then(|it| it.name(Kind::Metadata));
                buffers.metadata.extend(number);
            }
            let offsets =
                holder.and_then(|holder| offsets(module.globals.get(holder)?.ty()?, layout));
            let mut offsets = offsets.into_iter().flatten();
            for field in node.fields().skip(1) {
                let place = holder.zip(offsets.next());
                (buffers.members).extend(field.global().map(|name| (name, Member { place })));
            }
        }
        buffers
    }

    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn member(&self, global: Name) -> Option<Member> {
        self.members.get(&global).copied()
    }

    pub(in crate::lower) fn is_member(&self, global: Name) -> bool {
        self.members.contains_key(&global)
    }

    pub(in crate::lower) fn is_description(&self, metadata: Name) -> bool {
        self.metadata.contains(&metadata)
    }
}

fn offsets(handle: Type, layout: &Layout) -> Option<Vec<u32>> {
    let fields = layout.fields(handle_type(&handle)?.types.first()?)?;
    let is_padding = |ty: &Type| matches!(ty, Type::Target(it) if it.padding().is_some());
    let members = fields.into_iter().filter(|(_, ty)| !is_padding(ty));
    Some(members.map(|(offset, _)| offset).collect())
}

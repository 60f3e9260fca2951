//! A view of metadata in which whatever is missing reads as empty.

use tdrs_ssa::{Global, Metadata, Module, TypeKind};

/// Named metadata, a node, a string, a constant, or nothing.
#[derive(Clone, Copy)]
pub(crate) struct Node<'m> {
    module: &'m Module,
    /// The nodes of named metadata.
    listed: &'m [Metadata],
    metadata: Option<Metadata>,
}

impl<'m> Node<'m> {
    /// The named metadata `!name`.
    pub(crate) fn named(module: &'m Module, name: &str) -> Self {
        Self {
            module,
            listed: module.named_metadata.get(name).map_or(&[], Vec::as_slice),
            metadata: None,
        }
    }

    pub(crate) fn fields(self) -> impl Iterator<Item = Self> {
        let items = self.metadata.and_then(|it| self.module.items(it));
        let listed = self.listed.iter().copied().map(Some);
        let fields = listed.chain(items.unwrap_or_default().iter().copied());
        fields.map(move |metadata| self.at(metadata))
    }

    pub(crate) fn field(self, index: usize) -> Self {
        self.fields().nth(index).unwrap_or(self.at(None))
    }

    /// The value after `tag`, in a node of alternating tags and values.
    pub(crate) fn tagged(self, tag: u32) -> Self {
        let mut tags = self.fields().step_by(2);
        let position = tags.position(|it| it.integer() == Some(tag));
        position.map_or(self.at(None), |position| self.field(2 * position + 1))
    }

    /// The low 32 bits of an integer.
    pub(crate) fn integer(self) -> Option<u32> {
        let constant = self.module.as_constant(self.metadata?)?;
        self.module.unsigned(constant).map(|it| it as u32)
    }

    pub(crate) fn text(self) -> Option<&'m str> {
        self.module.as_string(self.metadata?)
    }

    /// The variable or function that it points to, through any cast.
    pub(crate) fn global(self) -> Option<Global> {
        let mut first = None;
        let constant = self.module.as_constant(self.metadata?)?;
        (self.module).visit_globals(constant, &mut |global| first = first.or(Some(global)));
        first.filter(|&global| !self.module[global].is_removed())
    }

    /// Whether it is a constant whose type is a pointer to an array.
    pub(crate) fn points_to_array(self) -> bool {
        let module = self.module;
        let constant = self.metadata.and_then(|it| module.as_constant(it));
        let pointee = constant.and_then(|it| module.pointee(module.constant_type(it)));
        pointee.is_some_and(|ty| matches!(module[ty], TypeKind::Array(..)))
    }

    fn at(self, metadata: Option<Metadata>) -> Self {
        Self {
            module: self.module,
            listed: &[],
            metadata,
        }
    }
}

//! Metadata, and its attachment to instructions and globals.

use smallvec::SmallVec;

use super::{Constant, Module, Name};

handle! {
    /// A string, a constant or a node of metadata. `module[metadata]` gives its [`MetadataKind`].
    pub struct Metadata
}

/// What [`Metadata`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum MetadataKind {
    /// `!"text"`
    String(Box<[u8]>),
    /// A constant, such as `i32 1`.
    Constant(Constant),
    /// `!{...}`
    Tuple {
        /// Its items, of which `None` is `null`.
        items: Vec<Option<Metadata>>,
        /// Whether it differs from every other node, even one with the same items.
        is_distinct: bool,
    },
    /// A node of debug information, such as `!DILocation(line: 1, scope: !2)`.
    Debug {
        /// The word before the brackets.
        class: Name,
        /// Its fields, each with its label if it has one.
        fields: Vec<(Option<Name>, Field)>,
        /// Whether it differs from every other node, even one with the same fields.
        is_distinct: bool,
    },
}

/// A field of debug information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// Other metadata.
    Metadata(Metadata),
    /// Anything else, kept as the text that it was written with.
    Verbatim(Name),
}

handle! {
    /// The metadata on an instruction or a global. `module[attachments]` lists each kind and node.
    pub struct Attachments
}

/// The metadata of one instruction or global, as it is gathered.
pub(crate) type AttachmentList = SmallVec<[(Name, Metadata); 4]>;

impl Attachments {
    /// No metadata.
    pub const EMPTY: Self = Self(0);
}

/// Making metadata.
impl Module {
    /// The metadata that `kind` describes. Equal kinds that are not distinct share one handle.
    pub fn metadata(&mut self, kind: MetadataKind) -> Metadata {
        use MetadataKind::{Debug, Tuple};
        if let Tuple { is_distinct, .. } | Debug { is_distinct, .. } = kind
            && is_distinct
        {
            return self.metadata.push(kind);
        }
        let known = self.shared_metadata.entry(kind);
        *known.or_insert_with_key(|kind| self.metadata.push(kind.clone()))
    }

    /// `!"text"`
    pub fn metadata_string(&mut self, text: &str) -> Metadata {
        self.metadata(MetadataKind::String(text.as_bytes().into()))
    }

    /// A constant as metadata.
    pub fn metadata_constant(&mut self, constant: Constant) -> Metadata {
        self.metadata(MetadataKind::Constant(constant))
    }

    /// `!{items}`
    pub fn tuple(&mut self, items: impl IntoIterator<Item = Option<Metadata>>) -> Metadata {
        self.metadata(MetadataKind::Tuple {
            items: items.into_iter().collect(),
            is_distinct: false,
        })
    }

    /// An empty distinct node. [`Self::set_node`] can fill it later, so it may refer to itself.
    pub fn reserve_node(&mut self) -> Metadata {
        self.metadata(MetadataKind::Tuple {
            items: Vec::new(),
            is_distinct: true,
        })
    }

    /// Fills a node that [`Self::reserve_node`] gave.
    pub fn set_node(&mut self, node: Metadata, kind: MetadataKind) {
        self.metadata[node] = kind;
    }

    /// The handle of a list of kinds, such as `dbg`, each with its node.
    pub fn attachments(&mut self, list: &[(Name, Metadata)]) -> Attachments {
        match list {
            [] => Attachments::EMPTY,
            _ => self.attachment_lists.intern_borrowed(list),
        }
    }

    /// `attachments` with `node` under `kind`, in place of any that was there.
    pub fn attach(&mut self, attachments: Attachments, kind: &str, node: Metadata) -> Attachments {
        let kind = self.name(kind);
        let mut list = AttachmentList::from_slice(&self[attachments]);
        list.retain(|&mut (other, _)| other != kind);
        list.push((kind, node));
        self.attachments(&list)
    }

    /// Those of `attachments` whose kind passes `keep`.
    pub fn filter_attachments(
        &mut self,
        attachments: Attachments,
        keep: impl Fn(&str) -> bool,
    ) -> Attachments {
        let mut list = AttachmentList::from_slice(&self[attachments]);
        list.retain(|&mut (kind, _)| keep(&self[kind]));
        self.attachments(&list)
    }
}

/// Reading metadata.
impl Module {
    /// The node that is attached under `kind`.
    pub fn attached(&self, attachments: Attachments, kind: &str) -> Option<Metadata> {
        let found = self[attachments].iter().find(|it| &self[it.0] == kind)?;
        Some(found.1)
    }

    /// The items of a tuple.
    pub fn items(&self, metadata: Metadata) -> Option<&[Option<Metadata>]> {
        match &self[metadata] {
            MetadataKind::Tuple { items, .. } => Some(items),
            _ => None,
        }
    }

    /// The text of a metadata string, if it is UTF-8.
    pub fn as_string(&self, metadata: Metadata) -> Option<&str> {
        match &self[metadata] {
            MetadataKind::String(bytes) => str::from_utf8(bytes).ok(),
            _ => None,
        }
    }

    /// The constant that `metadata` holds.
    pub fn as_constant(&self, metadata: Metadata) -> Option<Constant> {
        match self[metadata] {
            MetadataKind::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    /// The metadata that a node directly refers to.
    pub fn inner_metadata(&self, node: Metadata) -> impl DoubleEndedIterator<Item = Metadata> {
        let (items, fields): (&[_], &[_]) = match &self[node] {
            MetadataKind::Tuple { items, .. } => (items, &[]),
            MetadataKind::Debug { fields, .. } => (&[], fields),
            _ => (&[], &[]),
        };
        let in_fields = fields.iter().filter_map(|(_, field)| match field {
            Field::Metadata(metadata) => Some(*metadata),
            Field::Verbatim(_) => None,
        });
        items.iter().flatten().copied().chain(in_fields)
    }
}

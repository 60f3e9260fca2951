//! Places inside a resource.

use super::super::{Handle, LowerError, Resource, ResourceKind};
use super::unsupported_access;

/// A place inside a resource, as a pointer into it would name it. [`Handle::element`] and
/// [`Handle::byte`] make one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Place<V> {
    /// The resource's handle.
    pub handle: V,
    /// What the handle stands for.
    pub resource: Resource,
    /// The index of a buffer's element, or the coordinates of a texel. In a raw buffer or a
    /// constant buffer it counts bytes. With `None` it is the first.
    pub element: Option<V>,
    /// How far into that element.
    pub offset: ByteOffset<V>,
}

impl<V> Place<V> {
    /// The place at `offset` in `element`.
    pub fn new(handle: V, resource: Resource, element: Option<V>, offset: ByteOffset<V>) -> Self {
        Self {
            handle,
            resource,
            element,
            offset,
        }
    }

    /// The place `bytes` further on, such as that of a field.
    #[must_use]
    pub fn plus(mut self, bytes: u32) -> Self {
        self.offset.constant = self.offset.constant.wrapping_add(bytes);
        self
    }
}

impl<V: Clone> Handle<V> {
    /// The start of the element at `index` in a structured or typed buffer. For a texture, `index`
    /// has the texel's coordinates.
    ///
    /// # Errors
    ///
    /// If the resource is not known, or counts bytes and so needs [`Self::byte`].
    pub fn element(&self, index: V) -> Result<Place<V>, LowerError> {
        self.place(index, false)
    }

    /// The place `offset` bytes into a raw buffer or a constant buffer. It does not count rows.
    ///
    /// # Errors
    ///
    /// If the resource is not known, or has elements and so needs [`Self::element`].
    pub fn byte(&self, offset: V) -> Result<Place<V>, LowerError> {
        self.place(offset, true)
    }

    fn place(&self, position: V, is_in_bytes: bool) -> Result<Place<V>, LowerError> {
        let refuse = |how| Err(unsupported_access("a handle", how));
        let Some(resource) = self.resource else {
            return refuse("as a place without a known resource");
        };
        match (
            matches!(
                resource.kind,
                ResourceKind::RawBuffer | ResourceKind::CBuffer
            ),
            is_in_bytes,
        ) {
            (true, false) => {
                refuse("by element in a raw or constant buffer, whose places count bytes")
            }
            (false, true) => refuse("by byte in a resource whose places count elements"),
            _ => Ok(Place::new(
                self.value.clone(),
                resource,
                Some(position),
                ByteOffset::constant(0),
            )),
        }
    }
}

/// A number of bytes: the sum of a constant and of an `i32` that is computed.
#[derive(Clone, Debug)]
pub struct ByteOffset<V> {
    /// The part that is computed, if there is one.
    pub variable: Option<V>,
    /// A number that `variable` is known to be a multiple of, or else 1. Where it is a multiple of
    /// 16, a constant buffer's lanes need not be chosen at run time.
    pub multiple: u32,
    /// The part that is known.
    pub constant: u32,
}

impl<V> ByteOffset<V> {
    /// An offset with no computed part.
    #[must_use]
    pub const fn constant(constant: u32) -> Self {
        Self {
            variable: None,
            multiple: 1,
            constant,
        }
    }

    pub(super) fn is_multiple_of(&self, bytes: u32) -> bool {
        self.constant.is_multiple_of(bytes) && self.varies_by(bytes)
    }

    pub(super) fn may_split_word(&self) -> bool {
        !self.constant.is_multiple_of(4) || self.multiple % 4 == 2
    }

    /// Whether it is known to be odd. A computed part of unknown alignment may make up for the rest.
    pub(super) fn is_odd(&self) -> bool {
        self.constant % 2 == 1 && self.varies_by(2)
    }

    pub(super) fn varies_by(&self, bytes: u32) -> bool {
        self.variable.is_none() || self.multiple.is_multiple_of(bytes)
    }
}

/// What an atomic operation does with the value in a resource and a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AtomicUpdate {
    /// Stores their sum.
    Add = 0,
    /// Stores their bitwise and.
    And = 1,
    /// Stores their bitwise or.
    Or = 2,
    /// Stores their bitwise exclusive or.
    Xor = 3,
    /// Stores the lesser, as signed numbers.
    SignedMin = 4,
    /// Stores the greater, as signed numbers.
    SignedMax = 5,
    /// Stores the lesser, as unsigned numbers.
    UnsignedMin = 6,
    /// Stores the greater, as unsigned numbers.
    UnsignedMax = 7,
    /// Stores the new one.
    Exchange = 8,
}

impl<V: Clone> Place<V> {
    pub(super) fn described_handle(&self) -> Handle<V> {
        Handle::new(self.handle.clone(), self.resource)
    }
}

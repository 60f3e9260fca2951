//! Places inside a resource.

use super::super::{Handle, Resource};

/// A place inside a resource, as a pointer into it would name it.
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
        !self.constant.is_multiple_of(4) || self.multiple == 2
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

//! The resources that a shader binds to registers.

use std::fmt;

use tdrs_dispatch::{Binding, Resource, ResourceClass};
use tdrs_ssa::Span;

/// A resource, or an array of them, that is bound to registers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DeclaredResource {
    /// Its name in the source, which may be empty.
    pub name: String,
    /// What it is. It always has a binding.
    pub resource: Resource,
    /// Whether a 64-bit atomic operation reaches it. Compiling fills this in.
    pub has_64_bit_atomics: bool,
    /// Where the module's text declares it.
    pub(crate) span: Span,
}

impl DeclaredResource {
    /// Declares `resource` at `binding`, whose range id counts from 0 within the resource's class.
    pub fn new(name: &str, resource: Resource, binding: Binding) -> Self {
        Self {
            name: name.to_owned(),
            resource: resource.bound(binding),
            has_64_bit_atomics: false,
            span: Span::default(),
        }
    }

    /// Its id and its registers.
    pub fn binding(&self) -> Binding {
        self.resource.binding.unwrap_or(Binding::new(0, 0, 0, 0))
    }

    /// The number of its registers, or `None` for an unbounded array.
    pub fn count(&self) -> Option<u32> {
        let binding = self.binding();
        (binding.last != u32::MAX).then(|| binding.last.saturating_sub(binding.first) + 1)
    }
}

/// Its name if it has one, and its first register as HLSL writes it: `` `Sums` (u0, space1) ``.
impl fmt::Display for DeclaredResource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.resource.class {
            ResourceClass::SRV => 't',
            ResourceClass::UAV => 'u',
            ResourceClass::CBuffer => 'b',
            _ => 's',
        };
        let register = match self.binding() {
            Binding {
                first, space: 0, ..
            } => format!("{letter}{first}"),
            Binding { first, space, .. } => format!("{letter}{first}, space{space}"),
        };
        match &*self.name {
            "" => write!(f, "the resource at {register}"),
            name => write!(f, "`{name}` ({register})"),
        }
    }
}

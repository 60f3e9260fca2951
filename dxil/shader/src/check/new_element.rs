//! Adds an element to a signature, unless that would break a rule.

use tdrs_dispatch::Signature;

use crate::describe::packing;
use crate::describe::semantics::built_in;
use crate::{Description, Fault, NewElement};

impl Description {
    /// Adds an input or an output, and gives its id. It gets the kind, the interpolation and the
    /// register that Microsoft's compiler gives it, so set [`Flags::NATIVE_16_BIT`] before.
    ///
    /// # Errors
    /// Where the element is not allowed, or there is no room. The description is then unchanged.
    ///
    /// [`Flags::NATIVE_16_BIT`]: crate::Flags::NATIVE_16_BIT
    pub fn add_element(&mut self, signature: Signature, new: NewElement<'_>) -> Result<u32, Fault> {
        let rows = built_in();
        let element = self.element(signature, new, rows)?;
        let before = self.signatures.get(signature).to_vec();
        self.signatures.get_mut(signature).push(element);
        let outcome = packing::pack(self, signature, rows).and_then(|()| {
            let faults = super::signature(self, signature, rows);
            faults.into_iter().next().map_or(Ok(()), Err)
        });
        let id = before.len() as u32;
        if outcome.is_err() {
            *self.signatures.get_mut(signature) = before;
        }
        outcome.map(|()| id)
    }
}

//! Remembering the functions that calls name.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use super::rows::{Name, Operation};
use super::{Function, LowerError, Target, Type};

/// How many functions are kept for one opcode. A shader may have any number of overloads, and each
/// look-up searches them all.
const MOST_KEPT: usize = 16;

/// The functions of earlier calls, which a [`Builder`](super::Builder) may keep so that their names
/// and types are not made again. One cache serves one dispatcher.
#[derive(Debug, Default)]
pub struct FunctionCache(RefCell<BTreeMap<u32, Vec<Entry>>>);

#[derive(Debug)]
struct Entry {
    /// Faulty tables may give two operations one opcode.
    operation: Name,
    target: Target,
    overload: Option<Type>,
    function: Rc<Function>,
}

impl Operation {
    /// As [`Self::function`], but from `cache` if that has it.
    pub(crate) fn cached_function(
        &self,
        cache: Option<&FunctionCache>,
        target: Target,
        overload: Option<&Type>,
    ) -> Result<Rc<Function>, LowerError> {
        let Some(FunctionCache(cache)) = cache else {
            return self.function(target, overload).map(Rc::new);
        };
        let mut cache = cache.borrow_mut();
        let entries = cache.entry(self.opcode).or_default();
        let known = entries.iter().find(|it| {
            it.overload.as_ref() == overload && it.target == target && it.operation == self.name
        });
        if let Some(known) = known {
            return Ok(Rc::clone(&known.function));
        }
        let function = Rc::new(self.function(target, overload)?);
        if entries.len() == MOST_KEPT {
            entries.remove(0);
        }
        entries.push(Entry {
            operation: self.name.clone(),
            target,
            overload: overload.cloned(),
            function: Rc::clone(&function),
        });
        Ok(function)
    }
}

//! Turns memory into flat arrays of scalars, however the code reaches it.
//!
//! Variables whose pointers meet, in a phi for example, form one *region*. Every pointer into a
//! region is a constant number of bytes plus a variable number of *rows*, whose size is the largest
//! that makes this true. So each access falls at a known place in its row. Accesses that overlap
//! there form one *column*, and each column becomes an array of its own. An array of structs thus
//! becomes an array for each field.

mod columns;
mod initializers;
mod regions;
mod rewrite;

pub(super) use self::initializers::read_constant;
use super::IntegerWidths;
use crate::error::Result;
use crate::{Body, Layout, Module};

/// Gives the function new variables and locals in place of all that it uses, so no other function
/// may use them. Then each pointer is one of those, or a `getelementptr` straight into one.
///
/// The function must have only scalar loads and stores, no constant expressions and no unreachable
/// blocks. A pointer that is stored, passed to a call or cast to an integer is an error.
pub fn flatten_memory(module: &mut Module, body: &mut Body, widths: IntegerWidths) -> Result<bool> {
    let layout = Layout::of(module);
    let Some(memory) = regions::find(module, body, &layout)? else {
        return Ok(false);
    };
    let arrange = |region| columns::arrange(module, body, &layout, region, widths);
    let tables: Vec<_> = memory.regions.iter().map(arrange).collect::<Result<_>>()?;
    rewrite::rewrite(module, body, &layout, &memory, &tables);
    Ok(true)
}

fn gcd(first: u64, second: u64) -> u64 {
    match second {
        0 => first,
        _ => gcd(second, first % second),
    }
}

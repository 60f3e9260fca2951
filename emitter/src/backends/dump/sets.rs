//! `-print-sets`: the elements of each def of `Set`.

use tdparse::Records;

use crate::Error;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::sets::Sets;

pub(super) fn text(records: &Records) -> Result<String, Error> {
    let mut sets = Sets::new(records, "Set", "Elements");
    let mut text = String::new();
    for set in defs_of(records, "Set", "llvm/test/TableGen/SetTheory.td")? {
        let elements = sets.elements(set)?;
        let names = elements.iter().flat_map(|element| [element.name(), " "]);
        text.extend([set.name(), " = [ "].into_iter().chain(names));
        text.push_str("]\n");
    }
    Ok(text)
}

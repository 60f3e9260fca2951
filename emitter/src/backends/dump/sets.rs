//! `-print-sets`: the elements of each def of `Set`.

use tdparse::Records;

use crate::backends::faults::Faults;
use crate::backends::headers::classes::defs_of;
use crate::backends::headers::sets::Sets;

pub(super) fn text(records: &Records, faults: &Faults) -> String {
    let mut sets = Sets::new(records, "Set", "Elements", faults);
    let mut text = String::new();
    for set in defs_of(records, "Set", "llvm/test/TableGen/SetTheory.td", faults) {
        let elements = sets.elements(set);
        let names = elements.iter().flat_map(|element| [element.name(), " "]);
        text.extend([set.name(), " = [ "].into_iter().chain(names));
        text.push_str("]\n");
    }
    text
}

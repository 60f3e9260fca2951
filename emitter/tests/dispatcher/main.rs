//! The dispatcher over the embedded definitions, through its public interface.

mod floats;
mod integers;
mod machine;
mod places;
mod rules;
mod vectors;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tdrs_emitter::dispatch::Dispatcher;
use tdrs_emitter::dxil::Model;

static DXIL: LazyLock<Dispatcher> = LazyLock::new(|| Dispatcher::new(&Model::embedded().unwrap()));

#[test]
fn every_expansion_is_compared_with_its_definition() {
    let sources = [
        include_str!("floats.rs"),
        include_str!("integers.rs"),
        include_str!("vectors.rs"),
    ]
    .concat();
    let named: BTreeSet<&str> = sources.split('"').collect();
    let names = DXIL
        .expansion_names()
        .map(|name| name.trim_start_matches("llvm."));
    let untested: Vec<&str> = names.filter(|name| !named.contains(name)).collect();
    assert_eq!(untested, [""; 0]);
}

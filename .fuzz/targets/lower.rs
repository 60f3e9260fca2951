//! Lowers any bytes, then draws the errors or checks that the result can be read again.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use tdparse::{Loader, Source};
use tdrs_emitter::dispatch::{Dispatcher, Stage, Target, Version};
use tdrs_emitter::dxil::Model;
use tdrs_ir::{Error, Lowering};

static DISPATCHER: LazyLock<Dispatcher> = LazyLock::new(|| {
    let defs = concat!(env!("CARGO_MANIFEST_DIR"), "/../defs/DXIL.td");
    Dispatcher::new(&Model::read(&Loader::new().load(defs).unwrap()).unwrap())
});

fuzz_target!(|input: &[u8]| {
    let own_triple = Lowering::new(&DISPATCHER).scalarize(input.len() % 4 != 0);
    let lowering = own_triple.target(Some(Target::new(Version::new(1, 6), Stage::Compute)));
    let source = Source::new("input.ll", input);
    let result = match own_triple.run(&source) {
        Err(Error::NoTriple) => lowering.run(&source),
        result => result,
    };
    match result {
        Ok(lowered) => drop(lowering.run(&Source::new("output.ll", lowered)).unwrap()),
        Err(error) => assert!(error.to_string().contains("input.ll:")),
    }
});

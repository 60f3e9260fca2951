//! Checks and lowers any bytes, then draws the errors or checks the result.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use tdparse::Source;
use tdrs_emitter::dispatch::{Dispatcher, Stage, Target, Version};
use tdrs_emitter::dxil::Model;
use tdrs_ir::{Check, Error, Lowering};

static DISPATCHER: LazyLock<Dispatcher> =
    LazyLock::new(|| Dispatcher::new(&Model::embedded().unwrap()));

fuzz_target!(|input: &[u8]| {
    let source = Source::new("input.ll", input);
    // The length picks the options, so that a seed stays plain IR.
    let version = Version::new(1, input.len() as u32 % 10);
    let fallback = Some(Target::new(version, Stage::Compute));
    let target = match Check::new(&DISPATCHER).run(&source) {
        Err(Error::NoTriple) => fallback,
        _ if input.len() % 3 == 0 => fallback,
        _ => None,
    };
    let lowering = Lowering::new(&DISPATCHER)
        .target(target)
        .scalarize(input.len() % 7 != 0)
        .keep_unmapped(input.len() % 11 != 0);
    match lowering.run(&source) {
        Ok(lowered) => {
            let check = Check::new(&DISPATCHER).target(target);
            let _ = check.run(&Source::new("output.ll", lowered));
        }
        Err(error) => assert!(error.to_string().contains("input.ll:")),
    }
});

//! Checks, lowers and compiles any bytes. Errors must have a place, and lowered IR must be valid.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tdparse::Source;
use tdrs_dispatch::{Stage, Target, Version};
use tdrs_ir::{Check, Compile, Error, Lowering};
use tdrs_shader::dispatcher;

fuzz_target!(|input: &[u8]| {
    let source = Source::new("input.ll", input);
    // The length picks the options, so that a seed stays plain IR.
    let version = Version::new(1, input.len() as u32 % 10);
    let fallback = Some(Target::new(version, Stage::Compute));
    let target = match Check::new(dispatcher()).run(&source) {
        Err(Error::NoTriple) => fallback,
        _ if input.len() % 3 == 0 => fallback,
        _ => None,
    };
    let lowering = Lowering::new(dispatcher())
        .target(target)
        .scalarize(input.len() % 7 != 0)
        .keep_unmapped(input.len() % 11 != 0);
    match lowering.run(&source) {
        Ok(lowered) => {
            let check = Check::new(dispatcher()).target(target);
            check.run(&Source::new("output.ll", lowered)).unwrap();
        }
        Err(error) => assert!(error.to_string().contains("input.ll:")),
    }
    let _ = Compile::new(dispatcher()).target(target).run(&source);
});

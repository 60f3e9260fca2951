//! Any bytes are refused with a place, or give a module that prints, reads back and simplifies.
#![no_main]

use tdrs_ssa::{bitcode, passes, print, read, verify};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut module = match read(text) {
        Ok(module) => module,
        Err(error) => return assert!(text.get(error.span.range()).is_some()),
    };
    let printed = print(&module);
    if let Err(error) = read(printed.as_bytes()) {
        panic!("{error}\n{printed}");
    }
    let _ = bitcode::write(&module);
    let entries = Vec::from_iter(module.find_global("main"));
    if passes::simplify(&mut module, &entries).is_ok() {
        verify(&module).unwrap();
    }
});

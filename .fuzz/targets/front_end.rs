//! Loads any bytes, then dumps every record that did evaluate and draws the first diagnostics.
#![no_main]

use std::io;
use std::path::Path;
use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use tdparse::{FileSystem, Loader};
use tdrs_emitter::dump;

/// Every include is the input again, so the fuzzer never reads the disk.
struct Mirror(Vec<u8>);

impl FileSystem for Mirror {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }
}

fuzz_target!(|input: &[u8]| {
    let loader = Loader::new().file_system(Arc::new(Mirror(input.to_vec())));
    let loader = (loader.index_names(true)).llvm_version(22 + input.len() as u32 % 2);
    let records = loader.load_partial("input.td").unwrap();
    dump::records(&records, &mut io::sink()).unwrap();
    dump::json(&records, &mut io::sink()).unwrap();
    for diagnostic in records.diagnostics().iter().take(4) {
        assert!(diagnostic.to_string().contains("input.td:"));
    }
    records.mention_at(Path::new("input.td"), input.len() / 2);
});

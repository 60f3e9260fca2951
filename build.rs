//! Links the binary so that it starts sooner on Linux.
//!
//! At a fixed address, it need not patch the pointers in its constant tables, which takes a tenth of a
//! small file's run. The heap, the stack and the libraries still get random addresses. With its own
//! copy of the unwinder, it need not load `libgcc_s`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let is_static = target("FEATURE").split(',').any(|it| it == "crt-static");
    if target("OS") == "linux" && target("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

//! The options of llvm-tblgen that change no output of tdrs. A build can pass any of them to every
//! rule, as `LLVM_TABLEGEN_FLAGS` does, so they are accepted.

/// What follows an option's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    /// At most `=0` or `=1`.
    Switch,
    /// A value, after `=` or as the next argument.
    Value,
}

const SWITCHES: &[&str] = &[
    // Those of every LLVM tool, for debugging the tool itself.
    "debug-counter-break-on-last",
    "disable-symbolication",
    "print-all-options",
    "print-debug-counter",
    "print-debug-counter-queries",
    "print-options",
    "sort-timers",
    "stats",
    "stats-json",
    "track-memory",
    // Those of the actions that are handed over.
    "gicombiner-debug-cxxpreds",
    "gicombiner-debug-typeinfer",
    "gicombiner-stop-after-parse",
    "ignore-fully-defined-operands",
    "ignore-non-decodable-operands",
    "instr-info-expand-mi-operand-info",
    "instrument-coverage",
    "instrument-gisel-coverage",
    "omit-comments",
    "optimize-match-table",
    "register-info-debug",
    "specialize-decoders-per-bitwidth",
    "use-fn-table-in-decode-to-mcinst",
    "warn-on-skipped-nodes",
    "warn-on-skipped-patterns",
];

const VALUED: &[&str] = &[
    // Those of every LLVM tool.
    "crash-diagnostics-dir",
    "debug-counter",
    "info-output-file",
    "rng-seed",
    // Those of the actions that are handed over.
    "asmparsernum",
    "asmwriternum",
    "combiners",
    "gisel-coverage-file",
    "match-prefix",
    "sdnode-namespace",
    "suppress-per-hwmode-duplicates",
];

/// What the option with this name takes, if it is one of these.
pub(super) fn option(name: &str) -> Option<Takes> {
    let switch = SWITCHES.contains(&name).then_some(Takes::Switch);
    switch.or(VALUED.contains(&name).then_some(Takes::Value))
}

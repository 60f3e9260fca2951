//! The output formats.

/// A kind of generated file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The C++ that llvm-tblgen generates.
    Inc,
    /// A self-contained Rust module.
    Rust,
    /// A reference page.
    Markdown,
    /// Every def, as `-dump-json` gives them.
    Json,
    /// Every class and def, as `-print-records` gives them.
    Records,
    /// The tables of the DXIL dispatcher, as a Rust module that uses the crate `tdrs-dispatch`.
    RustTables,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Inc,
        Self::Rust,
        Self::RustTables,
        Self::Markdown,
        Self::Json,
        Self::Records,
    ];

    /// The format with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name() == name)
    }

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inc => "inc",
            Self::Rust => "rust",
            Self::RustTables => "rust-tables",
            Self::Markdown => "markdown",
            Self::Json => "json",
            Self::Records => "records",
        }
    }

    /// What it holds, and for which inputs.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Inc => "C++ for DXIL operations or searchable tables",
            Self::Rust => "a Rust module for DXIL operations or searchable tables",
            Self::RustTables => {
                "a smaller Rust module for DXIL, which uses the crate tdrs-dispatch"
            }
            Self::Markdown => "a reference page for DXIL operations",
            Self::Json => "every def of any file, as JSON",
            Self::Records => "every class and def of any file, as text",
        }
    }
}

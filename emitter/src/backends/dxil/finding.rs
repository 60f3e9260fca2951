//! The faults that a DXIL table can have, each under a code that users can allow.

use tdparse::{Diagnostic, Location};

use super::Definition;
pub(super) use super::Finding;

macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Code { $($variant,)* }

        impl Code {
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }

        /// The code of every kind of [`Finding`].
        pub const CODES: &[&str] = &[$($name,)*];
    };
}

codes! {
    UnsupportedSchema = "unsupported-schema",
    MalformedRecord = "malformed-record",
    InvalidName = "invalid-name",
    OpcodeRange = "opcode-range",
    DuplicateOpcode = "duplicate-opcode",
    MissingClass = "missing-class",
    MissingStages = "missing-stages",
    TooManyStages = "too-many-stages",
    OverloadWithoutMask = "overload-without-mask",
    DuplicateMapping = "duplicate-mapping",
    BothMappingForms = "both-mapping-forms",
    ArgumentIndex = "argument-index",
    SelectionCount = "selection-count",
    ConstantType = "constant-type",
    ConstantRange = "constant-range",
    MalformedRule = "malformed-rule",
    MalformedPattern = "malformed-pattern",
    UnboundName = "unbound-name",
    PatternType = "pattern-type",
    PatternCycle = "pattern-cycle",
    MissingOverloads = "missing-overloads",
    UnusedOverloads = "unused-overloads",
    DuplicateVersion = "duplicate-version",
    FunctionClash = "function-clash",
    ParameterCount = "parameter-count",
    MappingType = "mapping-type",
    NotConvergent = "not-convergent",
    HiddenAccess = "hidden-memory-access",
    UnmappedIntrinsic = "unmapped-intrinsic",
    CppName = "cpp-name",
    CppType = "cpp-type",
    WrongOpcode = "wrong-opcode",
    WrongClass = "wrong-class",
    WrongSignature = "wrong-signature",
    WrongIntrinsic = "wrong-intrinsic",
    WrongSelection = "wrong-selection",
    InexactIntrinsic = "inexact-intrinsic",
    EnumValue = "enum-value",
    ExtraOverload = "extra-overload",
    ExtraStage = "extra-stage",
    ExtraAttribute = "extra-attribute",
    EarlyVersion = "early-version",
    EarlyOverload = "early-overload",
    EarlyStage = "early-stage",
    UnknownOpcode = "unknown-opcode",
}

impl Code {
    fn is_warning(self) -> bool {
        matches!(
            self,
            Self::ParameterCount
                | Self::ExtraStage
                | Self::ExtraAttribute
                | Self::EarlyVersion
                | Self::EarlyStage
                | Self::EarlyOverload
                | Self::InexactIntrinsic
                | Self::UnknownOpcode
                | Self::UnmappedIntrinsic
        )
    }
}

/// What is wrong with a pattern, before it is given a record and a place.
pub(super) struct Fault(pub(super) Code, pub(super) String);

impl Finding {
    /// `problem` completes a sentence that starts with the record's name.
    pub(super) fn new(code: Code, record: &str, at: Location, problem: impl AsRef<str>) -> Self {
        let message = format!("`{record}` {}", problem.as_ref());
        let diagnostic = if code.is_warning() {
            Diagnostic::warning(message, at)
        } else {
            Diagnostic::error(message, at)
        };
        Self {
            record: record.to_owned(),
            diagnostic: diagnostic.with_code(code.name()),
            unread_fields: None,
        }
    }

    pub(super) fn of(code: Code, op: &Definition, problem: impl AsRef<str>) -> Self {
        Self::new(code, &op.name, op.location.clone(), problem).with_instantiations(op)
    }

    fn with_instantiations(self, op: &Definition) -> Self {
        op.instantiations.iter().fold(self, |finding, defm| {
            finding.related(defm, format!("`{}` is made by this `defm`", op.name))
        })
    }

    /// A field of `record`, or of a record that it holds, is missing, unset or of the wrong type.
    pub(super) fn malformed(record: tdparse::Record<'_>, cause: &Diagnostic) -> Self {
        let problem = format!("cannot be read: {}", cause.message());
        Self::new(
            Code::MalformedRecord,
            record.name(),
            record.location(),
            problem,
        )
        .related(cause.location(), "in this record")
        .help("give the field a value of the type that LLVM 22's `DXIL.td` declares")
        .ending(record)
    }

    /// The rest of `record` is not read.
    pub(super) fn ending(mut self, record: tdparse::Record<'_>) -> Self {
        let fields = record.fields();
        let fields = fields.map(|field| format!("{} = {}\n", field.name(), field.value()));
        self.unread_fields = Some(fields.collect());
        self
    }

    /// Shows a second place, unless it is the first.
    pub(super) fn related(mut self, at: &Location, text: impl Into<String>) -> Self {
        if at != self.diagnostic.location() {
            self.diagnostic = self.diagnostic.with_related(at.clone(), text);
        }
        self
    }

    /// Shows the other operation of a clash.
    pub(super) fn clashes_with(self, other: &Definition, text: impl Into<String>) -> Self {
        self.related(&other.location, text)
            .with_instantiations(other)
    }

    pub(super) fn note(mut self, text: impl Into<String>) -> Self {
        self.diagnostic = self.diagnostic.with_note(text);
        self
    }

    /// Offers an editor a quick fix.
    pub(super) fn replacing(mut self, at: Location, text: impl ToString) -> Self {
        self.diagnostic = self.diagnostic.with_replacement(at, text.to_string());
        self
    }

    pub(super) fn help(mut self, text: impl Into<String>) -> Self {
        self.diagnostic = self.diagnostic.with_help(text);
        self
    }
}

/// Puts findings in the order of their files and lines, with those of one record together.
pub(super) fn sort_by_place(findings: &mut [Finding]) {
    findings.sort_by_cached_key(|finding| {
        let at = finding.diagnostic.location();
        (at.path().to_owned(), at.line(), finding.record.clone())
    });
}

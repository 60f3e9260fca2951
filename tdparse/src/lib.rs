//! The interface of the front end, declared ahead of its implementation.
#![allow(missing_docs, unused_variables, clippy::all)]

use std::borrow::Cow;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

/// Reads a `.td` file and all that it includes. Source bytes are decoded here (BOM, UTF-16, CRLF).
#[derive(Clone, Default)]
pub struct Loader {}

/// Where an `include` is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum IncludeSearch {
    /// Beside the including file, in the include folders, then in `include/` of the input's ancestors.
    #[default]
    Nearby,
    /// As llvm-tblgen: in the working folder, then in the include folders.
    Tblgen,
}

/// Where files come from. `NotFound` moves an include search on to the next folder.
pub trait FileSystem: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
}

/// Why loading failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoadError {
    /// The input file itself could not be read.
    #[non_exhaustive]
    Read { path: PathBuf, source: io::Error },
    /// The sources are wrong: in order, the warnings and notes so far, and at least one error.
    Source(Vec<Diagnostic>),
}
impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl std::error::Error for LoadError {}

impl Loader {
    pub fn new() -> Self {
        todo!()
    }
    pub fn include_dir(self, dir: impl Into<PathBuf>) -> Self {
        todo!()
    }
    pub fn define(self, name: impl Into<String>) -> Self {
        todo!()
    }
    pub fn include_search(self, search: IncludeSearch) -> Self {
        todo!()
    }
    pub fn file_system(self, files: Arc<dyn FileSystem>) -> Self {
        todo!()
    }
    /// On by default.
    pub fn warn_unused_template_args(self, warn: bool) -> Self {
        todo!()
    }
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Records, LoadError> {
        todo!()
    }
    /// Loads `bytes` as though they were the file `name`.
    pub fn load_bytes(
        &self,
        name: impl AsRef<Path>,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<Records, LoadError> {
        todo!()
    }
}

/// The finished records of one input. `Send + Sync`.
pub struct Records {}

impl Records {
    /// Every def, sorted by the bytes of its name. The first call sorts them all, so prefer `derived`.
    pub fn defs(&self) -> Vec<Record<'_>> {
        todo!()
    }
    /// Every class, sorted by name.
    pub fn classes(&self) -> Vec<Record<'_>> {
        todo!()
    }
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        todo!()
    }
    pub fn class(&self, name: &str) -> Option<Record<'_>> {
        todo!()
    }
    /// The defs that derive from `class`, in the order that llvm-tblgen's backends get them:
    /// by name, with runs of digits compared as numbers. Empty where there is no such class.
    pub fn derived(&self, class: &str) -> Vec<Record<'_>> {
        todo!()
    }
    /// The input's path as given.
    pub fn input(&self) -> &Path {
        todo!()
    }
    /// Every included file, once each, by the path it was opened with. The input is not among them.
    pub fn includes(&self) -> Vec<&Path> {
        todo!()
    }
    /// Warnings and `dump` notes, in order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        todo!()
    }
}

/// A number that finds a record again in the `Records` that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RecordId(u32);
impl Records {
    pub fn record(&self, id: RecordId) -> Option<Record<'_>> {
        todo!()
    }
}

/// A def or a class. Equality and hash are by identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Record<'a>(PhantomData<&'a ()>);

impl<'a> Record<'a> {
    /// Ids rise in the order that defs were finished.
    pub fn id(self) -> RecordId {
        todo!()
    }
    pub fn name(self) -> &'a str {
        todo!()
    }
    pub fn is_anonymous(self) -> bool {
        todo!()
    }
    pub fn is_a(self, class: &str) -> bool {
        todo!()
    }
    /// All superclasses, each after its own, as `-print-records` lists them.
    pub fn superclasses(self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        std::iter::empty()
    }
    /// In declaration order.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        std::iter::empty()
    }
    pub fn field(self, name: &str) -> Option<Field<'a>> {
        todo!()
    }
    /// A field as a Rust value. The error is located, and names the record, the field and the types.
    pub fn get<T: FromValue<'a>>(self, name: &str) -> Result<T, Diagnostic> {
        todo!()
    }
    /// The name in the `def` statement that made it.
    pub fn location(self) -> Location {
        todo!()
    }
    /// `location`, then each `defm` that instantiated it, innermost first.
    pub fn locations(self) -> Vec<Location> {
        todo!()
    }
    /// Appends the record as `-print-records` shows it, from its name to the closing brace and newline.
    pub fn write_text(self, out: &mut Vec<u8>) {
        todo!()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field<'a>(PhantomData<&'a ()>);

impl<'a> Field<'a> {
    pub fn name(self) -> &'a str {
        todo!()
    }
    pub fn ty(self) -> Type<'a> {
        todo!()
    }
    pub fn value(self) -> Value<'a> {
        todo!()
    }
    /// Whether it was declared with the `field` keyword.
    pub fn has_field_keyword(self) -> bool {
        todo!()
    }
    /// Where it was declared.
    pub fn location(self) -> Location {
        todo!()
    }
}

/// `Display` gives TableGen's spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type<'a>(PhantomData<&'a ()>);
impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl<'a> Type<'a> {
    pub fn kind(self) -> TypeKind<'a> {
        todo!()
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TypeKind<'a> {
    Bit,
    Bits(u32),
    Int,
    String,
    Dag,
    List(Type<'a>),
    Record(Vec<Record<'a>>),
}

/// A handle to a value. Equality and hash are constant-time and hold within one `Records`.
/// `Display` gives TableGen's spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value<'a>(PhantomData<&'a ()>);
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}

impl<'a> Value<'a> {
    pub fn kind(self) -> ValueKind<'a> {
        todo!()
    }
    pub fn get<T: FromValue<'a>>(self) -> Option<T> {
        todo!()
    }
    /// Appends TableGen's spelling, with a string's bytes as they are.
    pub fn write_text(self, out: &mut Vec<u8>) {
        todo!()
    }
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ValueKind<'a> {
    Unset,
    Bit(bool),
    Bits(Bits<'a>),
    Int(i64),
    String(Text<'a>),
    List(List<'a>),
    Dag(Dag<'a>),
    Def(Record<'a>),
    /// An expression that is still open, as classes, `field` fields and bits that name an unset field hold.
    Unresolved(Unresolved<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Unresolved<'a>(PhantomData<&'a ()>);
impl<'a> Unresolved<'a> {
    /// The name, where the expression is a variable.
    pub fn variable(self) -> Option<Text<'a>> {
        todo!()
    }
    /// The operand and the index, where the expression is one bit of another.
    pub fn bit_of(self) -> Option<(Value<'a>, u32)> {
        todo!()
    }
}

/// A TableGen string: any bytes. `Display` is lossy.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a>(PhantomData<&'a ()>);
impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl<'a> Text<'a> {
    pub fn as_bytes(self) -> &'a [u8] {
        todo!()
    }
    pub fn to_string_lossy(self) -> Cow<'a, str> {
        todo!()
    }
    /// Whether it was written as `[{ }]`.
    pub fn is_code(self) -> bool {
        todo!()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bits<'a>(PhantomData<&'a ()>);
impl<'a> Bits<'a> {
    pub fn width(self) -> u32 {
        todo!()
    }
    /// Each bit (`Bit`, `Unset` or `Unresolved`), least significant first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + use<'a> {
        std::iter::empty()
    }
    /// `None` where a bit is not known or a set bit lies past the 64th.
    pub fn to_u64(self) -> Option<u64> {
        todo!()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct List<'a>(PhantomData<&'a ()>);
impl<'a> List<'a> {
    pub fn len(self) -> usize {
        todo!()
    }
    pub fn is_empty(self) -> bool {
        todo!()
    }
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        todo!()
    }
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + use<'a> {
        std::iter::empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Dag<'a>(PhantomData<&'a ()>);
impl<'a> Dag<'a> {
    pub fn operator(self) -> Value<'a> {
        todo!()
    }
    /// The operator's `:$name`, without the `$`.
    pub fn name(self) -> Option<Text<'a>> {
        todo!()
    }
    /// Each argument with its name.
    pub fn args(self) -> impl ExactSizeIterator<Item = (Value<'a>, Option<Text<'a>>)> + use<'a> {
        std::iter::empty()
    }
}

/// The Rust types that a value converts to. Sealed. `i64` takes `int`, `bit` and known `bits`; `bool`
/// takes `bit`, 0 and 1; `&str` and `String` need UTF-8; `Option<T>` is `None` for `?`.
pub trait FromValue<'a>: Sized {}
impl FromValue<'_> for bool {}
impl FromValue<'_> for i64 {}
impl FromValue<'_> for String {}
impl<'a> FromValue<'a> for &'a str {}
impl<'a> FromValue<'a> for Text<'a> {}
impl<'a> FromValue<'a> for Record<'a> {}
impl<'a> FromValue<'a> for Value<'a> {}
impl<'a> FromValue<'a> for Bits<'a> {}
impl<'a> FromValue<'a> for List<'a> {}
impl<'a> FromValue<'a> for Dag<'a> {}
impl<'a, T: FromValue<'a>> FromValue<'a> for Vec<T> {}
impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {}

/// A source file's decoded text. Cheap to clone. Other languages' files (IR, templates) can be one too.
#[derive(Clone, Debug)]
pub struct Source {}
impl Source {
    /// Decodes `bytes`: drops a byte-order mark, reads UTF-16, turns CRLF into LF, keeps other bytes.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        todo!()
    }
    pub fn path(&self) -> &Path {
        todo!()
    }
    pub fn bytes(&self) -> &[u8] {
        todo!()
    }
    pub fn location(&self, range: std::ops::Range<usize>) -> Location {
        todo!()
    }
}

/// A stretch of a source file. It owns a share of the file, so it outlives `Records`, and is cheap
/// to make: lines are counted on request. `Display` gives `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {}
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl Location {
    pub fn path(&self) -> &Path {
        todo!()
    }
    pub fn line(&self) -> usize {
        todo!()
    }
    pub fn column(&self) -> usize {
        todo!()
    }
    /// The whole line on which it starts.
    pub fn line_text(&self) -> Cow<'_, str> {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// How a diagnostic is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {}
impl Style {
    pub fn color(self, color: bool) -> Self {
        todo!()
    }
    /// Starts each diagnostic with `file:line:column: error:`, as editors expect.
    pub fn location_first(self, first: bool) -> Self {
        todo!()
    }
}

/// A located message, as data. `Display` draws it in the default style.
#[derive(Clone, Debug)]
pub struct Diagnostic {}
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}
impl std::error::Error for Diagnostic {}

impl Diagnostic {
    pub fn error(message: impl Into<String>, at: Location) -> Self {
        todo!()
    }
    pub fn warning(message: impl Into<String>, at: Location) -> Self {
        todo!()
    }
    pub fn with_code(self, code: &'static str) -> Self {
        todo!()
    }
    /// Words under the main location.
    pub fn with_label(self, text: impl Into<String>) -> Self {
        todo!()
    }
    /// Another place that matters, in any file.
    pub fn with_related(self, at: Location, text: impl Into<String>) -> Self {
        todo!()
    }
    pub fn with_note(self, text: impl Into<String>) -> Self {
        todo!()
    }
    pub fn with_help(self, text: impl Into<String>) -> Self {
        todo!()
    }
    pub fn severity(&self) -> Severity {
        todo!()
    }
    pub fn code(&self) -> Option<&'static str> {
        todo!()
    }
    pub fn message(&self) -> &str {
        todo!()
    }
    pub fn location(&self) -> &Location {
        todo!()
    }
    /// Draws it with codespan-reporting. Ends in a newline.
    pub fn render(&self, style: Style) -> String {
        todo!()
    }
}

/// The candidate nearest to a misspelt `name`, if one is near enough to suggest.
pub fn closest_name<'c>(
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
) -> Option<&'c str> {
    todo!()
}

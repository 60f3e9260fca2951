//! The formatter. The author chooses where lines break, and it sets indentation and spacing.
//!
//! It reads one file, follows no includes, and changes nothing but whitespace.
//!
//! ```
//! use tdparse::Source;
//! use tdparse::format::{Formatted, Scope};
//!
//! let saved = b"def Add:Op<1,2>{\r\nlet Pure=1;\r\n}";
//! let source = Source::new("ops.td", *saved);
//! let formatted = Formatted::new(&source, &Scope::File).unwrap();
//! let expected = b"def Add : Op<1, 2> {\r\n  let Pure = 1;\r\n}\r\n";
//! assert_eq!(formatted.apply(saved).unwrap(), expected);
//! ```

mod alignment;
mod branches;
mod edits;
mod grammar;
mod indentation;
mod layout;
mod outline;
mod pieces;
mod scope;
mod spacing;

use std::ops::Range;

use itertools::Itertools;

pub use self::edits::Edit;
use self::layout::Layout;
use self::outline::Outline;
use self::pieces::Pieces;
pub use self::scope::Scope;
use crate::limits::SOURCE_SIZE;
use crate::syntax::tolerant::Lexed;
use crate::{Diagnostic, Source};

/// Moving one line can break its alignment with another, so layout repeats until nothing moves.
/// Real files need two to four rounds.
const MOST_ROUNDS: usize = 32;

/// The changes that format one file.
pub struct Formatted {
    source: Source,
    lexed: Lexed,
    edits: Vec<Edit>,
}

impl Formatted {
    /// Formats the part of `source` that `scope` selects.
    ///
    /// # Errors
    /// The syntax errors of the file, in any arm of an `#ifdef`.
    pub fn new(source: &Source, scope: &Scope) -> Result<Self, Vec<Diagnostic>> {
        (SOURCE_SIZE.check(source.bytes().len()))
            .map_err(|it| grammar::diagnostics(source, [it]))?;
        let mut lexed = Lexed::new(source.bytes());
        if let Some(fault) = lexed.fault.take() {
            return Err(grammar::diagnostics(source, [fault]));
        }
        let pieces = Pieces::new(source.bytes(), &lexed);
        let variants = grammar::check(source, &lexed)?;
        let editable = scope.editable(source.bytes(), &pieces);
        let outlines = variants
            .iter()
            .map(|it| Outline::new(source.bytes(), &pieces, it));
        let layouts = outlines
            .map(|it| Layout::new(&pieces, it, &editable))
            .collect_vec();

        let mut columns = pieces.iter().map(|piece| piece.column).collect_vec();
        for _ in 0..MOST_ROUNDS {
            let mut has_moved = false;
            for layout in &layouts {
                let new = layout.round(&columns);
                has_moved |= new != columns;
                columns = new;
            }
            if !has_moved {
                break;
            }
        }
        Ok(Self {
            source: source.clone(),
            edits: edits::between(source.bytes(), &pieces, &editable, &columns),
            lexed,
        })
    }

    /// The edits to [`Source::bytes`], in order. A file that is already formatted has none.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Applies the edits to the bytes that the source was decoded from. The encoding, the
    /// byte-order mark and the ending of each line stay as they are.
    ///
    /// # Errors
    /// The result is lexed again, and is refused if any token, comment or directive differs.
    pub fn apply(&self, saved: &[u8]) -> Result<Vec<u8>, Diagnostic> {
        let result = edits::apply(&self.edits, self.source.bytes(), saved);
        let decoded = Source::new(self.source.path(), result.as_slice());
        let after = Lexed::new(decoded.bytes());
        let mut after = contents(&after).map(|it| &decoded.bytes()[it]);
        let mut before = contents(&self.lexed);
        let changed = before.find(|it| after.next() != Some(&self.source.bytes()[it.clone()]));
        match changed.or_else(|| after.next().map(|_| 0..0)) {
            None => Ok(result),
            Some(bytes) => Err(Diagnostic::error(
                "formatting would change more than whitespace here",
                self.source.location(bytes),
            )
            .with_help("this is a bug in tdrs; `// clang-format off` and `on` work around it")),
        }
    }
}

/// The offsets of everything but whitespace.
fn contents(lexed: &Lexed) -> impl Iterator<Item = Range<usize>> {
    let tokens = lexed.tokens.iter().map(|it| &it.bytes);
    let directives = lexed.directives.iter().map(|it| &it.bytes);
    tokens.chain(directives).chain(&lexed.comments).cloned()
}

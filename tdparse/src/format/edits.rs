//! Turns columns into edits, and applies edits to a file in the encoding that it was saved with.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::pieces::Pieces;

/// Replaces some whitespace within one line, or at the end of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// The offsets of the whitespace in [`Source::bytes`](crate::Source::bytes).
    pub bytes: Range<usize>,
    /// Its replacement: spaces, or the LF that a file's last line lacked.
    pub text: String,
}

/// The edits that move each editable piece to its column, and remove blanks at the ends of lines.
pub(super) fn between(
    text: &[u8],
    pieces: &Pieces,
    editable: &[bool],
    columns: &[usize],
) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut set = |bytes: Range<usize>, count: usize| {
        if bytes.len() != count || text[bytes.clone()].iter().any(|&byte| byte != b' ') {
            let text = " ".repeat(count);
            edits.push(Edit { bytes, text });
        }
    };
    let mut at = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let blanks = at..piece.bytes.start;
        at = piece.bytes.end;
        if !pieces.starts_line(index) {
            if editable[index] {
                set(blanks, pieces.gap(index, columns));
            }
            continue;
        }
        // The blanks up to the first line break are part of the previous piece's line.
        let was_editable = editable[index.saturating_sub(1)];
        let mut start = blanks.start;
        for end in blanks.clone().filter(|&it| is_break(text[it])) {
            let is_editable = was_editable && (start == blanks.start || editable[index]);
            if is_editable {
                set(start..end, 0);
            }
            start = end + 1;
        }
        if editable[index] {
            set(start..blanks.end, columns[index]);
        }
    }
    if editable[pieces.len()] {
        match (at..text.len()).find(|&it| is_break(text[it])) {
            _ if pieces.is_empty() => set(0..text.len(), 0),
            Some(end) => {
                set(at..end, 0);
                set(end + 1..text.len(), 0);
            }
            None => edits.push(Edit {
                bytes: at..text.len(),
                text: "\n".to_owned(),
            }),
        }
    }
    edits
}

fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Applies `edits` to `saved`, which decodes to `text`. All other bytes are copied as they are.
pub(super) fn apply(edits: &[Edit], text: &[u8], saved: &[u8]) -> Vec<u8> {
    let (encoding, mark_len) = Encoding::for_bom(saved).unzip();
    let encode = |ascii: &[u8]| -> Vec<u8> {
        match encoding {
            Some(it) if it == UTF_16LE => ascii.iter().flat_map(|&byte| [byte, 0]).collect(),
            Some(it) if it == UTF_16BE => ascii.iter().flat_map(|&byte| [0, byte]).collect(),
            _ => ascii.to_vec(),
        }
    };
    let (crlf, unit_len) = (encode(b"\r\n"), encode(b" ").len());
    let (mark, mut rest) = saved.split_at(mark_len.unwrap_or(0));
    let mut has_crlf = false;
    // Takes the saved form of some decoded text from the front of `rest`.
    let mut take = |decoded: &[u8], has_crlf: &mut bool| {
        let mut length = 0;
        for line in decoded.split_inclusive(|&byte| byte == b'\n') {
            let units = match unit_len {
                1 => line.len(),
                _ => String::from_utf8_lossy(line).encode_utf16().count(),
            };
            length += units * unit_len;
            if line.ends_with(b"\n") {
                *has_crlf = (rest.get(length - unit_len..)).is_some_and(|it| it.starts_with(&crlf));
                length += unit_len * usize::from(*has_crlf);
            }
        }
        let taken;
        (taken, rest) = rest.split_at(length.min(rest.len()));
        taken
    };
    let (mut result, mut at) = (mark.to_vec(), 0);
    for edit in edits {
        result.extend(take(&text[at..edit.bytes.start], &mut has_crlf));
        take(&text[edit.bytes.clone()], &mut has_crlf);
        result.extend(encode(match edit.text.as_bytes() {
            b"\n" if has_crlf => b"\r\n",
            other => other,
        }));
        at = edit.bytes.end;
    }
    result.extend(rest);
    result
}

//! The comment that documents a declaration.

use itertools::Itertools;
use tdparse::Location;

/// The most lines of a comment that are shown.
const MOST_LINES: usize = 30;

/// The comment on the lines above a declaration, or else after it on its line, as it is written.
pub(super) fn of(declaration: &Location) -> Option<String> {
    let source = declaration.source();
    let above = &source.bytes()[..source.line_start(declaration.line() - 1)];
    let above = above.rsplit(|&byte| byte == b'\n').skip(1);
    let mut is_in_block = false;
    let lines = above.map(String::from_utf8_lossy).take_while(|line| {
        let line = line.trim();
        let ends_block = line.ends_with("*/") && (line.starts_with("/*") || !line.contains("/*"));
        // A `//===` banner belongs to a section, not to the next declaration.
        let is_remark = line.starts_with("//") && !line.starts_with("//===");
        let is_comment = is_in_block || ends_block || is_remark;
        is_in_block = (is_in_block || ends_block) && !line.contains("/*");
        is_comment
    });
    let mut lines = lines.map(|line| line.trim().to_owned()).collect_vec();
    lines.reverse();
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("// …".to_owned());
    }
    let trailing = || {
        let line = declaration.line_text();
        let (code, remark) = line.rsplit_once("// ")?;
        let is_outside_string = code.matches('"').count() % 2 == 0;
        is_outside_string.then(|| format!("// {remark}"))
    };
    Some(lines.join("\n"))
        .filter(|it| !it.is_empty())
        .or_else(trailing)
}

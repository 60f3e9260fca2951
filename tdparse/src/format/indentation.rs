//! How far each line is indented.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::{Context, FILE, Outline, Role};
use super::pieces::{Kind, Pieces};
use crate::syntax::tolerant::{NodeKind, TokenKind};

/// The indentation of a body, and of the contents of a bracket that ends its line.
const STEP: usize = 2;
/// The indentation of a line that continues a statement.
const CONTINUATION: usize = 4;
/// A line hangs under an opening bracket only if it then ends before this column.
const LINE_WIDTH: usize = 80;

pub(super) struct Indenter<'a> {
    pieces: &'a Pieces,
    outline: &'a Outline,
    /// The columns before this round.
    old: &'a [usize],
    /// For each statement, how many more lines of its body start in its own column than do not.
    flush_votes: Vec<isize>,
    /// The brackets that open at the end of a line and close at the start of one.
    block_brackets: FxHashSet<usize>,
    /// For each column, the last piece before `scanned` that started there.
    last_in_column: Vec<Option<usize>>,
    scanned: usize,
    /// The last token before `scanned`.
    last_token: usize,
    /// The last piece to start both a line and an element of a bracket, or a line outside brackets.
    /// The key is the opening bracket or the statement's first token.
    last_line_in: FxHashMap<usize, usize>,
    /// The last comment that follows code on its line, or that continues such a comment.
    trailing_comment: Option<usize>,
}

impl<'a> Indenter<'a> {
    pub(super) fn new(
        pieces: &'a Pieces,
        outline: &'a Outline,
        lines: &[Range<usize>],
        old: &'a [usize],
    ) -> Self {
        let mut indenter = Self {
            pieces,
            outline,
            old,
            flush_votes: vec![0; outline.statements.len()],
            block_brackets: block_brackets(pieces, outline, lines),
            last_in_column: Vec::new(),
            scanned: 0,
            last_token: 0,
            last_line_in: FxHashMap::default(),
            trailing_comment: None,
        };
        for statement in &outline.statements[FILE + 1..] {
            if pieces.starts_line(statement.first) {
                let is_flush = old[statement.first] == old[indenter.margin(statement.parent)];
                indenter.flush_votes[statement.parent] += if is_flush { 1 } else { -1 };
            }
        }
        indenter
    }

    /// The column for `piece`, which starts a line. `new` has the columns of all earlier pieces.
    pub(super) fn indentation(&mut self, piece: usize, new: &[usize]) -> usize {
        self.scan_up_to(piece);
        if self.continues_trailing_comment(piece) {
            self.trailing_comment = Some(piece);
            return new[piece - 1];
        }
        let context = self.outline.contexts[piece];
        match context.role {
            // The other lines of a block comment cannot move, so its first line stays with them.
            _ if self.pieces[piece].kind == Kind::Comment && self.pieces[piece].is_multiline => {
                self.old[piece]
            }
            Role::Outside => 0,
            Role::Start => {
                let parent = self.outline.statements[context.statement].parent;
                self.in_body(piece, parent, new)
            }
            Role::Remark => self.in_body(piece, context.statement, new),
            Role::Frame => new[self.margin(context.statement)],
            Role::Inner | Role::Closer => {
                let column = (self.as_written(piece, context, new))
                    .unwrap_or_else(|| self.standard(piece, context, new));
                let first = self.outline.statements[context.statement].first;
                let key = context.bracket.unwrap_or(first);
                let is_parent_list = self.pieces[piece].is(b':');
                if (context.bracket.is_none() && !is_parent_list) || self.starts_element(piece) {
                    self.last_line_in.insert(key, piece);
                }
                column
            }
        }
    }

    fn scan_up_to(&mut self, end: usize) {
        for piece in self.scanned..end {
            let column = self.old[piece];
            if self.last_in_column.len() <= column {
                self.last_in_column.resize(column + 1, None);
            }
            self.last_in_column[column] = Some(piece);
            match self.pieces[piece].kind {
                Kind::Token(_) => self.last_token = piece,
                Kind::Comment if !self.pieces.starts_line(piece) => {
                    self.trailing_comment = Some(piece)
                }
                _ => {}
            }
        }
        self.scanned = end;
    }

    fn continues_trailing_comment(&self, piece: usize) -> bool {
        self.trailing_comment.is_some_and(|above| {
            above + 1 == piece
                && self.pieces[piece].kind == Kind::Comment
                && self.pieces[above].line + 1 == self.pieces[piece].line
                && self.old[above] == self.old[piece]
        })
    }

    /// The piece that a statement's other lines are indented from. That is the first of its line,
    /// unless the line continues the header of an outer statement.
    fn margin(&self, statement: usize) -> usize {
        let mut starts = (self.outline.ancestors(statement))
            .map(|it| self.pieces[self.outline.statements[it].first].line_start);
        let role = |piece: usize| self.outline.contexts[piece].role;
        let start = starts.find(|&it| !matches!(role(it), Role::Inner | Role::Closer));
        start.unwrap_or(0)
    }

    /// The column for a statement or a comment in the body of `parent`.
    fn in_body(&self, piece: usize, parent: usize, new: &[usize]) -> usize {
        if parent == FILE {
            return 0;
        }
        // In `def X { let A = 1;`, later lines may hang under the first `let`.
        let first_child = self.outline.statements.get(parent + 1);
        if let Some(child) = first_child.filter(|it| it.parent == parent && it.first < piece)
            && !self.pieces.starts_line(child.first)
            && self.old[child.first] == self.old[piece]
        {
            return new[child.first];
        }
        let margin = self.margin(parent);
        let owner = &self.outline.statements[parent];
        let may_be_flush = matches!(
            owner.kind,
            NodeKind::LetIn | NodeKind::Foreach | NodeKind::Defset
        ) && (new[margin] == 0 || !owner.has_braces);
        // If the header itself was misplaced, a body in the same column is no sign of intent.
        let is_flush = self.flush_votes[parent] > 0 && self.old[margin] == new[margin];
        new[margin] + if may_be_flush && is_flush { 0 } else { STEP }
    }

    /// The column for a continuation line that its author has indented. It moves along with
    /// whatever it seems to be lined up with.
    fn as_written(&self, piece: usize, context: Context, new: &[usize]) -> Option<usize> {
        let (margin, column) = (self.margin(context.statement), self.old[piece]);
        if column <= self.old[margin] {
            // A bracket whose elements are indented like a body may also close like one.
            let is_like_body = |opening: usize| {
                self.block_brackets.contains(&opening) && self.old[opening + 1] == column + STEP
            };
            let is_flush_closer = context.role == Role::Closer && column == self.old[margin];
            return (is_flush_closer && context.bracket.is_some_and(is_like_body))
                .then(|| new[margin]);
        }
        let above = self.last_in_column.get(column).copied().flatten();
        let anchor = match context.bracket {
            Some(opening) if self.block_brackets.contains(&opening) => {
                self.anchor_in_block(piece, opening, above)?
            }
            bracket => (above.filter(|&it| it > margin))
                .or(bracket.filter(|&it| self.old[it] <= column + STEP))
                .unwrap_or(margin),
        };
        let moved = (new[anchor] + column).checked_sub(self.old[anchor]);
        moved.filter(|&it| it > new[margin])
    }

    /// What a line moves with in a bracket that is written as a block. The rules are stricter here:
    /// all elements get one column, which must be under something or a usual step from it.
    fn anchor_in_block(&self, piece: usize, opening: usize, above: Option<usize>) -> Option<usize> {
        let context = self.outline.contexts[piece];
        let (line, margin) = (
            self.pieces[opening].line_start,
            self.margin(context.statement),
        );
        let is_a_step_from = |&base: &usize| {
            let depth = self.old[piece].checked_sub(self.old[base]);
            matches!(depth, Some(STEP | CONTINUATION))
        };
        if context.role == Role::Closer {
            let is_under_opening = self.old[opening] == self.old[piece];
            return (is_under_opening.then_some(opening)).or(Some(line).filter(is_a_step_from));
        }
        let above = above.filter(|&it| it > opening);
        let base = [line, opening, margin].into_iter().find(is_a_step_from);
        match self.starts_element(piece) {
            true if self.last_line_in.contains_key(&opening) => None,
            true => above.or(base),
            false => above.or(base).or(Some(margin)),
        }
    }

    /// Whether `piece` is the first of an element in a bracket.
    fn starts_element(&self, piece: usize) -> bool {
        let (previous, bracket) = (self.last_token, self.outline.contexts[piece].bracket);
        self.pieces[previous].is(b',') || bracket == Some(previous)
    }

    /// The column for any other continuation line.
    fn standard(&self, piece: usize, context: Context, new: &[usize]) -> usize {
        let statement = &self.outline.statements[context.statement];
        let margin = new[self.margin(context.statement)];
        let line_of = |piece: usize| match self.pieces[piece].line_start {
            start if start > statement.first => new[start],
            _ => margin,
        };
        if let (Role::Closer, Some(opening)) = (context.role, context.bracket) {
            return line_of(opening);
        }
        if let Some(&above) = (self.last_line_in).get(&context.bracket.unwrap_or(statement.first)) {
            return new[above];
        }
        let hanging_under = |first: Option<usize>| {
            let first = first.filter(|&it| it < piece && !self.pieces[it].is_multiline)?;
            Some(new[first])
                .filter(|&it| it > margin && it + self.width_of_line(piece) <= LINE_WIDTH)
        };
        let is_header = matches!(
            statement.kind,
            NodeKind::Class | NodeKind::Def | NodeKind::Defm | NodeKind::Multiclass
        );
        let Some(opening) = context.bracket else {
            return hanging_under(statement.subject).unwrap_or(margin + CONTINUATION);
        };
        let first = self.first_element(opening, piece);
        match hanging_under(first) {
            Some(column) => column,
            None if is_header && line_of(opening) == margin => margin + CONTINUATION,
            None => line_of(opening) + STEP,
        }
    }

    /// The first element of a bracket, after the operator of a dag, if it is before `end`.
    fn first_element(&self, opening: usize, end: usize) -> Option<usize> {
        let is_dag = self.pieces[opening].is(b'(')
            && self.pieces[opening - 1].kind != Kind::Token(TokenKind::Operator)
            && self.pieces[opening + 1].kind == Kind::Token(TokenKind::Word);
        let first = opening + 1 + usize::from(is_dag);
        let is_trailing = self.pieces[first].kind == Kind::Comment && first + 1 == end;
        (first < end && !is_trailing).then_some(first)
    }

    /// The width of the line that starts with `piece`, if it is spaced as it was.
    fn width_of_line(&self, piece: usize) -> usize {
        let mut line = piece..self.pieces.line_end(piece);
        let end = line.end;
        match line.find(|&it| self.pieces[it].is_multiline) {
            Some(last) => self.old[last] - self.old[piece],
            None => self.pieces[end - 1].end(self.old[end - 1]) - self.old[piece],
        }
    }
}

fn block_brackets(pieces: &Pieces, outline: &Outline, lines: &[Range<usize>]) -> FxHashSet<usize> {
    let line_starts = lines.iter().map(|line| outline.contexts[line.start]);
    let openings = line_starts.filter_map(|it| it.bracket.filter(|_| it.role == Role::Closer));
    openings.filter(|&it| pieces.starts_line(it + 1)).collect()
}

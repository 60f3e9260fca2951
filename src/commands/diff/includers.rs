//! An edit that changes no def where it was compared may change those of a root that includes it.

use itertools::Itertools;
use tdparse::roots::Root;
use tdparse::{Location, Records};
use tdrs_emitter::Error;
use tdrs_emitter::diff::{Diff, Options};

use super::{accept, evaluate};
use crate::commands::checkout::Input;
use crate::console::Console;
use crate::failure::Failure;

/// A note names this many roots.
const ROOTS_NAMED: usize = 5;

/// The first place in the new side's text that differs in more than comments and spacing.
pub(super) fn first_edit(old: &Records, new: &Records) -> Option<Location> {
    let (before, after) = (old.sources(), new.sources());
    let mut pairs = before.iter().zip(&after);
    // A file comes or goes only with an edit to one that both sides have.
    pairs.find_map(|(before, after)| {
        let at = tdparse::tolerant::first_edit(before.bytes(), after.bytes())?;
        Some(after.location(at..at))
    })
}

/// The roots that include the file, other than the one that it was read through.
pub(super) struct Includers {
    uncompared: Vec<Root>,
    /// Those in which no def differs.
    unaffected: Vec<Root>,
    /// Those that neither side can evaluate.
    broken: Vec<Root>,
}

impl Includers {
    pub(super) fn of(input: &Input) -> Self {
        Self {
            uncompared: input.other_roots(),
            unaffected: Vec::new(),
            broken: Vec::new(),
        }
    }

    /// Compares one root after another, until one differs. It gives that diff, or else `own`,
    /// unless that shows nothing and a root's shows defs that have moved.
    pub(super) fn compare(
        &mut self,
        sides: &[Input; 2],
        own: Diff,
        options: &Options,
        console: Console,
    ) -> Result<Diff, Failure> {
        let is_blank = |diff: &Diff| diff.text(false).is_empty();
        let (mut shown, mut source) = (own, None);
        while shown.is_empty() && !self.uncompared.is_empty() {
            let root = self.uncompared.remove(0);
            let sides = sides.each_ref().map(|side| side.within(root.clone()));
            let evaluated = evaluate(&sides);
            match evaluated.each_ref().map(|it| it.as_ref().ok()) {
                [None, None] => {
                    self.broken.push(root);
                    continue;
                }
                // An `#ifdef` or a comment can hide the `include`.
                [Some(old), Some(new)] if !sides[0].is_in(old) && !sides[1].is_in(new) => continue,
                [Some(_), Some(_)] => {}
                _ => sides[1].name_root(console),
            }
            let [old, new] = accept(&sides, evaluated, console)?;
            let diff = match Diff::with_options(&old, &new, options) {
                Ok(diff) => Some(diff),
                // The root lacks all that is asked for.
                Err(Error::UnmatchedPattern { .. } | Error::UnknownClass { .. }) => None,
                Err(other) => return Err(other.into()),
            };
            if diff.as_ref().is_none_or(Diff::is_empty) {
                self.unaffected.push(root);
            }
            let says_more = |it: &Diff| !it.is_empty() || (is_blank(&shown) && !is_blank(it));
            if let Some(diff) = diff.filter(says_more) {
                let [_, new] = sides;
                (shown, source) = (diff, Some(new));
            }
        }
        if let Some(source) = source {
            source.name_root(console);
        }
        Ok(shown)
    }

    /// What became of each root.
    pub(super) fn notes(&self, input: &Input) -> impl Iterator<Item = String> {
        let file = input.file.display();
        let outcomes = [
            (&self.unaffected, "no difference"),
            (&self.broken, "not compared for errors on both sides"),
            (&self.uncompared, "not compared; choose one with --root"),
        ];
        let outcomes = outcomes.into_iter().filter(|(roots, _)| !roots.is_empty());
        outcomes.map(move |(roots, outcome)| {
            let named = roots.iter().take(ROOTS_NAMED).map(|it| it.path.display());
            let rest = match roots.len().saturating_sub(ROOTS_NAMED) {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            format!(
                "{file} is included by {}{rest} ({outcome})",
                named.format(", ")
            )
        })
    }
}

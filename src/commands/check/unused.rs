//! Classes and multiclasses that a change adds with no use, or whose last use it removes.
//!
//! This reads the text and evaluates nothing, so it can also ask the roots that the change leaves
//! alone. A name is used wherever it stands outside a comment and a declaration, even in a string.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use tdparse::paths::{identity, tidy};
use tdparse::roots::{Closure, Root};
use tdparse::tolerant::{Keyword, Syntax, TokenKind};
use tdparse::{Diagnostic, Location, Source};

use super::verdict::Finding;
use crate::commands::checkout::Snapshot;
use crate::commands::review::{Plan, Role};

pub(super) const CODE: &str = "unused-class";

/// The names that one file declares and uses.
#[derive(Default)]
struct Names {
    /// Each class and multiclass, after its keyword.
    declared: Vec<(String, Location)>,
    used: HashSet<String>,
}

impl Names {
    fn of(source: Source) -> Self {
        let (syntax, mut names) = (Syntax::new(source), Self::default());
        for token in 0..syntax.tokens.len() {
            match (syntax.kind_before(token), syntax.kind(token)) {
                (TokenKind::Keyword(Keyword::Class | Keyword::Multiclass), TokenKind::Word) => {
                    let name = syntax.source.location(syntax.bytes(token..token + 1));
                    names.declared.push((syntax.word(token - 1).into(), name));
                }
                (TokenKind::Keyword(Keyword::Def | Keyword::Defm), TokenKind::Word) => {}
                (_, TokenKind::Word | TokenKind::String) => {
                    let word = syntax.word(token);
                    if !names.used.contains(word.trim_matches('"')) {
                        names.used.insert(word.trim_matches('"').to_owned());
                    }
                }
                _ => {}
            }
        }
        names
    }

    fn declared_names(&self) -> impl Iterator<Item = String> {
        self.declared.iter().map(|(_, name)| name.text().into())
    }
}

/// The names of one side's files, each read once.
struct Reader<'a> {
    side: &'a Snapshot,
    known: HashMap<PathBuf, Rc<Names>>,
}

impl Reader<'_> {
    fn names(&mut self, file: &Path) -> Rc<Names> {
        let known = self.known.entry(file.to_owned()).or_insert_with(|| {
            let bytes = self.side.read(file).ok().flatten().unwrap_or_default();
            let spelt = Root::alone(file.to_owned()).spelt_like(Path::new("."));
            Rc::new(Names::of(Source::new(spelt.path, bytes)))
        });
        Rc::clone(known)
    }
}

pub(super) fn classes(plan: &Plan) -> Vec<Finding> {
    let project = &plan.project;
    let [mut old, mut new] = project.sides.each_ref().map(|side| Reader {
        side,
        known: HashMap::new(),
    });
    let jobs = plan.jobs.iter().filter(|it| it.role == Role::Root);
    let roots = jobs
        .map(|it| identity(&tidy(it.sides[1].root())))
        .collect_vec();
    let [before, after] = project.roots.each_ref().map(|closures| {
        let affected = (closures.iter()).filter(|it| roots.contains(&identity(&it.root.path)));
        affected.flat_map(|it| &it.files).collect::<BTreeSet<_>>()
    });

    let (mut added, mut known, mut dropped) = (HashSet::new(), HashSet::new(), HashSet::new());
    for &file in before.union(&after) {
        let (is_before, is_after) = (before.contains(file), after.contains(file));
        let is_changed = project.changed.contains_key(file);
        if !is_changed && is_after {
            continue;
        }
        let was = if is_before {
            old.names(file)
        } else {
            Rc::default()
        };
        let is = if is_after {
            new.names(file)
        } else {
            Rc::default()
        };
        added.extend(is.declared_names());
        known.extend(was.declared_names());
        dropped.extend(was.used.difference(&is.used).cloned());
    }
    let suspects = &(&added - &known) | &dropped;
    if suspects.is_empty() {
        return Vec::new();
    }

    let mut findings = Vec::new();
    for file in after {
        let names = new.names(file);
        for (keyword, at) in names.declared.iter().unique_by(|(_, it)| it.text()) {
            let name = at.text();
            if suspects.contains(&*name) && !is_used(&name, file, &project.roots[1], &mut new) {
                findings.push(finding(keyword, at, dropped.contains(&*name)));
            }
        }
    }
    findings
}

/// Whether any root that includes `file` uses `name`.
fn is_used(name: &str, file: &PathBuf, roots: &[Closure], reader: &mut Reader<'_>) -> bool {
    let includers = roots.iter().filter(|it| it.files.contains(file));
    let mut files = [file].into_iter().chain(includers.flat_map(|it| &it.files));
    files.any(|it| reader.names(it).used.contains(name))
}

fn finding(keyword: &str, name: &Location, was_used: bool) -> Finding {
    let record = name.text().into_owned();
    let (problem, help) = match was_used {
        true => ("is no longer used", "remove it"),
        false => ("is never used", "use it, or remove it"),
    };
    let warning = Diagnostic::warning(format!("the {keyword} `{record}` {problem}"), name.clone());
    Finding {
        record: Some(record),
        ..Finding::general(warning.with_code(CODE).with_help(help))
    }
}

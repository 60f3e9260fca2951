//! Renames across roots, and proves by evaluation that nothing but the name changes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use tdparse::roots::{Finder, Root};
use tdparse::{Diagnostic, Location, Mention, Records, Severity, Source, Target};

use super::comparison::{Kind, Renaming};
use super::occurrences::{Form, Occurrences, Spot, statement_around};
use super::project::Snapshot;
use crate::entity::{Name, mentions_named};
use crate::overlay::{OpenFile, Overlay};

/// The places at which `new` must replace the name, or the reason why that would be wrong.
pub(crate) fn rename(snapshot: &Snapshot, name: &Name, new: &str) -> Result<Vec<Location>, String> {
    let files = snapshot.files();
    let mut rename = Rename {
        snapshot,
        name,
        new,
        files: &files,
        finder: Finder::new(&snapshot.settings, &*files),
        occurrences: Occurrences::new(&name.text, &*files),
        edits: BTreeMap::new(),
    };
    let known = [name.definition.path(), name.cursor.path()];
    let searched = snapshot.roots(&mut rename.finder, known);
    let (kind, is_local) = rename.collect_edits(&searched)?;
    rename.require_every_use_known(kind, is_local)?;

    let edited = rename.edits.values().flatten().map(Location::path);
    let roots = snapshot.roots(&mut rename.finder, edited);
    let renamed = rename.renamed_files();
    for root in snapshot.visit(&roots, "checking", 30..100) {
        rename.check(root, &renamed, kind)?;
    }
    if files.has_changed_on_disk() {
        return Err("a file has changed on disk meanwhile".to_owned());
    }
    Ok(rename.edits.into_values().flatten().collect())
}

struct Rename<'a> {
    snapshot: &'a Snapshot,
    name: &'a Name,
    new: &'a str,
    files: &'a Arc<Overlay>,
    finder: Finder<'a>,
    occurrences: Occurrences<'a>,
    /// The places to change in each file, in order.
    edits: BTreeMap<Rc<Path>, Vec<Location>>,
}

impl Rename<'_> {
    /// Returns the kind of the name, and whether it is visible in only one statement.
    fn collect_edits(&mut self, roots: &[Root]) -> Result<(Kind, bool), String> {
        let definition = self.occurrences.spot(&self.name.definition);
        let mut described = None;
        (self.edits).insert(definition.0.clone(), vec![self.name.definition.clone()]);
        for root in self.snapshot.visit(roots, "searching", 0..30) {
            if !self.occurrences.remain_in(self.finder.files_of(root)) {
                continue;
            }
            let Some(records) = self.snapshot.evaluate(root, self.files) else {
                continue;
            };
            self.occurrences.explain(&records);
            self.occurrences.drop_plain_text(&records);
            // A def in an `if` or a loop has no mention where it is defined.
            let def = records.def(&self.name.text);
            if def.is_some_and(|it| self.occurrences.spot(&it.location()) == definition) {
                described = Some((Kind::Def, false));
            }
            for mention in self.mentions(&records, &self.name.text, &definition) {
                if mention.location.text() != self.name.text {
                    return Err(looked_up(&mention.location));
                }
                described.get_or_insert_with(|| describe(&mention, &records));
                let (file, _) = self.occurrences.spot(&mention.location);
                self.edits.entry(file).or_default().push(mention.location);
            }
        }
        for places in self.edits.values_mut() {
            places.sort_by_key(|it| it.range().start);
            places.dedup_by_key(|it| it.range().start);
        }
        described.ok_or_else(|| "no root evaluates its definition".to_owned())
    }

    fn mentions<'r>(
        &mut self,
        records: &'r Records,
        name: &str,
        definition: &Spot,
    ) -> Vec<Mention<'r>> {
        let mut all = mentions_named(records, name);
        all.retain(|it| self.occurrences.spot(&it.definition) == *definition);
        all
    }

    /// Fails if the name may be used in text that was not evaluated.
    fn require_every_use_known(&mut self, kind: Kind, is_local: bool) -> Result<(), String> {
        let (file, start) = self.occurrences.spot(&self.name.definition);
        let scope = is_local.then(|| statement_around(&self.name.definition));
        let unknown = self.occurrences.remaining().find(|it| {
            let is_in_file = it.location.path() == &*file;
            let is_in_scope = |scope: &Range<usize>| is_in_file && it.statement == *scope;
            match it.form {
                _ if is_in_file && it.location.range().start == start => false,
                Form::CastString | Form::DefName => kind == Kind::Def,
                Form::Assigned if kind == Kind::Parameter => true,
                Form::Assigned | Form::Other => scope.as_ref().is_none_or(is_in_scope),
            }
        });
        match unknown {
            None => Ok(()),
            Some(it) if it.form == Form::CastString => Err(looked_up(&it.location)),
            Some(it) => Err(format!(
                "it may be used at {}, which a condition or an error keeps from being evaluated",
                place(&it.location)
            )),
        }
    }

    /// The project as it would be after the rename.
    fn renamed_files(&self) -> Arc<Overlay> {
        let edited = self.edits.iter().map(|(file, places)| {
            let (source, mut text, mut at) = (places[0].source(), Vec::new(), 0);
            for place in places {
                text.extend(&source.bytes()[at..place.range().start]);
                text.extend(self.new.as_bytes());
                at = place.range().end;
            }
            text.extend(&source.bytes()[at..]);
            OpenFile {
                identity: file.to_path_buf(),
                source: Source::new(source.path(), text),
                edited: 0,
            }
        });
        let files = Overlay::default();
        files.set_open(&edited.chain(self.snapshot.open.iter().cloned()).collect());
        Arc::new(files)
    }

    /// Evaluates `root` with and without the rename, and compares the results.
    fn check(&mut self, root: &Root, renamed: &Arc<Overlay>, kind: Kind) -> Result<(), String> {
        let [before, after] = [self.files, renamed].map(|it| self.snapshot.evaluate(root, it));
        let (Some(before), Some(after)) = (before, after) else {
            return Ok(());
        };
        let line_of = |error: &Diagnostic| place(error.location());
        let mut old_errors = errors(&before).map(line_of);
        if let Some(error) = errors(&after).find(|it| old_errors.next() != Some(line_of(it))) {
            let (place, message) = (line_of(error), error.message());
            return Err(format!("that would cause an error at {place}: {message}"));
        }
        let (old, new) = (self.name.text.as_str(), self.new);
        Renaming::new(kind, old, new).compare(&before, &after)?;

        // Records do not show a name that gets another meaning in a multiclass that is never used.
        let definition = self.occurrences.spot(&self.name.definition);
        let expected = self.mentions(&before, old, &definition);
        let found = self.mentions(&after, new, &self.moved(definition));
        let mut unmatched = BTreeMap::new();
        for mention in expected {
            let spot = self.occurrences.spot(&mention.location);
            unmatched.insert(self.moved(spot), mention.location);
        }
        let mut found = found.into_iter().map(|it| it.location);
        let extra = found.find(|it| unmatched.remove(&self.occurrences.spot(it)).is_none());
        match extra.or_else(|| unmatched.into_values().next()) {
            Some(at) => Err(format!(
                "`{new}` would have another meaning at {}",
                place(&at)
            )),
            None => Ok(()),
        }
    }

    /// Where a spot will be after the rename.
    fn moved(&self, (file, offset): Spot) -> Spot {
        let edits = self.edits.get(&file).map_or(&[][..], Vec::as_slice);
        let earlier = edits.partition_point(|it| it.range().start < offset);
        (
            file,
            offset + earlier * self.new.len() - earlier * self.name.text.len(),
        )
    }
}

fn describe(mention: &Mention<'_>, records: &Records) -> (Kind, bool) {
    match mention.target {
        Target::Class(_) => (Kind::Class, false),
        Target::Def(_) => (Kind::Def, false),
        Target::Field { .. } => (Kind::Field, false),
        Target::Parameter { .. } => (Kind::Parameter, true),
        Target::Variable { .. } => {
            let mut globals = records.variables().into_iter();
            (
                Kind::Other,
                !globals.any(|(.., at)| at == mention.definition),
            )
        }
        _ => (Kind::Other, false),
    }
}

fn errors(records: &Records) -> impl Iterator<Item = &Diagnostic> {
    let all = records.diagnostics().iter();
    all.filter(|it| it.severity() == Severity::Error)
}

fn looked_up(at: &Location) -> String {
    format!(
        "it is looked up by name, with `!cast` or `!exists`, at {}",
        place(at)
    )
}

/// `File.td:line`.
fn place(location: &Location) -> String {
    let file = location.path().file_name().unwrap_or_default();
    format!("{}:{}", file.display(), location.line())
}

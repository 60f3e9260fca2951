//! The directives and clauses of a language, read from the records.

use rustc_hash::FxHashMap;
use tdparse::{Record, Records};

use crate::Error;
use crate::backends::faults::Faults;
use crate::backends::headers::classes::{defs_of, only_def_of};
use crate::backends::reading::{error_in, if_declared, lenient, optional};
use crate::writers::cpp::Layout;

const DECLARED_IN: &str = "llvm/Frontend/Directive/DirectiveBase.td";

/// The fields of a directive that list its clauses.
pub(super) const CLAUSE_LISTS: [&str; 4] = [
    "allowedClauses",
    "allowedOnceClauses",
    "allowedExclusiveClauses",
    "requiredClauses",
];

pub(super) struct Language<'a> {
    pub(super) records: &'a Records,
    pub(super) record: Record<'a>,
    pub(super) layout: Layout,
    pub(super) name: &'a str,
    /// Its namespace inside `llvm`.
    pub(super) namespace: &'a str,
    pub(super) clause_prefix: &'a str,
    pub(super) directives: Vec<Directive<'a>>,
    pub(super) clauses: Vec<Clause<'a>>,
    /// Only main has these.
    pub(super) loop_modifiers: Vec<Keyword<'a>>,
}

/// A directive, clause or loop modifier, as programs spell it.
pub(super) struct Keyword<'a> {
    pub(super) record: Record<'a>,
    pub(super) spellings: Vec<Spelling<'a>>,
    /// The earliest spelling, from which its C++ names are made.
    pub(super) name: &'a str,
    pub(super) enumerator: String,
}

#[derive(Clone, Copy)]
pub(super) struct Spelling<'a> {
    pub(super) text: &'a str,
    /// The first and the last version that have it.
    pub(super) versions: (i32, i32),
}

pub(super) struct Directive<'a> {
    pub(super) keyword: Keyword<'a>,
    /// One list for each of [`CLAUSE_LISTS`].
    pub(super) clauses: Vec<Vec<Allowance>>,
    /// The positions of the directives that it combines.
    pub(super) leaves: Vec<usize>,
    pub(super) loop_modifiers: Vec<usize>,
}

/// A clause that a directive takes.
pub(super) struct Allowance {
    /// Its position in [`Language::clauses`].
    pub(super) clause: usize,
    pub(super) versions: (i64, i64),
}

pub(super) struct Clause<'a> {
    pub(super) keyword: Keyword<'a>,
    /// Whether programs cannot write it.
    pub(super) is_implicit: bool,
    /// The name of the enum of its `values`.
    pub(super) value_enum: &'a str,
    /// The words that it may take as its argument.
    pub(super) values: Vec<Record<'a>>,
}

/// Each def's position among those of its class.
type Positions<'a> = FxHashMap<Record<'a>, usize>;

impl<'a> Language<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Result<Self, Error> {
        let record = only_def_of(records, "DirectiveLanguage", DECLARED_IN, faults)?;
        let directives = defs_of(records, "Directive", DECLARED_IN, faults);
        let clauses = defs_of(records, "Clause", DECLARED_IN, faults);
        let loop_modifiers = records.derived("LoopModifier");
        let positions: Positions<'a> = [&directives, &clauses, &loop_modifiers]
            .into_iter()
            .flat_map(|defs| defs.iter().copied().zip(0..))
            .collect();

        let directive_prefix = faults.get(record, "directivePrefix");
        let clause_prefix = faults.get(record, "clausePrefix");
        let modifier_prefix = faults
            .or_default(optional(record, "loopModifierPrefix"))
            .unwrap_or_default();
        let language = Self {
            records,
            record,
            layout: Layout::of(records),
            name: faults.get(record, "name"),
            namespace: faults.get(record, "cppNamespace"),
            clause_prefix,
            directives: (directives.iter())
                .map(|&def| Directive::read(def, directive_prefix, &positions, faults))
                .collect(),
            clauses: (clauses.iter())
                .map(|&def| Clause::read(def, clause_prefix, faults))
                .collect(),
            loop_modifiers: (loop_modifiers.iter())
                .map(|&def| Keyword::read(def, modifier_prefix, faults))
                .collect(),
        };
        language.refuse_repeated_clauses(faults);
        Ok(language)
    }

    /// A clause may appear in only one list of a directive. The exception is a required clause, which may
    /// also be listed as allowed once or as exclusive.
    fn refuse_repeated_clauses(&self, faults: &Faults) {
        let may_share = |first: &str, second: &str| {
            second == "requiredClauses" && first != second && first != "allowedClauses"
        };
        for directive in &self.directives {
            let record = directive.keyword.record;
            let mut lists_of: FxHashMap<usize, Vec<&str>> = FxHashMap::default();
            for (list, allowances) in CLAUSE_LISTS.into_iter().zip(&directive.clauses) {
                for allowance in allowances {
                    let lists = lists_of.entry(allowance.clause).or_default();
                    if let Some(first) = lists.iter().find(|first| !may_share(first, list)) {
                        let clause = self.clauses[allowance.clause].keyword.record;
                        let message = match *first == list {
                            true => format!("`{record}` has `{clause}` twice in `{list}`"),
                            false => {
                                format!("`{record}` has `{clause}` in both `{first}` and `{list}`")
                            }
                        };
                        faults.add(error_in(record, message));
                    }
                    lists.push(list);
                }
            }
        }
    }

    pub(super) fn directive_keywords(&self) -> Vec<&Keyword<'a>> {
        self.directives.iter().map(|each| &each.keyword).collect()
    }

    pub(super) fn clause_keywords(&self) -> Vec<&Keyword<'a>> {
        self.clauses.iter().map(|each| &each.keyword).collect()
    }

    /// The clauses that take one of a list of words.
    pub(super) fn clauses_with_values(&self) -> impl Iterator<Item = &Clause<'a>> {
        (self.clauses.iter()).filter(|clause| !clause.values.is_empty())
    }

    /// Its fully qualified namespace.
    pub(super) fn scope(&self) -> String {
        format!("llvm::{}", self.namespace)
    }

    pub(super) fn most_leaves(&self) -> usize {
        let counts = self.directives.iter().map(|each| each.leaves.len());
        counts.max().unwrap_or(0)
    }
}

impl<'a> Keyword<'a> {
    fn read(record: Record<'a>, prefix: &str, faults: &Faults) -> Self {
        let spellings = (faults
            .get::<Vec<Record<'a>>>(record, "spellings")
            .into_iter())
        .map(|def| Spelling::read(def, faults))
        .collect::<Vec<_>>();
        let earliest = spellings.iter().min_by_key(|each| each.versions.0);
        let name = earliest
            .filter(|earliest| earliest.versions.0 < i32::MAX)
            .map_or("not found", |earliest| earliest.text);
        Self {
            record,
            spellings,
            name,
            enumerator: format!("{prefix}{}", identifier(name)),
        }
    }
}

impl<'a> Spelling<'a> {
    pub(super) const EVERY_VERSION: (i32, i32) = (0, i32::MAX);

    fn read(record: Record<'a>, faults: &Faults) -> Self {
        let (first, last) = versions(record, faults);
        Self {
            text: faults.get(record, "spelling"),
            versions: (first as i32, last as i32),
        }
    }
}

impl<'a> Directive<'a> {
    fn read(record: Record<'a>, prefix: &str, positions: &Positions<'a>, faults: &Faults) -> Self {
        let position = |def: Record<'a>, class: &str| {
            let position = positions.get(&def).filter(|_| def.is_a(class));
            let error = || {
                error_in(
                    record,
                    format!("`{record}` lists `{def}`, which is no `{class}`"),
                )
            };
            faults.note(position.copied().ok_or_else(error))
        };
        let listed = |field: &str, class: &str| {
            let defs: Option<Vec<Record<'a>>> = faults.or_default(if_declared(record, field));
            let defs = defs.into_iter().flatten();
            defs.filter_map(|def| position(def, class)).collect()
        };
        let allowance = |def: Record<'a>| {
            let clause = faults
                .note(def.get("clause"))
                .and_then(|it| position(it, "Clause"));
            let versions = versions(def, faults);
            clause.map(|clause| Allowance { clause, versions })
        };
        let allowances = |list: &str| {
            let defs: Vec<Record<'a>> = faults.get(record, list);
            defs.into_iter().filter_map(allowance).collect()
        };
        Self {
            keyword: Keyword::read(record, prefix, faults),
            clauses: CLAUSE_LISTS.into_iter().map(allowances).collect(),
            leaves: listed("leafConstructs", "Directive"),
            loop_modifiers: listed("allowedLoopModifiers", "LoopModifier"),
        }
    }
}

impl<'a> Clause<'a> {
    fn read(record: Record<'a>, prefix: &str, faults: &Faults) -> Self {
        let clause = Self {
            keyword: Keyword::read(record, prefix, faults),
            is_implicit: faults.get(record, "isImplicit"),
            value_enum: faults.get(record, "enumClauseValue"),
            values: faults.get(record, "allowedClauseValues"),
        };
        if lenient(record, "enumClauseValue") == Some("") && !clause.values.is_empty() {
            let message = format!("`{record}` has values, and no name for their enum");
            faults.add(error_in(record, message).with_help("set `enumClauseValue`"));
        }
        clause
    }
}

fn versions(record: Record<'_>, faults: &Faults) -> (i64, i64) {
    (
        faults.get(record, "minVersion"),
        faults.get(record, "maxVersion"),
    )
}

/// Turns a name of several words into one C++ identifier.
pub(super) fn identifier(name: &str) -> String {
    name.replace(' ', "_")
}

/// The identifier for the `name` of an association, category, source language or clause's value.
pub(super) fn identifier_of(record: Record<'_>, faults: &Faults) -> String {
    identifier(faults.get(record, "name"))
}

/// `num_gangs` as `NumGangs`.
pub(super) fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut word = word.to_owned();
        if let Some(first) = word.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        word
    };
    name.split('_').map(capitalised).collect()
}

//! Regular expressions. A search takes at most the text's length times the compiled pattern's size.
//! Finding every match is one search for each, and each may read far past the match that it gives.

use std::sync::{Arc, Mutex};

use minijinja::{Environment, Error, State, Value};
use regex_automata::Input;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson;
use regex_automata::util::syntax;
use regex_lite::{Captures, Regex, RegexBuilder};
use rustc_hash::FxHashMap;

use super::text::text_of;
use crate::template::limits::{self, Budget};
use crate::template::values::invalid;
use crate::template::{containers, lock};

/// The compiled patterns are forgotten when there are more than this.
const MOST_PATTERNS: usize = 256;
/// A byte of text costs a step for this many bytes of the compiled pattern, or about 16 states.
const SIZE_PER_STEP: usize = 512;
/// A shorter text is not worth measuring for the bytes that are read again.
const LONG_TEXT: usize = 256;
/// What a byte costs when it is read again, against the first time.
const REREAD_COST: usize = 4;

type Filter = fn(&Regex, &str, Option<&Value>) -> Result<Value, Error>;

const FILTERS: [(&str, Filter); 4] = [
    ("regex_search", |regex, text, _| {
        Ok(regex.captures(text).map(|found| groups(&found, 0)).into())
    }),
    ("regex_findall", find_all),
    ("regex_split", |regex, text, _| {
        Ok(regex.split(text).collect())
    }),
    ("regex_replace", replace),
];

struct Patterns {
    budget: Arc<Budget>,
    /// Each with the steps that it takes for a byte of text.
    compiled: Mutex<FxHashMap<String, (Arc<Regex>, usize)>>,
}

impl Patterns {
    /// The compiled `pattern`, once the search of `text` has been paid for.
    fn for_search(
        &self,
        state: &State<'_, '_>,
        pattern: &str,
        text: &str,
        finds_all: bool,
    ) -> Result<Arc<Regex>, Error> {
        let mut compiled = lock(&self.compiled);
        let (regex, weight) = match compiled.get(pattern) {
            Some(known) => known.clone(),
            None => {
                let (regex, size) = compile(pattern)?;
                self.budget.spend(state, size / limits::BYTES_PER_FUEL)?;
                if compiled.len() == MOST_PATTERNS {
                    compiled.clear();
                }
                let known = (Arc::new(regex), size / SIZE_PER_STEP);
                compiled.insert(pattern.to_owned(), known.clone());
                known
            }
        };
        let steps = text
            .len()
            .saturating_mul(weight)
            .saturating_add(pattern.len());
        self.budget.spend(state, steps)?;
        if finds_all && text.len() >= LONG_TEXT {
            let pay = |bytes: usize| {
                (self.budget).spend(state, bytes.saturating_mul(weight * REREAD_COST))
            };
            let measured = pay_for_rereading(pattern, text, pay);
            measured.unwrap_or_else(|| pay(text.len().saturating_pow(2) / 2))?;
        }
        Ok(regex)
    }
}

/// Calls `pay` with the bytes that each search reads past its match, which the next one reads again.
///
/// regex-lite does not tell how far it has read, so an automaton makes the same searches first, many
/// times faster. It works on ASCII, in which one byte stands for all other characters. The result is
/// `None` if the pattern has no such automaton.
fn pay_for_rereading(
    pattern: &str,
    text: &str,
    pay: impl Fn(usize) -> Result<(), Error>,
) -> Option<Result<(), Error>> {
    let to_ascii = |text: &str| text.replace(|c: char| !c.is_ascii(), "\x7f");
    let automaton = DFA::builder()
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .thompson(thompson::Config::new().utf8(false))
        .build(&to_ascii(pattern))
        .ok()?;
    let (mut cache, text) = (automaton.create_cache(), to_ascii(text));
    let mut start = 0;
    while start < text.len() {
        let input = Input::new(&text).range(start..);
        let mut state = automaton.start_state_forward(&mut cache, &input).ok()?;
        let (mut at, mut match_end) = (start, None);
        while at < text.len() && !state.is_dead() {
            state = (automaton.next_state(&mut cache, state, text.as_bytes()[at])).ok()?;
            // The automaton reports a match one byte late.
            match_end = state.is_match().then_some(at).or(match_end);
            at += 1;
        }
        let ends_text = automaton.next_eoi_state(&mut cache, state).ok()?.is_match();
        let Some(end) = match_end.filter(|_| !ends_text) else {
            break;
        };
        if let Err(error) = pay(at - end) {
            return Some(Err(error));
        }
        start = end.max(start + 1);
    }
    Some(Ok(()))
}

/// A pattern, and its size within a factor of two. The library tells only whether it fits a size.
fn compile(pattern: &str) -> Result<(Regex, usize), Error> {
    let whole = Regex::new(pattern)
        .map_err(|error| invalid(format!("`{pattern}` is not a regular expression: {error}")))?;
    let mut size = SIZE_PER_STEP;
    while RegexBuilder::new(pattern).size_limit(size).build().is_err() {
        size *= 2;
    }
    Ok((whole, size))
}

pub(super) fn add_to(environment: &mut Environment<'static>, budget: &Arc<Budget>) {
    let shared = Arc::new(Patterns {
        budget: Arc::clone(budget),
        compiled: Mutex::default(),
    });
    for (name, filter) in FILTERS {
        let (patterns, budget) = (Arc::clone(&shared), Arc::clone(budget));
        environment.add_filter(
            name,
            move |state: &State<'_, '_>, value: &Value, pattern: &str, more: Option<&Value>| {
                let text = text_of(name, value)?;
                let regex = patterns.for_search(state, pattern, text, name != "regex_search")?;
                containers::own(&budget, state, filter(&regex, text, more)?)
            },
        );
    }
    for name in ["match", "search"] {
        let patterns = Arc::clone(&shared);
        environment.add_test(
            name,
            move |state: &State<'_, '_>, value: &Value, pattern: &str| {
                let text = text_of(name, value)?;
                let found = patterns.for_search(state, pattern, text, false)?.find(text);
                Ok::<_, Error>(found.is_some_and(|found| name == "search" || found.start() == 0))
            },
        );
    }
}

/// The groups from `first` on. Group 0 is the whole match, and one that took no part is `none`.
fn groups(found: &Captures<'_>, first: usize) -> Value {
    let groups = found.iter().skip(first);
    (groups.map(|group| Value::from(group.map(|group| group.as_str())))).collect()
}

/// As Python's `findall`: each match, or its one group, or a list of its groups.
fn find_all(regex: &Regex, text: &str, _: Option<&Value>) -> Result<Value, Error> {
    let item = |(count, found): (usize, Captures<'_>)| {
        limits::check_items(count)?;
        Ok(match found.len() - 1 {
            last @ ..=1 => found.get(last).map(|group| group.as_str()).into(),
            _ => groups(&found, 1),
        })
    };
    regex.captures_iter(text).enumerate().map(item).collect()
}

/// A replacement names groups as Python's does, since `$` is common in TableGen's strings.
fn replace(regex: &Regex, text: &str, replacement: Option<&Value>) -> Result<Value, Error> {
    let replacement = replacement.ok_or_else(|| invalid("`regex_replace` needs a replacement"))?;
    let pieces = pieces(regex, text_of("regex_replace", replacement)?)?;
    let (mut result, mut copied) = (String::new(), 0);
    for found in regex.captures_iter(text) {
        let whole = found.get(0).map_or(0..0, |whole| whole.range());
        result.push_str(&text[copied..whole.start]);
        copied = whole.end;
        for &(literal, group) in &pieces {
            let group = group.and_then(|group| found.get(group));
            result.extend([literal, group.map_or("", |group| group.as_str())]);
            limits::check_bytes(result.len())?;
        }
    }
    Ok((result + &text[copied..]).into())
}

/// A replacement as literal texts, each perhaps followed by a group.
fn pieces<'r>(regex: &Regex, mut rest: &'r str) -> Result<Vec<(&'r str, Option<usize>)>, Error> {
    let mut pieces = Vec::new();
    while let Some((literal, escape)) = rest.split_once('\\') {
        let named = escape.strip_prefix("g<").and_then(|it| it.split_once('>'));
        let (name, after) = (named.or(escape.split_at_checked(1))).unwrap_or((escape, ""));
        if name == "\\" {
            pieces.push((&rest[..=literal.len()], None));
        } else {
            let by_name = || regex.capture_names().position(|each| each == Some(name));
            let group = name.parse().ok().or_else(by_name);
            let group = (group.filter(|&group| group < regex.captures_len()))
                .ok_or_else(|| invalid(format!("`{regex}` has no group `{name}`")))?;
            pieces.push((literal, Some(group)));
        }
        rest = after;
    }
    pieces.push((rest, None));
    Ok(pieces)
}

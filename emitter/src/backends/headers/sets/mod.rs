//! LLVM's expressions over ordered sets of defs, such as `(add R0, (sequence "R%u", 4, 7))`.

mod sequence;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use tdparse::{Dag, Diagnostic, Record, Records, Value, ValueKind};

use crate::backends::faults::Faults;
use crate::backends::reading::{did_you_mean, error_in};
use crate::stack::with_room;

const OPERATORS: [&str; 10] = [
    "add",
    "sub",
    "and",
    "shl",
    "trunc",
    "rotl",
    "rotr",
    "decimate",
    "interleave",
    "sequence",
];

/// Defs in order, each once.
type Elements<'a> = Vec<Record<'a>>;

/// The defs of `class`, each of which names the set that its `field` gives.
pub(crate) struct Sets<'f, 'a> {
    records: &'a Records,
    class: &'static str,
    field: &'static str,
    known: FxHashMap<Record<'a>, Elements<'a>>,
    /// Each set comes after those that it names.
    finished: Vec<Record<'a>>,
    faults: &'f Faults,
    /// The sets that may lack elements, because an expression with a fault counts as empty.
    incomplete: FxHashSet<Record<'a>>,
    /// How often a fault or an incomplete set has been met.
    gaps: usize,
}

/// One operator with its operands.
struct Operation<'a> {
    /// The set in whose expression it stands.
    set: Record<'a>,
    whole: Value<'a>,
    operands: Vec<Value<'a>>,
}

impl<'f, 'a> Sets<'f, 'a> {
    pub(crate) fn new(
        records: &'a Records,
        class: &'static str,
        field: &'static str,
        faults: &'f Faults,
    ) -> Self {
        Self {
            records,
            class,
            field,
            known: FxHashMap::default(),
            finished: Vec::new(),
            faults,
            incomplete: FxHashSet::default(),
            gaps: 0,
        }
    }

    /// Any def but a set stands for itself. Within its own expression, a set is empty.
    pub(crate) fn elements(&mut self, def: Record<'a>) -> Elements<'a> {
        if !def.is_a(self.class) {
            return vec![def];
        }
        if !self.known.contains_key(&def) {
            self.known.insert(def, Vec::new());
            let gaps = self.gaps;
            let elements = def.get(self.field).map(|value| self.evaluate(def, value));
            let elements = self.or_empty(elements);
            self.known.insert(def, elements);
            self.finished.push(def);
            self.incomplete.extend((self.gaps > gaps).then_some(def));
        }
        self.gaps += usize::from(self.incomplete.contains(&def));
        self.known[&def].clone()
    }

    /// The sets that have been worked out so far, with their elements, inner ones first.
    pub(crate) fn expanded(&self) -> impl Iterator<Item = (Record<'a>, &[Record<'a>])> {
        (self.finished.iter()).map(|set| (*set, self.known[set].as_slice()))
    }

    fn or_empty(&mut self, result: Result<Elements<'a>, Diagnostic>) -> Elements<'a> {
        self.gaps += usize::from(result.is_err());
        self.faults.or_default(result)
    }

    fn evaluate(&mut self, set: Record<'a>, value: Value<'a>) -> Elements<'a> {
        let result = with_room(|| match value.kind() {
            ValueKind::Def(def) => Ok(self.elements(def)),
            ValueKind::List(list) => Ok(self.union(set, &list.iter().collect_vec())),
            ValueKind::Dag(dag) => self.apply(dag, &Operation::new(set, value, dag)),
            _ => {
                let message = format!("`{value}` in `{set}` is no def, list or set expression");
                Err(error_in(set, message))
            }
        });
        self.or_empty(result)
    }

    /// The union of `values` if none may lack elements. Picking by such a set would keep wrong ones.
    fn complete(&mut self, set: Record<'a>, values: &[Value<'a>]) -> Option<Elements<'a>> {
        let gaps = self.gaps;
        let elements = self.union(set, values);
        (self.gaps == gaps).then_some(elements)
    }

    fn each(&mut self, set: Record<'a>, values: &[Value<'a>]) -> Vec<Elements<'a>> {
        (values.iter().map(|&value| self.evaluate(set, value))).collect()
    }

    fn union(&mut self, set: Record<'a>, values: &[Value<'a>]) -> Elements<'a> {
        joined(self.each(set, values))
    }

    fn apply(&mut self, dag: Dag<'a>, at: &Operation<'a>) -> Result<Elements<'a>, Diagnostic> {
        let operator = dag.operator().get().map_or("", Record::name);
        match (operator, &at.operands[..]) {
            ("add", operands) => Ok(self.union(at.set, operands)),
            ("sub", [first, _, ..]) | ("and", [first, _]) => {
                let mut elements = self.evaluate(at.set, *first);
                let Some(others) = self.complete(at.set, &at.operands[1..]) else {
                    return Ok(Vec::new());
                };
                let others = FxHashSet::from_iter(others);
                elements.retain(|element| others.contains(element) == (operator == "and"));
                Ok(elements)
            }
            ("sub", _) => Err(at.error("`sub` takes two sets or more")),
            ("and", _) => Err(at.error("`and` takes two sets")),
            ("shl" | "trunc" | "rotl" | "rotr" | "decimate", &[operand, count]) => {
                let elements = self.complete(at.set, &[operand]).unwrap_or_default();
                at.pick(operator, elements, at.integer(count)?)
            }
            ("shl" | "trunc" | "rotl" | "rotr" | "decimate", _) => {
                Err(at.error(&format!("`{operator}` takes a set and a number")))
            }
            ("interleave", operands) => {
                let sets = self.each(at.set, operands);
                let longest = sets.iter().map(Vec::len).max().unwrap_or(0);
                let round = |at: usize| sets.iter().filter_map(move |set| set.get(at).copied());
                Ok(joined((0..longest).map(round)))
            }
            ("sequence", _) => {
                let defs = sequence::defs(self.records, at)?.into_iter();
                Ok(joined(defs.map(|def| self.elements(def))))
            }
            _ => {
                let error = at.error(&format!("`{}` is no operator on sets", dag.operator()));
                Err(did_you_mean(error, operator, OPERATORS))
            }
        }
    }
}

fn joined<'a>(
    parts: impl IntoIterator<Item = impl IntoIterator<Item = Record<'a>>>,
) -> Elements<'a> {
    parts.into_iter().flatten().unique().collect()
}

impl<'a> Operation<'a> {
    fn new(set: Record<'a>, whole: Value<'a>, dag: Dag<'a>) -> Self {
        let operands = dag.args().map(|(value, _)| value).collect();
        Self {
            set,
            whole,
            operands,
        }
    }

    fn error(&self, message: &str) -> Diagnostic {
        error_in(self.set, message).with_note(format!("in `{}`", self.whole))
    }

    fn integer(&self, operand: Value<'a>) -> Result<i64, Diagnostic> {
        match operand.kind() {
            ValueKind::Int(number) => Ok(number),
            _ => Err(self.error(&format!("`{operand}` is not an `int`"))),
        }
    }

    /// The operators that take a set and a number.
    fn pick(
        &self,
        operator: &str,
        mut elements: Elements<'a>,
        number: i64,
    ) -> Result<Elements<'a>, Diagnostic> {
        let turns = number.checked_rem_euclid(elements.len() as i64);
        let turns = turns.unwrap_or(0) as usize;
        match (operator, usize::try_from(number)) {
            ("rotl", _) => elements.rotate_left(turns),
            ("rotr", _) => elements.rotate_right(turns),
            ("shl", Ok(count)) => elements = elements.into_iter().skip(count).collect(),
            ("trunc", Ok(count)) => elements.truncate(count),
            ("decimate", Ok(step @ 1..)) => elements = elements.into_iter().step_by(step).collect(),
            _ => return Err(self.error(&format!("`{operator}` cannot take {number}"))),
        }
        Ok(elements)
    }
}

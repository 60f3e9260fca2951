//! Operators on dags, which are stored as pairs of a value and a name, the operator first.

use rustc_hash::FxHashMap;

use super::Folded;
use crate::diagnostic::Fault;
use crate::eval::{Eval, Evaluator};
use crate::intern::Seq;
use crate::operator::Op;
use crate::store::{Store, TypeId, Value};

/// The arguments of long dags by name, so that a loop over their names takes linear time.
#[derive(Default)]
pub(in crate::eval) struct DagNames(FxHashMap<Seq, Option<FxHashMap<Value, usize>>>);

impl DagNames {
    const LONG_DAG: usize = 64;
    const MOST_DAGS: usize = 16;

    /// The index of the first argument of a name.
    fn find(&mut self, store: &Store, pairs: Seq, name: Value) -> Option<usize> {
        let plain = |name: Value| name.is_text().then(|| name.with_code(false));
        let mut names = store.items(pairs)[2..]
            .chunks_exact(2)
            .map(|pair| plain(pair[1]));
        match self.0.get_mut(&pairs) {
            // A dag is indexed at its second look-up, since many have only one.
            Some(index) => {
                let indexed = names
                    .enumerate()
                    .rev()
                    .filter_map(|(at, it)| Some((it?, at)));
                return index
                    .get_or_insert_with(|| indexed.collect())
                    .get(&plain(name)?)
                    .copied();
            }
            None if names.len() < Self::LONG_DAG => {}
            None => {
                if self.0.len() == Self::MOST_DAGS {
                    self.0.clear();
                }
                self.0.insert(pairs, None);
            }
        }
        names.position(|own| own == plain(name))
    }
}

impl Evaluator {
    pub(super) fn dag_operator(&mut self, dag: Value, ty: TypeId) -> Folded {
        let Some(pairs) = self.store.as_dag(dag) else {
            return Ok(None);
        };
        let operator = self.store.items(pairs)[0];
        if self.store.types.is_a(self.store.type_of(operator), ty) {
            return Ok(Some(operator));
        }
        Err(Fault::in_value(self.unsuitable(
            "`!getdagop`",
            ty,
            operator,
        )))
    }

    pub(super) fn concat_dags(&mut self, a: Value, b: Value) -> Folded {
        let store = &self.store;
        let (Some(front), Some(back)) = (store.as_dag(a), store.as_dag(b)) else {
            return Ok(None);
        };
        let [left, right] = [front, back].map(|pairs| [0, 1].map(|at| store.items(pairs)[at]));
        let is_settled = |operator: Value| operator == Value::UNSET || operator.as_def().is_some();
        if !is_settled(left[0]) || !is_settled(right[0]) {
            return Ok(None);
        }
        let head = [0, 1].map(|at| {
            if left[at] == Value::UNSET {
                right[at]
            } else {
                left[at]
            }
        });
        if right[0] != Value::UNSET && right[0] != head[0] {
            let [a, b] = [left[0], right[0]].map(|operator| store.show(operator));
            let message =
                format!("`!con` needs dags with the same operator, found `{a}` and `{b}`");
            return Err(Fault::in_value(message));
        }
        let a = if head == left {
            a
        } else {
            self.edited(front, 0, &head)
        };
        let front = self.store.as_dag(a).unwrap_or(front);
        self.store.join([a, b], [front, back.skip(2)]).map(Some)
    }

    pub(super) fn dag_part(&mut self, op: Op, dag: Value, key: Value, ty: TypeId) -> Folded {
        let Some(pairs) = self.store.as_dag(dag) else {
            return Ok(None);
        };
        let Some(at) = self.argument_position(op, pairs, key)? else {
            return Ok(None);
        };
        let [value, name] = [at, at + 1].map(|at| self.store.items(pairs)[at]);
        Ok(Some(match op {
            Op::GetDagName => name,
            _ if self.store.types.converts(self.store.type_of(value), ty) => value,
            _ => Value::UNSET,
        }))
    }

    pub(super) fn with_operator(&mut self, op: Op, dag: Value, new: Value) -> Option<Value> {
        let pairs = self.store.as_dag(dag)?;
        match op {
            Op::SetDagOp => new
                .as_def()
                .map(|_| self.edited(pairs, 0, &[new, Value::UNSET])),
            _ => new.is_text().then(|| self.edited(pairs, 1, &[new])),
        }
    }

    pub(super) fn with_part(&mut self, op: Op, dag: Value, key: Value, new: Value) -> Folded {
        let Some(pairs) = self.store.as_dag(dag) else {
            return Ok(None);
        };
        Ok(self.argument_position(op, pairs, key)?.map(|at| match op {
            Op::SetDagArg => self.edited(pairs, at, &[new]),
            _ if new.is_text() => self.edited(pairs, at + 1, &[new]),
            _ => self.edited(pairs, at + 1, &[Value::UNSET]),
        }))
    }

    pub(super) fn zip_dag(&mut self, operator: Value, args: Value, names: Value) -> Option<Value> {
        let store = &self.store;
        let column = |list: Value| match list {
            Value::UNSET => Some(None),
            _ => store.as_list(list).map(|items| Some(store.items(items))),
        };
        let (args, names) = (column(args)?, column(names)?);
        let len = args.or(names)?.len();
        let are_names = |names: &[Value]| {
            names
                .iter()
                .all(|&name| name.is_text() || name == Value::UNSET)
        };
        if names.is_some_and(|names| names.len() != len || !are_names(names)) {
            return None;
        }
        let mut pairs = vec![operator, Value::UNSET];
        for at in 0..len {
            pairs
                .extend([args, names].map(|column| column.map_or(Value::UNSET, |items| items[at])));
        }
        Some(self.store.dag(&pairs))
    }

    /// The dag with `new` in place of its items from `at` on.
    fn edited(&mut self, pairs: Seq, at: usize, new: &[Value]) -> Value {
        let base = self.operands.len();
        self.operands.extend_from_slice(self.store.items(pairs));
        self.operands[base + at..][..new.len()].copy_from_slice(new);
        self.build(base, |store, pairs| store.dag(pairs))
    }

    /// Where the argument with an index or a name is among the items, once the key is known.
    fn argument_position(&mut self, op: Op, pairs: Seq, key: Value) -> Eval<Option<usize>> {
        let store = &self.store;
        let count = pairs.len() / 2 - 1;
        let index = if let Some(index) = store.as_int(key) {
            usize::try_from(index).ok().filter(|&index| index < count)
        } else if key.is_text() {
            self.dag_names.find(store, pairs, key)
        } else {
            return Ok(None);
        };
        index.map(|index| Some(2 + index * 2)).ok_or_else(|| {
            let Some(name) = store.as_text(key).map(String::from_utf8_lossy) else {
                let index = store.show(key);
                return Fault::in_value(format!(
                    "`{op}` finds no argument {index} in a dag of size {count}"
                ));
            };
            let names = store.items(pairs).iter().skip(3).step_by(2);
            let names = names.filter_map(|&name| str::from_utf8(store.as_text(name)?).ok());
            Fault::in_value(format!("`{op}` finds no argument named `{name}`"))
                .suggest(&name, names)
        })
    }
}

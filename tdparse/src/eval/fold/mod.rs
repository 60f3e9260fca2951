//! What each operator computes.
//!
//! A fold gives `None` while its operands are not known well enough, and the expression then stays
//! as it is. It says only what went wrong: its caller knows where.

mod dag;
mod iterate;
mod list;
mod lookup;
mod number;
mod regex;
mod text;

pub(super) use self::iterate::Repeats;
pub(super) use self::regex::Regexes;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::store::{Form, TypeId, Value};

type Folded = Eval<Option<Value>>;

impl Evaluator {
    #[inline]
    fn or_open(&mut self, folded: Option<Value>, form: Form, ty: TypeId) -> Value {
        folded.unwrap_or_else(|| self.store.expression(form, ty))
    }

    pub(super) fn unary(&mut self, op: Op, a: Value, ty: TypeId) -> Eval<Value> {
        let folded = match op {
            Op::Cast => return self.fold_cast(a, ty, false),
            Op::Not => self.store.to_int(a).map(|int| Value::truth(int == 0)),
            Op::LogTwo => self.log_two(a)?,
            Op::Initialized => self.is_concrete(a).then(|| Value::truth(a != Value::UNSET)),
            Op::Size => self.length(a).map(|len| self.store.int(len as i64)),
            Op::Empty => self.length(a).map(|len| Value::truth(len == 0)),
            Op::Head | Op::Tail => self.head_or_tail(op, a)?,
            Op::ListFlatten => self.flatten(a)?,
            Op::Repr => self.repr(a)?,
            Op::ToLower => self.map_bytes(a, u8::to_ascii_lowercase),
            Op::ToUpper => self.map_bytes(a, u8::to_ascii_uppercase),
            Op::GetDagOp => self.dag_operator(a, ty)?,
            Op::GetDagOpName => self.store.as_dag(a).map(|pairs| self.store.items(pairs)[1]),
            _ => None,
        };
        Ok(self.or_open(folded, Form::Unary(op, a), ty))
    }

    /// The cheap operators, which are most of those folded, are done without a call.
    #[inline(always)]
    pub(super) fn binary(&mut self, op: Op, a: Value, b: Value, ty: TypeId) -> Eval<Value> {
        use Op::*;
        let folded = match op {
            Eq | Ne | Lt | Le | Gt | Ge => self.compare(op, a, b).map(Value::bit),
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => {
                self.arithmetic(op, a, b)?
            }
            Element => self.element(a, b),
            _ => return self.building_binary(op, a, b, ty),
        };
        Ok(self.or_open(folded, Form::Binary(op, a, b), ty))
    }

    #[inline(never)]
    fn building_binary(&mut self, op: Op, a: Value, b: Value, ty: TypeId) -> Eval<Value> {
        use Op::*;
        let folded = match op {
            StrConcat if a.is_text() && b.is_text() => Some(self.store.concatenate(&[a, b])?),
            Interleave => self.join_texts(a, b)?,
            Match => self.matches(a, b)?,
            ListConcat => self.concat_lists(a, b)?,
            ListSplat => self.repeat(a, b)?,
            ListRemove => self.remove(a, b),
            Slice => self.elements(a, b),
            Through => self.through(a, b, ty)?,
            Con => self.concat_dags(a, b)?,
            GetDagArg | GetDagName => self.dag_part(op, a, b, ty)?,
            SetDagOp | SetDagOpName => self.with_operator(op, a, b),
            _ => None,
        };
        Ok(self.or_open(folded, Form::Binary(op, a, b), ty))
    }

    pub(super) fn ternary(&mut self, op: Op, [a, b, c]: [Value; 3], ty: TypeId) -> Eval<Value> {
        let folded = match op {
            Op::If => self.store.to_int(a).map(|int| if int != 0 { b } else { c }),
            Op::Subst => self.replace(a, b, c, ty)?,
            Op::Substr => self.substring(a, b, c)?,
            Op::Find => self.find(a, b, c)?,
            Op::Range => self.half_open([a, b, c], ty)?,
            Op::Dag => self.zip_dag(a, b, c),
            Op::SetDagArg | Op::SetDagName => self.with_part(op, a, b, c)?,
            _ => None,
        };
        Ok(self.or_open(folded, Form::Ternary(op, a, b, c), ty))
    }

    /// Combines the operands from `base` on as `op(a, op(b, c))`, and drops them.
    pub(super) fn nest_rightward(&mut self, op: Op, base: usize, ty: TypeId) -> Eval<Value> {
        let operands = &self.operands[base..];
        // The texts at the end are joined at once, so that the steps between are never interned.
        let texts = match op {
            Op::StrConcat => operands
                .iter()
                .rev()
                .take_while(|value| value.is_text())
                .count(),
            _ => 0,
        };
        let mut result = match texts {
            0 | 1 => self.operands.pop().unwrap_or_default(),
            _ => self.build(self.operands.len() - texts, |store, texts| {
                store.concatenate(texts)
            })?,
        };
        while self.operands.len() > base {
            let left = self.operands.pop().unwrap_or_default();
            result = self.binary(op, left, result, ty)?;
        }
        Ok(result)
    }

    /// Folds the pairs of a condition and a value from `base` on, and drops them.
    pub(super) fn fold_cond(&mut self, base: usize, ty: TypeId) -> Eval<Value> {
        self.build(base, |store, pairs| {
            let mut cases = pairs.chunks_exact(2);
            let Some(case) = cases.find(|case| store.to_int(case[0]) != Some(0)) else {
                return Err(Fault::in_value(
                    "none of the conditions of a `!cond` is true",
                ));
            };
            if store.to_int(case[0]).is_none() {
                return Ok(store.cond(pairs, ty));
            }
            let value = case[1];
            Ok((store.convert(value, ty))
                .or_else(|| store.cast(value, ty))
                .unwrap_or(value))
        })
    }

    fn length(&self, value: Value) -> Option<usize> {
        match self.store.form(value) {
            Some(Form::List(items)) => Some(items.len()),
            Some(Form::Dag(pairs)) => Some(pairs.len() / 2 - 1),
            _ => self.store.as_text(value).map(<[u8]>::len),
        }
    }
}

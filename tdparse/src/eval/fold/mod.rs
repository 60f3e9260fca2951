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

pub(super) use self::dag::DagNames;
pub(super) use self::iterate::Repeats;
pub(super) use self::regex::Regexes;
use super::input::misplaced;
use super::substitution::Stage;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op::{self, *};
use crate::store::{Form, TypeId, Value};

type Folded = Eval<Option<Value>>;

// Every operator is in one of these groups, and each group's function names all of its own. So an
// operator that has no fold does not compile.
#[rustfmt::skip]
macro_rules! unary {
    () => {
        Cast | Not | LogTwo | Initialized | Size | Empty | Head | Tail | ListFlatten | Repr
            | ToLower | ToUpper | GetDagOp | GetDagOpName
    };
}
#[rustfmt::skip]
macro_rules! cheap {
    () => {
        Eq | Ne | Lt | Le | Gt | Ge | Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl
            | Element
    };
}
#[rustfmt::skip]
macro_rules! building {
    () => {
        StrConcat | Interleave | Match | ListConcat | ListSplat | ListRemove | Slice | Through
            | Con | GetDagArg | GetDagName | SetDagOp | SetDagOpName
    };
}
#[rustfmt::skip]
macro_rules! ternary {
    () => {
        If | Subst | Substr | Find | Range | Dag | SetDagArg | SetDagName
    };
}
/// Those with a [`Form`] of their own.
#[rustfmt::skip]
macro_rules! special {
    () => {
        Isa | Exists | Instances | Foreach | Filter | Sort | Foldl | Cond | Switch
    };
}

impl Evaluator {
    #[inline(always)]
    fn or_open(&mut self, folded: Option<Value>, form: Form, ty: TypeId) -> Value {
        folded.unwrap_or_else(|| self.store.expression(form, ty))
    }

    pub(super) fn unary(&mut self, op: Op, a: Value, ty: TypeId) -> Eval<Value> {
        let folded = match op {
            Cast => return self.fold_cast(a, ty, Stage::Early),
            Not => self.store.to_int(a).map(|int| Value::truth(int == 0)),
            LogTwo => self.log_two(a)?,
            Initialized => self.is_concrete(a).then(|| Value::truth(a != Value::UNSET)),
            Size => self.length(a).map(|len| self.store.int(len as i64)),
            Empty => self.length(a).map(|len| Value::truth(len == 0)),
            Head | Tail => self.head_or_tail(op, a)?,
            ListFlatten => self.flatten(a)?,
            Repr => self.repr(a)?,
            ToLower => self.map_bytes(a, u8::to_ascii_lowercase),
            ToUpper => self.map_bytes(a, u8::to_ascii_uppercase),
            GetDagOp => self.dag_operator(a, ty)?,
            GetDagOpName => self.store.as_dag(a).map(|pairs| self.store.items(pairs)[1]),
            cheap!() | building!() | ternary!() | special!() => return Err(misplaced()),
        };
        Ok(self.or_open(folded, Form::Unary(op, a), ty))
    }

    /// The cheap operators, which are most of those folded, are done without a call.
    #[inline(always)]
    pub(super) fn binary(&mut self, op: Op, a: Value, b: Value, ty: TypeId) -> Eval<Value> {
        let folded = match op {
            Eq | Ne | Lt | Le | Gt | Ge => self.compare(op, a, b).map(Value::bit),
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => {
                self.arithmetic(op, a, b)?
            }
            Element => self.element(a, b),
            building!() => return self.building_binary(op, a, b, ty),
            unary!() | ternary!() | special!() => return Err(misplaced()),
        };
        Ok(folded.unwrap_or_else(|| self.store.open_binary(op, a, b, ty)))
    }

    /// The result of a cheap operator, unless it stays open or fails.
    #[inline(always)]
    pub(super) fn cheap_binary(&mut self, op: Op, a: Value, b: Value) -> Option<Value> {
        match op {
            Eq => self.compare(Eq, a, b).map(Value::bit),
            Ne => self.compare(Ne, a, b).map(Value::bit),
            Lt | Le | Gt | Ge => self.compare(op, a, b).map(Value::bit),
            Element => self.element(a, b),
            _ => {
                let (a, b) = (self.store.to_int(a)?, self.store.to_int(b)?);
                Some(self.store.int(number::calculate(op, a, b).ok()?))
            }
        }
    }

    #[inline(never)]
    fn building_binary(&mut self, op: Op, a: Value, b: Value, ty: TypeId) -> Eval<Value> {
        let folded = match op {
            StrConcat if a.is_text() && b.is_text() => Some(self.store.concatenate(&[a, b])?),
            StrConcat => None,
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
            unary!() | cheap!() | ternary!() | special!() => return Err(misplaced()),
        };
        Ok(folded.unwrap_or_else(|| self.store.open_binary(op, a, b, ty)))
    }

    pub(super) fn ternary(&mut self, op: Op, [a, b, c]: [Value; 3], ty: TypeId) -> Eval<Value> {
        let folded = match op {
            If => self.store.to_int(a).map(|int| if int != 0 { b } else { c }),
            Subst => self.replace(a, b, c, ty)?,
            Substr => self.substring(a, b, c)?,
            Find => self.find(a, b, c)?,
            Range => self.half_open([a, b, c], ty)?,
            Dag => self.zip_dag(a, b, c),
            SetDagArg | SetDagName => self.with_part(op, a, b, c)?,
            unary!() | cheap!() | building!() | special!() => return Err(misplaced()),
        };
        Ok(self.or_open(folded, Form::Ternary(op, a, b, c), ty))
    }

    /// Combines the operands from `base` on as `op(a, op(b, c))`, and drops them.
    pub(super) fn nest_rightward(&mut self, op: Op, base: usize, ty: TypeId) -> Eval<Value> {
        let operands = &self.operands[base..];
        // The texts at the end are joined at once, so that the steps between are never interned.
        let texts = match op {
            StrConcat => operands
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
    #[inline(always)]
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
            // An arm that a later cast may not convert stays as it is, as under `!if`.
            let is_bits = store.types.width(store.type_of(value)).is_some();
            let stays = !value.is_open() || (is_bits && ty == TypeId::INT);
            Ok((store.convert(value, ty))
                .or(stays.then_some(value))
                .or_else(|| store.cast(value, ty))
                .unwrap_or(value))
        })
    }

    pub(super) fn length(&self, value: Value) -> Option<usize> {
        match self.store.form(value) {
            Some(Form::List(items)) => Some(items.len()),
            Some(Form::Dag(pairs)) => Some(pairs.len() / 2 - 1),
            _ => self.store.as_text(value).map(<[u8]>::len),
        }
    }
}

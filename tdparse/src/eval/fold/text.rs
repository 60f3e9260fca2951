//! Operators on strings.

use memchr::memmem;

use super::Folded;
use crate::diagnostic::Fault;
use crate::eval::{Eval, Evaluator};
use crate::limits;
use crate::operator::Op;
use crate::store::{Form, TypeId, Value};

impl Evaluator {
    pub(super) fn repr(&mut self, value: Value) -> Folded {
        if !self.is_concrete(value) {
            return Ok(None);
        }
        let mut text = Vec::new();
        let mut printer = self
            .store
            .printer(&mut text)
            .up_to(limits::STRING_LENGTH.most);
        match value.as_def() {
            Some(def) => printer.def(def),
            None => _ = printer.value(value),
        }
        limits::STRING_LENGTH.check(text.len())?;
        Ok(Some(self.store.string(&text)))
    }

    pub(super) fn map_bytes(&mut self, text: Value, map: fn(&u8) -> u8) -> Option<Value> {
        text.is_text().then(|| {
            (self.store).build_string(|store, out| out.extend(store.text(text).iter().map(map)))
        })
    }

    pub(super) fn join_texts(&mut self, list: Value, separator: Value) -> Folded {
        let store = &self.store;
        let (Some(items), Some(between)) = (store.as_list(list), store.as_text(separator)) else {
            return Ok(None);
        };
        let holds_text = store.types.element(store.type_of(list)) == Some(TypeId::STRING);
        let items = store.items(items);
        let mut joined = Vec::new();
        for (index, &item) in items.iter().enumerate() {
            if index > 0 {
                joined.extend_from_slice(between);
            }
            match (store.as_text(item), store.to_int(item)) {
                (Some(text), _) if holds_text => joined.extend_from_slice(text),
                (_, Some(int)) if !holds_text => _ = store.printer(&mut joined).number(int),
                _ => return Ok(None),
            }
            limits::STRING_LENGTH.check(joined.len())?;
        }
        // In llvm-tblgen the first element has no say in this.
        let is_code = items.iter().skip(1).any(|item| item.is_code());
        Ok(Some(self.store.string(&joined).with_code(is_code)))
    }

    /// `!subst`, which also works on three defs and on three variables.
    pub(super) fn replace(
        &mut self,
        target: Value,
        new: Value,
        within: Value,
        ty: TypeId,
    ) -> Folded {
        let operands = [target, new, within];
        if operands.iter().all(|operand| operand.as_def().is_some()) {
            return Ok(Some(if within == target { new } else { within }));
        }
        if let [
            Some(Form::Var(target)),
            Some(Form::Var(new)),
            Some(Form::Var(within)),
        ] = operands.map(|operand| self.store.form(operand))
        {
            let name = if within == target { new } else { within };
            return Ok(Some(self.store.variable(name, ty)));
        }
        let [Some(target), Some(_), Some(text)] = operands.map(|text| self.store.as_text(text))
        else {
            return Ok(None);
        };
        let Some(first) = find(text, target).filter(|_| !target.is_empty()) else {
            return Ok(Some(within.with_code(false)));
        };
        let mut outcome = Ok(());
        let replaced = self.store.build_string(|store, out| {
            let [target, new, mut rest] = operands.map(|text| store.text(text));
            let mut next = Some(first);
            while let Some(at) = next.filter(|_| outcome.is_ok()) {
                out.extend_from_slice(&rest[..at]);
                out.extend_from_slice(new);
                rest = &rest[at + target.len()..];
                outcome = limits::STRING_LENGTH.check(out.len() + rest.len());
                next = find(rest, target);
            }
            out.extend_from_slice(rest);
        });
        outcome.map(|()| Some(replaced))
    }

    pub(super) fn substring(&mut self, text: Value, start: Value, len: Value) -> Folded {
        let store = &self.store;
        let (Some(bytes), Some(start), Some(len)) =
            (store.as_text(text), store.as_int(start), store.as_int(len))
        else {
            return Ok(None);
        };
        let start = position_in(bytes, start, Op::Substr)?;
        if len < 0 {
            return Err(Fault::in_value(format!(
                "`!substr` cannot take the negative length {len}"
            )));
        }
        let len = usize::try_from(len)
            .unwrap_or(usize::MAX)
            .min(bytes.len() - start);
        let part = (self.store)
            .build_string(|store, out| out.extend_from_slice(&store.text(text)[start..][..len]));
        Ok(Some(part.with_code(text.is_code())))
    }

    pub(super) fn find(&mut self, text: Value, sought: Value, start: Value) -> Folded {
        let store = &self.store;
        let (Some(text), Some(sought), Some(start)) = (
            store.as_text(text),
            store.as_text(sought),
            store.as_int(start),
        ) else {
            return Ok(None);
        };
        let start = position_in(text, start, Op::Find)?;
        let found = find(&text[start..], sought).map_or(-1, |at| (start + at) as i64);
        Ok(Some(self.store.int(found)))
    }

    pub(super) fn matches(&mut self, text: Value, pattern: Value) -> Folded {
        if !text.is_text() || !pattern.is_text() {
            return Ok(None);
        }
        let regex = self.regexes.get(&self.store, pattern)?;
        Ok(Some(Value::bit(regex.is_match(self.store.text(text)))))
    }
}

/// Where `sought` first is in `text`.
#[inline]
fn find(text: &[u8], sought: &[u8]) -> Option<usize> {
    /// In a text as short as a name, a plain search ends before `memmem` has hashed what it seeks.
    const SHORT: usize = 64;
    match sought.first() {
        Some(&first) if text.len() <= SHORT => (text.windows(sought.len()))
            .position(|window| window[0] == first && window.iter().eq(sought)),
        _ => memmem::find(text, sought),
    }
}

fn position_in(text: &[u8], start: i64, op: Op) -> Eval<usize> {
    let len = text.len();
    usize::try_from(start)
        .ok()
        .filter(|&start| start <= len)
        .ok_or_else(|| {
            Fault::in_value(format!(
                "`{op}` cannot start at {start} in a string of length {len}"
            ))
        })
}

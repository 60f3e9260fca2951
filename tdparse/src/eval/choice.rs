//! `!cond` under a substitution, and the cases of it that turn out not to be needed.

use super::substitution::Pass;
use super::{Eval, Evaluator};
use crate::diagnostic::Sequel;
use crate::intern::Seq;
use crate::store::Value;

impl Evaluator {
    #[inline(never)]
    pub(super) fn resolve_cond(
        &mut self,
        value: Value,
        pairs: Seq,
        pass: &Pass<'_>,
    ) -> Eval<Value> {
        let base = self.operands.len();
        let (mut is_decided, mut is_next) = (false, true);
        for (arm, position) in pairs.range().step_by(2).enumerate() {
            let case = [position, position + 1].map(|at| self.store.item(at));
            let condition = match is_decided {
                true => self.resolve_needless(case[0], pass)?,
                false => self.resolve(case[0], pass)?,
            };
            let truth = self.store.to_int(condition).map(|int| int != 0);
            let wins = is_next && truth == Some(true);
            if wins {
                self.trace_choice(value, arm, case);
            }
            let chosen = match is_decided || truth == Some(false) {
                true => self.resolve_needless(case[1], pass)?,
                false => self.resolve(case[1], pass)?,
            };
            self.operands.extend([condition, chosen]);
            is_decided |= truth == Some(true);
            is_next &= truth == Some(false);
            if (is_decided && self.store.language.has_lazy_cond())
                || (wins && position + 2 < pairs.range().end && self.can_make_no_def(value, pass))
            {
                break;
            }
        }
        if self.operands[base..] == *self.store.items(pairs) {
            self.operands.truncate(base);
            return Ok(value);
        }
        self.fold_cond(base, self.store.type_of(value))
    }

    /// Whether nothing would show that the rest of `value` was left out. In a last pass, only a call in
    /// it or in a field that it names would. Within a call's arguments, the variables met show too.
    fn can_make_no_def(&mut self, value: Value, pass: &Pass<'_>) -> bool {
        let (store, Some(def)) = (&self.store, pass.finished_def()) else {
            return false;
        };
        let has_call = match self.calls_in_def {
            Some((known, has_call)) if known == def => has_call,
            _ => store.values_of(def).iter().any(|&it| store.holds_call(it)),
        };
        self.calls_in_def = Some((def, has_call));
        !has_call && !store.holds_call(value)
    }

    /// A part that cannot be chosen is still resolved, since the defs that it makes take numbers.
    /// If it fails it is `?`.
    #[inline]
    fn resolve_needless(&mut self, part: Value, pass: &Pass<'_>) -> Eval<Value> {
        // A recursion that only its `!cond` ends would run away again at each of its ends.
        if self.counts.runaway_cases > 0 {
            return Ok(Value::UNSET);
        }
        if !part.is_open() {
            return Ok(part);
        }
        let saved = self.savepoint();
        self.needless_depth += 1;
        let resolved = self.untraced(|this| this.resolve(part, pass));
        self.needless_depth -= 1;
        resolved.or_else(|fault| {
            let is_runaway = fault.is_followed_by(Sequel::Runaway);
            // A runaway is given up at the outermost such case, with all that it has made.
            if fault.is_followed_by(Sequel::Halt) || (is_runaway && self.needless_depth > 0) {
                return Err(fault);
            }
            if is_runaway {
                self.counts.runaway_cases += 1;
                self.store.forgive_excess();
            }
            self.forget_failure();
            self.forget_notes_of_instance();
            self.unwind(saved);
            Ok(Value::UNSET)
        })
    }
}

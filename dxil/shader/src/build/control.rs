//! Branches and loops, and blocks for a program that has its own flow graph.

use tdrs_ssa::{self as ssa, Op};

use super::values::{Home, Kind};
use super::{BOOL, Code, Operand, Result, Value, mistake};

/// A basic block, which [`Code::block`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    ir: ssa::Block,
    home: Home,
}

/// Branches and loops. To use a result after one has ended, keep it in a
/// [`variable`](Self::variable).
impl Code<'_> {
    /// `if (condition) { then }`
    #[track_caller]
    pub fn when(
        &mut self,
        condition: impl Into<Operand>,
        then: impl FnOnce(&mut Code<'_>) -> Result<()>,
    ) -> Result<()> {
        let [taken, after] = self.adding("when", |f| f.fork(condition.into()))?;
        self.fill(taken, after, then)?;
        self.go_to(after);
        Ok(())
    }

    /// `if (condition) { then } else { otherwise }`
    #[track_caller]
    pub fn if_else(
        &mut self,
        condition: impl Into<Operand>,
        then: impl FnOnce(&mut Code<'_>) -> Result<()>,
        otherwise: impl FnOnce(&mut Code<'_>) -> Result<()>,
    ) -> Result<()> {
        let [taken, other] = self.adding("if_else", |f| f.fork(condition.into()))?;
        let after = self.new_block();
        self.fill(taken, after, then)?;
        self.fill(other, after, otherwise)?;
        self.go_to(after);
        Ok(())
    }

    /// A `switch` on an integer, with no falling through. `arm` adds the code of each of `cases`,
    /// and then of the default, which is `None`.
    #[track_caller]
    pub fn switch(
        &mut self,
        value: impl Into<Operand>,
        cases: &[i64],
        mut arm: impl FnMut(&mut Code<'_>, Option<i64>) -> Result<()>,
    ) -> Result<()> {
        let (default, after) = (self.new_block(), self.new_block());
        let arms: Vec<_> = cases.iter().map(|&case| (case, self.new_block())).collect();
        self.adding("switch", |f| f.add_switch(value.into(), &arms, default))?;
        for (case, block) in arms {
            self.fill(block, after, |f| arm(f, Some(case)))?;
        }
        self.fill(default, after, |f| arm(f, None))?;
        self.go_to(after);
        Ok(())
    }

    /// `while (true) { body }`, which [`break_loop`](Self::break_loop) or a return leaves.
    #[track_caller]
    pub fn repeat(&mut self, body: impl FnOnce(&mut Code<'_>) -> Result<()>) -> Result<()> {
        self.add_loop("repeat", body, |_| Ok(()))
    }

    /// `while (condition) { body }`
    #[track_caller]
    pub fn while_loop(
        &mut self,
        condition: impl FnOnce(&mut Code<'_>) -> Result<Value>,
        body: impl FnOnce(&mut Code<'_>) -> Result<()>,
    ) -> Result<()> {
        let pass = |f: &mut Code<'_>| {
            let condition = condition(f)?;
            f.leave_loop_unless(condition).and_then(|()| body(f))
        };
        self.add_loop("while_loop", pass, |_| Ok(()))
    }

    /// `for (i = start; i < end; i++) { body }`, which gets `i`.
    #[track_caller]
    pub fn for_range(
        &mut self,
        start: impl Into<Operand>,
        end: impl Into<Operand>,
        body: impl FnOnce(&mut Code<'_>, Value) -> Result<()>,
    ) -> Result<()> {
        let (counter, end) = self.adding("for_range", |f| {
            let ([start, end], ty) =
                f.arguments([start.into(), end.into()], [Kind::Integers; 2])?;
            Ok((f.variable(start, ty.scalar())?, end))
        })?;
        let pass = |f: &mut Code<'_>| {
            let index = f.read(counter)?;
            let is_within = f.less(index, end)?;
            f.leave_loop_unless(is_within).and_then(|()| body(f, index))
        };
        self.add_loop("for_range", pass, |f| {
            let index = f.read(counter)?;
            let next = f.add(index, 1)?;
            f.store(counter, next)
        })
    }

    /// `break`: leaves the innermost loop.
    #[track_caller]
    pub fn break_loop(&mut self) -> Result<()> {
        self.adding("break_loop", |f| {
            f.loop_block(1).map(|it| _ = f.cursor().jump(it))
        })
    }

    /// `continue`: starts the next pass of the innermost loop.
    #[track_caller]
    pub fn continue_loop(&mut self) -> Result<()> {
        self.adding("continue_loop", |f| {
            f.loop_block(0).map(|it| _ = f.cursor().jump(it))
        })
    }

    #[track_caller]
    fn add_loop(
        &mut self,
        method: &str,
        pass: impl FnOnce(&mut Code<'_>) -> Result<()>,
        step: impl FnOnce(&mut Code<'_>) -> Result<()>,
    ) -> Result<()> {
        let [start, next, after] = [(); 3].map(|()| self.new_block());
        self.adding(method, |f| Ok(f.cursor().jump(start)))?;
        self.function().loops.push([next, after]);
        self.fill(start, next, pass)?;
        self.function().loops.pop();
        self.serving(method, |f| f.fill(next, start, step))?;
        self.go_to(after);
        Ok(())
    }

    fn loop_block(&mut self, which: usize) -> Result<ssa::Block> {
        let innermost = self.function().loops.last();
        innermost.map_or_else(|| mistake("is not in a loop"), |it| Ok(it[which]))
    }

    fn leave_loop_unless(&mut self, condition: Value) -> Result<()> {
        self.adding("while_loop", |f| {
            let (rest, after) = (f.new_block(), f.loop_block(1)?);
            let condition = f.value_as(condition.into(), BOOL)?;
            f.cursor().branch(condition.ir, rest, after);
            f.go_to(rest);
            Ok(())
        })
    }

    /// Ends the block with a branch to two new ones.
    fn fork(&mut self, condition: Operand) -> Result<[ssa::Block; 2]> {
        let condition = self.value_as(condition, BOOL)?;
        let blocks = [(); 2].map(|()| self.new_block());
        self.cursor().branch(condition.ir, blocks[0], blocks[1]);
        Ok(blocks)
    }

    fn add_switch(
        &mut self,
        value: Operand,
        cases: &[(i64, ssa::Block)],
        default: ssa::Block,
    ) -> Result<()> {
        let ([value], ty) = self.arguments([value], [Kind::Integers])?;
        let mut operands = vec![self.value_as(value.into(), ty.scalar())?.ir, default.into()];
        let mut seen = rustc_hash::FxHashSet::default();
        for &(case, block) in cases {
            if !seen.insert(case) {
                return mistake(format!("has the case {case} twice"));
            }
            operands.extend([self.value_as(case.into(), ty)?.ir, block.into()]);
        }
        self.cursor().insert(Op::Switch, ssa::Type::VOID, &operands);
        Ok(())
    }

    /// Has `code` fill `block` in a scope of its own, and go on to `next` unless it has ended.
    fn fill(
        &mut self,
        block: ssa::Block,
        next: ssa::Block,
        code: impl FnOnce(&mut Code<'_>) -> Result<()>,
    ) -> Result<()> {
        self.go_to(block);
        let function = self.function();
        let (outer, inner) = (function.scope, function.is_scope_open.len());
        function.is_scope_open.push(true);
        function.scope = inner;
        code(self).inspect_err(|error| _ = self.shader.first_error.get_or_insert(error.clone()))?;
        let function = self.function();
        (function.scope, function.is_scope_open[inner]) = (outer, false);
        if !self.has_ended() {
            self.cursor().jump(next);
        }
        Ok(())
    }

    fn new_block(&mut self) -> ssa::Block {
        self.function().body.create_block(None)
    }

    fn go_to(&mut self, block: ssa::Block) {
        let function = self.function();
        if !function.body.has_block(block) {
            function.body.place_block(block, None);
        }
        function.block = block;
    }
}

/// Blocks, for a program that has its own flow graph. Each must be given an end: one of these
/// branches, or a return. A value must be computed on every path to its uses.
impl Code<'_> {
    /// A new block, with no code yet.
    #[track_caller]
    pub fn block(&mut self) -> Result<Block> {
        self.serving("block", |f| {
            let (ir, span) = (f.new_block(), f.shader.span());
            f.function().raw_blocks.insert(ir, span);
            Ok(Block { ir, home: f.home() })
        })
    }

    /// Adds the code that follows to the end of `block`.
    #[track_caller]
    pub fn enter(&mut self, block: Block) -> Result<()> {
        self.serving("enter", |f| {
            let (left, block) = (f.function().block, f.own_block(block)?);
            if !f.has_ended() && !f.function().raw_blocks.contains_key(&left) {
                return mistake("leaves code that has no end; `jump` to the block first");
            }
            f.go_to(block);
            Ok(())
        })
    }

    /// Ends the block by going to another.
    #[track_caller]
    pub fn jump(&mut self, to: Block) -> Result<()> {
        self.adding("jump", |f| {
            f.own_block(to).map(|to| _ = f.cursor().jump(to))
        })
    }

    /// Ends the block by going to one of two.
    #[track_caller]
    pub fn branch(
        &mut self,
        condition: impl Into<Operand>,
        if_true: Block,
        if_false: Block,
    ) -> Result<()> {
        self.adding("branch", |f| {
            let condition = f.value_as(condition.into(), BOOL)?;
            let (if_true, if_false) = (f.own_block(if_true)?, f.own_block(if_false)?);
            f.cursor().branch(condition.ir, if_true, if_false);
            Ok(())
        })
    }

    /// Ends the block by going to the one whose number is `value`, or else to `default`.
    #[track_caller]
    pub fn branch_table(
        &mut self,
        value: impl Into<Operand>,
        cases: &[(i64, Block)],
        default: Block,
    ) -> Result<()> {
        self.adding("branch_table", |f| {
            let cases = cases
                .iter()
                .map(|&(case, block)| Ok((case, f.own_block(block)?)));
            let cases: Vec<_> = cases.collect::<Result<_>>()?;
            let default = f.own_block(default)?;
            f.add_switch(value.into(), &cases, default)
        })
    }

    fn own_block(&mut self, block: Block) -> Result<ssa::Block> {
        self.check_home(block.home).map(|()| block.ir)
    }
}

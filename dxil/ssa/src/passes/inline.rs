//! Replaces each call of a defined function by a copy of its code.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;

use crate::error::Result;
use crate::{
    Attribute, Block, Body, Cursor, Error, Global, Inst, Instruction, Module, Op, Position, Type,
    Value, limits,
};

/// Inlines into `functions` until they call only declarations. Recursion is an error, and so is
/// growing by more than [the limit](limits::INLINED_INSTRUCTIONS).
pub fn inline_calls(module: &mut Module, functions: &[Global]) -> Result<()> {
    check_growth(module, functions)?;
    for &function in functions {
        module.edit(function, |module, body| {
            // The last call is taken first, so that each instruction moves to a new block only once.
            let mut calls: Vec<_> = body
                .all_insts()
                .filter(|&it| module.callee(&body[it]).is_some())
                .collect();
            while let Some(inst) = calls.pop() {
                if let Some(callee) = defined_callee(module, &body[inst]) {
                    module.edit(callee, |module, code| {
                        let arguments = own_arguments(module, body, inst, callee);
                        calls.extend(inline(module, body, inst, code, &arguments));
                    });
                }
            }
        });
    }
    Ok(())
}

fn defined_callee(module: &Module, instruction: &Instruction) -> Option<Global> {
    let Op::Call(call) = instruction.op else {
        return None;
    };
    let callee = module.callee(instruction)?;
    (module[callee].body().is_some() && module[callee].ty == { call.signature }).then_some(callee)
}

/// Counts what inlining would copy before any is done, and finds recursion on the way.
fn check_growth(module: &Module, functions: &[Global]) -> Result<()> {
    #[derive(Clone, Copy, Default)]
    enum Size {
        #[default]
        Unknown,
        Counting,
        Known(usize),
    }
    let code = |function: Global| {
        let body = module[function].body().into_iter();
        body.flat_map(|body| body.all_insts().map(move |inst| &body[inst]))
            .peekable()
    };
    let mut sizes = SecondaryMap::<Global, Size>::new();
    let mut growth = 0usize;
    for &root in functions {
        sizes[root] = Size::Counting;
        let mut path = vec![(root, code(root), 0usize)];
        loop {
            let is_in_root = path.len() == 1;
            let Some((function, rest, size)) = path.last_mut() else {
                break;
            };
            let Some(&instruction) = rest.peek() else {
                sizes[*function] = Size::Known(*size);
                path.pop();
                continue;
            };
            let copied = match defined_callee(module, instruction).map(|it| (it, sizes[it])) {
                None => 0,
                Some((_, Size::Known(size))) => size,
                Some((callee, Size::Unknown)) => {
                    sizes[callee] = Size::Counting;
                    path.push((callee, code(callee), 0));
                    continue;
                }
                Some((callee, Size::Counting)) => {
                    let name = module.global_name(callee);
                    let message =
                        format!("this call makes `{name}` recursive, so it cannot be inlined");
                    return Err(Error::new(instruction.span, message));
                }
            };
            rest.next();
            *size = size.saturating_add(copied).saturating_add(1);
            growth = growth.saturating_add(if is_in_root { copied } else { 0 });
            if growth > limits::INLINED_INSTRUCTIONS {
                let limit = limits::INLINED_INSTRUCTIONS;
                let message =
                    format!("inlining this call goes past the limit of {limit} instructions");
                return Err(Error::new(instruction.span, message));
            }
        }
    }
    Ok(())
}

/// The arguments of `call`. Where one is `byval`, the callee gets a copy of what it points to.
fn own_arguments(module: &mut Module, body: &mut Body, call: Inst, callee: Global) -> Vec<Value> {
    let mut arguments = body[call].arguments().to_vec();
    for (index, argument) in arguments.iter_mut().enumerate() {
        let stated = body[call].op.call().map(|it| it.attributes).into_iter();
        let mut sets = stated
            .chain([module[callee].attributes])
            .map(|it| module[it].parameter(index));
        if let Some(Attribute::Type(_, ty)) =
            sets.find_map(|set| module.find_attribute(set, "byval"))
        {
            let copy = Cursor::at_start(module, body).alloca(ty, None);
            let mut cursor = Cursor::before(module, body, call);
            let value = cursor.load(ty, *argument, None);
            cursor.store(value, copy, None);
            *argument = copy;
        }
    }
    arguments
}

/// Puts `code` in the place of `call`, and gives the calls that came with it.
fn inline(
    module: &mut Module,
    body: &mut Body,
    call: Inst,
    code: &Body,
    arguments: &[Value],
) -> Vec<Inst> {
    let (Some(before), Some(entry)) = (body.block_of(call), code.entry()) else {
        return Vec::new();
    };
    let after = body.split_block(call, None);
    let mut blocks = SecondaryMap::<Block, PackedOption<Block>>::new();
    let mut copies = SecondaryMap::<Inst, PackedOption<Inst>>::new();
    let mut last = before;
    for block in code.blocks() {
        last = body.insert_block_after(last, code.block_name(block));
        blocks[block] = last.into();
        for inst in code.insts(block) {
            let is_fixed_local = matches!(code[inst].op, Op::Alloca(..))
                && code[inst]
                    .operands()
                    .iter()
                    .all(|it| it.as_constant().is_some());
            let position = match is_fixed_local {
                true => body.start(),
                false => Position::End(last),
            };
            copies[inst] = body.insert(position, code[inst].with_operands(&[])).into();
        }
    }
    let copy_of = |value: Value| match value {
        Value::Inst(inst) => copies[inst].map(Value::Inst).unwrap_or(value),
        Value::Block(block) => blocks[block].map(Value::Block).unwrap_or(value),
        Value::Argument(index) => arguments[index as usize],
        Value::Constant(_) | Value::Metadata(_) => value,
    };
    let (mut calls, mut results) = (Vec::new(), Vec::new());
    for (inst, copy) in code
        .all_insts()
        .filter_map(|it| Some((it, copies[it].expand()?)))
    {
        let mut operands = code[inst].operands().iter().map(|&it| copy_of(it));
        if code[inst].op == Op::Ret {
            results.extend(operands.next().zip(body.block_of(copy)));
            body[copy].op = Op::Br;
            body.push_operand(copy, after);
            continue;
        }
        operands.for_each(|operand| body.push_operand(copy, operand));
        if let Op::Call(details) = &mut body[copy].op {
            // A tail call promises not to touch its caller's locals, and those have changed.
            details.tail = None;
            // A call through a pointer was not counted, and may be recursive once that is known.
            calls.extend(module.callee(&code[inst]).map(|_| copy));
        }
    }
    let mut cursor = Cursor::before(module, body, call);
    cursor.position = Position::End(before);
    cursor.insert(Op::Br, Type::VOID, &[copy_of(entry.into())]);
    let ty = cursor.body[call].ty;
    if ty != Type::VOID {
        let result = cursor.phi(after, ty, &results);
        body.replace(call, result);
    }
    body.remove(call);
    calls
}

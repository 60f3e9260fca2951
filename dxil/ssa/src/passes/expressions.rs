//! Turns constant expressions into instructions, so that later passes meet only one form.

use rustc_hash::FxHashMap;

use crate::{Body, Constant, ConstantKind, Cursor, Module, Value};

/// Computes each constant expression that is an operand at the start of the function.
pub fn expand_expressions(module: &mut Module, body: &mut Body) -> bool {
    let mut expanded = FxHashMap::default();
    let users: Vec<_> = body.all_insts().collect();
    let mut cursor = Cursor::at_start(module, body);
    for user in users {
        cursor.span = cursor.body[user].span;
        for index in 0..cursor.body[user].operands().len() {
            if let Value::Constant(constant) = cursor.body[user].operands()[index] {
                let value = expand(&mut cursor, constant, &mut expanded);
                cursor.body.set_operand(user, index, value);
            }
        }
    }
    !expanded.is_empty()
}

fn expand(
    cursor: &mut Cursor<'_>,
    constant: Constant,
    expanded: &mut FxHashMap<Constant, Value>,
) -> Value {
    let ConstantKind::Expression {
        op,
        flags,
        ref operands,
    } = cursor.module[constant]
    else {
        return constant.into();
    };
    if let Some(&known) = expanded.get(&constant) {
        return known;
    }
    let operands = operands.clone().into_iter();
    let operands: Vec<_> = operands.map(|it| expand(cursor, it, expanded)).collect();
    cursor.flags = flags;
    let value = cursor
        .insert(op, cursor.module.constant_type(constant), &operands)
        .into();
    expanded.insert(constant, value);
    value
}

//! Gives pointers the types that LLVM 3.7 needs. Memory is flat by now, so each has just one.

use tdrs_ssa::{
    Body, ConstantKind, Cursor, Dialect, Flags, Inst, Module, Op, Type, TypeKind, Value,
};

/// Removes each access at a constant index outside its array. The validator refuses one even in
/// code that never runs, and an unrolled loop often has such code.
pub(super) fn remove_stray_accesses(module: &mut Module, body: &mut Body) {
    let is_stray = |&inst: &Inst| match (body[inst].op, body[inst].operands()) {
        (Op::Gep(array), &[_, _, index]) => module
            .unsigned(index)
            .is_some_and(|it| Some(it) >= module.part_count(array)),
        _ => false,
    };
    for pointer in body.all_insts().filter(is_stray).collect::<Vec<_>>() {
        for access in body.users(pointer) {
            match body[access].ty {
                Type::VOID => body.remove(access),
                ty if module.bits(ty).is_some() => body.replace(access, module.zero(ty)),
                // The pair that a `cmpxchg` gives is only ever taken apart.
                _ => {
                    for part in body.users(access) {
                        body.replace(part, module.zero(body[part].ty));
                    }
                    body.remove(access);
                }
            }
        }
    }
}

pub(super) fn give_types(module: &mut Module) {
    module.dialect = Dialect::Llvm37;
    let byte_pointer = module.pointer_type(Type::I8, 0);
    for named in module.named_structs().collect::<Vec<_>>() {
        if module.definition(named).is_some() && !module.has_parts(named) {
            let handle = module.struct_type(&[byte_pointer]);
            module.define_struct(named, Some(handle));
        }
    }
    module.edit_all(|module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            name_first_element(module, body, inst);
        }
        for inst in body.all_insts().collect::<Vec<_>>() {
            retype(module, body, inst);
        }
    });
}

/// With opaque pointers an array's address is also that of its first element, and folding uses that.
fn name_first_element(module: &mut Module, body: &mut Body, access: Inst) {
    let Some(index) = body[access].address_index() else {
        return;
    };
    let pointer = body[access].operands()[index];
    let variable = match body.producer(pointer).map(|it| it.op) {
        Some(Op::Alloca(ty, _)) => Some(ty),
        _ => module.as_global(pointer).map(|global| module[global].ty),
    };
    if let Some(array) = variable.filter(|&ty| module.is_aggregate(ty)) {
        let mut cursor = Cursor::before(module, body, access);
        let zero = cursor.int(Type::I32, 0);
        let first = cursor.gep(array, pointer, &[zero, zero]);
        body.set_operand(access, index, first);
    }
}

fn retype(module: &mut Module, body: &mut Body, inst: Inst) {
    for index in 0..body[inst].operands().len() {
        if let Some(global) = module.as_global(body[inst].operands()[index]) {
            body.set_operand(inst, index, module.address(global));
        }
    }
    let TypeKind::Pointer { space, .. } = module[body[inst].ty] else {
        return;
    };
    let (op, operands) = (body[inst].op, body[inst].operands());
    let pointee = match op {
        Op::Alloca(ty, _) => ty,
        Op::Gep(array) => module.part_type(array, 0).unwrap_or(array),
        _ => return,
    };
    let ty = module.pointer_type(pointee, space);
    let constants: Option<Box<[_]>> = operands.iter().map(|it: &Value| it.as_constant()).collect();
    body[inst].ty = ty;
    // A constant address costs no instruction.
    if let (Op::Gep(_), Some(operands)) = (op, constants) {
        let flags = Flags::INBOUNDS;
        body.replace(
            inst,
            module.constant(
                ty,
                ConstantKind::Expression {
                    op,
                    flags,
                    operands,
                },
            ),
        );
    }
}

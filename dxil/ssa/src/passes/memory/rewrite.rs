//! Replaces each pointer by the number of its row, and each access by accesses to a column's cells.

use rustc_hash::FxHashMap;

use super::columns::{Column, Table};
use super::gcd;
use super::regions::{Memory, Pointer};
use crate::passes::in_flow_order;
use crate::{
    Access, Alignment, BinaryOp, Body, CastOp, Cursor, Flags, Inst, IntPredicate, Layout, Module,
    Op, Type, Value,
};

pub(super) fn rewrite(
    module: &mut Module,
    body: &mut Body,
    layout: &Layout,
    memory: &Memory,
    tables: &[Table],
) {
    let mut rewriter = Rewriter {
        layout,
        memory,
        tables,
        rows: FxHashMap::default(),
    };
    for (region, table) in memory.regions.iter().zip(tables) {
        for (variable, &row) in region.variables.iter().zip(&table.first_rows) {
            rewriter
                .rows
                .insert(variable.address, module.int(Type::I32, row).into());
        }
    }
    let mut old = Vec::new();
    let is_pointer = |module: &Module, ty| module.address_space(ty).is_some();
    for inst in in_flow_order(body) {
        let cursor = &mut Cursor::before(module, body, inst);
        let instruction = &cursor.body[inst];
        match (instruction.op, instruction.operands()) {
            (Op::Alloca(..), _) if !memory.pointers.contains_key(&inst.into()) => {}
            _ if is_pointer(cursor.module, instruction.ty) => {
                rewriter.compute_row(cursor, inst);
                old.push(inst);
            }
            (Op::ICmp(predicate), &[left, right])
                if is_pointer(cursor.module, cursor.type_of(left)) =>
            {
                let result = rewriter.compare(cursor, predicate, [left, right]);
                body.replace(inst, result);
            }
            (op, _) if op.access().is_some() => rewriter.access(cursor, inst),
            _ => {}
        }
    }
    for &inst in &old {
        rewriter.fill_phi(module, body, inst);
    }
    old.into_iter().for_each(|inst| body.remove(inst));
}

struct Rewriter<'a> {
    layout: &'a Layout,
    memory: &'a Memory,
    tables: &'a [Table],
    /// The variable part of each pointer, in rows.
    rows: FxHashMap<Value, Value>,
}

impl Rewriter<'_> {
    fn compute_row(&mut self, cursor: &mut Cursor<'_>, inst: Inst) {
        let Some(&own) = self.memory.pointers.get(&inst.into()) else {
            return;
        };
        let old = cursor.body[inst].clone();
        let row = match (old.op, old.operands()) {
            (Op::Alloca(..), _) => return,
            (Op::Phi, _) => cursor.insert(Op::Phi, Type::I32, &[]).into(),
            (Op::Select, &[condition, if_true, if_false]) => {
                let [if_true, if_false] =
                    [if_true, if_false].map(|it| self.row_as(cursor, it, own));
                cursor.select(condition, if_true, if_false)
            }
            (Op::Gep(source), &[base, ref indices @ ..]) => {
                let added = self
                    .layout
                    .offset(cursor.module, source, indices)
                    .unwrap_or_default();
                let row_size = self.tables[own.region].row_size;
                let first = self.row_of(cursor, base);
                added.scaled.into_iter().fold(first, |row, (index, scale)| {
                    // Where a row is larger than the scale, the index is a multiple of the rest.
                    let common = gcd(row_size, scale);
                    let index = cursor.resize(CastOp::SExt, index, Type::I32);
                    let steps =
                        cursor.binary_literal(BinaryOp::AShr, index, (row_size / common).ilog2());
                    let rows = cursor.binary_literal(BinaryOp::Mul, steps, scale / common);
                    cursor.binary(BinaryOp::Add, row, rows)
                })
            }
            (_, operands) => self.row_of(cursor, operands[0]),
        };
        self.rows.insert(inst.into(), row);
    }

    fn row_of(&self, cursor: &mut Cursor<'_>, pointer: Value) -> Value {
        self.rows
            .get(&pointer)
            .copied()
            .unwrap_or_else(|| cursor.int(Type::I32, 0))
    }

    /// The row that gives the address of `pointer` with the constant part of `other`.
    fn row_as(&self, cursor: &mut Cursor<'_>, pointer: Value, other: Pointer) -> Value {
        let offset = self
            .memory
            .pointers
            .get(&pointer)
            .map_or(other.offset, |it| it.offset);
        let (rows, _) = self.tables[other.region].divide(offset - other.offset);
        let row = self.row_of(cursor, pointer);
        if rows == 0 {
            return row;
        }
        cursor.binary_literal(BinaryOp::Add, row, rows)
    }

    fn fill_phi(&self, module: &mut Module, body: &mut Body, old: Inst) {
        let key = &old.into();
        let (Op::Phi, Some(&own), Some(&Value::Inst(phi))) = (
            body[old].op,
            self.memory.pointers.get(key),
            self.rows.get(key),
        ) else {
            return;
        };
        // Several edges from one block must bring the same value.
        let mut incoming = FxHashMap::default();
        for (pointer, from) in body[old].pairs().collect::<Vec<_>>() {
            let end = body.terminator(from).unwrap_or(old);
            let row = || self.row_as(&mut Cursor::before(module, body, end), pointer, own);
            let row = *incoming.entry(from).or_insert_with(row);
            body.push_operand(phi, row);
            body.push_operand(phi, from);
        }
    }

    fn compare(
        &self,
        cursor: &mut Cursor<'_>,
        predicate: IntPredicate,
        pointers: [Value; 2],
    ) -> Value {
        let [left, right] = pointers.map(|value| match self.memory.pointers.get(&value) {
            Some(pointer) => {
                let row = self.row_of(cursor, value);
                let bytes =
                    cursor.binary_literal(BinaryOp::Mul, row, self.tables[pointer.region].row_size);
                cursor.binary_literal(BinaryOp::Add, bytes, pointer.offset)
            }
            // Null is below every variable.
            None => cursor.int(Type::I32, i32::MIN),
        });
        cursor.icmp(predicate.signed(), left, right)
    }

    fn access(&self, cursor: &mut Cursor<'_>, inst: Inst) {
        let old = cursor.body[inst].clone();
        let address = old.operands()[old.address_index().unwrap_or(0)];
        let result = match self.memory.pointers.get(&address) {
            Some(pointer) => {
                let table = &self.tables[pointer.region];
                let (rows, place) = table.divide(pointer.offset);
                let column =
                    &table.columns[table.columns.partition_point(|it| it.start <= place) - 1];
                let row = self.row_of(cursor, address);
                let cells = Cells {
                    column,
                    variable: cursor.binary_literal(BinaryOp::Mul, row, column.cells_per_row),
                    constant: rows * column.cells_per_row as i64
                        + ((place - column.start) / column.cell_size) as i64,
                };
                cells.access(cursor, self.layout, &old)
            }
            None => None,
        };
        if old.ty != Type::VOID {
            let result = result.unwrap_or_else(|| cursor.undef(old.ty));
            cursor.body.replace(inst, result);
        }
        cursor.body.remove(inst);
    }
}

/// The cells of a column from the one whose index is the sum of two parts.
struct Cells<'a> {
    column: &'a Column,
    variable: Value,
    constant: i64,
}

impl Cells<'_> {
    fn pointer(&self, cursor: &mut Cursor<'_>, cell: u64) -> Value {
        if self.column.ty == self.column.element {
            return self.column.address;
        }
        let index =
            cursor.binary_literal(BinaryOp::Add, self.variable, self.constant + cell as i64);
        let zero = cursor.int(Type::I32, 0);
        cursor.gep(self.column.ty, self.column.address, &[zero, index])
    }

    /// Does what `old` did, and gives its result.
    fn access(
        &self,
        cursor: &mut Cursor<'_>,
        layout: &Layout,
        old: &crate::Instruction,
    ) -> Option<Value> {
        let Column {
            cell_type,
            element,
            cell_size,
            ..
        } = *self.column;
        let plain = Access {
            alignment: Alignment::new(u64::from(cursor.module.bits(element)? / 8)),
            ..Access::default()
        };
        cursor.flags = old.flags & (Flags::VOLATILE | Flags::WEAK);
        let count = |module: &Module, ty| Some(layout.stored_size(module, ty)? / cell_size);
        match old.op {
            Op::Load(_) => {
                let cells = 0..count(cursor.module, old.ty)?;
                let load = |cell| {
                    let pointer = self.pointer(cursor, cell);
                    let value = cursor.insert(Op::Load(plain), element, &[pointer]);
                    cursor.cast(CastOp::Trunc, value.into(), cell_type)
                };
                let cells: Vec<_> = cells.map(load).collect();
                cursor.repack(&cells, &[old.ty]).pop()
            }
            Op::Store(_) => {
                let value = old.operands()[0];
                let types = vec![cell_type; count(cursor.module, cursor.type_of(value))? as usize];
                for (cell, value) in (0..).zip(cursor.repack(&[value], &types)) {
                    let value = cursor.cast(CastOp::ZExt, value, element);
                    let pointer = self.pointer(cursor, cell);
                    cursor.insert(Op::Store(plain), Type::VOID, &[value, pointer]);
                }
                None
            }
            op => {
                let mut operands = vec![self.pointer(cursor, 0)];
                let values = old.operands()[1..].iter();
                operands.extend(values.map(|&it| cursor.cast(CastOp::Bitcast, it, element)));
                let result = cursor.compute(op, &operands);
                Some(cursor.cast(CastOp::Bitcast, result, old.ty))
            }
        }
    }
}

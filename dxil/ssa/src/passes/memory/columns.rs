//! Divides a region into columns, and declares an array for each.

use super::regions::{Access, Region, Variable};
use super::{IntegerWidths, gcd, read_constant};
use crate::error::Result;
use crate::{
    Alignment, Body, Constant, Cursor, Error, GlobalData, GlobalKind, Layout, Linkage, Module, Op,
    Type, Value, limits,
};

/// The new form of a region.
pub(super) struct Table {
    pub(super) row_size: u64,
    /// The first row of each variable, and then the number of rows.
    pub(super) first_rows: Vec<u64>,
    /// In the order of their places in a row.
    pub(super) columns: Vec<Column>,
}

pub(super) struct Column {
    /// Where it starts in a row, in bytes.
    pub(super) start: u64,
    /// The bytes of the old memory that each element of the array stands for.
    pub(super) cell_size: u64,
    pub(super) cells_per_row: u64,
    /// The type of those bytes.
    pub(super) cell_type: Type,
    /// The type of an element, which is wider if the target cannot store `cell_type`.
    pub(super) element: Type,
    /// The type of the array, or `element` if there is only one.
    pub(super) ty: Type,
    pub(super) address: Value,
}

pub(super) fn arrange(
    module: &mut Module,
    body: &mut Body,
    layout: &Layout,
    region: &Region,
    widths: IntegerWidths,
) -> Result<Table> {
    let largest = region.variables.iter().map(|it| it.size).max().unwrap_or(0);
    let row_size = match region.row_size {
        0 => largest.max(1),
        size => size,
    };
    let mut table = Table {
        row_size,
        first_rows: vec![0],
        columns: Vec::new(),
    };
    for variable in &region.variables {
        table
            .first_rows
            .push(table.row_count() + variable.size.div_ceil(row_size).max(1));
    }
    for (start, width, accesses) in overlapping(&region.accesses, row_size) {
        let (cell_size, cell_type) = cell_of(module, body, &accesses, start, width, row_size)?;
        let element = match widths.widened(module, cell_type) {
            Type::I1 => Type::I32,
            element => element,
        };
        let cells_per_row = width / cell_size;
        let length = table.row_count().saturating_mul(cells_per_row);
        if length > limits::ARRAY_ELEMENTS {
            let limit = limits::ARRAY_ELEMENTS;
            let message = format!("this memory has more than {limit} scalars, which is the limit");
            return Err(Error::new(region.variables[0].span, message));
        }
        let mut column = Column {
            start,
            cell_size,
            cells_per_row,
            cell_type,
            element,
            ty: if length == 1 {
                element
            } else {
                module.array_type(element, length)
            },
            address: region.variables[0].address,
        };
        column.address = declare(module, body, layout, region, &table, &column)?;
        table.columns.push(column);
    }
    Ok(table)
}

impl Table {
    fn row_count(&self) -> u64 {
        self.first_rows.last().copied().unwrap_or(0)
    }

    /// The rows in `offset`, and the bytes that are left over.
    pub(super) fn divide(&self, offset: i64) -> (i64, u64) {
        (
            offset.div_euclid(self.row_size as i64),
            place_in_row(offset, self.row_size),
        )
    }
}

fn place_in_row(offset: i64, row_size: u64) -> u64 {
    offset.rem_euclid(row_size as i64) as u64
}

/// The groups of accesses that share bytes of a row, each with its start and its width.
fn overlapping(accesses: &[Access], row_size: u64) -> Vec<(u64, u64, Vec<Access>)> {
    let start_of = |access: &Access| place_in_row(access.offset, row_size);
    if accesses.iter().any(|it| start_of(it) + it.size > row_size) {
        return vec![(0, row_size, accesses.to_vec())];
    }
    let mut sorted = accesses.to_vec();
    sorted.sort_by_key(start_of);
    let mut groups: Vec<(u64, u64, Vec<Access>)> = Vec::new();
    for access in sorted {
        match groups.last_mut() {
            Some((start, width, group)) if start_of(&access) < *start + *width => {
                *width = (*width).max(start_of(&access) + access.size - *start);
                group.push(access);
            }
            _ => groups.push((start_of(&access), access.size, vec![access])),
        }
    }
    groups
}

/// The size and the type of the largest cells such that each access takes whole ones. No store then
/// has to read a cell first, which would race with other threads.
fn cell_of(
    module: &mut Module,
    body: &Body,
    accesses: &[Access],
    start: u64,
    width: u64,
    row_size: u64,
) -> Result<(u64, Type)> {
    let bounds = accesses
        .iter()
        .flat_map(|it| [place_in_row(it.offset, row_size) - start, it.size]);
    let size = match bounds.fold(width, gcd) {
        size @ ..=8 => size,
        size => gcd(size, 4),
    };
    let is_atomic = |it: &&Access| matches!(body[it.inst].op, Op::AtomicRmw(..) | Op::CmpXchg(..));
    if let Some(atomic) = accesses
        .iter()
        .filter(is_atomic)
        .find(|it| it.size != size || ![4, 8].contains(&size))
    {
        let message =
            "an atomic operation needs memory that is used only as 32-bit or as 64-bit values";
        return Err(Error::new(body[atomic.inst].span, message));
    }
    let first = accesses[0].ty;
    let is_uniform = accesses
        .iter()
        .all(|it| it.ty == first && it.size == size && !is_atomic(&it));
    Ok((
        size,
        if is_uniform {
            first
        } else {
            module.int_type(size as u32 * 8)
        },
    ))
}

/// Declares the array of `column`: a local if all of the region's variables are, or else a global.
fn declare(
    module: &mut Module,
    body: &mut Body,
    layout: &Layout,
    region: &Region,
    table: &Table,
    column: &Column,
) -> Result<Value> {
    let alignment = module
        .bits(column.element)
        .and_then(|bits| Alignment::new(u64::from(bits / 8)));
    let globals = region
        .variables
        .iter()
        .map(|it| module.as_global(it.address));
    let Some(model) = globals.clone().flatten().next() else {
        let mut cursor = Cursor::at_start(module, body);
        cursor.span = region.variables[0].span;
        return Ok(cursor.alloca(column.ty, alignment));
    };
    let (space, span) = (module[model].space, module[model].span);
    if globals
        .clone()
        .any(|it| it.map_or(0, |global| module[global].space) != space)
    {
        let message = "a pointer may point either here or into another kind of memory";
        return Err(Error::new(span, message));
    }
    let is_constant = globals.into_iter().all(|global| {
        global.is_some_and(|it| {
            matches!(
                module[it].kind,
                GlobalKind::Variable {
                    is_constant: true,
                    ..
                }
            )
        })
    });
    let initializer = Some(first_value(module, layout, region, table, column)?);
    let mut data = GlobalData::new(
        column.ty,
        GlobalKind::Variable {
            is_constant,
            initializer,
        },
    );
    (data.space, data.span, data.alignment, data.linkage) =
        (space, span, alignment, Linkage::Internal);
    let name = match module.global_name(model) {
        "" => "memory".to_owned(),
        name => format!("{name}.{}", table.columns.len()),
    };
    let global = module.add_global(&name, data);
    Ok(module.address(global).into())
}

fn first_value(
    module: &mut Module,
    layout: &Layout,
    region: &Region,
    table: &Table,
    column: &Column,
) -> Result<Constant> {
    let initializer =
        |module: &Module, it: &Variable| module[module.as_global(it.address)?].initializer();
    let mut stated = region
        .variables
        .iter()
        .filter_map(|it| initializer(module, it));
    if stated.clone().all(|it| module.is_undefined(it)) {
        return Ok(module.undef(column.ty));
    }
    if stated.all(|it| module.is_zero(it)) {
        return Ok(module.zero(column.ty));
    }
    let zero = module.zero(column.element);
    let mut elements = Vec::new();
    for (variable, rows) in region.variables.iter().zip(table.first_rows.windows(2)) {
        for index in 0..(rows[1] - rows[0]) * column.cells_per_row {
            let (row, cell) = (index / column.cells_per_row, index % column.cells_per_row);
            let offset = row * table.row_size + column.start + cell * column.cell_size;
            let Some(whole) = initializer(module, variable) else {
                elements.push(zero);
                continue;
            };
            let cell = read_constant(module, layout, whole, offset, column.cell_type);
            let cell = cell
                .ok_or_else(|| Error::new(variable.span, "this variable can hold only numbers"))?;
            elements.push(match module.unsigned(cell) {
                Some(number) => module.int(column.element, number),
                None if module.is_undefined(cell) => zero,
                None => cell,
            });
        }
    }
    Ok(match *elements {
        [only] => only,
        _ => module.aggregate(column.ty, &elements),
    })
}

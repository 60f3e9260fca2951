//! What a handle or a pointer may have been copied from, one step back.
//!
//! An optimiser may copy a handle as an integer or with `memcpy`, so values of all types are followed.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use tdrs_ssa::{BinaryOp, Body, CastOp, Global, Inst, Instruction, Module, Op, Type, Value};

use super::origins::{Lost, Origin, Owner, holder_node};
use super::types::is_handle;
use super::variables::{Cell, Variable, forwarded, is_absent, producer};
use crate::lower::Program;
use crate::lower::callee::Callee;

/// How many places in memory are searched in all. A copy onto itself could name billions.
const MOST_CELLS: usize = 1 << 20;

/// Writes of up to this many bytes are found by their offsets, and larger ones by a scan.
const SMALL_WRITE: u32 = 64;

/// Something that may hold a handle, or point into a resource.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Node {
    /// The bytes at an offset, or at any, in a value of a function.
    Bytes(Global, Value, Option<u32>),
    /// A pointer of a function.
    Pointer(Global, Value),
    Cell(Cell),
    /// All that is written into a variable at offsets that are not known.
    Scattered(Variable),
}

#[derive(Default)]
pub(super) struct Sources {
    /// Set if the search ends here.
    pub(super) origin: Option<Origin>,
    pub(super) nodes: Vec<Node>,
    /// The offset and the strides that this step adds to a pointer, joined by bitwise or.
    pub(super) offset_bits: u32,
    /// The type of a loaded handle. Bindings of other types cannot be its origin.
    pub(super) handle_type: Option<Type>,
}

impl Sources {
    fn of(nodes: impl IntoIterator<Item = Node>) -> Self {
        Self {
            nodes: nodes.into_iter().collect(),
            ..Self::default()
        }
    }

    fn end(owner: Owner, index: Option<u32>) -> Self {
        Self {
            origin: Some(Origin {
                owner,
                index,
                offset_bits: 0,
            }),
            ..Self::default()
        }
    }
}

/// A store or a copy into a variable.
#[derive(Clone, Copy)]
struct Write {
    function: Global,
    inst: Inst,
    start: u32,
    size: u32,
}

#[derive(Default)]
struct Writes {
    /// In the order of their offsets.
    small: Vec<Write>,
    large: Vec<Write>,
    scattered: Vec<Write>,
    /// Whether the variable's address is stored or passed on, so that unseen code may write it.
    escapes: bool,
}

pub(super) struct Tracer<'a> {
    module: &'a Module,
    program: &'a Program<'a>,
    writes: OnceCell<FxHashMap<Variable, Writes>>,
    cells_searched: usize,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(module: &'a Module, program: &'a Program<'a>) -> Self {
        Self {
            module,
            program,
            writes: OnceCell::new(),
            cells_searched: 0,
        }
    }

    pub(super) fn sources(&mut self, node: Node) -> Result<Sources, Lost> {
        match node {
            Node::Bytes(function, value, offset) => self.of_bytes(function, value, offset),
            Node::Pointer(function, pointer) => self.of_pointer(function, pointer),
            Node::Cell(_) if self.cells_searched == MOST_CELLS => Err(Lost::Untraceable),
            Node::Cell(cell) => {
                self.cells_searched += 1;
                self.of_cell(cell)
            }
            Node::Scattered(variable) => {
                let writes = self
                    .writes(variable)
                    .into_iter()
                    .flat_map(|it| &it.scattered);
                self.of_writes(writes, None)
            }
        }
    }

    fn body(&self, function: Global) -> &'a Body {
        self.module[function]
            .body()
            .expect("a node is in a defined function")
    }

    fn of_pointer(&self, function: Global, pointer: Value) -> Result<Sources, Lost> {
        let (module, program, body) = (self.module, self.program, self.body(function));
        if let Some(member) = module
            .as_global(pointer)
            .and_then(|it| program.constants.member(it))
        {
            let (holder, offset_bits) = member.place.ok_or(Lost::Untraceable)?;
            return Ok(Sources {
                offset_bits,
                ..Sources::of([holder_node(holder)])
            });
        }
        let callee = body
            .producer(pointer)
            .and_then(|it| program.callees.of(module, it));
        Ok(match producer(module, body, pointer) {
            _ if is_absent(module, pointer) => Sources::default(),
            Some((_, operands)) if matches!(callee, Some(Callee::Pointer)) => Sources::of(
                operands
                    .get(1)
                    .map(|&handle| Node::Bytes(function, handle, Some(0))),
            ),
            Some((Op::Gep(source), operands)) => {
                let offset = program
                    .layout
                    .offset(module, source, &operands[1..])
                    .unwrap_or_default();
                let offset_bits = offset
                    .scaled
                    .iter()
                    .fold(offset.constant as u32, |bits, it| bits | it.1 as u32);
                Sources {
                    offset_bits,
                    ..Sources::of([Node::Pointer(function, operands[0])])
                }
            }
            other => match other.and_then(|(op, operands)| forwarded(op, &operands)) {
                Some(pointers) => {
                    Sources::of(pointers.into_iter().map(|it| Node::Pointer(function, it)))
                }
                None => Sources::end(Owner::Memory, None),
            },
        })
    }

    fn of_bytes(
        &self,
        function: Global,
        value: Value,
        offset: Option<u32>,
    ) -> Result<Sources, Lost> {
        let (module, program, body) = (self.module, self.program, self.body(function));
        let instruction = match value {
            Value::Inst(inst) => &body[inst],
            Value::Argument(_) => return Err(Lost::Untraceable),
            _ => return Ok(Sources::default()),
        };
        let (operands, gives_handle) = (instruction.operands(), is_handle(module, instruction.ty));
        let within = |values: &[Value], offset| {
            Sources::of(values.iter().map(|&it| Node::Bytes(function, it, offset)))
        };
        match (instruction.op, program.callees.of(module, instruction)) {
            (_, Some(Callee::Binding | Callee::ImplicitBinding)) => {
                let binding = program
                    .bindings
                    .of_call(module, &program.callees, instruction);
                let binding = binding.map_err(|_| Lost::FaultyBinding)?;
                let literal = module
                    .signed(instruction.arguments()[3])
                    .map(|index| index as u32);
                let index = literal.or((program.bindings.get(binding).count() == 1).then_some(0));
                Ok(Sources::end(Owner::Resource(binding), index))
            }
            (_, Some(_)) if !gives_handle => Ok(Sources::default()),
            (op, _) if op.call().is_some() => Err(Lost::Untraceable),
            (Op::Load(_), _) => Ok(Sources {
                handle_type: gives_handle.then_some(instruction.ty),
                ..Sources::of(self.cells(function, operands[0], offset)?)
            }),
            (op, _) => Ok(match (forwarded(op, operands), offset) {
                (Some(values), _) => within(&values, offset),
                (None, Some(offset)) => match self.offset_in_operands(body, instruction, offset) {
                    Some(None) => Sources::default(),
                    known => within(operands, known.flatten()),
                },
                (None, None) => within(operands, None),
            }),
        }
    }

    /// Where the bytes at `offset` in the result of `instruction` were in its operands, if that is
    /// known, and `Some(None)` if they are zeros. An optimiser moves two handles as one integer, which
    /// it builds and takes apart with these instructions.
    fn offset_in_operands(
        &self,
        body: &Body,
        instruction: &Instruction,
        offset: u32,
    ) -> Option<Option<u32>> {
        let (module, operands) = (self.module, instruction.operands());
        let shift =
            || u32::try_from(module.unsigned(operands[1]).filter(|bits| bits % 8 == 0)? / 8).ok();
        let moved = match instruction.op {
            Op::Binary(BinaryOp::Or) | Op::Cast(CastOp::Trunc | CastOp::ZExt) => Some(offset),
            Op::Binary(BinaryOp::LShr) => offset.checked_add(shift()?),
            Op::Binary(BinaryOp::Shl) => offset.checked_sub(shift()?),
            _ => return None,
        };
        let size = module.int_bits(body.type_of(module, operands[0]))? / 8;
        Some(moved.filter(|&offset| offset < size))
    }

    /// The nodes of the places `offset` bytes beyond `pointer`.
    fn cells(
        &self,
        function: Global,
        pointer: Value,
        offset: Option<u32>,
    ) -> Result<Vec<Node>, Lost> {
        let cells = self
            .program
            .cells(self.module, self.body(function), function, pointer);
        let in_variables = cells
            .known
            .iter()
            .filter(|it| !matches!(it.0, Variable::Resources(_)));
        let nodes = in_variables
            .map(|cell| Node::Cell(cell.moved(offset)))
            .collect();
        cells.is_complete.then_some(nodes).ok_or(Lost::Untraceable)
    }

    fn of_cell(&self, Cell(variable, offset): Cell) -> Result<Sources, Lost> {
        let writes = match self.writes(variable) {
            Some(writes) if writes.escapes => return Err(Lost::Untraceable),
            Some(writes) => writes,
            None => return Ok(Sources::default()),
        };
        let near = offset.map_or(0..writes.small.len(), |offset| {
            let after = |offset: u32| writes.small.partition_point(|it| it.start < offset);
            after(offset.saturating_sub(SMALL_WRITE))..after(offset.saturating_add(1))
        });
        let mut sources = self.of_writes(writes.small[near].iter().chain(&writes.large), offset)?;
        sources.nodes.push(Node::Scattered(variable));
        Ok(sources)
    }

    /// What `writes` may have put at `offset` in their variable.
    fn of_writes<'w>(
        &self,
        writes: impl Iterator<Item = &'w Write>,
        offset: Option<u32>,
    ) -> Result<Sources, Lost> {
        let mut nodes = Vec::new();
        for write in writes {
            let within = offset.map(|offset| offset.wrapping_sub(write.start));
            let instruction = &self.body(write.function)[write.inst];
            match instruction.op {
                _ if within.is_some_and(|within| within >= write.size) => {}
                Op::Store(_) => nodes.push(Node::Bytes(
                    write.function,
                    instruction.operands()[0],
                    within,
                )),
                _ => {
                    nodes.extend(self.cells(write.function, instruction.arguments()[1], within)?)
                }
            }
        }
        Ok(Sources::of(nodes))
    }

    fn writes(&self, variable: Variable) -> Option<&Writes> {
        let all = self.writes.get_or_init(|| {
            let mut all = FxHashMap::default();
            for (function, body) in self.module.bodies() {
                body.all_insts()
                    .for_each(|inst| self.note_write(&mut all, function, inst));
            }
            all.values_mut()
                .for_each(|it: &mut Writes| it.small.sort_by_key(|write| write.start));
            all
        });
        all.get(&variable)
    }

    fn note_write(&self, all: &mut FxHashMap<Variable, Writes>, function: Global, inst: Inst) {
        let (module, body) = (self.module, self.body(function));
        let (instruction, cells) = (&body[inst], |pointer| {
            self.program.cells(module, body, function, pointer).known
        });
        let (written, passed_on) = match (
            instruction.op,
            self.program.callees.of(module, instruction),
            instruction.arguments(),
        ) {
            (Op::Store(_), ..) => {
                let (value, pointer) = instruction.operands().split_at(1);
                let size = self
                    .program
                    .layout
                    .stored_size(module, body.type_of(module, value[0]));
                (Some((pointer[0], size)), value)
            }
            (_, Some(Callee::Copy | Callee::Move), &[to, _, size, ..]) => {
                (Some((to, module.unsigned(size))), &[][..])
            }
            (Op::Ret | Op::InsertValue | Op::Cast(CastOp::PtrToInt), ..) => {
                (None, instruction.operands())
            }
            (_, None, arguments) => (None, arguments),
            _ => return,
        };
        let pointers = passed_on
            .iter()
            .filter(|&&it| module.address_space(body.type_of(module, it)).is_some());
        for Cell(variable, _) in pointers.flat_map(|&pointer| cells(pointer)) {
            all.entry(variable).or_default().escapes = true;
        }
        let Some((pointer, size)) = written else {
            return;
        };
        let size = size
            .and_then(|size| size.try_into().ok())
            .unwrap_or(u32::MAX);
        for Cell(variable, start) in cells(pointer) {
            let writes = all.entry(variable).or_default();
            let list = match start {
                None => &mut writes.scattered,
                Some(_) if size <= SMALL_WRITE => &mut writes.small,
                Some(_) => &mut writes.large,
            };
            list.push(Write {
                function,
                inst,
                start: start.unwrap_or(0),
                size,
            });
        }
    }
}

//! Which binding a handle came from, when it has passed through memory.
//!
//! The search runs backwards from a load to every store and copy that may have written there. An
//! optimiser may have copied a handle as an integer, so values of all types are followed. Most
//! variables only ever hold one binding, so the order of the writes is looked at only for the rest.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::bindings::BindingId;
use super::cells::{At, Cell, Variable};
use super::types::handle_type;
use crate::lower::Program;
use crate::lower::callee::Callee;
use crate::lower::report::Fault;
use crate::read::{Instruction, Kind, Name, Opcode};

/// How many values and places one search may visit.
const LARGEST_SEARCH: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) binding: BindingId,
    /// Its index in that binding, if that is always the same.
    pub(super) index: Option<u32>,
}

/// Why a handle has no one origin.
#[derive(Clone, Copy)]
pub(super) enum Lost {
    Untraceable,
    NeverStored,
    Either(BindingId, BindingId),
}

/// Where a handle is sought.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    /// At an offset in the result of an instruction.
    Result(At, Option<u32>),
    /// In memory, just before an instruction or else at any time.
    Cell(Cell, Option<At>),
}

/// Where part of a result comes from.
enum Bytes {
    /// From this offset in the operands, or from anywhere in them.
    At(Option<u32>),
    Zero,
}

/// A store or a copy, and its offset in the variable that it writes.
type Write = (At, Option<u32>);

#[derive(Default)]
pub(in crate::lower) struct Origins {
    /// The writes into each variable, in the order of the text.
    writes: OnceCell<FxHashMap<Variable, Vec<Write>>>,
    found: RefCell<FxHashMap<Node, Result<Origin, Lost>>>,
    /// Whether some load needs the index that was stored. If none does, no handle is stored.
    pub(super) are_indices_read: bool,
}

/// Finds what must be known before the first handle is made: which resources have counters, and
/// whether memory has to hold indices.
pub(in crate::lower) fn follow_handles(program: &mut Program<'_, '_>) {
    let (mut counted, mut are_indices_read) = (Vec::new(), false);
    for (function, definition) in program.live_functions().filter(|_| program.has_resources()) {
        for (position, instruction) in definition.body.instructions.iter().enumerate() {
            if is_handle_load(instruction) {
                let origin = program.origin_of_result(function, position);
                are_indices_read |= origin.is_ok_and(|origin| origin.index.is_none());
            } else if let Some(Callee::Access(intrinsic)) = program.callees.of(instruction)
                && intrinsic.uses_counter()
                && let Some(handle) = instruction
                    .call()
                    .ok()
                    .and_then(|it| it.arguments.into_iter().next())
                && let Some(position) = handle
                    .operand
                    .local()
                    .and_then(|it| definition.body.position(it))
            {
                counted.extend(program.origin_of_result(function, position).ok());
            }
        }
    }
    program.origins.are_indices_read = are_indices_read;
    for origin in counted {
        program.bindings.give_counter(origin.binding);
    }
}

pub(super) fn is_handle_load(instruction: &Instruction<'_>) -> bool {
    instruction.opcode == Opcode::Load
        && instruction.has_target_type()
        && (instruction.first_type()).is_some_and(|ty| handle_type(&ty).is_some())
}

impl<'a> Program<'_, 'a> {
    pub(super) fn origin_of_result(
        &self,
        function: usize,
        position: usize,
    ) -> Result<Origin, Lost> {
        self.search(Node::Result((function, position), Some(0)))
    }

    pub(super) fn origin_in_global(&self, global: Name) -> Result<Origin, Lost> {
        self.search(Node::Cell(Cell(Variable::Global(global), Some(0)), None))
    }

    pub(super) fn lost(&self, why: Lost) -> Fault {
        match why {
            Lost::Untraceable => Fault::unoptimised("this handle cannot be traced to its binding"),
            Lost::NeverStored => Fault::new("this needs a handle that is never stored"),
            Lost::Either(first, second) => {
                let [first, second] =
                    [first, second].map(|it| self.bindings.get(it).register(", "));
                Fault::with_help(
                    format!("this may belong to two resources, ({first}) and ({second})"),
                    "DXIL can choose only within an array: make them one, or keep the two accesses apart",
                )
            }
        }
    }

    fn search(&self, start: Node) -> Result<Origin, Lost> {
        let result = match self.search_anew(start, false) {
            Err(Lost::Either(..)) => self.search_anew(start, true),
            result => result,
        };
        self.origins.found.borrow_mut().insert(start, result);
        result
    }

    fn search_anew(&self, start: Node, is_ordered: bool) -> Result<Origin, Lost> {
        let mut all: Option<Origin> = None;
        let (mut pending, mut seen) = (vec![start], FxHashSet::default());
        while let Some(node) = pending.pop() {
            let node = match node {
                Node::Cell(cell, _) if !is_ordered => Node::Cell(cell, None),
                _ => node,
            };
            if seen.len() == LARGEST_SEARCH {
                return Err(Lost::Untraceable);
            } else if !seen.insert(node) {
                continue;
            }
            let known = self.origins.found.borrow().get(&node).copied();
            let origin = match (known, node) {
                (Some(Err(Lost::NeverStored)), _) => None,
                (Some(known), _) => Some(known?),
                (None, Node::Result(at, offset)) => self.follow_result(at, offset, &mut pending)?,
                (None, Node::Cell(cell, before)) => {
                    (self.follow_cell(cell, before, &mut pending)).ok_or(Lost::Untraceable)?;
                    None
                }
            };
            all = match (all, origin) {
                (Some(a), Some(b)) if a.binding != b.binding => {
                    return Err(Lost::Either(a.binding, b.binding));
                }
                (Some(a), Some(b)) if a.index != b.index => Some(Origin { index: None, ..a }),
                _ => all.or(origin),
            };
        }
        all.ok_or(Lost::NeverStored)
    }

    fn instruction(&self, (function, position): At) -> &Instruction<'a> {
        &self.module.definitions[function].body.instructions[position]
    }

    /// Gives the origin if the instruction makes a handle, and otherwise adds where to look next.
    fn follow_result(
        &self,
        at @ (function, _): At,
        offset: Option<u32>,
        pending: &mut Vec<Node>,
    ) -> Result<Option<Origin>, Lost> {
        let instruction = self.instruction(at);
        let next = match instruction.opcode {
            Opcode::Call => return self.made_by(instruction).map(Some).ok_or(Lost::Untraceable),
            Opcode::Load => (instruction.typed_operands().ok())
                .and_then(|[pointer]| self.cell(function, pointer.operand))
                .map(|cell| vec![Node::Cell(cell.moved(offset), Some(at))]),
            Opcode::Phi => instruction.incoming().ok().and_then(|incoming| {
                self.results(
                    function,
                    incoming.into_iter().map(|it| it.0.local()),
                    offset,
                )
            }),
            Opcode::Select => instruction.typed_operands().ok().and_then(|[_, a, b]| {
                self.results(function, [a.operand.local(), b.operand.local()], offset)
            }),
            _ => {
                let names = instruction.operands.mentions(Kind::Local);
                let values = names.filter(|&name| self.module.types.get(name).is_none());
                match self.offset_in_operands(instruction, offset) {
                    Bytes::At(offset) => self.results(function, values.map(Some), offset),
                    Bytes::Zero => Some(Vec::new()),
                }
            }
        };
        pending.extend(next.ok_or(Lost::Untraceable)?);
        Ok(None)
    }

    /// Where the bytes at `offset` in the result of `instruction` were in its operands. An optimiser
    /// moves two handles as one integer, which it builds and takes apart with these instructions.
    fn offset_in_operands(&self, instruction: &Instruction<'a>, offset: Option<u32>) -> Bytes {
        let bytes = || {
            let offset = offset?;
            let shift = || Some(instruction.right_literal().filter(|bits| bits % 8 == 0)? / 8);
            let within = |offset: Option<u32>| {
                let size = self.layout.size(&instruction.first_type()?)?;
                let offset = offset.filter(|&offset| offset < size);
                Some(offset.map_or(Bytes::Zero, |offset| Bytes::At(Some(offset))))
            };
            match instruction.mnemonic() {
                b"bitcast" | b"freeze" | b"or" | b"trunc" | b"zext" => within(Some(offset)),
                b"lshr" => within(offset.checked_add(shift()?)),
                b"shl" => within(offset.checked_sub(shift()?)),
                _ => None,
            }
        };
        bytes().unwrap_or(Bytes::At(None))
    }

    fn made_by(&self, instruction: &Instruction<'a>) -> Option<Origin> {
        let callee = self.callees.of(instruction)?;
        matches!(callee, Callee::Binding | Callee::ImplicitBinding).then_some(())?;
        let call = instruction.call().ok()?;
        let binding = self.bindings.of_call(self, instruction, &call).ok()?;
        let literal = call.arguments[3]
            .operand
            .integer()
            .map(|index| index as u32);
        let index = literal.or((self.bindings.get(binding).count() == 1).then_some(0));
        Some(Origin { binding, index })
    }

    /// The nodes of values, by their names. A constant has none, and holds no handle. Gives `None`
    /// if one is a parameter.
    fn results(
        &self,
        function: usize,
        names: impl IntoIterator<Item = Option<Name>>,
        offset: Option<u32>,
    ) -> Option<Vec<Node>> {
        let body = &self.module.definitions[function].body;
        let names = names.into_iter().flatten();
        let nodes = names.map(|name| Some(Node::Result((function, body.position(name)?), offset)));
        nodes.collect()
    }

    fn follow_cell(&self, cell: Cell, before: Option<At>, pending: &mut Vec<Node>) -> Option<()> {
        let writes = self.origins.writes.get_or_init(|| self.writes());
        let writes = writes.get(&cell.0).map_or(&[][..], Vec::as_slice);
        // Another function may be called at any time.
        let ends = || writes.first().into_iter().chain(writes.last());
        let before = before.filter(|before| ends().all(|(at, _)| at.0 == before.0));
        let Some(before @ (function, _)) = before else {
            return (writes.iter())
                .try_for_each(|it| self.follow_write(*it, cell, pending).map(drop));
        };
        let (body, block) = (
            &self.module.definitions[function].body,
            self.instruction(before).block,
        );
        let earlier = writes[..writes.partition_point(|(at, _)| *at < before)]
            .iter()
            .rev();
        for write in earlier.take_while(|(at, _)| self.instruction(*at).block == block) {
            if self.follow_write(*write, cell, pending)? {
                return Some(());
            }
        }
        if block == 0 && matches!(cell.0, Variable::Global(_)) {
            pending.push(Node::Cell(cell, None));
        }
        let branches = body.branches_to(block).iter();
        pending.extend(branches.map(|&branch| Node::Cell(cell, Some((function, branch)))));
        Some(())
    }

    /// Adds what `write` may have put in `cell`, and says whether it certainly did.
    fn follow_write(
        &self,
        (at, start): Write,
        cell: Cell,
        pending: &mut Vec<Node>,
    ) -> Option<bool> {
        let (function, instruction) = (at.0, self.instruction(at));
        let within = cell.1.zip(start).map(|(at, start)| at.wrapping_sub(start));
        let covers = |size: Option<u32>| within.zip(size).map(|(at, size)| at < size);
        let is_covered;
        if instruction.opcode == Opcode::Store {
            let [value] = instruction.typed_operands().ok()?;
            let size = self.layout.size(&value.ty);
            is_covered = covers(size);
            if is_covered != Some(false) {
                let within = within.or((size == Some(self.layout.pointer_bits / 8)).then_some(0));
                pending.extend(self.results(function, [value.operand.local()], within)?);
            }
        } else {
            let call = instruction.call().ok()?;
            let [_, source, size] = call.arguments.first_chunk()?;
            is_covered = covers(size.operand.integer().map(|size| size as u32));
            if is_covered != Some(false) {
                let source = self.cell(function, source.operand)?.moved(within);
                pending.push(Node::Cell(source, Some(at)));
            }
        }
        Some(is_covered == Some(true))
    }

    fn writes(&self) -> FxHashMap<Variable, Vec<Write>> {
        let mut writes: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (function, definition) in self.live_functions() {
            for (position, instruction) in definition.body.instructions.iter().enumerate() {
                let pointer = match (instruction.opcode, self.callees.of(instruction)) {
                    (Opcode::Store, _) => instruction.typed_operands().ok().map(|[_, it]| it),
                    (_, Some(Callee::Copy | Callee::Move)) => {
                        (instruction.call().ok()).and_then(|it| it.arguments.into_iter().next())
                    }
                    _ => None,
                };
                if let Some(Cell(variable, offset)) =
                    pointer.and_then(|pointer| self.cell(function, pointer.operand))
                {
                    (writes.entry(variable).or_default()).push(((function, position), offset));
                }
            }
        }
        writes
    }
}

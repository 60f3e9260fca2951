//! Which bindings each handle and each pointer may come from.
//!
//! A graph is built backwards from the values in question, to all that they may have been copied
//! from. The bindings then flow forwards along it until nothing changes. The order of the code is
//! ignored, so a variable counts as holding everything that is ever stored in it.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use tdrs_ssa::{Global, Inst, Instruction, Module, Op, Type, Value};

use super::bindings::{BindingId, Counted};
use super::sources::{Node, Sources, Tracer};
use super::types::is_handle;
use super::variables::{Cell, Variable};
use crate::lower::Program;
use crate::lower::callee::Callee;
use crate::lower::problem::Problem;

/// How many resources one handle or pointer may belong to.
const MOST_OWNERS: usize = 256;

/// What a pointer points into, or a handle stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Owner {
    Resource(BindingId),
    /// Any variable.
    Memory,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Origin {
    pub(super) owner: Owner,
    /// The index in the binding, if that is always the same.
    pub(super) index: Option<u32>,
    /// The bitwise or of every offset and stride that may have been added to a pointer.
    pub(super) offset_bits: u32,
}

/// Why the origins of a value are not known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lost {
    Untraceable,
    TooMany,
    /// It comes from a call that is reported itself.
    FaultyBinding,
}

impl From<Lost> for Problem {
    fn from(lost: Lost) -> Self {
        match lost {
            Lost::Untraceable => Self::curable("this handle cannot be traced to its binding"),
            Lost::TooMany => Self::curable(format_args!(
                "this may belong to more than {MOST_OWNERS} resources, which is the limit; make them one array"
            )),
            Lost::FaultyBinding => Self::Consequence,
        }
    }
}

/// The origins of one value, in the order of their owners.
type Found = Result<Vec<Origin>, Lost>;

#[derive(Default)]
pub(in crate::lower) struct Origins {
    ids: FxHashMap<Node, usize>,
    found: Vec<Found>,
    counted: Counted,
    /// Whether some load needs the number of a handle. If none does, no handle is stored.
    pub(super) are_handles_read: bool,
    /// A handle's number in memory is its index, shifted left past this many bits for its binding.
    pub(super) binding_bits: u32,
}

impl Origins {
    pub(in crate::lower) fn find(module: &Module, program: &Program<'_>) -> Self {
        let holders = program.constants.holders().into_iter();
        let mut roots: Vec<Node> = holders.map(holder_node).collect();
        let (mut loads, mut counters) = (Vec::new(), Vec::new());
        for (function, body) in module.bodies() {
            for inst in body.all_insts() {
                let instruction = &body[inst];
                let node = || node_of(module, function, inst.into(), instruction.ty);
                match instruction.op {
                    Op::Phi | Op::Select => roots.extend(node()),
                    Op::Load(_) if is_handle(module, instruction.ty) => loads.extend(node()),
                    _ => counters.extend(
                        counted_handle(module, program, instruction)
                            .map(|handle| Node::Bytes(function, handle, Some(0))),
                    ),
                }
            }
        }
        roots.extend(loads.iter().chain(&counters));
        let mut origins = Self::solve(&mut Tracer::new(module, program), program, roots);

        let counters = counters
            .iter()
            .flat_map(|&node| origins.at(node).unwrap_or_default());
        origins.counted = Counted(counters.filter_map(|origin| origin.binding()).collect());
        for node in loads {
            match origins.at(node) {
                Ok([Origin { index: None, .. }]) => origins.are_handles_read = true,
                Ok([_, _, ..]) => {
                    origins.are_handles_read = true;
                    origins.binding_bits = program.bindings.len().next_power_of_two().ilog2();
                }
                _ => {}
            }
        }
        origins
    }

    fn solve(tracer: &mut Tracer<'_>, program: &Program<'_>, roots: Vec<Node>) -> Self {
        let (mut origins, mut nodes) = (Self::default(), Vec::new());
        for root in roots {
            origins.id(root, &mut nodes);
        }
        let (mut edges, mut effects) = (Vec::new(), Vec::new());
        while let Some(&node) = nodes.get(effects.len()) {
            let id = effects.len();
            let sources = tracer.sources(node).unwrap_or_else(|lost| {
                origins.found[id] = Err(lost);
                Sources::default()
            });
            if let Some(origin) = sources.origin {
                origins.found[id] = Ok(vec![origin]);
            }
            edges.extend(
                sources
                    .nodes
                    .iter()
                    .map(|&from| (origins.id(from, &mut nodes), id)),
            );
            effects.push((sources.offset_bits, sources.handle_type));
        }
        edges.sort_unstable();

        let mut queue: VecDeque<usize> = (0..nodes.len()).rev().collect();
        let mut is_queued = vec![true; nodes.len()];
        while let Some(from) = queue.pop_front() {
            is_queued[from] = false;
            let given = origins.found[from].clone();
            let first = edges.partition_point(|edge| edge.0 < from);
            for &(_, to) in edges[first..].iter().take_while(|edge| edge.0 == from) {
                let (offset_bits, ty) = effects[to];
                let suits = |origin: &Origin| {
                    ty.zip(origin.binding())
                        .is_none_or(|(ty, id)| program.bindings.get(id).request.ty == ty)
                };
                let moved = |origin: Origin| Origin {
                    offset_bits: origin.offset_bits | offset_bits,
                    ..origin
                };
                let given = given
                    .as_ref()
                    .map(|all| all.iter().copied().filter(suits).map(moved));
                if merge(&mut origins.found[to], given.map_err(|lost| *lost))
                    && !std::mem::replace(&mut is_queued[to], true)
                {
                    queue.push_back(to);
                }
            }
        }
        origins
    }

    fn id(&mut self, node: Node, nodes: &mut Vec<Node>) -> usize {
        *self.ids.entry(node).or_insert_with(|| {
            nodes.push(node);
            self.found.push(Ok(Vec::new()));
            nodes.len() - 1
        })
    }

    fn at(&self, node: Node) -> Result<&[Origin], Lost> {
        self.ids.get(&node).map_or(Ok(&[]), |&id| {
            self.found[id].as_deref().map_err(|lost| *lost)
        })
    }

    /// The origins of a `phi`, a `select` or a loaded handle, or of one of their operands.
    pub(super) fn of(
        &self,
        module: &Module,
        function: Global,
        value: Value,
        ty: Type,
    ) -> Result<&[Origin], Lost> {
        node_of(module, function, value, ty).map_or(Ok(&[]), |node| self.at(node))
    }

    /// The origins of the handle that a constant buffer's global holds.
    pub(super) fn in_holder(&self, holder: Global) -> Result<&[Origin], Lost> {
        self.at(holder_node(holder))
    }

    /// Notes the one origin of an instruction that is new.
    pub(super) fn assign(
        &mut self,
        module: &Module,
        function: Global,
        inst: Inst,
        ty: Type,
        origin: Origin,
    ) {
        self.ids.extend(
            node_of(module, function, inst.into(), ty).map(|node| (node, self.found.len())),
        );
        self.found.push(Ok(vec![origin]));
    }

    pub(in crate::lower) fn counted(&self) -> &Counted {
        &self.counted
    }
}

impl Origin {
    pub(super) fn binding(&self) -> Option<BindingId> {
        match self.owner {
            Owner::Resource(binding) => Some(binding),
            Owner::Memory => None,
        }
    }
}

fn node_of(module: &Module, function: Global, value: Value, ty: Type) -> Option<Node> {
    match module.address_space(ty) {
        Some(_) => Some(Node::Pointer(function, value)),
        None => is_handle(module, ty).then_some(Node::Bytes(function, value, Some(0))),
    }
}

pub(super) fn holder_node(holder: Global) -> Node {
    Node::Cell(Cell(Variable::Global(holder), Some(0)))
}

/// The handle whose counter `instruction` uses.
fn counted_handle(
    module: &Module,
    program: &Program<'_>,
    instruction: &Instruction,
) -> Option<Value> {
    match program.callees.of(module, instruction)? {
        Callee::Access(intrinsic) if intrinsic.uses_counter() => {
            instruction.arguments().first().copied()
        }
        _ => None,
    }
}

/// Adds `given` to `found`, and says whether that changed it.
fn merge(found: &mut Found, given: Result<impl Iterator<Item = Origin>, Lost>) -> bool {
    let Ok(all) = found else {
        return false;
    };
    let given = match given {
        Ok(given) => given,
        Err(lost) => {
            *found = Err(lost);
            return true;
        }
    };
    let mut is_changed = false;
    for origin in given {
        match all.binary_search_by_key(&origin.owner, |it| it.owner) {
            Ok(position) => {
                let old = all[position];
                all[position].index = old.index.filter(|_| old.index == origin.index);
                all[position].offset_bits |= origin.offset_bits;
                is_changed |= all[position] != old;
            }
            Err(position) => {
                all.insert(position, origin);
                is_changed = true;
            }
        }
    }
    if all.len() > MOST_OWNERS {
        *found = Err(Lost::TooMany);
    }
    is_changed
}

//! The blocks that a function can reach, and the edges between them.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::{Block, Body};

/// A function's flow graph, without the blocks that its entry cannot reach.
#[derive(Debug, Default)]
pub struct FlowGraph {
    reverse_postorder: Vec<Block>,
    predecessors: SecondaryMap<Block, SmallVec<[Block; 4]>>,
    /// The blocks as a depth-first search first met them, each with the position of its parent.
    pub(super) preorder: Vec<(Block, u32)>,
    pub(super) preorder_position: SecondaryMap<Block, Option<u32>>,
}

impl FlowGraph {
    /// The flow graph of `body`.
    pub fn new(body: &Body) -> Self {
        let mut graph = Self {
            predecessors: body.block_table(),
            preorder_position: body.block_table(),
            ..Self::default()
        };
        let Some(entry) = body.entry() else {
            return graph;
        };
        // Successors are searched from the last, so that reversing puts the first one first.
        let mut path = vec![(entry, graph.meet(entry, 0), body.successors(entry))];
        while let Some((block, position, successors)) = path.last_mut() {
            let Some(next) = successors.next_back() else {
                graph.reverse_postorder.push(*block);
                path.pop();
                continue;
            };
            graph.predecessors[next].push(*block);
            if !graph.is_reachable(next) {
                let position = graph.meet(next, *position);
                path.push((next, position, body.successors(next)));
            }
        }
        graph.reverse_postorder.reverse();
        graph
    }

    fn meet(&mut self, block: Block, parent: u32) -> u32 {
        let position = self.preorder.len() as u32;
        self.preorder.push((block, parent));
        self.preorder_position[block] = Some(position);
        position
    }

    /// The blocks, each before its successors, except along the back edge of a loop.
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// The reachable blocks that may go to `block`, once for each edge.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        &self.predecessors[block]
    }

    /// Whether some path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.preorder_position[block].is_some()
    }
}

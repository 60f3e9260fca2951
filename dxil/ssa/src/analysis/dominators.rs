//! The dominator tree. A block dominates another if every path from the entry to that passes it.

use cranelift_entity::SecondaryMap;

use super::FlowGraph;
use crate::{Block, Body};

/// A function's dominator tree.
#[derive(Debug, Default)]
pub struct Dominators {
    nodes: SecondaryMap<Block, Node>,
    preorder: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: Option<Block>,
    /// Its position in the tree's preorder. The blocks that it dominates come right after it.
    position: u32,
    /// How many blocks it dominates, itself included. It is 0 for an unreachable block.
    size: u32,
}

impl Dominators {
    /// The dominator tree of `graph`.
    pub fn new(graph: &FlowGraph) -> Self {
        let mut nodes = SecondaryMap::<Block, Node>::new();
        let block_at = |position: usize| graph.preorder[position].0;
        for (position, parent) in immediate_dominators(graph).into_iter().enumerate().rev() {
            let node = &mut nodes[block_at(position)];
            node.size += 1;
            if position > 0 {
                node.parent = Some(block_at(parent));
                nodes[block_at(parent)].size += node.size;
            }
        }
        // Siblings take their positions in reverse postorder, which follows the code.
        let mut next_position = SecondaryMap::<Block, u32>::new();
        let mut preorder = graph.reverse_postorder().to_vec();
        for &block in graph.reverse_postorder() {
            if let Some(parent) = nodes[block].parent {
                nodes[block].position = next_position[parent];
                next_position[parent] += nodes[block].size;
            }
            next_position[block] = nodes[block].position + 1;
            preorder[nodes[block].position as usize] = block;
        }
        Self { nodes, preorder }
    }

    /// The nearest other block that dominates `block`.
    pub fn parent(&self, block: Block) -> Option<Block> {
        self.nodes[block].parent
    }

    /// Whether `first` dominates `second`, or is it. Every block dominates an unreachable one.
    pub fn dominates(&self, first: Block, second: Block) -> bool {
        let (first, second) = (self.nodes[first], self.nodes[second]);
        second.size == 0 || (first.position..first.position + first.size).contains(&second.position)
    }

    /// Whether some path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.nodes[block].size > 0
    }

    /// The reachable blocks, each followed at once by all those that it dominates.
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
    }

    /// For each block, the blocks where its dominance ends: those that it does not strictly
    /// dominate, though it dominates a predecessor.
    pub fn frontiers(&self, graph: &FlowGraph) -> SecondaryMap<Block, Vec<Block>> {
        let mut frontiers = SecondaryMap::<Block, Vec<Block>>::new();
        for &join in graph.reverse_postorder() {
            for &predecessor in graph.predecessors(join) {
                let mut next = Some(predecessor);
                while let Some(block) = next
                    && next != self.parent(join)
                    && frontiers[block].last() != Some(&join)
                {
                    frontiers[block].push(join);
                    next = self.parent(block);
                }
            }
        }
        frontiers
    }

    /// An edge that closes a loop which has a second way in, if the control flow is irreducible.
    pub fn irreducible_edge(&self, body: &Body, graph: &FlowGraph) -> Option<(Block, Block)> {
        let mut is_met = SecondaryMap::<Block, bool>::new();
        graph.reverse_postorder().iter().find_map(|&from| {
            is_met[from] = true;
            let mut backward = body.successors(from).filter(|&to| is_met[to]);
            Some((from, backward.find(|&to| !self.dominates(to, from))?))
        })
    }
}

/// Lengauer and Tarjan's algorithm, on positions in the depth-first search. The usual iterative
/// one is shorter, but takes quadratic time where many blocks return early.
fn immediate_dominators(graph: &FlowGraph) -> Vec<usize> {
    let count = graph.preorder.len();
    let mut forest = Forest {
        ancestor: graph.preorder.iter().map(|it| it.1 as usize).collect(),
        best: (0..count).collect(),
        semidominator: (0..count).collect(),
        path: Vec::new(),
    };
    let mut dominator = vec![0; count];
    let mut semidominated = vec![Vec::new(); count];
    for node in (0..count).rev() {
        for below in std::mem::take(&mut semidominated[node]) {
            let best = forest.best_above(below, node);
            dominator[below] = if forest.semidominator[best] < node {
                best
            } else {
                node
            };
        }
        for &from in graph.predecessors(graph.preorder[node].0) {
            let from = graph.preorder_position[from].unwrap_or(0) as usize;
            let best = forest.best_above(from, node);
            forest.semidominator[node] = forest.semidominator[node].min(forest.semidominator[best]);
        }
        semidominated[forest.semidominator[node]].push(node);
    }
    for node in 1..count {
        if dominator[node] != forest.semidominator[node] {
            dominator[node] = dominator[dominator[node]];
        }
    }
    dominator
}

/// The part of the search tree that is done, with its paths compressed as they are walked.
struct Forest {
    ancestor: Vec<usize>,
    /// The node with the least semidominator between each node and its `ancestor`.
    best: Vec<usize>,
    semidominator: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the least semidominator among `start` and its ancestors after `current`.
    fn best_above(&mut self, start: usize, current: usize) -> usize {
        let mut node = start;
        while self.ancestor[node] > current {
            self.path.push(node);
            node = self.ancestor[node];
        }
        while let Some(below) = self.path.pop() {
            let above = self.ancestor[below];
            if self.semidominator[self.best[above]] < self.semidominator[self.best[below]] {
                self.best[below] = self.best[above];
            }
            self.ancestor[below] = self.ancestor[above];
        }
        self.best[start]
    }
}

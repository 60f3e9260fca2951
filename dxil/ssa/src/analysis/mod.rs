//! Facts about a function's control flow. Each holds until its blocks or branches change.

mod dominators;
mod flow;

pub use dominators::Dominators;
pub use flow::FlowGraph;

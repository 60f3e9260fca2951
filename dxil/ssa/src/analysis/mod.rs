//! Facts about a function's control flow and its values. Each holds until the code changes.

mod dominators;
mod flow;
mod values;

pub use dominators::Dominators;
pub use flow::FlowGraph;

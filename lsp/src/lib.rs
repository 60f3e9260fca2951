//! A language server that answers from evaluated TableGen.
//!
//! Most `.td` files are fragments, which mean nothing without the root that includes them.
//! [`find_root`] finds that root.

mod paths;
mod root;
mod settings;

pub use root::{Root, find_root};
pub use settings::Settings;

//! A language server that answers from evaluated TableGen.
//!
//! [`serve`] speaks the protocol. Most `.td` files are fragments, which mean nothing without the
//! root that includes them, and [`find_root`] finds that root for other tools too.
//!
//! Three threads share the work. One reads messages. One, in `analysis`, finds roots and evaluates
//! them. The caller's keeps the open documents, and answers from the last analysis of each.

mod analysis;
mod documents;
mod features;
mod overlay;
mod paths;
mod positions;
mod root;
mod server;
mod settings;
mod uri;

#[doc(hidden)]
pub use root::find_roots;
pub use root::{Root, find_root};
pub use server::{Ending, serve};
pub use settings::Settings;

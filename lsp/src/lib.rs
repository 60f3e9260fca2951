//! A language server that answers from evaluated TableGen.
//!
//! [`serve`] speaks the protocol. Most `.td` files are fragments, which mean nothing without the
//! root that includes them, which [`tdparse::roots`] finds.
//!
//! Three threads share the work. One reads messages. One, in `analysis`, finds roots and evaluates
//! them. The caller's keeps the open documents, and answers from the last analysis of each.

mod analysis;
mod client;
mod documents;
mod features;
mod overlay;
mod positions;
mod server;
mod settings;
mod uri;

pub use server::{Ending, serve};
pub use tdparse::roots::Settings;

//! A language server that answers from evaluated TableGen.
//!
//! [`serve`] speaks the protocol. Most `.td` files are fragments, which mean nothing without the
//! root that includes them, which [`tdparse::roots`] finds.
//!
//! One thread reads messages. Another, in `analysis`, keeps the roots of the open documents
//! evaluated. The caller's thread owns the documents, and answers from their latest analyses.
//! References and rename need roots that are not open, so each runs in a `search` thread.

mod analysis;
mod client;
mod documents;
mod entity;
mod features;
mod overlay;
mod positions;
mod search;
mod server;
mod settings;
mod spelling;
mod uri;

pub use server::{Ending, serve};
pub use tdparse::roots::Settings;

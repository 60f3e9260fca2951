//! Backends that turn finished TableGen records into text.

pub mod dxil;
mod rust;

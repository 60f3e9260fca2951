//! Backends that turn finished TableGen records into text.

//! `tdrs explain`.

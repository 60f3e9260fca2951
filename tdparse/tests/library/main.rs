//! Tests of the library through its public interface.

mod limits;
mod loading;
mod properties;
mod support;
mod values;

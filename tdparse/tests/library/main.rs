//! Tests of the library through its public interface.

mod format;
mod limits;
mod loading;
mod model;
mod properties;
mod recovery;
mod roots;
mod support;
mod values;
mod workspace;

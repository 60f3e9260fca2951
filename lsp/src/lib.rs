//! A language server that answers from evaluated TableGen.

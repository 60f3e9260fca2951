//! `tdrs lsp`, over the protocol.

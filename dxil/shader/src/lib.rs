//! Builds signed DXIL containers.

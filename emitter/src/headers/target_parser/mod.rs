//! Headers that name the processors and features of a target.

//! Directives, option tables and the processors of targets.

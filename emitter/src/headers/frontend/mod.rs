//! Headers that front ends and drivers include: directives and option tables.

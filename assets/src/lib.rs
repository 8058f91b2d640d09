//! The tables, presets, ball sets and drills that are compiled into Headstring.

//! Reads, checks and writes Headstring's scenes, tables, drills and saved matches.

//! End-to-end tests of Headstring's two programs.

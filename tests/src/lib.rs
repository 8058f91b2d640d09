//! End-to-end tests of Headstring's two programs. They are all in `tests/`; a package needs a library to have any.

//! The harness in `tests/tools/`. `make portability` runs these tests with other shells too.

mod cleanup;
mod comparison;
mod expected;
mod files;
mod full_disk;
mod solver;
mod stress;

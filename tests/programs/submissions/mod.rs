//! The files for judges. `make portability` runs these tests with older compilers too.
#![cfg(target_os = "linux")]

mod files;
mod letters;
mod main_rs;
mod other_mains;
mod plain_rs;

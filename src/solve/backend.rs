//! The three hot loops, compiled once for each `Cpu`, and the choice between them at run time.

use super::cpu::{Cpu, Portable};
use super::error::Result;
use super::input::Input;
use super::map::{Cell, Map};
use super::{narrow, wide};

pub trait Backend {
    /// See `Map::pack`.
    fn pack(&self, map: &mut Map, row: usize, bytes: &[u8]) -> usize;
    /// The answer for a valid map, or -1.
    fn solve(&self, map: &Map, castle: Cell) -> i32;
    /// See `narrow::answer_cases`.
    fn answer_narrow_cases(&self, input: &mut Input, limit: u64) -> Result<u64>;
}

#[rustfmt::skip]
impl<C: Cpu> Backend for C {
    fn pack(&self, map: &mut Map, row: usize, bytes: &[u8]) -> usize {
        self.run(#[inline(always)] || map.pack(*self, row, bytes))
    }

    fn solve(&self, map: &Map, castle: Cell) -> i32 {
        self.run(#[inline(always)] || wide::solve(*self, map, castle))
    }

    fn answer_narrow_cases(&self, input: &mut Input, limit: u64) -> Result<u64> {
        self.run(#[inline(always)] || narrow::answer_cases(*self, input, limit))
    }
}

pub fn fastest() -> &'static dyn Backend {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = super::avx2::Avx2::detect() {
        return avx2;
    }
    &Portable
}

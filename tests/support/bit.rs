//! A `Word` of one column, which is the plain meaning of each of its operations.

use guard_castle::solve::word::Word;
use std::ops::{BitAnd, BitOr, BitXor, Not};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Bit(pub bool);

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Bit {
            type Output = Bit;

            fn $method(self, other: Bit) -> Bit {
                Bit(self.0.$method(other.0))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Not for Bit {
    type Output = Bit;

    fn not(self) -> Bit {
        Bit(!self.0)
    }
}

impl Word for Bit {
    fn latch(set: Bit, keep: Bit, carry: &mut bool) -> Bit {
        Bit(std::mem::replace(carry, set.0 || (keep.0 && *carry)))
    }
}

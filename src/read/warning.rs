//! What the command has to say about an input whose cases were all answered.

use super::error::{Expected, Position, Surplus};
use std::fmt;

pub enum Warning {
    Surplus(Surplus),
    /// The surplus starts as another file would.
    AnotherCount(Surplus),
    MaybeMap(Position),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Warning::Surplus(surplus) => surplus.fmt(f),
            Warning::AnotherCount(Surplus { line, .. }) => {
                let advice = "pass the files as arguments, or use --all";
                write!(f, "line {line}: more data follows, with another count; {advice}")
            }
            Warning::MaybeMap(Position { line, column }) => {
                let hint = Expected::Array;
                write!(f, "line {line}, column {column}: skipped text that may be a map; {hint}")
            }
        }
    }
}

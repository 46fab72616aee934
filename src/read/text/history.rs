//! Looking back and going back.

use super::cursor::Text;
use crate::read::bytes::window::BEHIND;
use crate::read::report::{Error, Position, Result};

#[derive(Clone, Copy)]
pub struct Place {
    pub offset: u64,
    pub position: Position,
}

/// A place, and the bytes just before it.
#[derive(Clone, Copy)]
pub struct Trail {
    pub end: Place,
    bytes: [u8; BEHIND],
}

impl Trail {
    /// The bytes from this offset on, if they are few enough to have been kept.
    pub fn since(&self, offset: u64) -> Option<&[u8]> {
        let start = (BEHIND as u64).checked_sub(self.end.offset - offset)?;
        Some(&self.bytes[start as usize..])
    }
}

/// A place to go back to. Bookmarks nest, and each is given to `go_back` or to `forget`.
pub struct Bookmark {
    place: Place,
    after_cr: bool,
    outer_pin: Option<u64>,
}

pub enum Attempt {
    Succeeded,
    /// The text is back where it was.
    Failed(Error),
}

impl Text<'_> {
    pub fn place(&self) -> Place {
        Place { offset: self.window.offset(), position: self.position }
    }

    pub fn trail(&self) -> Trail {
        Trail { end: self.place(), bytes: self.window.behind() }
    }

    pub fn bookmark(&mut self) -> Bookmark {
        let (place, outer_pin) = (self.place(), self.window.pin);
        self.window.pin = outer_pin.or(Some(place.offset));
        Bookmark { place, after_cr: self.after_cr, outer_pin }
    }

    /// Returns false, and stays here, if the way back is too long.
    pub fn go_back(&mut self, bookmark: Bookmark) -> bool {
        let went_back = self.window.go_back(bookmark.place.offset);
        if went_back {
            (self.position, self.after_cr) = (bookmark.place.position, bookmark.after_cr);
        }
        self.forget(bookmark);
        went_back
    }

    pub fn forget(&mut self, bookmark: Bookmark) {
        self.window.pin = bookmark.outer_pin;
    }

    /// Tries to `read` a token. Too much to go back over is too much to skip, so a refusal after
    /// that much is final.
    pub fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<Attempt> {
        let bookmark = self.bookmark();
        match read(self) {
            Err(refusal @ Error::Refused(_)) => match self.go_back(bookmark) {
                true => Ok(Attempt::Failed(refusal)),
                false => Err(refusal),
            },
            result => {
                self.forget(bookmark);
                result.map(|()| Attempt::Succeeded)
            }
        }
    }
}

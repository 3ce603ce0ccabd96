//! Reads a binary file from front to back, and says where it falls short.

use crate::logic::{
    message::{Phrase, say},
    problem::Problem,
};

#[derive(Clone)]
pub struct Bytes<'a> {
    all: &'a [u8],
    at: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, at: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.all[self.at..]
    }

    /// A problem with what has just been read.
    pub fn fault(&self, cause: Phrase) -> Problem {
        say!("at-byte", offset = self.at, cause = cause).into()
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Problem> {
        let taken = self.rest().get(..count).ok_or_else(|| self.fault(say!("file-cut-short")))?;
        self.at += count;
        Ok(taken)
    }

    /// The next `count` bytes, to be read by themselves.
    pub fn section(&mut self, count: usize) -> Result<Self, Problem> {
        let at = self.at;
        self.take(count).map(|_| Self { all: &self.all[..self.at], at })
    }

    /// Unsigned and big-endian, of up to four bytes.
    pub fn number(&mut self, bytes: usize) -> Result<u32, Problem> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub fn byte(&mut self) -> Result<u8, Problem> {
        Ok(self.take(1)?[0])
    }

    /// Reads a signed number of two bytes.
    pub fn signed(&mut self) -> Result<i32, Problem> {
        Ok((self.number(2)? as i16).into())
    }

    /// A length of `bytes` bytes, and then that many.
    pub fn counted(&mut self, bytes: usize) -> Result<&'a [u8], Problem> {
        let count = self.number(bytes)?;
        self.take(count as usize)
    }

    /// Up to a zero byte, which is passed over.
    pub fn terminated(&mut self) -> Result<&'a [u8], Problem> {
        let length = self.rest().iter().take_while(|&&byte| byte != 0).count();
        Ok(&self.take(length + 1)?[..length])
    }

    /// Seven bits a byte, the lowest first, with the top bit set on all but the last.
    pub fn varying(&mut self) -> Result<u64, Problem> {
        let mut number = 0;
        for shift in (0..49).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(self.fault(say!("ron-number-out-of-range")))
    }
}

/// Writes a number in as few bytes as it needs, as [`Bytes::varying`] reads it.
pub fn push_varying(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

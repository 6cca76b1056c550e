//! Reads the fields of an Aseprite file without trusting its lengths.

use std::io::Read;

use flate2::read::ZlibDecoder;

use crate::art::ArtError;

/// Little-endian fields by offset; reading past the end is an error.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn part(self, offset: usize, length: usize) -> Result<Self, ArtError> {
        let part = self.0.get(offset..offset.saturating_add(length));
        part.map(Self).ok_or_else(|| damaged("it is cut off"))
    }

    pub fn after(self, offset: usize) -> Result<Self, ArtError> {
        self.part(offset, self.0.len().saturating_sub(offset))
    }

    /// Splits off a frame or a chunk, each of which starts with its own length.
    pub fn take_block(&mut self) -> Result<Self, ArtError> {
        let block = self.part(0, self.dword(0)? as usize)?;
        *self = self.after(block.0.len())?;
        Ok(block)
    }

    pub fn byte(self, offset: usize) -> Result<u8, ArtError> {
        Ok(self.part(offset, 1)?.0[0])
    }

    pub fn word(self, offset: usize) -> Result<u16, ArtError> {
        Ok(u16::from_le_bytes([self.byte(offset)?, self.byte(offset + 1)?]))
    }

    pub fn dword(self, offset: usize) -> Result<u32, ArtError> {
        Ok(u32::from(self.word(offset)?) | u32::from(self.word(offset + 2)?) << 16)
    }

    /// A width times the height that follows it.
    pub fn area(self, offset: usize) -> Result<u64, ArtError> {
        Ok(u64::from(self.word(offset)?) * u64::from(self.word(offset + 2)?))
    }

    pub fn string(self, offset: usize) -> Result<&'a str, ArtError> {
        let text = self.part(offset + 2, self.word(offset)?.into())?;
        str::from_utf8(text.0).map_err(|_| damaged("a name isn't UTF-8"))
    }

    /// Inflates data that must come to exactly `length` bytes.
    pub fn inflate(self, length: u64) -> Result<Vec<u8>, ArtError> {
        let mut data = Vec::new();
        let read = ZlibDecoder::new(self.0).take(length + 1).read_to_end(&mut data);
        require(read.is_ok() && data.len() as u64 == length, "some pixels can't be decompressed")?;
        Ok(data)
    }
}

pub(super) fn damaged(fault: &str) -> ArtError {
    ArtError::Damaged(fault.into())
}

pub(super) fn require(holds: bool, fault: &str) -> Result<(), ArtError> {
    if holds { Ok(()) } else { Err(damaged(fault)) }
}

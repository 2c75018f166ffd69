//! From the bytes of a file to its text.

use crate::{MAX_RECORD_BYTES, RecordError};

/// What Windows-1252 has at 0x80 to 0x9F, the only bytes where it differs from Unicode.
const WINDOWS: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/// The text of a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark,
/// or else Windows-1252. More than [`MAX_RECORD_BYTES`] are refused.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    // Digits and spaces fill most of a record, and in UTF-16 each has a zero byte.
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&it| it == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if zeros(1) > bytes.len() / 4 => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros(0) > bytes.len() / 4 => utf16(bytes, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match std::str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().map(|&byte| windows(byte)).collect(),
        },
    };
    if text.contains('\0') { Err(RecordError::NotText) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, RecordError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(RecordError::NotText) };
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    letters.collect::<Result<_, _>>().map_err(|_| RecordError::NotText)
}

fn windows(byte: u8) -> char {
    let special =
        (0x80..0xa0).contains(&byte).then(|| WINDOWS.chars().nth(usize::from(byte - 0x80)));
    special.flatten().unwrap_or(byte.into())
}

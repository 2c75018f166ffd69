//! From the bytes of a file to its text.

use crate::{MAX_RECORD_BYTES, RecordError};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Any other byte becomes
/// U+FFFD, which a record may hold, and zero bytes are dropped. More than [`MAX_RECORD_BYTES`]
/// are refused.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Pictures, archives and office documents have runs of zeros.
    if text.contains("\0\0\0") { Err(RecordError::NotText) } else { Ok(text.replace('\0', "")) }
}

//! Text in the fragment of an address, which no server sees: `#KEY=` and the text, compressed
//! with zlib, in URL-safe Base64. zlib's checksum tells a link that was cut short or mistyped.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::limits::{self, Limit};
use crate::scenario::Fault;

const MOST_LINES: usize = 200;

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

/// Mail breaks a long link into lines, and a chat takes a full stop after it for a part of it.
pub fn unpack(packed: &str) -> Result<String, Fault> {
    let packed: String = packed.chars().filter(|&letter| is_base64(letter)).collect();
    let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Fault::DamagedLink)?;
    match decompress_to_vec_zlib_with_limit(&compressed, limits::SCENARIO_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Fault::DamagedLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Fault::too_large(Limit::Bytes, limits::SCENARIO_BYTES))
        }
        Err(_) => Err(Fault::DamagedLink),
    }
}

/// What is packed under this key, in a text that has a link somewhere in it.
pub fn find(key: &str, text: &str) -> Option<Result<String, Fault>> {
    let (_, rest) = text.split_once(&format!("#{key}="))?;
    let mut packed = String::new();
    // Only the checksum tells whether the link goes on in the next line.
    for line in rest.lines().take(MOST_LINES) {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let part = line.split(|letter| !is_base64(letter)).next().unwrap_or_default();
        packed.push_str(part);
        match unpack(&packed) {
            Err(Fault::DamagedLink) if part == line && !line.is_empty() => {}
            result => return Some(result),
        }
    }
    Some(Err(Fault::DamagedLink))
}

fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

//! Changes a link's body and seals it again, since no blind change would get past the checksum.
//! So each finding is a link that the app can open. `docs/links.md` gives the layout.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzzer_mutate;

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const CRC_BYTES: usize = 4;
/// Room for the version, the length and the checksum, in characters.
const ENVELOPE: usize = 16;
/// One change in this many is left unsealed, to try the envelope itself.
const UNSEALED: u32 = 256;

/// Changes the fragment in the first `size` bytes, and returns its new size: at most `most`.
pub fn mutate_link(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let room = most.saturating_sub(ENVELOPE) * 5 / 8;
    if room == 0 || seed.is_multiple_of(UNSEALED) {
        return fuzzer_mutate(data, size, most);
    }
    let mut body = body_of(&data[..size]).unwrap_or_default();
    let size = body.len().min(room);
    body.resize(room, 0);
    let size = fuzzer_mutate(&mut body, size, room);
    let fragment = seal(&body[..size]);
    data[..fragment.len()].copy_from_slice(fragment.as_bytes());
    fragment.len()
}

fn body_of(fragment: &[u8]) -> Option<Vec<u8>> {
    let bytes = base32::decode(ALPHABET, str::from_utf8(fragment.get(1..)?).ok()?)?;
    let start = 1 + bytes.iter().position(|byte| byte & 0x11 != 0x11)?;
    Some(bytes.get(start..bytes.len().checked_sub(CRC_BYTES)?)?.to_vec())
}

fn seal(body: &[u8]) -> String {
    // The length: in each half of a byte, three of its bits and a flag for "more".
    let half = |rest: usize| (rest % 8) as u8 * 2 + u8::from(rest >= 8);
    let rests = std::iter::successors(Some(body.len()), |&rest| (rest >= 64).then_some(rest / 64));
    let mut bytes: Vec<u8> = rests.map(|rest| half(rest) << 4 | half(rest / 8)).collect();
    bytes.extend(body);
    bytes.extend(CRC.checksum(&bytes).to_be_bytes());
    format!("1{}", base32::encode(ALPHABET, &bytes))
}

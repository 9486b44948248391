//! Streams a file that may be compressed with gzip or Zstandard. Its first bytes tell, not its name.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::files::{self, MEGABYTE};
use crate::text::{Text, decode, texts};

const SNIFFED_BYTES: u64 = 16_384;

texts! {
    DAMAGED = "the compressed file is damaged or cut short", "압축 파일이 손상되었거나 중간에 끊겼습니다";
    TOO_LARGE = "the contents are larger than the limit of {0} MB", "내용이 한도인 {0}MB보다 큽니다";
}

/// The unpacked bytes of a file. [`files::cause`] puts a failure to read them into words.
pub struct Unpacked {
    input: Box<dyn Read + Send>,
    is_packed: bool,
    limit: u64,
    read: u64,
}

/// Opens a file, a pipe or `-`. `limit` holds before unpacking and after.
pub fn open(path: &Path, limit: u64) -> Result<Unpacked, Text> {
    Unpacked::new(files::open(path, limit)?, limit).map_err(files::cause)
}

/// The first few kilobytes of a file as text, to tell its kind by.
pub fn start(path: &Path) -> Result<String, Text> {
    let mut start = Vec::new();
    open(path, u64::MAX)?.take(SNIFFED_BYTES).read_to_end(&mut start).map_err(files::cause)?;
    Ok(decode::text(start))
}

/// Whether the name ends in `extension`, before any `.gz` or `.zst`.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let inner = [".gz", ".zst"].iter().find_map(|packing| name.strip_suffix(packing));
    Path::new(inner.unwrap_or(&name)).extension().is_some_and(|found| found == extension)
}

impl Unpacked {
    pub fn new(mut input: impl Read + Send + 'static, limit: u64) -> io::Result<Self> {
        let mut magic = Vec::new();
        input.by_ref().take(4).read_to_end(&mut magic)?;
        let whole = BufReader::new(Cursor::new(magic.clone()).chain(input));
        let (input, is_packed): (Box<dyn Read + Send>, _) = match magic[..] {
            [0x1f, 0x8b, ..] => (Box::new(MultiGzDecoder::new(whole)), true),
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
                (Box::new(Frames { input: whole, decoder: FrameDecoder::new() }), true)
            }
            _ => (Box::new(whole), false),
        };
        Ok(Self { input, is_packed, limit, read: 0 })
    }
}

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer).map_err(|error| {
            let is_of_the_data = self.is_packed && error.raw_os_error().is_none();
            if is_of_the_data { io::Error::other(DAMAGED) } else { error }
        })?;
        self.read += count as u64;
        if self.read > self.limit {
            return Err(io::Error::other(TOO_LARGE.with(&[&(self.limit / MEGABYTE)])));
        }
        Ok(count)
    }
}

/// ruzstd reads one frame, and `pzstd`, which packs Lichess's files, writes many.
struct Frames<R> {
    input: R,
    decoder: FrameDecoder,
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoder.can_collect() == 0 {
            let stated = self.decoder.get_checksum_from_data();
            if !self.decoder.is_finished() {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut self.input, one).map_err(io::Error::other)?;
            } else if stated.is_some() && stated != self.decoder.get_calculated_checksum() {
                return Err(io::ErrorKind::InvalidData.into());
            } else if self.input.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match self.decoder.reset(&mut self.input) {
                    Err(FrameDecoderError::ReadFrameHeaderError(
                        ReadFrameHeaderError::SkipFrame { length, .. },
                    )) => {
                        _ = io::copy(&mut (&mut self.input).take(length.into()), &mut io::sink())?
                    }
                    started => started.map_err(io::Error::other)?,
                }
            }
        }
        self.decoder.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    fn gzip(text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::fast())
            .read_to_end(&mut bytes)
            .unwrap();
        bytes
    }

    fn zstd(text: &str) -> Vec<u8> {
        let skippable = [0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 7].to_vec();
        [skippable, compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)].concat()
    }

    fn unpack(bytes: Vec<u8>, limit: u64) -> Result<String, Text> {
        io::read_to_string(Unpacked::new(Cursor::new(bytes), limit).unwrap()).map_err(files::cause)
    }

    #[test]
    fn every_part_of_a_file_is_unpacked_within_the_limit() {
        for pack in [gzip, zstd, |text: &str| text.as_bytes().to_vec()] {
            let joined = [pack("one, "), pack("two")].concat();
            assert_eq!(unpack(joined.clone(), 8), Ok("one, two".to_owned()));
            assert_eq!(unpack(joined, 7), Err(TOO_LARGE.with(&[&0])));
        }
    }

    #[test]
    fn a_cut_or_changed_file_is_called_damaged() {
        for mut bytes in [gzip("one, two"), zstd("one, two")] {
            assert_eq!(unpack(bytes[..bytes.len() - 6].to_vec(), 100), Err(DAMAGED));
            *bytes.last_mut().unwrap() ^= 1;
            assert_eq!(unpack(bytes, 100), Err(DAMAGED));
        }
    }
}

//! Reading a sound file, and handing a stored sound to a window.

use std::io::Cursor;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_store::Sound;
use serde::Serialize;
use specta::Type;
use symphonia::core::audio::SampleBuffer;
use symphonia::core::errors::Error;
use symphonia::core::io::MediaSourceStream;

use crate::{Problem, Result, files};

const MAX_MEGABYTES: u32 = 20;
const MAX_SECONDS: u32 = 30;
/// What every browser can play.
const RATES: std::ops::RangeInclusive<u32> = 8_000..=96_000;

/// One channel of 16-bit samples, little-endian.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Samples {
    pub rate: u32,
    pub base64: String,
}

impl From<Sound> for Samples {
    fn from(Sound { rate, samples }: Sound) -> Self {
        Self { rate, base64: BASE64_STANDARD.encode(samples) }
    }
}

pub(crate) fn read(path: &Path) -> Result<Sound> {
    let (limit, too_long) =
        (u64::from(MAX_MEGABYTES) << 20, Problem::SoundTooLong { seconds: MAX_SECONDS, max: MAX_MEGABYTES });
    let bytes = files::read(path, limit)?;
    if bytes.len() as u64 > limit {
        return Err(too_long.into());
    }
    // The decoders are known to panic on some damaged headers.
    let decoded = std::panic::catch_unwind(|| decode(bytes).ok()).ok().flatten();
    let sound = decoded.filter(|sound| RATES.contains(&sound.rate) && !sound.samples.is_empty());
    let sound = sound.ok_or(Problem::NotASound)?;
    if is_too_long(&sound) { Err(too_long.into()) } else { Ok(sound) }
}

fn is_too_long(sound: &Sound) -> bool {
    sound.samples.len() as u64 > 2 * u64::from(MAX_SECONDS) * u64::from(sound.rate.min(*RATES.end()))
}

/// Mixes the channels into one. It stops as soon as the sound is known to be too long.
fn decode(bytes: Vec<u8>) -> std::result::Result<Sound, Error> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let mut format = probe.format(&Default::default(), source, &Default::default(), &Default::default())?.format;
    let track = format.default_track().ok_or(Error::Unsupported("no track"))?.clone();
    let mut decoder = symphonia::default::get_codecs().make(&track.codec_params, &Default::default())?;
    let mut sound = Sound { rate: 0, samples: Vec::new() };
    // The end of the file is reported as an error too.
    while let Ok(packet) = format.next_packet()
        && !is_too_long(&sound)
    {
        if packet.track_id() != track.id {
            continue;
        }
        let decoded = decoder.decode(&packet)?;
        let (spec, channels) = (*decoded.spec(), decoded.spec().channels.count());
        let mut buffer = SampleBuffer::<i16>::new(decoded.capacity() as u64, spec);
        buffer.copy_interleaved_ref(decoded);
        let mixed =
            |frame: &[i16]| (frame.iter().map(|&sample| i32::from(sample)).sum::<i32>() / channels as i32) as i16;
        sound.samples.extend(buffer.samples().chunks(channels).map(mixed).flat_map(i16::to_le_bytes));
        sound.rate = spec.rate;
    }
    Ok(sound)
}

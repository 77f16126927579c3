//! Plays sounds on a thread of its own. Where it cannot, there is silence.

use super::sound::{SAMPLE_RATE, Sound};
use std::sync::mpsc::{self, Receiver, SyncSender};

#[derive(Default)]
pub struct Speaker {
    queue: Option<SyncSender<Vec<f32>>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let queue = self.queue.get_or_insert_with(|| {
            // A sound that would come late is better dropped.
            let (queue, sounds) = mpsc::sync_channel(1);
            std::thread::spawn(move || play_all(&sounds));
            queue
        });
        queue.try_send(sound.samples(volume)).ok();
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn play_all(sounds: &Receiver<Vec<f32>>) {
    /// An open device keeps the processor awake, so it is closed after this much silence.
    const LINGER: std::time::Duration = std::time::Duration::from_secs(5);
    const RATE: rodio::SampleRate = rodio::SampleRate::new(SAMPLE_RATE).unwrap();
    const MONO: rodio::ChannelCount = rodio::ChannelCount::MIN;
    while let Ok(first) = sounds.recv() {
        let Ok(mut device) = rodio::DeviceSinkBuilder::open_default_sink() else { continue };
        device.log_on_drop(false);
        for samples in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok())) {
            device.mixer().add(rodio::buffer::SamplesBuffer::new(MONO, RATE, samples));
        }
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
fn play_all(sounds: &Receiver<Vec<f32>>) {
    use std::process::{Command, Stdio};

    fn wave_file(samples: &[f32]) -> Option<tempfile::NamedTempFile> {
        let file = tempfile::Builder::new().prefix("seabattle-").suffix(".wav").tempfile().ok()?;
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut wave = hound::WavWriter::create(file.path(), format).ok()?;
        for sample in samples {
            wave.write_sample((sample * f32::from(i16::MAX)) as i16).ok()?;
        }
        wave.finalize().ok()?;
        Some(file)
    }

    let mut players = ["pw-play", "paplay", "aplay"];
    for file in sounds.iter().filter_map(|samples| wave_file(&samples)) {
        let plays = |player: &&str| {
            let played = Command::new(player)
                .arg(file.path())
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
            played.is_ok_and(|status| status.success())
        };
        if let Some(working) = players.iter().position(plays) {
            players.swap(0, working);
        }
    }
}

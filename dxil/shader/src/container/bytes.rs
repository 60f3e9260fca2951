//! Little-endian output.

/// The bytes of a part, or of the whole container.
#[derive(Default)]
pub(super) struct Bytes(pub(super) Vec<u8>);

impl Bytes {
    pub(super) fn len(&self) -> u32 {
        self.0.len() as u32
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub(super) fn word(&mut self, word: u32) {
        self.bytes(&word.to_le_bytes());
    }

    pub(super) fn words(&mut self, words: &[u32]) {
        words.iter().for_each(|&word| self.word(word));
    }

    pub(super) fn half_word(&mut self, half: u32) {
        self.bytes(&(half as u16).to_le_bytes());
    }

    /// Appends `text` and a zero byte, and returns the offset at which it starts.
    pub(super) fn string(&mut self, text: &str) -> u32 {
        let offset = self.len();
        self.bytes(text.as_bytes());
        self.0.push(0);
        offset
    }

    /// Appends zeros until the length is a multiple of `unit`.
    pub(super) fn pad(&mut self, unit: usize) {
        self.0.resize(self.0.len().next_multiple_of(unit), 0);
    }
}

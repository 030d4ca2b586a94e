//! Keeps output off the end of a prompt, for clients that echo their own typing.

#[derive(Default)]
pub(super) struct Cursor {
    after_prompt: bool,
}

impl Cursor {
    /// The client has echoed the end of a line.
    pub(super) fn line_entered(&mut self) {
        self.after_prompt = false;
    }

    pub(super) fn write_text(&mut self, text: &str, out: &mut Vec<u8>) {
        if !text.is_empty() && std::mem::take(&mut self.after_prompt) {
            out.extend_from_slice(b"\r\n");
        }
        out.extend_from_slice(text.as_bytes());
    }

    pub(super) fn write_prompt(&mut self, prompt: &str, out: &mut Vec<u8>) {
        self.write_text(prompt, out);
        self.after_prompt |= !prompt.is_empty();
    }
}

//! `puzzlefolio words`.

use super::{request, terminal};
use puzzlefolio::problem::Problems;
use puzzlefolio::words;

/// Print the table of words as TOML, to translate or to pick from
#[derive(clap::Args)]
pub struct Words {
    /// A built-in language
    #[arg(default_value = "en")]
    language: String,
}

impl Words {
    pub fn run(self) -> Result<(), Problems> {
        let table = words::Words::built_in(request::built_in_language(&self.language)?);
        let (mut text, mut last) = (String::new(), "");
        for (key, word) in table.entries() {
            let (topic, name) = key.split_once('.').unwrap_or_default();
            if topic != last {
                text += &format!("\n[{topic}]\n");
                last = topic;
            }
            text += &format!("{name} = {}\n", toml::Value::from(word));
        }
        Ok(terminal::print(text.trim_start().as_bytes())?)
    }
}

//! `puzzlefolio words`.

use super::terminal;
use puzzlefolio::problem::{Problem, Problems};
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
        if !words::languages().any(|known| known.eq_ignore_ascii_case(&self.language)) {
            return Err(Problem::unknown("language", &self.language, words::languages()).into());
        }
        let (mut text, mut last) = (String::new(), "");
        let table = words::Words::built_in(&self.language);
        for (key, word) in table.entries() {
            let (topic, name) = key.split_once('.').unwrap_or_default();
            if std::mem::replace(&mut last, topic) != topic {
                text += &format!("\n[{topic}]\n");
            }
            text += &format!("{name} = {}\n", toml::Value::from(word));
        }
        Ok(terminal::print(text.trim_start().as_bytes())?)
    }
}

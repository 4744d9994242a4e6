//! The language of a site or a book, with the author's own words laid over the built-in ones.

use super::{Fields, syntax};
use crate::problem::{Place, Problem, Problems, Source, excerpt};
use crate::words::{self, Words};
use std::{path::PathBuf, sync::Arc};

/// A language tag and its table of words.
#[derive(Clone, Debug)]
pub struct Language {
    /// Such as `en` or `pt-BR`.
    pub tag: String,
    /// Every word, in this language.
    pub words: Arc<Words>,
    /// The file that `translation` names.
    pub file: Option<PathBuf>,
}

impl Default for Language {
    fn default() -> Self {
        Self::built_in("en".into())
    }
}

impl Language {
    /// A language with the words that are built in for it.
    pub fn built_in(tag: String) -> Self {
        Self { words: Arc::new(Words::built_in(&tag)), tag, file: None }
    }

    /// Reads `language`, `translation` and `[words]`. A book starts from its project's language.
    pub(super) fn read(fields: &mut Fields, inherited: Option<&Self>) -> Self {
        let tag = fields.read("language", tag);
        let inherited =
            inherited.filter(|project| tag.as_ref().is_none_or(|tag| *tag == project.tag));
        let mut language = match inherited {
            Some(inherited) => inherited.clone(),
            None => tag.map(Self::built_in).unwrap_or_default(),
        };
        fields.language.clone_from(&language.tag);
        let mut changes = Vec::new();
        if let Some(path) = fields.file("translation") {
            let source = Source::read(&path).map_err(Problems::from);
            let table =
                source.and_then(|source| syntax::toml_file(&source, |words| Some(words.rest())));
            changes.extend(fields.keep(table).unwrap_or_default());
            language.file = Some(path);
        }
        changes.extend(fields.table("words", |words| Some(words.rest())).unwrap_or_default());
        let base = language.tag.split('-').next().unwrap_or_default();
        if inherited.is_none()
            && changes.is_empty()
            && !words::languages().any(|known| known == base)
        {
            let built_in = words::languages().collect::<Vec<_>>().join(", ");
            let problem = Problem::new(format!("there are no words for \"{}\"", language.tag));
            fields.report(problem.about("language").hint(format!(
                "use one of {built_in}; or run `puzzlefolio words > {base}.toml`, translate it, \
                 and add translation = \"{base}.toml\""
            )));
        }
        let built_in = std::cell::LazyCell::new(|| Words::built_in(&language.tag));
        for (key, text, place) in changes {
            let key = spelt_as_built_in(key);
            if fields.keep(check(&built_in, &key, &text, &place)).is_some() {
                Arc::make_mut(&mut language.words).set(&key, &text.replace('\0', ""));
            }
        }
        language
    }
}

fn tag(text: &str) -> Result<String, Problem> {
    let text = text.trim().replace('_', "-");
    let (base, rest) = text.split_at(text.find('-').unwrap_or(text.len()));
    let plain = |part: &str| part.len() <= 8 && part.bytes().all(|b| b.is_ascii_alphanumeric());
    if !(2..=3).contains(&base.len())
        || !text.split('-').all(|part| !part.is_empty() && plain(part))
    {
        return Err(Problem::new(format!("\"{}\" is not a language tag", excerpt(&text)))
            .hint("use a tag such as en, es, fr, de or pt-BR"));
    }
    Ok(base.to_lowercase() + rest)
}

/// `tile.alarm-clock`, from a key that spells the name as readers see it: `tile."Alarm clock"`.
fn spelt_as_built_in(key: String) -> String {
    match key.split_once('.') {
        Some((topic, name)) => format!("{topic}.{}", slug::slugify(name)),
        None => key,
    }
}

/// Whether `text` can stand in for the word `key` of the built-in `table`.
fn check(table: &Words, key: &str, text: &str, place: &Place) -> Result<(), Problem> {
    // Another language may need a singular where the built-in one has none.
    let Some(old) = table.find(key.trim_end_matches("-one")).or(table.find(key)) else {
        let mut unknown = Problem::unknown("word", key, table.entries().map(|(key, _)| key));
        unknown.hint.get_or_insert("`puzzlefolio words` lists them all".into());
        return Err(unknown.at(place));
    };
    let slots = words::slots(old);
    if let Some(slot) = words::slots(text).into_iter().find(|slot| !slots.contains(slot)) {
        let problem = Problem::new(format!("nothing goes into {{{slot}}} in {key}"));
        return Err(problem.hint(format!("the built-in text is \"{}\"", excerpt(old))).at(place));
    }
    Ok(())
}

//! What people write over the columns of a list, in the built-in languages and others. The words
//! are in lower case and without accents, as [`letters`] leaves them.

use super::folded;

const OVER_NAMES: &str = "name names group groups groupname category categories categoryname theme \
    themes themename topic topics title connection link subject heading answer solution \
    nombre grupo categoria tema titulo conexion relacion nom groupe categorie titre sujet lien \
    gruppe gruppenname kategorie thema titel oberbegriff verbindung nome gruppo argomento titolo \
    naam groep onderwerp navn namn grupp kategori nazwa grupa kategoria temat nazev skupina nimi \
    ryhma aihe nev csoport konu grup название группа категория тема назва група категорія ομαδα \
    κατηγορια θεμα 分类 类别 主题 組 组 カテゴリ テーマ 주제 그룹 קבוצה נושא קטגוריה مجموعة موضوع";
const OVER_WORDS: &str = "tile tiles word words wordlist item items picture pictures image images \
    card cards clue clues entry entries term terms member members example examples option answer \
    ficha fichas palabra palabras elemento pista imagen tuile tuiles mot mots carte element indice \
    karte karten wort worter begriff begriffe kachel hinweis bild parola parole tessera palavra \
    palavras woord woorden ord słowo słowa slovo slova sana sanat szo kelime cuvant слово слова \
    λεξη λεξεισ 词 单词 词语 単語 단어 מילה מילים كلمة كلمات";
const OVER_SETS: &str = "set sets board puzzle round week conjunto serie tablero ronda semana lot \
    grille plateau manche semaine satz runde ratsel woche";
const OVER_DATES: &str = "date fecha datum data dato дата 日付 日期";
/// Columns that are never the names.
const OVER_NOTES: &str = "note notes comment comments difficulty level colour color id no nr number \
    author source nota notas dificultad nivel remarque remarques difficulte niveau notiz notizen \
    kommentar schwierigkeit stufe";
/// What counts the first, the second and the third column. `st` is the letters of `1st`.
const COUNTING: [&str; 3] = [
    "a i st one first uno una primera primero un une premier premiere eins erste erstes erster \
     primo prima um een",
    "b ii nd two second dos segunda segundo deux deuxieme zwei zweite zweites zweiter due secondo \
     seconda dois twee",
    "c iii rd three third tres tercera tercero trois troisieme drei dritte drittes dritter tre \
     terzo terza drie",
];
/// Themes whose own words count: `Numbers,1,2,3,4`.
const THINGS_THAT_COUNT: &str = "numbers numerals digits counting letters alphabet ordinals grades \
    numeros cifras letras nombres chiffres lettres zahlen ziffern buchstaben";

/// A heading in the form in which it is looked up.
pub fn letters(text: &str) -> String {
    folded(text).chars().filter(|letter| letter.is_alphabetic()).collect()
}

fn is_among(known: &str, text: &str) -> bool {
    let letters = letters(text);
    known.split(' ').any(|word| word == letters)
}

/// Whether the whole of `text` is known, or all its longer words are: `Name of the group`.
fn is_heading(known: &str, text: &str) -> bool {
    let mut words = text.split([' ', '_', '-']).filter(|word| letters(word).chars().count() > 3);
    is_among(known, text)
        || (words.clone().next().is_some() && words.all(|word| is_among(known, word)))
}

/// `Group` is a heading, but `Group 1` is a name.
pub fn is_over_names(text: &str) -> bool {
    !text.contains(char::is_numeric) && is_heading(OVER_NAMES, text)
}

/// `Words`, `Tile 3`, `First word` or `Clue B`.
pub fn is_over_words(text: &str) -> bool {
    let words: Vec<_> = text.split([' ', '_', '-']).filter(|word| !word.is_empty()).collect();
    is_among(OVER_WORDS, text)
        || (words.len() == 2 && words.iter().any(|word| is_among(OVER_WORDS, word)))
}

/// Whether a line of a list of single words only says what they are.
pub fn is_header(text: &str) -> bool {
    is_among("word words wordlist palabra palabras mot mots wort worter parole woorden", text)
        && !text.starts_with(char::is_lowercase)
        || matches!(text, "word" | "words")
}

pub fn is_over_sets(text: &str) -> bool {
    let unnumbered = folded(text).replace("number", "").replace(" no", "").replace("name", "");
    !text.contains(char::is_numeric) && is_among(OVER_SETS, &unnumbered)
}

pub fn is_over_dates(text: &str) -> bool {
    text.split([' ', '_', '(']).any(|word| is_among(OVER_DATES, word))
}

pub fn is_over_notes(text: &str) -> bool {
    letters(text).is_empty() || is_among(OVER_NOTES, text)
}

/// Whether `text` holds a word for the column of this index: `Second`, `Word B`.
pub fn counts(text: &str, index: usize) -> bool {
    text.split([' ', '_', '-']).any(|word| is_among(COUNTING[index], word))
}

pub fn is_a_thing_that_counts(name: &str) -> bool {
    name.split(' ').any(|word| is_among(THINGS_THAT_COUNT, word))
}

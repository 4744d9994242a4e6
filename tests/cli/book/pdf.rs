//! A finished PDF, as other programs see it.

use crate::sandbox::Sandbox;
use std::{collections::BTreeSet, ops::RangeInclusive};

pub struct Pdf<'a> {
    sandbox: &'a Sandbox,
    path: String,
}

/// What the pages' operators ask for, after all scaling.
#[derive(Debug)]
pub struct Marks {
    pub least_type: f64,
    pub least_line: f64,
    /// In per cent of black, leaving out white.
    pub least_grey: f64,
    pub operators: BTreeSet<String>,
}

pub const DPI: u16 = 50;

impl<'a> Pdf<'a> {
    /// `output/books/NAME.pdf`.
    pub fn open(sandbox: &'a Sandbox, name: &str) -> Self {
        Self { sandbox, path: format!("output/books/{name}.pdf") }
    }

    /// Runs a program, with the file's path in place of `@`. It must have no complaint.
    pub fn tool(&self, line: &str) -> String {
        let line = line.replace('@', &self.path);
        let words: Vec<_> = line.split(' ').collect();
        let run = self.sandbox.tool(words[0], &words[1..]).succeeds();
        assert_eq!(run.err, "", "{line}");
        run.out
    }

    /// A line of `pdfinfo`, as its words.
    pub fn info(&self, name: &str) -> Vec<String> {
        let info = self.tool("pdfinfo -box @");
        let line = info.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        line.unwrap().split_whitespace().map(String::from).collect()
    }

    pub fn pages(&self) -> usize {
        self.info("Pages")[0].parse().unwrap()
    }

    /// A box such as `TrimBox`, in inches.
    pub fn corners(&self, name: &str) -> Vec<f64> {
        self.info(name).iter().map(|points| points.parse::<f64>().unwrap() / 72.0).collect()
    }

    /// Each page's text, with single spaces between its words.
    pub fn texts(&self) -> Vec<String> {
        let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        self.tool("pdftotext -raw @ -").split_terminator('\u{c}').map(words).collect()
    }

    /// Its dictionaries, as text.
    pub fn structure(&self) -> String {
        self.tool("qpdf --json --json-key=qpdf @")
    }

    pub fn render(&self, pages: RangeInclusive<usize>, dpi: u16) -> Vec<image::RgbImage> {
        let folder = tempfile::tempdir().unwrap();
        let (first, last) = pages.into_inner();
        self.tool(&format!(
            "pdftoppm -r {dpi} -f {first} -l {last} @ {}/p",
            folder.path().display()
        ));
        let files: BTreeSet<_> =
            folder.path().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        let read = |path| {
            let bytes = std::fs::read(path).unwrap();
            let parts: Vec<_> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
            let side = |at: usize| str::from_utf8(parts[at]).unwrap().parse().unwrap();
            image::RgbImage::from_raw(side(1), side(2), parts[4].to_vec()).unwrap()
        };
        files.into_iter().map(read).collect()
    }

    /// The white at the left, top, right and bottom of each page, in inches. `None` if it is blank.
    pub fn margins(&self, pages: RangeInclusive<usize>) -> Vec<Option<[f64; 4]>> {
        let margins = |page: image::RgbImage| {
            let inked = page.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [255; 3]);
            let gaps = inked.map(|(x, y, _)| [x, y, page.width() - 1 - x, page.height() - 1 - y]);
            let least = gaps.reduce(|a, b| [0, 1, 2, 3].map(|side| a[side].min(b[side])))?;
            Some(least.map(|pixels| f64::from(pixels) / f64::from(DPI)))
        };
        self.render(pages, DPI).into_iter().map(margins).collect()
    }

    pub fn marks(&self) -> Marks {
        let document = lopdf::Document::load(self.sandbox.path(&self.path)).unwrap();
        let (least_type, least_line, least_grey) = (f64::MAX, f64::MAX, f64::MAX);
        let mut marks = Marks { least_type, least_line, least_grey, operators: BTreeSet::new() };
        for page in document.page_iter() {
            let mut scales = vec![1.0];
            for step in document.get_and_decode_page_content(page).unwrap().operations {
                let operand = |at: usize| f64::from(step.operands[at].as_float().unwrap());
                let scale = *scales.last().unwrap();
                match &step.operator[..] {
                    "q" => scales.push(scale),
                    "Q" => _ = scales.pop(),
                    "cm" => *scales.last_mut().unwrap() *= operand(0).hypot(operand(1)),
                    "Tf" => marks.least_type = marks.least_type.min(operand(1) * scale),
                    "w" => marks.least_line = marks.least_line.min(operand(0) * scale),
                    "g" | "G" if operand(0) < 1.0 => {
                        marks.least_grey = marks.least_grey.min(100.0 * (1.0 - operand(0)));
                    }
                    _ => {}
                }
                marks.operators.insert(step.operator);
            }
        }
        marks
    }

    /// What every printer asks of a file, be it an interior or a cover.
    pub fn assert_printable(&self) -> Marks {
        self.tool("qpdf --check @");
        let fonts = self.tool("pdffonts @");
        assert!(fonts.lines().count() > 2);
        assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
        let structure = self.structure();
        for banned in ["/Annots", "/Outlines", "/SMask", "/OCProperties", "/ExtGState", "/Group"] {
            assert!(!structure.contains(banned), "{banned}");
        }
        let marks = self.marks();
        assert!(marks.least_type >= 7.0 && marks.least_line >= 0.75, "{marks:?}");
        assert!(marks.least_grey >= 10.0, "{marks:?}");
        marks
    }
}

impl Marks {
    /// Which of RGB (`rg`) and CMYK (`k`) are used.
    pub fn colours(&self) -> Vec<&str> {
        let used = |fill: &&str| self.operators.iter().any(|it| it.eq_ignore_ascii_case(fill));
        ["rg", "k"].into_iter().filter(used).collect()
    }
}

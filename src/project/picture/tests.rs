use super::*;
use crate::kit::Rng;
use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder, codecs::png::PngEncoder};

const SECRET: &[u8] = b"A. N. Owner\0";

/// A quarter turn, and an artist. As a TIFF file it is a table with no pixels.
fn exif() -> Vec<u8> {
    let turned = b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";
    let artist = b"\x01\x3b\0\x02\0\0\0\x0c\0\0\0\x26";
    [&b"MM\0*\0\0\0\x08\0\x02"[..], turned, artist, &[0; 4], SECRET].concat()
}

/// Eight pixels by four of one Adobe RGB colour, to be turned.
fn encode(mut encoder: impl ImageEncoder) {
    encoder.set_exif_metadata(exif()).unwrap();
    encoder.set_icc_profile(moxcms::ColorProfile::new_adobe_rgb().encode().unwrap()).unwrap();
    let pixels = RgbImage::from_pixel(8, 4, Rgb([100, 150, 100]));
    encoder.write_image(&pixels, 8, 4, image::ExtendedColorType::Rgb8).unwrap();
}

fn jpeg() -> Vec<u8> {
    let mut bytes = Vec::new();
    encode(JpegEncoder::new_with_quality(&mut bytes, 100));
    // As a phone adds a second photo after the first.
    bytes.repeat(2)
}

fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    encode(PngEncoder::new(&mut bytes));
    bytes
}

fn svg(inner: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 8'>{inner}</svg>").into()
}

fn holding(picture: &[u8]) -> Vec<u8> {
    let digits = BASE64_STANDARD.encode(picture);
    let (first, rest) = digits.split_at(30);
    svg(&format!("<image href='data:image/jpeg;base64,{first}&#10;{rest}' width='4' height='8'/>"))
}

fn boxed(name: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let contents = parts.concat();
    [&(contents.len() as u32 + 8).to_be_bytes(), name, &contents].concat()
}

/// The least that each other format needs, with `PIXELS` where those would be.
fn other_formats() -> Vec<Vec<u8>> {
    let riff = |name: &[u8], data: &[u8]| [name, &(data.len() as u32).to_le_bytes(), data].concat();
    let chunks = [riff(b"VP8X", &[12; 10]), riff(b"VP8L", b"PIXELS"), riff(b"XMP ", SECRET)];
    let webp = riff(b"RIFF", &[b"WEBP", &chunks.concat()[..], &riff(b"EXIF", &exif())].concat());
    let frame = b",\0\0\0\0\x01\0\x01\0\0\x02\x06PIXELS\0;";
    let gif = [b"GIF89a\x01\0\x01\0\0\0\0!\xfe\x0c", SECRET, b"\0", frame].concat();
    let start = [boxed(b"ftyp", &[b"avif"]), boxed(b"mdat", &[SECRET, b"PIXELS"])].concat();
    let kinds =
        boxed(b"iinf", &[b"\0\0\0\0\0\x01", &boxed(b"infe", &[b"\x02\0\0\0\0\x07\0\0Exif"])]);
    let places = boxed(b"iloc", &[b"\0\0\0\0\x44\0\0\x01\0\x07\0\0\0\x01\0\0\0\x14\0\0\0\x0c"]);
    let avif = [start, boxed(b"meta", &[&[0; 4], &kinds, &places])].concat();
    let film = boxed(b"moov", &[&boxed(b"udta", &[SECRET]), &boxed(b"mvhd", &[b"PIXELS"])]);
    let film = [boxed(b"ftyp", &[b"mp42"]), film].concat();
    let drawn = svg("<metadata>A. N. Owner</metadata><desc>PIXELS</desc>");
    vec![webp, gif, avif, film, [&exif()[..], b"PIXELS"].concat(), drawn]
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_photo_loses_its_owner_and_keeps_its_pixels_its_way_up_and_its_colours() {
    for photo in [jpeg(), png()] {
        let fit = for_web(&photo).unwrap();
        assert!(has(&photo, SECRET) && !has(&fit, SECRET));
        let shown = pixels(&fit, 0).unwrap();
        assert_eq!(shown, pixels(&photo, 0).unwrap());
        assert_eq!(shown.dimensions(), (4, 8));
        // That colour of Adobe RGB is greener than the same numbers in sRGB.
        assert!(shown[(0, 0)][0].abs_diff(66) < 6, "{:?}", shown[(0, 0)]);
        assert_eq!(for_web(&fit).unwrap(), fit);
    }
}

#[test]
fn every_other_format_loses_its_owner_too() {
    for file in other_formats() {
        let fit = for_web(&file).unwrap();
        assert!(has(&file, b"Owner") && !has(&fit, b"Owner"), "{:?}", Format::of(&file));
        assert!(has(&fit, b"PIXELS"));
    }
    assert_eq!(*for_web(SECRET).unwrap(), *SECRET);
}

#[test]
fn a_photo_inside_an_svg_is_treated_as_any_other() {
    let (photo, file) = (jpeg(), holding(&jpeg()));
    let digits = BASE64_STANDARD.encode(for_web(&photo).unwrap());
    assert!(has(&for_web(&file).unwrap(), format!(",{digits}'").as_bytes()));
    assert_eq!(pixels(&file, 8).unwrap()[(1, 6)], pixels(&photo, 0).unwrap()[(1, 6)]);
}

#[test]
fn a_damaged_file_never_panics() {
    let mut rng = Rng::new(1);
    for file in other_formats().into_iter().chain([jpeg(), png()]) {
        for _ in 0..500 {
            let mut damaged = file.clone();
            damaged[rng.below(file.len())] = [0, 1, 0x80, 0xff][rng.below(4)];
            damaged.truncate(file.len() - rng.below(2) * rng.below(file.len()));
            _ = for_web(&damaged);
        }
    }
    assert!(for_web(&png()[..40]).is_err());
}

#[test]
fn an_svg_that_would_lose_a_part_is_refused() {
    let cases = [
        ("<foreignObject><p>Hello</p></foreignObject>", "<foreignObject> on line 1"),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "<flowRoot>"),
        ("<style>rect{fill:var(--c)}</style><rect width='1' height='1'/>", "var(--c)"),
        ("<rect width='1' height='1' fill='oklch(0.5 0.1 9)'/>", "oklch"),
        ("<style>rect:nth-child(2){fill:red}</style>", "cannot be drawn"),
        ("<image href='data:image/bmp;base64,Qk0=' width='1' height='1'/>", "a picture inside"),
        ("<image href='a.png' width='1' height='1'/>", "links to \"a.png\""),
        ("<text>a猫</text>", "U+732B"),
    ];
    for (inner, wanted) in cases {
        let message = drawing(&svg(inner)).expect_err(inner).message;
        assert!(message.contains(wanted), "{message}");
    }
    let plain = "<rect width='0' height='1'/><text font-family='Absent'>a</text><flowRoot/>";
    assert!(drawing(&svg(plain)).is_ok());
}

//! Finished pages as the bytes of a PDF.

use chrono::{Datelike, Timelike};
use gyoji_words::messages::sheets;
use krilla::Document;
use krilla::color::rgb;
use krilla::error::KrillaResult;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::metadata::{DateTime, Metadata};
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::block::{Block, PlacedShape, Shape};
use super::colour::Colour;
use super::page_frame::PageFrame;
use super::text::Line;

pub(super) fn write(frame: &PageFrame, pages: &[Block]) -> Vec<u8> {
    // One of the computer's fonts may be too odd to embed. Drawn as shapes, the text is still right on paper.
    let write = |as_shapes| Writer { frame, as_shapes }.document(pages);
    write(false).or_else(|_| write(true)).expect("without fonts, a PDF holds nothing that can be refused")
}

struct Writer<'a> {
    frame: &'a PageFrame<'a>,
    as_shapes: bool,
}

impl Writer<'_> {
    fn document(&self, pages: &[Block]) -> KrillaResult<Vec<u8>> {
        let (mut document, (width, height)) = (Document::new(), self.frame.paper.size());
        document.set_metadata(self.metadata());
        for block in pages {
            let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            let mut surface = page.surface();
            block.shapes().iter().for_each(|placed| self.draw(&mut surface, placed));
        }
        document.finish()
    }

    fn metadata(&self) -> Metadata {
        let PageFrame { words, name, title, heading, .. } = self.frame;
        let at = heading.printed_at.naive_utc();
        let date = DateTime::new(at.year() as u16).month(at.month() as u8).day(at.day() as u8);
        let created = date.hour(at.hour() as u8).minute(at.minute() as u8).second(at.second() as u8).utc_offset_hour(0);
        let title = words.say(sheets::DocumentTitle { name, sheet: title });
        Metadata::new().title(title).creator("Gyoji".to_owned()).creation_date(created)
    }

    fn draw(&self, surface: &mut Surface, &PlacedShape { x, y, ref shape }: &PlacedShape) {
        match *shape {
            Shape::Text(ref line) => self.draw_text(surface, Point::from_xy(x, y), line),
            Shape::TurnedText(ref line) => {
                surface.push_transform(&Transform::from_row(0.0, 1.0, -1.0, 0.0, x, y));
                self.draw_text(surface, Point::from_xy(0.0, 0.0), line);
                surface.pop();
            }
            Shape::Rectangle { width, height, colour } => {
                let mut path = PathBuilder::new();
                Rect::from_xywh(x, y, width, height).into_iter().for_each(|area| path.push_rect(area));
                self.fill_with(surface, colour);
                path.finish().inspect(|path| surface.draw_path(path));
            }
            Shape::Logo { width, height } => {
                let (Some(logo), Some(size)) = (&self.frame.logo, Size::from_wh(width, height)) else { return };
                surface.push_transform(&Transform::from_translate(x, y));
                surface.draw_image(logo.0.clone(), size);
                surface.pop();
            }
        }
    }

    fn draw_text(&self, surface: &mut Surface, mut pen: Point, line: &Line) {
        self.fill_with(surface, line.style.colour);
        for run in line.glyphs_from_the_left().chunk_by(|a, b| std::ptr::eq(a.font, b.font)) {
            let glyphs = run.iter().map(|glyph| {
                let (right, up) = glyph.offset;
                KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, right, up, 0.0, glyph.cluster.clone(), None)
            });
            let (glyphs, font) = (Vec::from_iter(glyphs), run[0].font.for_pdf.clone());
            surface.draw_glyphs(pen, &glyphs, font, &line.text, line.style.size, self.as_shapes);
            pen.x += run.iter().map(|glyph| glyph.advance).sum::<f32>() * line.style.size;
        }
    }

    fn fill_with(&self, surface: &mut Surface, colour: Colour) {
        let [red, green, blue] = match colour {
            Colour::Rgb(channels) => channels,
            Colour::Accent => self.frame.heading.club.accent.on_paper(),
        };
        surface.set_fill(Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
    }
}

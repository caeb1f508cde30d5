//! Finished pages as the bytes of a PDF.

use std::collections::BTreeMap;

use gyoji_words::messages::sheets;
use printpdf::{
    Color, FontId, OffsetDateTime, Op, PaintMode, PdfDocument, PdfFontHandle, PdfPage, PdfSaveOptions, Point, Pt, Rect,
    Rgb, TextMatrix, XObjectId, XObjectTransform,
};

use super::block::{Block, Shape};
use super::colour::Colour;
use super::page_frame::PageFrame;
use super::paper::Paper;
use super::text::{Face, Line};

pub(super) fn write(frame: &PageFrame, pages: Vec<Block>) -> Vec<u8> {
    let title = frame.words.say(sheets::DocumentTitle { name: frame.name, sheet: frame.title });
    let mut document = PdfDocument::new(&title);
    let (logo, accent) =
        (frame.logo.as_ref().map(|logo| document.add_image(&logo.0)), frame.heading.club.accent.on_paper());
    let mut writer = Writer { document, fonts: BTreeMap::new(), paper: frame.paper, accent, logo };
    for page in pages {
        writer.add_page(&page);
    }

    let info = &mut writer.document.metadata.info;
    info.creator = "Gyoji".to_owned();
    // printpdf labels every date as UTC, whatever its offset.
    if let Ok(created) = OffsetDateTime::from_unix_timestamp(frame.heading.printed_at.timestamp()) {
        info.creation_date = created;
        info.modification_date = created;
    }
    writer.document.save(&PdfSaveOptions::default(), &mut Vec::new())
}

struct Writer {
    document: PdfDocument,
    fonts: BTreeMap<Face, FontId>,
    paper: Paper,
    accent: [u8; 3],
    logo: Option<XObjectId>,
}

impl Writer {
    fn add_page(&mut self, page: &Block) {
        let (paper_width, paper_height) = self.paper.size();
        let mut ops = Vec::new();
        for placed in page.shapes() {
            // A PDF measures from the bottom.
            let (x, y) = (placed.x, paper_height - placed.y);
            match placed.shape {
                Shape::Text(ref line) => {
                    self.show_text(&mut ops, Op::SetTextCursor { pos: Point { x: Pt(x), y: Pt(y) } }, line)
                }
                Shape::TurnedText(ref line) => {
                    let matrix = TextMatrix::Raw([0.0, -1.0, 1.0, 0.0, x, y]);
                    self.show_text(&mut ops, Op::SetTextMatrix { matrix }, line);
                }
                Shape::Rectangle { width, height, colour } => {
                    let area = Rect::from_xywh(Pt(x), Pt(y - height), Pt(width), Pt(height));
                    let rectangle = Rect { mode: Some(PaintMode::Fill), ..area };
                    ops.extend([self.fill_with(colour), Op::DrawRectangle { rectangle }]);
                }
                Shape::Logo { width, height } => {
                    let transform = XObjectTransform {
                        translate_x: Some(Pt(x)),
                        translate_y: Some(Pt(y - height)),
                        scale_x: Some(width),
                        scale_y: Some(height),
                        no_auto_scale: true,
                        ..XObjectTransform::default()
                    };
                    ops.extend(self.logo.clone().map(|id| Op::UseXobject { id, transform }));
                }
            }
        }
        self.document.pages.push(PdfPage::new(Pt(paper_width).into(), Pt(paper_height).into(), ops));
    }

    fn show_text(&mut self, ops: &mut Vec<Op>, placing: Op, line: &Line) {
        if line.glyphs.is_empty() {
            return;
        }
        ops.extend([self.fill_with(line.style.colour), Op::StartTextSection, placing]);
        for run in line.glyphs.chunk_by(|a, b| a.face == b.face) {
            let Some(font) = self.font(run[0].face) else { continue };
            let text: String = run.iter().map(|glyph| glyph.character).collect();
            ops.extend([Op::SetFont { font, size: Pt(line.style.size) }, Op::ShowText { items: vec![text.into()] }]);
        }
        ops.push(Op::EndTextSection);
    }

    fn font(&mut self, face: Face) -> Option<PdfFontHandle> {
        let font = face.font()?;
        let id = self.fonts.entry(face).or_insert_with(|| self.document.add_font(font));
        Some(PdfFontHandle::External(id.clone()))
    }

    fn fill_with(&self, colour: Colour) -> Op {
        let channels = match colour {
            Colour::Rgb(channels) => channels,
            Colour::Accent => self.accent,
        };
        let [r, g, b] = channels.map(|channel| f32::from(channel) / 255.0);
        Op::SetFillColor { col: Color::Rgb(Rgb::new(r, g, b, None)) }
    }
}

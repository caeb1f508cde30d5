//! The club's pictures, and which of them a projector may have.

use std::path::Path;

use gyoji_club::{BrandChange, PictureId, PictureRole};

use crate::venue::*;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../icons/128x128.png");

fn set(club: &mut Venue, role: PictureRole, file: Option<&str>) {
    club.branding_mut().change([BrandChange::picture_from(role, file.map(Path::new)).unwrap()]).unwrap();
}

#[test]
fn a_picture_that_is_replaced_or_removed_is_gone() {
    let mut club = Venue::new();
    set(&mut club, PictureRole::Logo, Some(PICTURE));
    let first = club.branding().brand().logo.unwrap();
    set(&mut club, PictureRole::Logo, Some(PICTURE));
    let second = club.branding().brand().logo.unwrap();
    assert_eq!(club.picture(first), Ok(None));
    assert!(club.branding().picture(second).unwrap().unwrap().starts_with("data:image/"));
    set(&mut club, PictureRole::Logo, None);
    assert_eq!((club.branding().brand().logo, club.picture(second)), (None, Ok(None)));
}

#[test]
fn a_projector_is_given_no_other_picture() {
    let mut club = Venue::new();
    set(&mut club, PictureRole::Background, Some(PICTURE));
    let file = rusqlite::Connection::open(club.path("gyoji.sqlite")).unwrap();
    file.execute("INSERT INTO pictures (id, bytes) SELECT 99, bytes FROM pictures", []).unwrap();
    assert!(club.picture(PictureId(99)).unwrap().is_some());
    assert_eq!(club.branding().picture(PictureId(99)), Ok(None));
    assert!(club.branding().picture(club.branding().brand().background.unwrap()).unwrap().is_some());
}

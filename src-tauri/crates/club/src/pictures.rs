//! Pictures, for a window.

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_sheets::Picture;
use gyoji_store::PictureId;

use crate::{Club, Result};

impl Club {
    /// As a `data:` address.
    pub fn picture(&self, id: PictureId) -> Result<Option<String>> {
        let picture = self.store.picture(id)?.map(|bytes| Picture { bytes });
        Ok(picture.map(|it| format!("data:{};base64,{}", it.media_type(), BASE64_STANDARD.encode(&it.bytes))))
    }
}

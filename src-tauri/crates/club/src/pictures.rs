//! Pictures, for a window.

use base64::prelude::{BASE64_STANDARD, Engine};
use gyoji_sheets::Picture;
use gyoji_store::{PictureId, Store};

use crate::Result;

/// The picture as a `data:` address.
pub(crate) fn data_url(store: &Store, id: PictureId) -> Result<Option<String>> {
    let picture = store.picture(id)?.map(|bytes| Picture { bytes });
    Ok(picture.map(|it| format!("data:{};base64,{}", it.media_type(), BASE64_STANDARD.encode(&it.bytes))))
}

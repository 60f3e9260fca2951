//! Compares what two sets of records mean.
#![allow(dead_code)]

mod model;

use tdparse::Records;

#[allow(unused_imports)]
pub(crate) use self::model::{Change, Item, Section};
use crate::Error;

fn compare(_old: &Records, _new: &Records) -> Result<Vec<Section>, Error> {
    Ok(Vec::new())
}

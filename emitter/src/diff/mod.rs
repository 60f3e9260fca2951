//! Compares what two sets of records mean.
#![allow(dead_code)]

mod model;

use tdparse::Records;

#[allow(unused_imports)]
pub(crate) use self::model::{Change, Item, Section};
use crate::{Error, dxil, tables};

fn compare(old: &Records, new: &Records) -> Result<Vec<Section>, Error> {
    if dxil::applies(old) && dxil::applies(new) {
        return Ok(vec![dxil::compare(old, new)?]);
    }
    if tables::applies(old) || tables::applies(new) {
        return Ok(tables::compare(old, new)?);
    }
    Ok(Vec::new())
}

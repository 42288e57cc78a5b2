//! For `#[serde(with)]`: an array travels as the bytes that it is, which is many times quicker than
//! item by item. It never leaves the machine.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};

pub(crate) fn serialize<S: Serializer>(items: &[impl Pod], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_bytes(bytemuck::cast_slice(items))
}

pub(crate) fn deserialize<'de, T: Pod, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    <&[u8]>::deserialize(from).map(bytemuck::pod_collect_to_vec)
}

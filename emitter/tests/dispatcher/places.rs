//! Bindings, places, and the names that are suggested for unknown ones.

use tdrs_emitter::dispatch::{Binding, Handle, Resource, ResourceClass};

use crate::DXIL;

#[test]
fn a_binding_is_made_of_named_parts() {
    let array = Binding::register(2).in_space(1).with_range_id(7);
    assert_eq!(array, Binding::new(7, 1, 2, 2));
    assert_eq!(array.with_count(4), Binding::new(7, 1, 2, 5));
    assert_eq!(array.with_count(0).last, u32::MAX);
}

#[test]
fn a_place_counts_elements_or_bytes_as_its_resource_does() {
    let points = Handle::new("points", Resource::structured(ResourceClass::UAV, 16));
    let field = points.element("i").unwrap().plus(12);
    assert_eq!(
        (field.handle, field.element, field.offset.constant),
        ("points", Some("i"), 12)
    );
    assert!(points.byte("i").is_err() && Handle::from("unknown").element("i").is_err());

    let constants = Handle::new("constants", Resource::constants(64));
    assert_eq!(constants.byte("offset").unwrap().element, Some("offset"));
    let refusal = constants.element("row").unwrap_err().to_string();
    assert!(refusal.contains("count bytes"), "{refusal}");
}

#[test]
fn a_misspelt_intrinsic_has_a_nearest_one() {
    let nearest = |name| DXIL.nearest_intrinsic(name, []);
    assert_eq!(
        nearest("llvm.dx.lrep.v4f32").as_deref(),
        Some("llvm.dx.lerp")
    );
    assert_eq!(
        nearest("llvm.dx.resource.sampel").as_deref(),
        Some("llvm.dx.resource.sample")
    );
    assert_eq!(nearest("llvm.dx.teleport"), None);
}

// The files of this folder, which say which calls read or write a resource.
runtime!(
    ACCESS:
    // At a place
    "place.rs", "bits.rs", "buffers.rs", "elements.rs",
    // By an intrinsic
    "intrinsics.rs", "forms.rs",
);

//! `-gen-ctags`: where each class and def is, for editors.

use std::io::{self, Write};

use tdparse::Records;

pub(super) fn write(records: &Records, out: &mut dyn Write) -> io::Result<()> {
    let mut tags = Vec::new();
    for record in records.classes().into_iter().chain(records.defs()) {
        let places = record.forward_declarations().into_iter();
        tags.extend((places.chain([record.location()])).map(|at| (record.name(), at)));
    }
    tags.sort_by(|(a, a_at), (b, b_at)| {
        let [a_place, b_place] = [a_at, b_at].map(|at| move || (at.path().as_os_str(), at.line()));
        a.cmp(b).then_with(|| a_place().cmp(&b_place()))
    });

    let mut text = Vec::from(
        "!_TAG_FILE_FORMAT\t1\t/original ctags format/\n\
         !_TAG_FILE_SORTED\t1\t/0=unsorted, 1=sorted, 2=foldcase/\n",
    );
    for (name, at) in tags {
        write!(text, "{name}\t")?;
        text.extend(at.path().as_os_str().as_encoded_bytes());
        writeln!(text, "\t{}", at.line())?;
    }
    out.write_all(&text)
}

//! What must hold of tdrs on generated programs.

use tdgen::{Planted, Program};
use tdparse::Loader;
use tdrs_emitter::dump;

/// What `-print-records` gives, or `None` for an error, which is drawn to see that it can be.
fn records(text: &str) -> Option<String> {
    match Loader::new().load_bytes("random.td", text) {
        Ok(records) => {
            let mut output = Vec::new();
            dump::records(&records, &mut output).unwrap();
            Some(String::from_utf8(output).unwrap())
        }
        Err(error) => {
            assert!(error.to_string().contains("random.td:"), "{error}");
            None
        }
    }
}

#[test]
fn most_programs_are_valid_and_most_mistakes_are_caught() {
    let valid = |program: &Program| records(program.text()).is_some();
    let programs = (0..400).map(|seed| (seed, Program::generate(seed)));
    let sound: Vec<_> = programs.filter(|(_, program)| valid(program)).collect();
    assert!(sound.len() > 320, "only {} of 400 are valid", sound.len());

    let mistaken = sound
        .into_iter()
        .map(|(seed, program)| program.with_mistake(seed));
    let caught = mistaken.filter(|program| !valid(program)).count();
    assert!(caught > 160, "only {caught} mistakes are caught");
}

#[test]
fn each_planted_mistake_is_reported_once() {
    for seed in 0..300 {
        let planted = Planted::generate(seed);
        if let Err(errors) = planted.check() {
            panic!("seed {seed}, {errors}\n{}", planted.text);
        }
    }
}

#[test]
fn comments_and_line_ends_do_not_change_the_records() {
    for seed in 0..200 {
        let program = Program::generate(seed);
        let noisy = program
            .text()
            .replace(", ", " /* , */ ,\t")
            .replace('\n', " // ;\r\n");
        assert_eq!(records(&noisy), records(program.text()), "seed {seed}");
    }
}

#[test]
fn shrinking_keeps_the_property_and_little_else() {
    let divides = |text: &str| text.contains("!div") && records(text).is_some();
    let program = (0..)
        .map(Program::generate)
        .find(|program| divides(program.text()))
        .unwrap();
    let shrunk = program.clone().shrink(divides);
    assert!(divides(shrunk.text()));
    assert!(
        shrunk.text().len() * 4 < program.text().len(),
        "{}",
        shrunk.text()
    );
}

#[test]
#[ignore = "needs llvm-tblgen-22"]
fn tdrs_agrees_with_the_reference() {
    let tally = tdgen::campaign(tdgen::seeded(0..1_000), |finding| println!("{finding}")).unwrap();
    assert_eq!(tally.different, 0, "{tally}");
    assert!(tally.same_output > 600, "{tally}");
}

//! Places a signature's elements in registers as Microsoft's compiler does, so that shaders from
//! both compilers link. An element never moves when more are added after it.

use std::ops::Range;

use tdrs_dispatch::rows::{ContainerRows, Meaning};
use tdrs_dispatch::{ComponentType, Signature, Stage, Type};

use super::{Cell, Description, Element, Flags, InterpolationMode, MAX_ROWS, STREAMS};
use crate::Fault;

/// Clip and cull distances share at most this many registers.
pub(crate) const DISTANCE_ROWS: u32 = 2;

/// All that decides which registers an element can share.
#[derive(Clone, Copy)]
pub(crate) struct Occupant {
    start: Cell,
    rows: u32,
    columns: u8,
    meaning: Meaning,
    interpolation: InterpolationMode,
    /// The bits of each scalar.
    width: u8,
}

/// Why two elements cannot be where they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conflict {
    Indexing,
    Interpolation,
    Width,
    Overlap,
    Order,
}

impl Occupant {
    pub(crate) fn new(element: &Element, meaning: Meaning, flags: Flags) -> Self {
        Self {
            start: element.start.unwrap_or(Cell { row: 0, column: 0 }),
            rows: element.rows(),
            columns: element.columns,
            meaning,
            interpolation: element.interpolation,
            width: match element.component.scalar() {
                Type::Half | Type::I16 if flags.contains(Flags::NATIVE_16_BIT) => 16,
                Type::Double | Type::I64 => 64,
                _ => 32,
            },
        }
    }

    fn registers(&self) -> Range<u32> {
        self.start.row..self.start.row + self.rows
    }

    /// What keeps this element from sharing registers with one that was placed before it.
    pub(crate) fn conflict(&self, earlier: &Self) -> Option<Conflict> {
        let (ours, theirs) = (self.registers(), earlier.registers());
        if ours.end <= theirs.start || theirs.end <= ours.start {
            return None;
        }
        let (left, right) = match self.start.column < earlier.start.column {
            true => (self, earlier),
            false => (earlier, self),
        };
        if !self.lets_index(earlier) || !earlier.lets_index(self) {
            Some(Conflict::Indexing)
        } else if ![InterpolationMode::None, self.interpolation].contains(&earlier.interpolation) {
            Some(Conflict::Interpolation)
        } else if self.width != earlier.width {
            Some(Conflict::Width)
        } else if left.start.column + left.columns > right.start.column {
            Some(Conflict::Overlap)
        } else {
            (left.rank() > right.rank()).then_some(Conflict::Order)
        }
    }

    /// Whether the rows of `other`, which shares a register with this, can be indexed.
    fn lets_index(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.registers(), other.registers());
        match self.meaning {
            Meaning::System | Meaning::Generated => other.rows == 1,
            Meaning::TessFactor => ours.start <= theirs.start && theirs.end <= ours.end,
            _ => true,
        }
    }

    /// Ranks rise from left to right in a register.
    fn rank(&self) -> u8 {
        match self.meaning {
            Meaning::Ordinary => 0,
            Meaning::Generated => 2,
            _ => 1,
        }
    }
}

/// Registers, as the elements that are in them.
#[derive(Default)]
struct Grid(Vec<Occupant>);

impl Grid {
    /// The lowest cell where `new` can start and stay within `rows`.
    fn find(&self, new: Occupant, rows: Range<u32>) -> Option<Cell> {
        let is_factor_array = new.meaning == Meaning::TessFactor && new.rows > 1;
        let columns = if is_factor_array { 3 } else { 0 }..=4u8.checked_sub(new.columns)?;
        let mut cells = (rows.start..=rows.end.checked_sub(new.rows)?)
            .flat_map(|row| columns.clone().map(move |column| Cell { row, column }));
        cells.find(|&start| {
            let new = Occupant { start, ..new };
            self.0.iter().all(|it| new.conflict(it).is_none())
        })
    }

    fn place(&mut self, new: Occupant, rows: Range<u32>) -> Option<Cell> {
        let start = self.find(new, rows)?;
        self.0.push(Occupant { start, ..new });
        Some(start)
    }

    fn end(&self) -> u32 {
        let ends = self.0.iter().map(|it| it.registers().end);
        ends.max().unwrap_or(0)
    }
}

/// The registers of one stream.
#[derive(Default)]
struct Registers {
    grid: Grid,
    /// Clip and cull distances are packed in a grid of their own.
    distances: Grid,
    /// The register that each row of that grid has taken.
    distance_rows: Vec<u32>,
}

impl Registers {
    fn place_distance(&mut self, new: Occupant) -> Option<Cell> {
        let Cell { row, column } = self.distances.place(new, 0..DISTANCE_ROWS)?;
        let missing = (row + new.rows).saturating_sub(self.distance_rows.len() as u32);
        if missing > 0 {
            let whole_rows = Occupant {
                rows: missing,
                columns: 4,
                ..new
            };
            let first = self.grid.place(whole_rows, 0..MAX_ROWS)?.row;
            self.distance_rows.extend(first..first + missing);
        }
        let row = self.distance_rows[row as usize];
        let is_adjacent = new.rows == 1 || self.distance_rows[1] == row + 1;
        is_adjacent.then_some(Cell { row, column })
    }
}

/// Gives every element of `signature` its place.
pub(crate) fn pack(
    description: &mut Description,
    signature: Signature,
    rows: &ContainerRows,
) -> Result<(), Fault> {
    let has_own_rows = description.stage() == Stage::Vertex && signature == Signature::Inputs;
    let mut streams: [Registers; STREAMS as usize] = Default::default();
    for id in 0..description.signatures.get(signature).len() {
        let element = &description.signatures.get(signature)[id];
        let meaning = description.meaning_of(signature, element, rows);
        // The check of the signature explains an element that no register could hold.
        let (Some(meaning), Some(registers), 1..=4) = (
            meaning,
            streams.get_mut(usize::from(element.stream)),
            element.columns,
        ) else {
            continue;
        };
        let new = Occupant::new(element, meaning, description.flags);
        let start = match meaning {
            Meaning::Unpacked | Meaning::Shadow | Meaning::Operation => continue,
            Meaning::Target => (element.indices.first()).map(|&row| Cell { row, column: 0 }),
            Meaning::ClipOrCull => registers.place_distance(new),
            _ if has_own_rows => registers.grid.place(new, registers.grid.end()..MAX_ROWS),
            _ => registers.grid.place(new, 0..MAX_ROWS),
        };
        if start.is_none() {
            return Err(no_room(description, signature, element, meaning));
        }
        description.signatures.get_mut(signature)[id].start = start;
    }
    Ok(())
}

/// Whether a pixel shader's inputs leave room for the view ID, which is packed as a generated value.
pub(crate) fn has_room_for_view_id(description: &Description, rows: &ContainerRows) -> bool {
    let inputs = description.signatures.inputs.iter();
    let placed = inputs.filter(|it| {
        let is_inside = |start: Cell| start.column.saturating_add(it.columns) <= 4;
        it.start.is_some_and(is_inside) && it.registers().end <= MAX_ROWS
    });
    let occupants = placed.filter_map(|it| {
        let meaning = description.meaning_of(Signature::Inputs, it, rows)?;
        Some(Occupant::new(it, meaning, description.flags))
    });
    let mut view_id = Element::new("", 0, ComponentType::U32, 1);
    view_id.interpolation = InterpolationMode::Constant;
    let view_id = Occupant::new(&view_id, Meaning::Generated, description.flags);
    let grid = Grid(occupants.collect());
    grid.find(view_id, 0..MAX_ROWS).is_some()
}

fn no_room(
    description: &Description,
    signature: Signature,
    element: &Element,
    meaning: Meaning,
) -> Fault {
    let (room, rule) = match meaning {
        Meaning::ClipOrCull => (
            format!("the {DISTANCE_ROWS} registers of clip and cull distances"),
            "Meta.ClipCullMaxRows",
        ),
        _ => (
            format!(
                "the {MAX_ROWS} registers of {}",
                description.signature_words(signature)
            ),
            "Meta.SignatureOutOfRange",
        ),
    };
    Fault::new(element.span, format!("`{element}` does not fit in {room}")).with_rule(rule)
}

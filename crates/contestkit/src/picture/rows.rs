//! Boards whose stones stand in lines: a row of items, and heaps.

use std::ops::{Range, RangeInclusive};

use itertools::{Itertools, chain};

use super::{Figure, Look, Picture, Point, Rectangle};

/// The width of an item or a stone with the gap beside it, and how many fit across a phone.
const SLOT: f32 = 47.0;
const PER_LINE: usize = 7;

/// A row of stones or numbers, which runs over several lines where it is long.
///
/// The key of an item's spot is its index.
#[derive(Clone, Debug)]
pub struct Row {
    items: Vec<Item>,
}

#[derive(Clone, Debug)]
struct Item {
    text: String,
    label: String,
    is_left: bool,
}

impl Row {
    /// A longer row shows only the items that are left, and of those only both ends.
    const LONGEST: usize = 63;
    const AT_EACH_END: usize = 17;

    /// The height of the label above an item, of the item, and of both with the badge under them.
    const LABEL: f32 = 16.0;
    const ITEM: f32 = 46.0;
    const LINE: f32 = Self::LABEL + Self::ITEM + Picture::BADGE + 6.0;

    /// A row of these items, labelled from 1. The text of an item may have two lines.
    pub fn new(items: impl IntoIterator<Item = impl ToString>) -> Self {
        let item = |(number, text): (usize, String)| Item {
            text,
            label: number.to_string(),
            is_left: true,
        };
        Self { items: (1..).zip(items.into_iter().map(|it| it.to_string())).map(item).collect() }
    }

    /// Only the items whose index passes `is_left` are still in play. The others are drawn faint, in
    /// the colour of the player who took them.
    #[must_use]
    pub fn keeping(mut self, is_left: impl Fn(usize) -> bool) -> Self {
        for (index, item) in self.items.iter_mut().enumerate() {
            item.is_left = is_left(index);
        }
        self
    }

    /// Puts these labels above the items in place of their numbers. Further items get none.
    #[must_use]
    pub fn with_labels(mut self, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut labels = labels.into_iter();
        for item in &mut self.items {
            item.label = labels.next().map_or(String::new(), |label| label.to_string());
        }
        self
    }

    /// The picture.
    pub fn draw(&self) -> Picture {
        let shown = self.shown();
        let lines = shown.iter().flatten().flat_map(|&index| self.items[index].text.lines());
        let longest = lines.map(|line| line.chars().count()).max().unwrap_or(0);
        let room = PER_LINE as f32 * SLOT;
        let fitting = ((room / (7.5 * longest as f32 + 8.0)) as usize).clamp(1, PER_LINE);
        // The lines are made equally long, so that no item is left alone on the last.
        let across = shown.len().div_ceil(shown.len().div_ceil(fitting).max(1)).max(1);
        let slot = room / across.max(fitting.min(6)) as f32;
        let height = shown.len().div_ceil(across).max(1) as f32 * Self::LINE;
        let mut picture = Picture::of_position(0.0, height, "Pick one of the outlined tiles.");
        let left = (Picture::WIDTH - across as f32 * slot) / 2.0;
        for (place, &index) in shown.iter().enumerate() {
            let x = left + ((place % across) as f32 + 0.5) * slot;
            let y = (place / across) as f32 * Self::LINE + Self::LABEL + Self::ITEM / 2.0 + 2.0;
            match index {
                Some(index) => self.draw_item(&mut picture, index, Point::new(x, y), slot),
                None => {
                    let [before, after] = [place - 1, place + 1].map(|it| shown[it].unwrap_or(0));
                    picture.draw(Figure::text(Point::new(x, y), "…"), Look::STRONG_TEXT);
                    Self::add_spot(&mut picture, before + 1..=after - 1, Point::new(x, y), slot);
                }
            }
        }
        picture
    }

    /// The indices of the items to draw, with `None` where some are left out.
    fn shown(&self) -> Vec<Option<usize>> {
        let is_short = self.items.len() <= Self::LONGEST;
        let kept = self.items.iter().positions(|item| is_short || item.is_left);
        let mut shown = kept.map(Some).collect_vec();
        if !is_short && shown.len() > 2 * Self::AT_EACH_END + 1 {
            shown.splice(Self::AT_EACH_END..shown.len() - Self::AT_EACH_END, [None]);
        }
        shown
    }

    fn draw_item(&self, picture: &mut Picture, index: usize, centre: Point, slot: f32) {
        let Item { text, label, is_left } = &self.items[index];
        let (body, ink) = if *is_left {
            (Look::TILE, Look::TEXT_ON_TILE)
        } else {
            (Look::TAKEN, Look("on-taken"))
        };
        let above = centre.moved(0.0, -(Self::ITEM + Self::LABEL) / 2.0 - 1.0);
        picture.draw(Figure::text_within(above, label, slot - 4.0, 10.0), Look::FAINT_TEXT);
        let tile = Rectangle::around(centre, slot - 5.0, Self::ITEM - 4.0);
        picture.draw_piece(index, Figure::Rectangle(tile), body);
        let count = text.lines().count() as f32;
        let size = (26.0 / count).min(19.0);
        for (number, line) in text.lines().enumerate() {
            let middle = centre.moved(0.0, (number as f32 - (count - 1.0) / 2.0) * 1.3 * size);
            picture.draw_piece(index, Figure::text_within(middle, line, slot - 9.0, size), ink);
        }
        Self::add_spot(picture, index..=index, centre, slot);
    }

    fn add_spot(picture: &mut Picture, keys: RangeInclusive<usize>, centre: Point, slot: f32) {
        let badge = centre.moved(0.0, (Self::ITEM + Picture::BADGE) / 2.0 + 1.0);
        picture.add_stand_in(keys, Rectangle::around(centre, slot - 1.0, Self::ITEM), badge);
    }
}

/// Heaps of stones, one under the other. A single heap is a pile, or a number that play lowers.
///
/// ```
/// use contestkit::picture::Caption;
/// use contestkit::picture::Heaps;
///
/// let board = Heaps::new([3, 5]).with_notes(["Grundy value 3", "Grundy value 1"]).draw();
/// // This move leaves 2 of the second heap's 5 stones.
/// let caption = Caption::new("take 3 from heap 2").with_run(Heaps::stones(1, 2..5));
/// ```
#[derive(Clone, Debug)]
pub struct Heaps {
    sizes: Vec<usize>,
    notes: Vec<String>,
    is_staircase: bool,
}

impl Heaps {
    /// No more heaps than this are drawn.
    const MOST: usize = 16;

    /// Each heap has this many keys for its stones.
    const KEYS: usize = 1 << 20;

    /// The height of the line that names a heap.
    const HEADING: f32 = 20.0;

    /// Heaps of these sizes.
    pub fn new(sizes: impl IntoIterator<Item = usize>) -> Self {
        let sizes = sizes.into_iter().collect();
        Self { sizes, notes: Vec::new(), is_staircase: false }
    }

    /// Gives each heap a note, such as its Grundy value. The playground shows notes with the hints.
    #[must_use]
    pub fn with_notes(self, notes: impl IntoIterator<Item = impl ToString>) -> Self {
        let notes = notes.into_iter().take(Self::MOST).map(|note| note.to_string());
        Self { notes: notes.collect(), ..self }
    }

    /// The heaps lie on stairs, with the first at the bottom.
    #[must_use]
    pub fn on_stairs(self) -> Self {
        Self { is_staircase: true, ..self }
    }

    /// The keys of the spots of some `stones` of a heap. Heaps and stones count from 0, so a move
    /// that leaves 2 of 5 stones takes `2..5`.
    pub fn stones(heap: usize, stones: Range<usize>) -> impl Iterator<Item = usize> {
        let key = move |stone: usize| heap.checked_mul(Self::KEYS)?.checked_add(stone);
        stones.take_while(|&stone| stone < Self::KEYS).map_while(key)
    }

    /// The picture.
    pub fn draw(&self) -> Picture {
        let instruction = "Pick a stone to take it and all those after it.";
        let mut picture = Picture::of_position(0.0, 0.0, instruction);
        let mut order = (0..self.sizes.len().min(Self::MOST)).collect_vec();
        if self.is_staircase {
            order.reverse();
        }
        // Where there are many heaps, two small ones share a line.
        let is_small =
            |heap: &usize| self.sizes.len() > 4 && self.sizes[*heap] <= 3 && !self.is_staircase;
        let mut order = order.into_iter().peekable();
        while let Some(heap) = order.next() {
            let (corner, width) = (Point::new(2.0, picture.height), Picture::WIDTH - 4.0);
            match order.next_if(|next| is_small(&heap) && is_small(next)) {
                Some(next) => {
                    let half = width / 2.0 - 3.0;
                    self.draw_heap(&mut picture, heap, corner, half);
                    self.draw_heap(&mut picture, next, corner.moved(width - half, 0.0), half);
                }
                None => self.draw_heap(&mut picture, heap, corner, width),
            }
        }
        picture.height = picture.height.max(Self::HEADING);
        if self.sizes.len() > Self::MOST {
            let corner = Point::new(2.0, picture.height);
            let tray = Rectangle { corner, width: Picture::WIDTH - 4.0, height: SLOT };
            picture.draw(Figure::Rectangle(tray), Look::GROUND);
            let text = format!("Further heaps: {}", self.sizes.len() - Self::MOST);
            Self::draw_stand_in(
                &mut picture,
                corner,
                text,
                Self::MOST * Self::KEYS..=u32::MAX as usize,
            );
            picture.height += SLOT + 4.0;
        }
        picture
    }

    /// Draws a line of `text` in the place of the stones with these `keys`.
    fn draw_stand_in(
        picture: &mut Picture,
        corner: Point,
        text: String,
        keys: RangeInclusive<usize>,
    ) {
        let middle = corner.moved(Picture::WIDTH / 2.0 - 2.0, SLOT / 2.0);
        picture.draw(Figure::text(middle, text), Look::TEXT);
        let area = Rectangle::around(middle, Picture::WIDTH - 8.0, SLOT - 2.0);
        picture.add_stand_in(keys, area, middle.moved(2.7 * SLOT, 0.0));
    }

    /// Draws a heap from its top left `corner`, and makes the picture end under it. Of a large heap only the last stones are shown.
    fn draw_heap(&self, picture: &mut Picture, heap: usize, corner: Point, width: f32) {
        let size = self.sizes[heap];
        let name = match (self.is_staircase, self.sizes.len()) {
            (true, _) => format!("Stair {}: {size}", heap + 1),
            (false, 1) => format!("{size} left"),
            (false, _) => format!("Heap {}: {size}", heap + 1),
        };
        let heading = corner.moved(4.0, Self::HEADING / 2.0);
        picture.draw(Figure::Text(heading, name), Look("strong start"));
        if let Some(note) = self.notes.get(heap) {
            let end = heading.moved(width - 8.0, 0.0);
            picture.draw(Figure::text(end, note), Look("faint hint end"));
        }

        let most = PER_LINE * if self.sizes.len() == 1 { 5 } else { 2 };
        let hidden = if size > most { size - most + PER_LINE } else { 0 };
        let first_place = if hidden > 0 { PER_LINE } else { 0 };
        let lines = size.clamp(1, most).div_ceil(PER_LINE) as f32;
        let corner = corner.moved(0.0, Self::HEADING);
        let tray = Rectangle { corner, width, height: lines * SLOT };
        picture.draw(Figure::Rectangle(tray), Look::GROUND);
        if let Some(first) = Self::stones(heap, 0..hidden).next() {
            let keys = first..=first + (hidden.min(Self::KEYS) - 1);
            Self::draw_stand_in(picture, corner, format!("{hidden} more, and then"), keys);
        }
        let keys = chain!(Self::stones(heap, hidden..size).map(Some), std::iter::repeat(None));
        for (place, key) in (first_place..first_place + size - hidden).zip(keys) {
            let (column, line) = ((place % PER_LINE) as f32, (place / PER_LINE) as f32);
            let centre = corner.moved(3.5 + (column + 0.5) * SLOT, (line + 0.5) * SLOT);
            picture.draw(Figure::Disc(centre, 17.0), Look::STONE);
            if let Some(key) = key {
                picture.add_spot(key, Rectangle::square(centre, SLOT - 2.0), centre);
            }
        }
        picture.height = corner.y + tray.height + 4.0;
    }
}

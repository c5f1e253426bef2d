//! Keeps the arguments of many cases in little memory, until each is asked for.
//!
//! A case of one number takes two bytes of text, and would take a hundred as a `Vec<Argument>`. So
//! the arguments of all cases are packed into one list of bytes. A list is stored as its length, the
//! bytes that its widest number needs, and its numbers at that width.

use crate::error::Span;
use crate::signature::Argument;

/// Some neighbouring cases of an input.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    /// The index of its first case in the input.
    pub(crate) first: usize,
    bytes: Vec<u8>,
    places: Vec<Place>,
    /// The arguments of its only case, if it is [`of_one`](Self::of_one).
    lone: Option<Vec<Argument>>,
}

/// Where a case stands among the bytes, and in the text.
#[derive(Clone, Copy, Debug)]
struct Place {
    byte: u32,
    start: u32,
    end: u32,
}

impl Pack {
    /// A pack of just one case, which is not worth packing.
    pub(crate) fn of_one(arguments: Vec<Argument>, span: &Span) -> Option<Self> {
        let mut pack = Self { lone: Some(arguments), ..Self::default() };
        pack.push(&[], span).map(|()| pack)
    }

    /// The index of the case after its last.
    pub(crate) fn end(&self) -> usize {
        self.first + self.places.len()
    }

    pub(crate) fn span(&self, index: usize) -> Span {
        let Place { start, end, .. } = self.places[index - self.first];
        start as usize..end as usize
    }

    /// The arguments of a case. They may be put into `room`, whose own must be of the same kinds.
    #[inline(always)]
    pub(crate) fn unpack<'a>(&'a self, index: usize, room: &'a mut [Argument]) -> &'a [Argument] {
        let mut packed = Packed(&self.bytes[self.places[index - self.first].byte as usize..]);
        if let Some(arguments) = &self.lone {
            return arguments;
        }
        for argument in &mut *room {
            packed.argument(argument);
        }
        room
    }

    /// Adds a case, unless its place does not fit in 32 bits.
    #[inline(always)]
    pub(crate) fn push(&mut self, arguments: &[Argument], span: &Span) -> Option<()> {
        let (byte, end) = (self.bytes.len().try_into().ok()?, span.end.try_into().ok()?);
        self.places.push(Place { byte, start: span.start as u32, end });
        for argument in arguments {
            self.pack(argument);
        }
        Some(())
    }

    /// Forgets the cases from this `index` on.
    pub(crate) fn truncate(&mut self, index: usize) {
        let count = index - self.first;
        self.bytes.truncate(self.places.get(count).map_or(usize::MAX, |it| it.byte as usize));
        self.places.truncate(count);
    }

    #[inline(always)]
    fn pack(&mut self, argument: &Argument) {
        match argument {
            Argument::Number(number) => self.bytes.extend(number.to_le_bytes()),
            Argument::List(list) => self.pack_list(list),
            Argument::Text(text) => self.pack_text(text),
            Argument::Rows(rows) => {
                self.pack_len(rows.len());
                rows.iter().for_each(|row| self.pack_list(row));
            }
            Argument::TextRows(rows) => {
                self.pack_len(rows.len());
                rows.iter().for_each(|row| self.pack_text(row));
            }
        }
    }

    fn pack_len(&mut self, len: usize) {
        self.bytes.extend((len as u32).to_le_bytes());
    }

    fn pack_list(&mut self, numbers: &[i64]) {
        self.pack_len(numbers.len());
        // Turning over the bits of a negative number leaves those that it needs beside its sign.
        let bits = numbers.iter().fold(0, |bits, number| bits | (number ^ (number >> 63)));
        if bits <= i8::MAX.into() {
            self.pack_numbers(numbers, |number| (number as i8).to_le_bytes());
        } else if bits <= i16::MAX.into() {
            self.pack_numbers(numbers, |number| (number as i16).to_le_bytes());
        } else if bits <= i32::MAX.into() {
            self.pack_numbers(numbers, |number| (number as i32).to_le_bytes());
        } else {
            self.pack_numbers(numbers, i64::to_le_bytes);
        }
    }

    fn pack_numbers<const WIDTH: usize>(
        &mut self,
        numbers: &[i64],
        bytes: impl Fn(i64) -> [u8; WIDTH],
    ) {
        self.bytes.push(WIDTH as u8);
        self.bytes.extend(numbers.iter().flat_map(|&number| bytes(number)));
    }

    fn pack_text(&mut self, text: &str) {
        self.pack_len(text.len());
        self.bytes.extend(text.bytes());
    }
}

/// The packed bytes from some case on.
struct Packed<'a>(&'a [u8]);

impl<'a> Packed<'a> {
    #[inline(always)]
    fn argument(&mut self, into: &mut Argument) {
        match into {
            Argument::Number(number) => *number = i64::from_le_bytes(self.take(1)[0]),
            Argument::List(list) => self.list(list),
            Argument::Text(text) => self.text(text),
            Argument::Rows(rows) => self.rows(rows, Self::list),
            Argument::TextRows(rows) => self.rows(rows, Self::text),
        }
    }

    #[inline(never)]
    fn rows<Row: Default>(&mut self, into: &mut Vec<Row>, row: fn(&mut Self, &mut Row)) {
        into.resize_with(self.len(), Row::default);
        into.iter_mut().for_each(|it| row(self, it));
    }

    /// The next `count` groups of `WIDTH` bytes.
    fn take<const WIDTH: usize>(&mut self, count: usize) -> &'a [[u8; WIDTH]] {
        self.0.split_off(..count * WIDTH).expect("what was packed is unpacked").as_chunks().0
    }

    fn len(&mut self) -> usize {
        u32::from_le_bytes(self.take(1)[0]) as usize
    }

    fn list(&mut self, into: &mut Vec<i64>) {
        into.clear();
        match (self.len(), self.take(1)[0]) {
            (len, [1]) => {
                into.extend(self.take(len).iter().map(|&it| i64::from(i8::from_le_bytes(it))))
            }
            (len, [2]) => {
                into.extend(self.take(len).iter().map(|&it| i64::from(i16::from_le_bytes(it))))
            }
            (len, [4]) => {
                into.extend(self.take(len).iter().map(|&it| i64::from(i32::from_le_bytes(it))))
            }
            (len, _) => into.extend(self.take(len).iter().map(|&it| i64::from_le_bytes(it))),
        }
    }

    fn text(&mut self, into: &mut String) {
        let len = self.len();
        str::from_utf8(self.take::<1>(len).as_flattened()).expect("it was text").clone_into(into);
    }
}

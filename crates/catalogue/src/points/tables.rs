//! The tables of the dynamic programmes, and the reasons that quote them. Both count from 1, as the
//! boards do.

use contestkit::contest::Table;
use contestkit::gamecore::Value;
use contestkit::gamecore::kernel::vectorised;
use itertools::{Itertools, chain};

use super::Interval;

/// A triangle is shown for a row of at most this many numbers, and an array for a longer one.
const LARGEST_TRIANGLE: usize = 20;
pub(super) const LONGEST_ARRAY: usize = 100;

impl Interval {
    /// Its entry of the triangle `name`, as in `lead[2][5]`. An empty interval is worth 0.
    pub(super) fn entry(self, name: &str) -> String {
        if self.len() == 0 {
            "0".to_owned()
        } else {
            format!("{name}[{}][{}]", self.from + 1, self.to)
        }
    }

    /// What is left after taking the left end, and after taking the right end.
    fn without_an_end(self) -> Vec<Self> {
        vec![Self { from: self.from + 1, ..self }, Self { to: self.to - 1, ..self }]
    }
}

/// The mover's lead for the intervals of a row, in a layer for each length. The longest come last, and
/// the shorter ones may be left out.
pub(super) struct Leads {
    row_len: usize,
    layers: Vec<Vec<Value>>,
}

impl Leads {
    /// The leads of the `kept` greatest lengths, from those of the `single` numbers.
    ///
    /// One row holds the leads of all intervals of one length, each at the place where it starts.
    /// `lengthen` gets that row and the next length, and overwrites all but its last entry. No entry
    /// waits for another of its own length, so the compiler can work on several at once,
    /// if `lengthen` is inlined here.
    pub(super) fn new<N: Copy + Into<Value>>(
        single: Vec<N>,
        kept: usize,
        lengthen: impl Fn(&mut [N], usize),
    ) -> Self {
        let layer = |leads: &[N]| leads.iter().map(|&lead| lead.into()).collect();
        let (row_len, mut leads, mut layers) = (single.len(), single, Vec::new());
        vectorised(
            #[inline(always)]
            || {
                for len in 2..=row_len {
                    if leads.len() <= kept {
                        layers.push(layer(&leads));
                    }
                    lengthen(&mut leads, len);
                    leads.pop();
                }
            },
        );
        layers.push(layer(&leads));
        Self { row_len, layers }
    }

    pub(super) fn of(&self, interval: Interval) -> Value {
        let shortfall = self.row_len - interval.len();
        self.layers.iter().nth_back(shortfall).map_or(0, |layer| layer[interval.from])
    }

    /// The triangle of a game in which each move takes one end.
    pub(super) fn table(&self, note: &str) -> Table {
        triangle("lead", note, self.row_len, |it| (self.of(it), it.without_an_end()))
    }
}

/// The table `name` of all intervals of a row of `len` numbers, with a line for each left end. `entry`
/// gives an interval's value, and the intervals that this comes from.
pub(super) fn triangle(
    name: &str,
    note: &str,
    len: usize,
    entry: impl Fn(Interval) -> (Value, Vec<Interval>),
) -> Table {
    let title = format!("{name}[i][j]");
    if len > LARGEST_TRIANGLE {
        return Table::too_large(title, format!("{LARGEST_TRIANGLE} numbers"));
    }
    let mut table =
        Table::new(title, note, chain!(["i \\ j".to_owned()], (1..=len).map(|j| j.to_string())));
    for from in 0..len {
        let mut row = vec![String::new(); from + 1];
        row[0] = (from + 1).to_string();
        for to in from + 1..=len {
            let (value, sources) = entry(Interval { from, to });
            let places = sources.iter().filter(|it| it.len() > 0).map(|it| [it.from, it.to]);
            table.sources.insert([from, to], places.unique().collect());
            row.push(value.to_string());
        }
        table.rows.push(row);
    }
    table
}

/// The reason of a move that has this `gain`, and leaves the opponent the `lead` in this `entry`.
pub(super) fn gain_less_lead(gain: Value, entry: &str, lead: Value) -> String {
    let written = if lead < 0 { format!("({lead})") } else { lead.to_string() };
    let by_entry = if entry == written { String::new() } else { format!("{gain} − {entry} = ") };
    format!("The mover's lead from here is {by_entry}{gain} − {written} = {}.", gain - lead)
}

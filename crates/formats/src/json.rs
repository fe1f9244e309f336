//! A position with its rules, as a JSON object:
//!
//! ```text
//! {"puzzle":"....2…","rules":{"size":6,"diagonals":true,"cages":[{"sum":7,"cells":[0,1]}]}}
//! ```

use ringdoku_core::rules::{Description, Rules, digit_of};
use ringdoku_core::text::{self, Fields};
use ringdoku_core::{Digits, Marks, Position, Puzzle};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The rules that a name alone can add to a puzzle.
pub const SWITCHES: [&str; 4] = ["diagonals", "windows", "knight", "king"];

/// Other keys beside these are passed over.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Object {
    rules: Option<Description>,
    puzzle: Option<Value>,
    candidates: Option<Value>,
    entries: Option<Value>,
    marks: Option<Value>,
    ruled_out: Option<Value>,
}

/// The position of an object, or `None` if it is some other program's and its rules say nothing.
/// The error has the number of lines before the fault, and the reason.
pub(crate) fn read(object: &[u8]) -> Result<Option<Position>, (u64, String)> {
    let object: Object = serde_json::from_slice(object).map_err(|error| {
        // A value that is quoted in the message may be of any length.
        let reason: String = error.to_string().chars().take(300).collect();
        let reason = reason.rsplit_once(" at line ").map_or(&*reason, |(reason, _)| reason);
        (error.line().saturating_sub(1) as u64, format!("bad JSON: {reason}"))
    })?;
    position(object).map_err(|reason| (0, reason))
}

fn position(object: Object) -> Result<Option<Position>, String> {
    let rules = Rules::new(object.rules.unwrap_or_default()).map_err(|error| error.to_string())?;
    let size = rules.size();
    let Some(clues) = object.puzzle else {
        return if rules.is_classic() {
            Ok(None)
        } else {
            Err("these rules have no `puzzle` beside them".into())
        };
    };
    let start = grid("puzzle", &clues, size)?;
    let marks = |name, value: Option<Value>| value.map(|it| marks(name, &it, size)).transpose();
    let mut fields = Fields::of(&start);
    if let Some(entries) = object.entries {
        fields.entries = Some(grid("entries", &entries, size)?.puzzle.clues);
    }
    if let Some(marks) = marks("marks", object.marks)? {
        (fields.marks, fields.ruled_out) = (Some(marks), None);
    }
    fields.candidates = marks("candidates", object.candidates)?.or(fields.candidates);
    fields.ruled_out = marks("ruledOut", object.ruled_out)?.or(fields.ruled_out);
    Ok(Some(fields.on(Puzzle { rules, ..start.puzzle })))
}

/// Reads a grid from symbols in a string, or from numbers in an array or in rows. For size 9, a
/// text in any form will do. The result has the classic rules, which the caller replaces.
fn grid(name: &str, value: &Value, size: usize) -> Result<Position, String> {
    let cells: Result<Vec<u8>, String> = match value {
        Value::String(text) if size == 9 => {
            return text::read_one(text)
                .map(|it| it.position)
                .map_err(|error| format!("`{name}`: {}", error.cause));
        }
        Value::String(text) => {
            text.chars().filter(|it| !it.is_whitespace()).map(|it| symbol(it, size)).collect()
        }
        Value::Array(items) => {
            if let Some(row) =
                items.iter().position(|row| row.as_array().is_some_and(|it| it.len() != size))
            {
                return Err(format!("row {} of `{name}` does not have {size} cells", row + 1));
            }
            let cells = items
                .iter()
                .flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice));
            cells.map(|cell| number(cell, size)).collect()
        }
        _ => return Err(format!("`{name}` is not a string or an array")),
    };
    let cells = cells.map_err(|reason| format!("`{name}`: {reason}"))?;
    if cells.len() != size * size {
        return Err(format!(
            "`{name}` has {} cells, expected {} for size {size}",
            cells.len(),
            size * size
        ));
    }
    let (clues, candidates) = (Digits::from(&cells[..]), Marks::all(cells.len()));
    Ok(Puzzle { rules: Rules::CLASSIC, clues, candidates }.into())
}

/// A string with a place for each digit of each cell, or a list of digits for each cell.
fn marks(name: &str, value: &Value, size: usize) -> Result<Marks, String> {
    let mask =
        |digits: &[u8]| digits.iter().fold(0, |mask, &digit| mask | (1_u32 << digit >> 1) as u16);
    let in_places = |text: &str| {
        let digits: Vec<u8> =
            text.chars().map(|it| symbol(it, size).ok()).collect::<Option<_>>()?;
        let is_in_place =
            |(at, &digit): (usize, &u8)| digit == 0 || usize::from(digit) == at % size + 1;
        (digits.len().is_multiple_of(size) && digits.iter().enumerate().all(is_in_place))
            .then(|| digits.chunks(size).map(mask).collect())
    };
    let list = |list: &Value| {
        Some(mask(
            &list.as_array()?.iter().map(|it| number(it, size).ok()).collect::<Option<Vec<_>>>()?,
        ))
    };
    let marks: Option<Marks> = match value {
        Value::String(text) => in_places(text),
        _ => value.as_array().and_then(|lists| lists.iter().map(list).collect()),
    };
    marks.filter(|marks| marks.len() == size * size).ok_or_else(|| {
        format!(
            "`{name}` is not {} lists of digits, or {} characters with each digit in its place",
            size * size,
            size.pow(3)
        )
    })
}

fn symbol(symbol: char, size: usize) -> Result<u8, String> {
    let digit = digit_of(symbol.to_ascii_uppercase()).filter(|&digit| usize::from(digit) <= size);
    digit
        .or(matches!(symbol, '.' | '0').then_some(0))
        .ok_or_else(|| format!("'{symbol}' is not a blank or a digit of size {size}"))
}

fn number(cell: &Value, size: usize) -> Result<u8, String> {
    let number = if cell.is_null() { Some(0) } else { cell.as_u64() };
    number
        .filter(|&number| number <= size as u64)
        .map(|number| number as u8)
        .ok_or_else(|| format!("a cell is not a number from 0 to {size}"))
}

/// Reads a key of another program's JSON. A missing key is an error unless `T` is an `Option`.
pub(crate) fn field<T: DeserializeOwned>(object: &Value, key: &str) -> Result<T, String> {
    T::deserialize(&object[key]).map_err(|_| format!("its `{key}` is missing or wrong"))
}

/// A number that may be written as a string. One that is missing or empty is 0.
pub(crate) fn whole_number(value: &Value) -> Option<u32> {
    match value {
        Value::Null => Some(0),
        Value::String(text) if text.trim().is_empty() => Some(0),
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_u64()?.try_into().ok(),
    }
}

/// A position as one line that reads back unchanged. Only a classic one is not a JSON object.
pub fn to_line(position: &Position) -> String {
    #[derive(Serialize)]
    struct Written<'a> {
        puzzle: &'a Digits,
        rules: &'a Rules,
        #[serde(flatten)]
        fields: Fields,
    }
    position.to_line().unwrap_or_else(|_| {
        let Puzzle { rules, clues: puzzle, .. } = &position.puzzle;
        let mut fields = Fields::of(position);
        fields.marks = fields.marks.filter(|_| position.is_played());
        serde_json::to_string(&Written { puzzle, rules, fields }).expect("it has a JSON form")
    })
}

/// The same rules with some of the [`SWITCHES`] on.
///
/// # Errors
///
/// In English, if the result makes no sense.
pub fn with_switches(rules: &Rules, names: &[String]) -> Result<Rules, String> {
    let mut keys = serde_json::to_value(rules).map_err(|error| error.to_string())?;
    names.iter().for_each(|name| keys[name] = true.into());
    let description = serde_json::from_value(keys).map_err(|error| error.to_string())?;
    Rules::new(description).map_err(|error| error.to_string())
}

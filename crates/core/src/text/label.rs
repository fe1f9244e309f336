//! What a title says about the grids below it.

use super::alphabet::{DELIMITERS, NUMERALS, OPENING, fields};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// `Output`, `[State]`, `样例输出 #1`: nothing but a name for an answer or a saved state.
    Answer,
    /// `Output: 2829`, or the number alone: an answer that is not a grid.
    Score,
    /// `Puzzle 3 (one solution)`: it speaks of an answer, but may well head a puzzle.
    Mention,
    /// `Input`, `[Puzzle]`, `题目`.
    Input,
    /// Any other title.
    Other,
}

// Lists with spaces in them are smaller in wasm than arrays of strings.
const ANSWER: &str = "solution solutions answer answers ans output outputs stdout state solved \
    result results entries pencilmarks 输出 輸出 答案 解答 题解 结果 状态 终盘 解";
const INPUT: &str = "puzzle puzzles input inputs stdin quiz quizzes problem question \
    输入 輸入 题 題";
const NEUTRAL: &str = "sample example expected the for case test copy current saved final \
    correct your grid sudoku 样例 樣例 示例 範例 复制 参考 正确 期望 标准 当前";

impl Label {
    pub(super) fn of(title: &[u8]) -> Self {
        let (mut answer, mut input, mut other, mut score) = (false, false, false, false);
        let (mut after_word, mut after_colon) = (false, false);
        let mut rest = title;
        while let [first, ..] = *rest {
            let mut length = 1;
            if first.is_ascii_digit() {
                length = NUMERALS.span(rest);
                // A small number counts cases, unless it counts solutions.
                score |= length > 3 || after_colon;
                other |= !after_word && !score;
            } else if first.is_ascii_alphabetic() || first >= 0xc0 {
                length = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
                let known = |list| match_in(list, rest, length);
                let (is_answer, is_input) = (known(ANSWER), known(INPUT));
                let found = is_answer.or(is_input).or_else(|| known(NEUTRAL));
                answer |= is_answer.is_some();
                input |= is_input.is_some();
                other |= found.is_none();
                length = found.unwrap_or(length.max(1));
                after_word = true;
            } else {
                score |= rest.starts_with(b"-1") || after_colon && b"\"]}".contains(&first);
                after_colon |= answer && matches!(first, b':' | b'=');
                // A closing tag ends what it names.
                other |= rest.starts_with(b"</");
            }
            rest = &rest[length..];
        }
        match (answer, input) {
            (true, false) if !other && !score => Self::Answer,
            (_, false) if score && (!other || !after_word) => Self::Score,
            (true, _) => Self::Mention,
            (false, true) => Self::Input,
            (false, false) => Self::Other,
        }
    }

    /// The label of a title that may be the last of several keys, as in `"id": 7, "solution":`.
    #[inline(never)]
    pub(super) fn of_last_key(title: &[u8]) -> Self {
        let end =
            title.iter().rev().find(|&&byte| !b" \t\"'".contains(&byte) && !OPENING.has(byte));
        let is_key = matches!(end, Some(b':' | b'=' | b'>'));
        let start = title.iter().rposition(|byte| is_key && b",;&<".contains(byte));
        Self::of(&title[start.unwrap_or(0)..])
    }
}

/// The length of the word of `list` that `text` starts with. An English one must take `letters`.
#[inline(never)]
fn match_in(list: &str, text: &[u8], letters: usize) -> Option<usize> {
    let fits = |word: &&[u8]| {
        let length = if letters > 0 { letters } else { word.len() };
        text.get(..length).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    // A hash is full of short runs of letters, and none is on a list.
    if letters == 1 || letters == 2 {
        return None;
    }
    fields(list.as_bytes(), b' ').find(fits).map(<[u8]>::len)
}

/// Whether a title describes the grid above it as the solution, as qqwing's statistics do.
pub(super) fn is_caption(title: &[u8]) -> bool {
    title.starts_with(b"The solution to") || title.starts_with(b"Number of Givens")
}

/// The columns of a table that hold answers.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    pub(super) delimiter: u8,
    /// One bit for each of the first 64 columns.
    answers: u64,
}

impl Columns {
    /// The answer columns, if a title is a header with both answer columns and others.
    pub(super) fn of(title: &[u8]) -> Option<Self> {
        DELIMITERS.iter().find_map(|&delimiter| {
            let (mut answers, mut has_others) = (0, false);
            for (field, index) in fields(title, delimiter).zip(0..64) {
                if Label::of(field) == Label::Answer {
                    answers |= 1 << index;
                } else {
                    has_others |= field.iter().any(|&byte| byte >= b'A');
                }
            }
            (answers != 0 && has_others).then_some(Self { delimiter, answers })
        })
    }

    pub(super) const fn is_answer(self, column: usize) -> bool {
        column < 64 && self.answers >> column & 1 == 1
    }
}

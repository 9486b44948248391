//! Why a move, a list, a file or a deal was refused, and what of a list was left out.

use crate::games::crossword::generator::{MOST_WORDS_ALONE, NoPuzzle};
use crate::games::crossword::import::ipuz::NoCrossword;
use crate::games::crossword::import::{Role, Skip, Skipped, Unreadable};
use crate::games::crossword::rules::Illegal;
use crate::games::crossword::rules::grid::LARGEST;
use crate::games::crossword::rules::puzzle::{Flaw, LONGEST_CLUE};
use crate::text::{Lang, Text, texts};

const LINES_NAMED: usize = 5;
const WORDS_NAMED: usize = 20;

texts! {
    FIXED = "That cell is locked", "고정된 글자입니다";
    NOTHING_THERE = "There is nothing to take back", "뺄 글자가 없습니다";
    NO_HINT = "No hints are left in this puzzle", "이 문제의 힌트를 다 썼습니다";
    NOTHING_TO_CHECK = "Write something new, then check it", "새로 쓴 글자가 없습니다";

    UNFAIR = "these words make no puzzle with exactly one solution: too many are alike, or none crosses a built-in word; try --only-mine",
        "이 낱말들로는 답이 하나뿐인 문제를 만들 수 없습니다. 비슷한 낱말이 너무 많거나 기본 낱말과 이어지지 않습니다. --only-mine을 써 보세요";
    TOO_MANY = "one puzzle holds at most {0} of your words, and fewer long ones, in a {1}x{1} grid; split the list",
        "한 문제에는 {1}x{1} 판에 낱말이 {0}개까지 들어갑니다 (긴 낱말은 더 적게). 목록을 나눠 주세요";

    OTHER_FORMAT = "it is no .xlsx or .ods workbook that can be read; save it as CSV, .xlsx or text",
        "읽을 수 있는 .xlsx나 .ods 문서가 아닙니다. CSV, .xlsx나 텍스트로 저장해 주세요";
    NO_WORDS = "it has no Hangul word of 2 to 5 syllables, one a line or between commas",
        "2~5글자로 된 한글 낱말이 없습니다. 한 줄에 하나씩 쓰거나 쉼표로 나눠 주세요";
    DOUBT = "it is not clear which column holds the meanings: {0}. Name each as word, english, korean or skip, such as --columns {1}",
        "어느 열이 뜻인지 분명하지 않습니다: {0}. 열마다 word, english, korean, skip 중 하나를 정해 주세요. 예: --columns {1}";
    SKIPPED = "skipped {0} {0|row|rows}: {1} ({0|line|lines} {2})", "{0}줄 건너뜀: {1} ({2}행)";
    TALLY = "Skipped {0} {0|row|rows}: {1}", "{0}줄 건너뜀: {1}";
    HEADING = "title or header", "제목이나 머리글";
    NOT_HANGUL = "not a Hangul word", "한글 낱말이 아님";
    TOO_SHORT = "one syllable", "한 글자";
    TOO_LONG = "over 5 syllables", "5글자 초과";
    REPEATED = "repeated", "중복";
    TAKES_SHORT = "--only-mine takes words of one syllable too", "--only-mine을 쓰면 한 글자 낱말도 들어갑니다";

    NOT_JSON = "it is not JSON, as ipuz is: {0}", "ipuz는 JSON이어야 합니다: {0}";
    OTHER_KIND = "it is an ipuz \"{0}\"; only crosswords can be played", "ipuz \"{0}\" 파일입니다. 십자말풀이만 풀 수 있습니다";
    FIELD = "the ipuz field \"{0}\" is missing or incomplete", "ipuz의 \"{0}\" 항목이 없거나 불완전합니다";
    TOO_LARGE = "its grid is {0}x{1}, and the limit is {2}x{2}", "판이 {0}x{1}입니다. {2}x{2}까지만 됩니다";
    REBUS = "a cell's answer is \"{0}\"; each must be one letter or syllable", "한 칸의 답이 \"{0}\"입니다. 칸마다 한 글자여야 합니다";
}

pub fn of_move(illegal: Illegal) -> Text {
    match illegal {
        Illegal::Blocked | Illegal::Locked | Illegal::NoTile | Illegal::Foreign => FIXED,
        Illegal::Empty => NOTHING_THERE,
        Illegal::NoHint => NO_HINT,
        Illegal::NothingToCheck => NOTHING_TO_CHECK,
    }
}

pub fn of_deal(cause: NoPuzzle) -> Text {
    match cause {
        NoPuzzle::Unfair => UNFAIR,
        NoPuzzle::TooMany => TOO_MANY.with(&[&MOST_WORDS_ALONE, &LARGEST]),
    }
}

pub fn of_ipuz(cause: NoCrossword) -> Text {
    match cause {
        NoCrossword::NotJson(error) => NOT_JSON.with(&[&error]),
        NoCrossword::Kind(kind) => OTHER_KIND.with(&[&kind]),
        NoCrossword::Field(name) => FIELD.with(&[&name]),
        NoCrossword::TooLarge(width, height) => TOO_LARGE.with(&[&width, &height, &LARGEST]),
        NoCrossword::Rebus(answer) => REBUS.with(&[&answer]),
        NoCrossword::Flawed(flaw) => of_flaw(flaw),
    }
}

/// The rules have the English, which a damaged save is also reported in.
fn of_flaw(flaw: Flaw) -> Text {
    let korean = match &flaw {
        Flaw::Size => format!("판의 크기는 1에서 {LARGEST} 사이여야 합니다"),
        Flaw::Misspelt(word) => format!("{word}: 한글이 아닌 글자가 있거나 너무 깁니다"),
        Flaw::OffGrid(word) => format!("{word}: 판을 벗어납니다"),
        Flaw::Clash(word) => format!("{word}: 주변 낱말과 맞지 않습니다"),
        Flaw::Twice(word) => format!("{word}: 두 번 나옵니다"),
        Flaw::LongClue(word) => format!("{word}: 뜻풀이가 {LONGEST_CLUE}자를 넘습니다"),
        Flaw::NoBlank(word) => format!("{word}: 빈칸이 없습니다"),
        Flaw::Full => "채울 칸이 없습니다".to_owned(),
        Flaw::Apart => "낱말들이 모두 이어져 있지 않습니다".to_owned(),
        Flaw::StrayGiven => "미리 채운 글자가 어느 낱말에도 속하지 않습니다".to_owned(),
        Flaw::Tiles => "조각이 빈칸의 글자와 다릅니다".to_owned(),
    };
    Text::build(|lang| if lang == Lang::Korean { korean.clone() } else { flaw.to_string() })
}

pub fn of_list(cause: Unreadable) -> Text {
    match cause {
        Unreadable::OtherFormat => OTHER_FORMAT,
        Unreadable::NoWords(skipped) => {
            Text::join(&[vec![NO_WORDS], explanations(&skipped)].concat(), "; ")
        }
        Unreadable::Doubt(columns) => {
            let shown =
                (1..).zip(&columns).map(|(number, (cells, _))| format!("{number} [{cells}]"));
            let roles: Vec<Role> = columns.iter().map(|(_, role)| *role).collect();
            DOUBT.with(&[&Vec::from_iter(shown).join(" "), &Role::join(&roles)])
        }
    }
}

/// A sentence for each reason that rows were skipped for.
pub fn explanations(skipped: &Skipped) -> Vec<Text> {
    let explain = |(skip, lines): (&Skip, &Vec<usize>)| {
        SKIPPED.with(&[&lines.len(), &reason(*skip), &first_of(lines.iter(), LINES_NAMED)])
    };
    let advice = skipped.contains_key(&Skip::TooShort).then_some(TAKES_SHORT);
    skipped.iter().map(explain).chain(advice).collect()
}

/// The same in one line, if anything but headings was skipped.
pub fn tally(skipped: &Skipped) -> Option<Text> {
    let lost = || skipped.iter().filter(|(skip, _)| **skip != Skip::Heading);
    let part = |(skip, lines): (&Skip, &Vec<usize>)| {
        Text::join(&[reason(*skip), Text::plain(format!("({})", lines.len()))], " ")
    };
    let rows: usize = lost().map(|(_, lines)| lines.len()).sum();
    (rows > 0).then(|| TALLY.with(&[&rows, &Text::join(&Vec::from_iter(lost().map(part)), ", ")]))
}

/// `sentence` about some words, if there are any.
pub fn naming(sentence: Text, words: impl Iterator<Item = impl ToString>) -> Option<Text> {
    let names = first_of(words, WORDS_NAMED);
    (!names.is_empty()).then(|| sentence.with(&[&names]))
}

fn first_of(mut all: impl Iterator<Item = impl ToString>, count: usize) -> String {
    let first: Vec<String> = all.by_ref().take(count).map(|one| one.to_string()).collect();
    first.join(", ") + all.next().map_or("", |_| ", ...")
}

fn reason(skip: Skip) -> Text {
    match skip {
        Skip::Heading => HEADING,
        Skip::NotHangul => NOT_HANGUL,
        Skip::TooShort => TOO_SHORT,
        Skip::TooLong => TOO_LONG,
        Skip::Repeated => REPEATED,
    }
}

//! The player's own word lists.

use madang::internals::crossword::{Import, Role, Sheet, Skip, Unreadable};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::support::{mutation, seeded_cases};

const CLEAN: &str = "가격표,price tag,값을 적은 딱지\n사과,\"apple, a fruit\",빨간 과일\n똠얌꿍,tom yum,태국 국물\n";

fn read_list(bytes: &[u8]) -> Result<Import, Unreadable> {
    Sheet::of(bytes.to_vec())?.read(None, 2)
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let entries = read_list(bytes.as_ref()).unwrap().entries.into_iter();
    entries.map(|e| format!("{}|{}|{}", e.word, e.meaning.english, e.meaning.korean)).collect()
}

fn words(text: &str) -> String {
    read(text).concat().replace("||", " ").trim_end().to_owned()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_list_reads_alike_however_it_was_saved() {
    let expected = [
        "가격표|price tag|값을 적은 딱지",
        "사과|apple, a fruit|빨간 과일",
        "똠얌꿍|tom yum|태국 국물",
    ];
    let separated = |by: &str| CLEAN.replace(", a", "@").replace(',', by).replace('@', ", a");
    let each_row = |edit: fn(usize, &str) -> String| {
        CLEAN.lines().enumerate().map(|(number, row)| edit(number + 1, row) + "\n").collect()
    };
    let texts: [String; 15] = [
        CLEAN.to_owned(),
        separated(";"),
        separated("\t").replace('"', ""),
        separated("\u{a0}, "),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n,,\n  \n"),
        CLEAN.nfd().collect(),
        format!("단어,영어,뜻\n{CLEAN}"),
        format!("Word,Meaning,Clue\n{CLEAN}"),
        format!("우리 반,,\n3주차 받아쓰기\n\n낱말,영어 뜻,풀이\n{CLEAN}"),
        format!("받아쓰기\n\n{CLEAN}"),
        format!("sep=;\n{}", separated(";")),
        each_row(|number, row| format!("{number},{row}")),
        each_row(|_, row| format!(",{}", row.replacen(',', ",명사,", 1))),
    ];
    for text in texts {
        assert_eq!(read(&text), expected, "{text}");
        assert_eq!(read(format!("\u{feff}{text}")), expected, "{text}");
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(utf16(&text, to_bytes)), expected, "{text}");
            assert_eq!(read(utf16(&format!("\u{feff}{text}"), to_bytes)), expected, "{text}");
        }
    }
    assert_eq!(read(encoding_rs::EUC_KR.encode(CLEAN).0), expected);
}

#[test]
fn dictionary_marks_are_dropped() {
    let marked = "가-결의\n가격^수준\n가계부01\n 사 과 \n학교(學校)\n2. 바나나\n포도²\n";
    assert_eq!(words(marked), "가결의 가격수준 가계부 사과 학교 바나나 포도");
}

#[test]
fn a_header_is_told_from_a_first_word() {
    assert_eq!(words("단어\n사과\n포도"), "사과 포도");
    assert_eq!(words("과일 단어장\n사과\n포도"), "사과 포도");
    assert_eq!(words("사과\n단어\n포도"), "사과 단어 포도");
    assert_eq!(words("한국어\n영어\n일본어"), "한국어 영어 일본어");
    assert_eq!(read("단어,word\n사과,apple")[0], "단어|word|");
    assert_eq!(read("한국어,Korean\n사과,apple")[0], "한국어|Korean|");
    assert_eq!(read("한국어,영어\n사과,apple"), ["사과|apple|"]);
    assert_eq!(read("apple,사과\ngrape,포도")[1], "포도|grape|");
    assert_eq!(read("사과\n포도,grape\n수박,melon")[0], "사과||");
}

#[test]
fn a_header_says_which_columns_count() {
    for text in [
        "분류,단어,뜻\n과일,사과,apple\n동물,사자,lion",
        "뜻,단어\napple,사과\nlion,사자",
        "Korean,Romanization,English\n사과,sagwa,apple\n사자,saja,lion",
        "word,grade,meaning\n사과,A1,apple\n사자,A2,lion\n합계,2",
        "단어,예문,뜻\n사과,사과가 맛있다,apple\n사자,사자가 잔다,lion",
        "한글,영문\n사과,apple\n사자,lion",
        "단어,뜻,단어,뜻\n사과,apple,사자,lion",
    ] {
        assert_eq!(read(text), ["사과|apple|", "사자|lion|"], "{text}");
    }
    assert_eq!(read("뜻,단어\n능금,사과"), ["사과||능금"]);
    assert_eq!(read("빨간 과일,사과"), ["사과||빨간 과일"]);
}

#[test]
fn lists_as_people_type_them() {
    for gap in [" ", " - ", " = ", "=", ": ", " – "] {
        let text = format!("학교{gap}school, academy\n가-결의{gap}vote");
        assert_eq!(read(&text), ["학교|school, academy|", "가결의|vote|"], "{text}");
    }
    assert_eq!(read("학교 - 배우는 곳"), ["학교||배우는 곳"]);
    assert_eq!(read("학교,school, academy\n명사,noun"), ["학교|school, academy|", "명사|noun|"]);
    assert_eq!(read("학교,school,사과,apple"), ["학교|school|", "사과|apple|"]);
    assert_eq!(words("사과, 바나나, 포도,\n수박"), "사과 바나나 포도 수박");
    let forty: Vec<String> = ('가'..).take(40).map(|first| format!("{first}나")).collect();
    assert_eq!(words(&forty.join(", ")), forty.join(" "));
}

#[test]
fn a_quote_that_is_never_closed_costs_no_rows() {
    assert_eq!(read("사과,\"apple\n포도,grape\n")[1], "포도|grape|");
    assert_eq!(read("사과,\"red\nfruit\"\n포도,grape\n"), ["사과|red fruit|", "포도|grape|"]);
}

#[test]
fn skipped_rows_are_counted_with_their_lines() {
    let list =
        read_list("단어\n사과\n\n물\napple\n사과\n가나다라마바\n3학년\n".as_bytes()).unwrap();
    let expected = [
        (Skip::Heading, vec![1]),
        (Skip::NotHangul, vec![5, 8]),
        (Skip::TooShort, vec![4]),
        (Skip::TooLong, vec![7]),
        (Skip::Repeated, vec![6]),
    ];
    assert_eq!(list.skipped, expected.into());
}

#[test]
fn levels_and_hanja_are_no_meanings() {
    for text in [
        "no\tword\tclass\tcharacters\tnote\tband\tgrade\n10\t학교\t명사\t學校\t\t초급\tA\n20\t바다\t명사\t\t\t초급\tA\n30\t시간04\t명사\t時間\t\t중급\tB",
        "번호,단어,갈래,풀이,단계\n10,학교,명,學校,A\n20,바다,명,,A\n30,시간04,명,時間,A",
        "학교,A\n바다,B1\n시간,C",
        "학교,hakgyo\n바다,pada\n시간,shigan",
    ] {
        assert_eq!(words(text), "학교 바다 시간", "{text}");
    }
    assert_eq!(read("학교,学校\n시간,时间"), ["학교|学校|", "시간|时间|"]);
    assert_eq!(read("버스,bus\n커피,coffee"), ["버스|bus|", "커피|coffee|"]);
}

#[test]
fn flash_cards_and_class_notes() {
    for text in [
        "1\t사과\tsagwa\tapple\n1\t학교\thakgyo\tschool",
        "사과 [sagwa] -> apple\n학교 (hakgyo) -> school",
        "사과,apple;학교,school",
        "사과\tapple\t<p>Usage<br/> 사과를 먹어요</p>\n학교\tschool\t<p>Usage<br/> 학교에 가요</p>",
        "#separator:tab\n#html:true\n#tags column:3\n<b>사과</b>\tapple&nbsp;<br><img src=\"a.jpg\">\tfood\n학교[sound:h.mp3]\t<div>school</div>\tplace",
        "#separator:Semicolon\n#deck column:1\n#columns:Deck;Word;Example;English\n한국어;사과;I eat one;apple\n중급반;학교;I go there;school",
    ] {
        assert_eq!(read(text), ["사과|apple|", "학교|school|"], "{text}");
    }
    assert_eq!(read("바다\t<div>sea</div><div>ocean</div>"), ["바다|sea; ocean|"]);
    assert_eq!(read("#html:false\n바다\t<i>sea</i> &amp;"), ["바다|<i>sea</i> &amp;|"]);
    assert_eq!(
        words("공부(하다)\n안녕하세요?\n아빠/아버지\n운동하다 (운동해요)"),
        "공부하다 안녕하세요 아빠 운동하다"
    );
}

#[test]
fn columns_in_doubt_are_asked_for() {
    for text in [
        "사과,fruit,apple\n학교,place,school",
        "사과,food\n포도,food\n학교,place\n시장,place",
        "rank,word,remark\n1,사과,빨간 것\n2,포도,\n3,학교,",
    ] {
        assert!(matches!(read_list(text.as_bytes()), Err(Unreadable::Doubt(_))), "{text}");
    }
    let sheet = Sheet::of("사과,fruit,apple\n학교,place,school".into()).unwrap();
    let list = sheet.read(Role::parse_all("word, skip,English").as_deref(), 2).unwrap();
    assert_eq!(list.entries[1].meaning.english, "school");
}

#[test]
fn workbooks_read_like_text() {
    let expected = ["학교|school|", "사과|apple, a fruit|빨간 과일"];
    assert_eq!(read(include_bytes!("list.xlsx")), expected);
    assert_eq!(read(include_bytes!("list.ods")), expected);
}

fn mutated_lists() -> impl Strategy<Value = Vec<u8>> {
    let cp949 = encoding_rs::EUC_KR.encode(CLEAN).0.into_owned();
    let lists = [CLEAN.into(), utf16(CLEAN, u16::to_le_bytes), cp949];
    proptest::strategy::Union::new(lists.map(|list| mutation::bytes(&list, "\" , ; (")))
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn a_mutated_list_gives_sound_words_or_a_refusal(bytes in mutated_lists()) {
        for entry in read_list(&bytes).map(|list| list.entries).unwrap_or_default() {
            prop_assert!((2..=5).contains(&entry.word.len()));
            prop_assert!(entry.word.iter().all(|c| ('가'..='힣').contains(c)));
            prop_assert!(!(entry.meaning.english + entry.meaning.korean).contains(['\t', '\n']));
        }
    }
}

#[test]
fn a_typed_line_may_start_with_its_meaning() {
    assert_eq!(read("apple - 사과\nto eat = 먹다"), ["사과|apple|", "먹다|to eat|"]);
    assert_eq!(words("Unit 3 - 음식\n사과\n포도"), "사과 포도");
}

#[test]
fn a_romanisation_inside_the_meanings_is_left_out() {
    for text in [
        "사과 sagwa apple\n친구 chingu close friend",
        "사과 - sagwa - apple\n친구 - chingu - close friend",
        "사과,sagwa (apple)\n친구,chingu (close friend)",
        "사과\tapple [sagwa]\n친구\tclose friend [chingu]",
    ] {
        assert_eq!(read(text), ["사과|apple|", "친구|close friend|"], "{text}");
    }
    assert_eq!(read("김치,kimchi pickle\n사과,apple")[0], "김치|kimchi pickle|");
}

#[test]
fn a_column_of_hanja_and_notes_is_not_proposed_as_the_meanings() {
    let text = "단어\t풀이\n가격03\t價格\n가구04\t家具\n가르치다01\t지식을 ~";
    let Err(Unreadable::Doubt(columns)) = read_list(text.as_bytes()) else { panic!("read") };
    assert_eq!(Vec::from_iter(columns.iter().map(|column| column.1)), [Role::Word, Role::Skip]);
}

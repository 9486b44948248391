//! What can be painted.

use crate::text::Text;

/// It stands for whichever digit is free.
pub const SIGN: char = '1';

pub static BRUSHES: [(char, Text); 38] = [
    ('#', Text::new("Ground", "땅")),
    ('/', Text::new("Slope up", "오르막")),
    ('\\', Text::new("Slope down", "내리막")),
    ('=', Text::new("Plank", "널빤지")),
    ('@', Text::new("Start", "출발점")),
    ('G', Text::new("Goal", "도착점")),
    ('C', Text::new("Checkpoint", "깃발")),
    ('*', Text::new("Gem", "보석")),
    ('c', Text::new("Chick", "병아리")),
    ('1', Text::new("Sign", "표지판")),
    ('!', Text::new("Spring", "용수철")),
    ('^', Text::new("Thorns", "가시")),
    ('w', Text::new("Water", "물")),
    ('I', Text::new("Ice", "얼음")),
    ('%', Text::new("Cracked wall", "금 간 벽")),
    ('x', Text::new("Crumbling ledge", "무너지는 발판")),
    ('(', Text::new("Red lantern", "빨간 등불")),
    (')', Text::new("Blue lantern", "파란 등불")),
    ('~', Text::new("Raft", "뗏목")),
    ('-', Text::new("Track, sideways", "뗏목의 가로 길")),
    ('|', Text::new("Track, upright", "뗏목의 세로 길")),
    ('"', Text::new("Updraft", "상승 기류")),
    ('<', Text::new("Wind, leftward", "왼쪽 바람")),
    ('>', Text::new("Wind, rightward", "오른쪽 바람")),
    ('i', Text::new("Falling stone", "떨어지는 돌")),
    ('b', Text::new("Beetle", "딱정벌레")),
    ('f', Text::new("Frog", "개구리")),
    ('o', Text::new("Burr", "밤송이")),
    ('v', Text::new("Bat", "박쥐")),
    ('s', Text::new("Spider", "거미")),
    ('t', Text::new("Cannon", "대포")),
    ('g', Text::new("Goblin fire", "도깨비불")),
    ('n', Text::new("Snowman", "눈사람")),
    ('W', Text::new("Boss: weasel", "보스: 족제비")),
    ('M', Text::new("Boss: centipede", "보스: 왕지네")),
    ('B', Text::new("Boss: dokkaebi", "보스: 도깨비")),
    ('H', Text::new("Boss: hawk", "보스: 매")),
    (' ', Text::new("Air", "빈칸")),
];

pub fn place_of(symbol: char) -> Option<usize> {
    let symbol = if matches!(symbol, '1'..='9') { SIGN } else { symbol };
    BRUSHES.iter().position(|brush| brush.0 == symbol)
}

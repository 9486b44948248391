//! Each relic, appetite and boss, on one small web.

use madang::internals::bloodweb::rules::entity::Boss;
use madang::internals::bloodweb::rules::turn::Refusal;
use madang::internals::bloodweb::rules::web::Web;
use serde_json::{Value, json};

use super::{after, ids, make_twin_perks, sketch, web_of};

/// 1 and 2 are common, 3 and 6 rare, 4 uncommon, 5 mythic and 7 wished for; 8 and 9 are twins.
///
/// root - 1 - 4 - 5     root - 2 - 6 - 7     root - 3 - 8, 9     4 - 10
fn yard(fields: Value) -> Web {
    let nodes = [
        (1, 2000, 1),
        (1, 2000, 1),
        (1, 3250, 4),
        (2, 2500, 2),
        (3, 5000, 12),
        (2, 3250, 4),
        (3, 2000, 9),
        (2, 4000, 8),
        (2, 4000, 7),
        (3, 2000, 1),
    ];
    let edges = [[0, 1], [0, 2], [0, 3], [1, 4], [4, 5], [2, 6], [6, 7], [3, 8], [3, 9], [4, 10]];
    let mut sketch = sketch(30_000, true, &nodes, &edges);
    make_twin_perks(&mut sketch, 8, 9);
    (sketch["nodes"][6]["wish"], sketch["nodes"][5]["angle"]) = (json!(true), json!(230));
    sketch.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    web_of(&sketch)
}

fn with(relics: &str) -> Web {
    yard(json!({"relics": Vec::from_iter(relics.split_whitespace())}))
}

/// What the last purchase scored and cost.
fn terms(web: &Web, bought: &[u32]) -> (u64, u64) {
    let [before, now] = [&bought[..bought.len() - 1], bought].map(|ids| after(web, ids));
    (now.score() - before.score(), before.coins() - now.coins())
}

fn marked(web: &Web, bought: &[u32]) -> Vec<u32> {
    ids(web, after(web, bought).marked(web))
}

#[test]
fn each_bonus_and_discount_applies_where_it_says_and_nowhere_else() {
    type Case = (&'static str, &'static [u32], (u64, u64), &'static [u32]);
    let cases: [Case; 26] = [
        ("spool", &[1, 4], (4, 2500), &[1, 2, 4]),
        ("clogs", &[1, 4], (2, 2000), &[1, 2, 4]),
        ("dance", &[1, 2], (3, 2000), &[1, 4]),
        ("ladder", &[1, 3], (7, 3250), &[1, 2]),
        ("patchwork", &[1, 3], (6, 3250), &[1, 3, 2]),
        ("chopsticks", &[1, 2], (5, 2000), &[1, 3, 2]),
        ("bowl", &[1], (5, 2000), &[3]),
        ("pepper", &[1], (1, 1000), &[3]),
        ("stone", &[3], (4, 1625), &[1, 4]),
        ("kite", &[1, 4, 5], (17, 5000), &[1, 4]),
        ("stilts", &[1, 4, 5], (12, 2500), &[1, 4]),
        ("moon", &[2, 6, 7], (14, 2000), &[1, 4, 5]),
        ("ducks", &[3, 8], (11, 4000), &[3]),
        ("tooth", &[1, 2, 4, 5], (17, 5000), &[1, 4, 5]),
        ("tongs", &[1, 2, 4, 5], (12, 3000), &[1, 4, 5]),
        ("crow", &[1, 2, 3, 6, 4], (10, 2500), &[1, 2, 3, 4]),
        ("incense", &[1, 2, 3, 4], (2, 1750), &[1, 2, 4, 5]),
        ("pollack", &[1, 2, 3, 4], (4, 2500), &[1, 2, 4]),
        ("spring", &[1, 2, 3, 4, 6], (12, 3250), &[1, 2, 3, 6]),
        ("lullaby", &[1, 2, 3, 4], (3, 2500), &[1, 2, 3, 4, 6, 5, 7]),
        ("cake", &[1, 2, 3, 4, 6], (6, 3250), &[1, 2, 3, 4]),
        ("totem", &[1, 4], (5, 2500), &[1, 4, 5]),
        ("abacus", &[1, 2, 4, 5], (12, 0), &[1, 4, 5]),
        ("drum", &[1, 2, 4, 5, 3], (8, 3250), &[1, 2, 4, 5]),
        ("spool clogs gong", &[1, 4], (2 + 2 + 3, 2000), &[]),
        ("spool drum stone", &[1, 4, 5, 2, 6], (2 * (4 + 2), 3250), &[]),
    ];
    for (relics, bought, expected, unmoved) in cases {
        let web = with(relics);
        assert_eq!(terms(&web, bought), expected, "{relics}");
        if let Some(node) = unmoved.last().map(|&id| web.index_of(id).unwrap()) {
            assert_eq!(terms(&web, unmoved), (web.value(node), web.price(node)), "{relics}");
        }
    }
}

#[test]
fn relics_stall_bait_and_rouse_the_entity() {
    assert_eq!(marked(&with(""), &[1, 2, 4]), [5]);
    assert_eq!(marked(&with("totem"), &[1, 2, 4]), [7]);
    assert_eq!(marked(&with("pollack"), &[1, 2, 4]), [10]);
    assert_eq!(marked(&with("cake"), &[1, 2, 4, 3]), [0; 0]);
    assert_eq!(marked(&with("lullaby"), &[3, 8, 1, 2, 4]), [0; 0]);
    assert_eq!((marked(&with("rooster"), &[]), terms(&with("rooster"), &[1]).0), (vec![5], 3));
    let eaten = |relics| after(&with(relics), &[1, 3, 4, 2]).eaten().len();
    assert_eq!([eaten(""), eaten("pepper")], [1, 0]);
}

#[test]
fn relics_open_ways_and_bring_nodes_back() {
    let bridge = with("bridge");
    assert_eq!(
        after(&bridge, &[]).buy(&bridge, 4),
        Err(Refusal::OutOfReach),
        "two nodes lie between"
    );
    assert_eq!(after(&bridge, &[4, 5]).score(), 14);
    assert_eq!(after(&bridge, &[4]).buy(&bridge, 5), Err(Refusal::OutOfReach), "the jump is spent");
    assert_eq!(after(&with("dance"), &[1, 4, 6]).owned().len(), 3);
    assert_eq!(after(&with("ducks"), &[3, 8, 9]).owned().len(), 3);
    assert_eq!(after(&with("pouch"), &[]).coins(), 33_000);
    let spring = with("spring");
    assert_eq!(ids(&spring, after(&spring, &[1, 2, 3, 4]).lost(&spring)), [5]);
    assert_eq!(ids(&spring, after(&spring, &[1, 2, 3, 4, 6]).lost(&spring)), [7]);
}

#[test]
fn each_entity_has_its_own_appetite() {
    let first = |appetite: &str, bought| marked(&yard(json!({"appetite": appetite})), bought)[0];
    assert_eq!(
        ["glutton", "tiger", "rat", "goblin", "fox"].map(|name| first(name, &[1, 2, 3])),
        [5, 8, 7, 7, 7]
    );
    let late: &[u32] = &[2, 6, 7, 1];
    assert_eq!([first("glutton", late), first("serpent", late)], [8, 10]);
    assert_eq!([first("rat", &late[..3]), first("goblin", &late[..3])], [10, 5]);
}

#[test]
fn each_boss_adds_its_rule() {
    let under = |boss: &str| yard(json!({"boss": boss}));
    assert_eq!(marked(&under("sleepless"), &[]), [5]);
    assert_eq!(marked(&under("ravenous"), &[1, 2, 3]), [5, 7]);
    assert_eq!(terms(&under("toll"), &[1, 3, 2]), (1, 2160));
    assert_eq!(terms(&under("thief"), &[1, 2, 3, 4]), (2, 2500 + 750));
    let (fickle, jealous) = (under("fickle"), under("jealous"));
    assert_eq!(after(&fickle, &[1]).buy(&fickle, 1), Err(Refusal::Forbidden(Boss::Fickle)));
    assert_eq!(
        after(&jealous, &[1, 2, 4]).buy(&jealous, 4),
        Err(Refusal::Forbidden(Boss::Jealous))
    );
}

use super::*;
use crate::page::scene::Board;

fn open(rules: &str) -> Page {
    Page::open(&Query::of(&[("game", &"custom"), ("rules", &rules)]))
}

fn log(page: &Page) -> Vec<(usize, String)> {
    let Board::Log { lines, .. } = page.scene().board else { panic!() };
    lines.into_iter().map(|line| (line.number, line.events.join(" "))).collect()
}

fn error(page: &Page) -> Option<crate::Error> {
    page.state.view().form.fields.into_iter().find_map(|field| field.error)
}

#[test]
fn the_log_has_each_draw_and_change_under_its_line() {
    let mut page = open("x = 0\n\nrepeat 2 { x += 2d{3,3} }\nshow x");
    page.send(Event::PlayOne);
    let turn = |x| (3, format!("[3, 3] → 6 x = {x}"));
    assert_eq!(log(&page), [(1, "x = 0".into()), turn(6), turn(12)]);
    assert_eq!((page.scene().caption, page.piled()), ("x: 12".into(), 1));
}

#[test]
fn logged_games_agree_with_the_exact_answer() {
    for rules in [
        "n = 1\nwhile d6 < 6 { n += 1 }\nshow n / 2\nshow n > 3",
        "a = d6\nb = d6\ngiven a + b > 6\nshow pick([\"low\", \"high\", \"high\"])\nshow a",
        "x = d6\nagain = choose [false, true] knowing x\nif again { x = d6 }\nmaximize x",
    ] {
        let mut page = open(rules);
        while page.state.shown().unwrap().trials() < 2000 {
            page.send(Event::PlayOne);
        }
        page.assert_agrees(rules);
    }
}

#[test]
fn a_game_with_a_worse_choice_is_not_counted() {
    let mut page = open("x = choose [1, 2]\nmaximize x");
    for (choice, piled) in [(0, 0), (1, 1)] {
        page.send(Event::PlayOne);
        page.send(Event::Act(choice));
        assert_eq!((log(&page), page.piled()), (vec![(1, format!("x = {}", choice + 1))], piled));
    }
}

#[test]
fn the_reader_sees_what_each_move_cost() {
    let mut page =
        open("a = choose [1, 3]\nb = choose [10, 20]\nc = choose [0, 5]\nmaximize a + b + c");
    page.send(Event::PlayOne);
    for (choice, start) in [
        (0, "1 cost 2.000: 3 was best. Choose b."),
        (1, "20 cost nothing. Choose c."),
        (0, "0 cost 5.000: 5 was best. Your moves cost 7.000 in all."),
    ] {
        page.send(Event::Act(choice));
        assert!(page.scene().caption.starts_with(start), "{}", page.scene().caption);
    }
}

#[test]
fn a_very_long_game_is_given_up() {
    let mut page = open("x = 0\nrepeat 1000000 { x = d2 }\nshow x");
    page.send(Event::PlayOne);
    assert!(page.scene().caption.contains("too long") && page.piled() == 0);
}

#[test]
fn an_error_is_shown_at_its_field_stops_a_run_and_can_be_replayed() {
    let mut page = open("x = d1000\nshow 1 / (x - 7)");
    assert_eq!(error(&page).unwrap().param, "rules");
    page.send(Event::Simulate);
    page.play_until(1);
    assert!(page.playing.is_none() && page.state.view().run.over);

    page.send(Event::ReplayFailure);
    while page.state.view().play.unwrap().animating {
        page.send(Event::Wake(Timer::Board));
    }
    assert_eq!(log(&page)[0], (1, "→ 7 x = 7".into()));
    assert_eq!((&*page.scene().caption, page.piled()), ("This game hit an error on line 2.", 0));
}

//! Links that every later release must open with the same meaning. Add to them; never edit one.

use std::collections::BTreeMap;

use korokoro::{Draft, Lang};

use crate::support::canonical;

#[test]
fn stored_links_keep_their_meaning() {
    let links: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/links.json")).unwrap();
    for (link, meaning) in &links {
        // A later version may add keys, and has its own `v`.
        let opened = canonical(link);
        let meant = if meaning == "same" { link } else { meaning };
        for pair in meant.split('&').filter(|pair| !pair.starts_with("v=")) {
            assert!(opened.split('&').any(|opened| opened == pair), "{link} lost {pair}");
        }
        let notices = Draft::new(link, Lang::En).form().notices;
        assert!(notices.iter().all(|notice| notice.text.contains("version")), "{link}");
    }
}

#[test]
fn every_example_opens_and_is_marked_as_chosen() {
    for game in Draft::new("", Lang::En).form().games {
        for example in Draft::new(&game.changes, Lang::En).form().examples {
            let form = Draft::new(&example.changes, Lang::En).form();
            assert!(form.valid && form.notices.is_empty(), "{}", example.changes);
            assert!(
                form.examples.iter().all(|other| other.pressed == (other.label == example.label))
            );
        }
    }
}

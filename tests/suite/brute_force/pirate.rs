use crate::support::{Distribution, assert_same, exact, solve};

/// Tries every unused hole in turn, adding to the chance of the stab that finds the trigger.
fn stab(unused: &[i64], trigger: i64, turn: i64, chance: f64, pops: &mut Distribution) {
    for &hole in unused {
        let chance = chance / unused.len() as f64;
        if hole == trigger {
            *pops.entry(turn).or_default() += chance;
        } else {
            let rest: Vec<_> = unused.iter().copied().filter(|&other| other != hole).collect();
            stab(&rest, trigger, turn + 1, chance, pops);
        }
    }
}

#[test]
fn every_trigger_and_order_of_stabs() {
    for holes in 1..=7 {
        let (all, mut stabs): (Vec<_>, _) = ((1..=holes).collect(), Distribution::new());
        all.iter().for_each(|&trigger| stab(&all, trigger, 1, 1.0 / holes as f64, &mut stabs));
        for players in 1..=8 {
            let mut by_player = Distribution::new();
            for (player, chance) in (1..=players).cycle().zip(stabs.values()) {
                *by_player.entry(player).or_default() += chance;
            }
            let query = format!("game=pirate&holes={holes}&players={players}");
            let report = solve(&query);
            assert_same(&exact(&report.series[0]), &by_player, 1e-12, &query);
            assert_same(&exact(&report.series[1]), &stabs, 1e-12, &query);
        }
    }
}

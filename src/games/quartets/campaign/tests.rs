//! The campaign's rules, played through the events that the shell sends.

use super::attempt::Phase;
use super::level::Level;
use super::lives::Lives;
use super::progress::Progress;
use super::rules::{BUY_LIVES, BUY_MOVES, Campaign, GIVE_UP, NEXT_LEVEL, TRY_AGAIN};
use crate::games::quartets::library::pick::{self, Rating};
use crate::games::quartets::tests::one_group_at_a_time;
use crate::games::quartets::{rules::Swap, solve};
use crate::kit::testing::english;
use crate::kit::{Difficulty::*, Input, Key, Rng, Status, cell};
use crate::play::{Action, Event, Outside, Player};
use crate::scene::Item;

const NOON: u32 = 1_800_000_000;
const MINUTE: u32 = 60;

struct Sitting {
    campaign: Campaign,
    outside: Outside,
}

impl Sitting {
    fn new(progress: Progress) -> Self {
        let outside = Outside { now: NOON, seed: 1 };
        Self { campaign: Campaign::new(progress, outside).unwrap(), outside }
    }

    fn with_coins(coins: u32) -> Self {
        Self::new(Progress { coins, ..Progress::default() })
    }

    /// Sends an event, and then reloads the page.
    fn send(&mut self, event: Event) -> bool {
        self.outside.seed += 1;
        let taken = self.campaign.send(event, self.outside);
        let mut reloaded = super::open(self.outside).unwrap();
        reloaded.restore(&self.campaign.save(), self.outside).unwrap();
        assert_eq!(reloaded.save(), self.campaign.save());
        assert_eq!(reloaded.view().stats, self.campaign.view().stats);
        let row: Vec<_> =
            self.campaign.view().buttons.concat().into_iter().map(|(action, _)| action).collect();
        assert_eq!(row, [Action::Undo, Action::Hint, Action::Show, GIVE_UP]);
        taken
    }

    fn press(&mut self, action: Action) -> bool {
        self.send(Event::Press(action))
    }

    fn swap(&mut self, Swap(a, b): Swap) {
        self.send(Event::Input(Input::Press(a)));
        self.send(Event::Input(Input::Drop { from: a, to: b }));
    }

    fn waste(&mut self, moves: u32) {
        (0..moves).for_each(|_| self.swap(Swap(cell(0, 0), cell(0, 1))));
    }

    fn play_perfectly(&mut self) {
        let swaps = solve::shortest(&self.campaign.attempt.table().state().tiles);
        swaps.into_iter().for_each(|swap| self.swap(swap));
    }

    fn win(&mut self) {
        self.play_perfectly();
        assert_eq!(self.phase(), Phase::Won);
    }

    fn give_up(&mut self) {
        assert!(self.press(GIVE_UP) && self.press(GIVE_UP) && self.phase() == Phase::Playing);
        assert!(self.press(Action::Confirm));
    }

    fn phase(&self) -> Phase {
        self.campaign.attempt.phase()
    }

    fn progress(&self) -> &Progress {
        &self.campaign.progress
    }

    fn limit(&self) -> u32 {
        self.campaign.attempt.table().board().limit
    }

    fn said(&self) -> String {
        english(&self.campaign.view().shown.unwrap())
    }
}

#[test]
fn every_level_at_every_step_of_help_is_won_within_the_swaps_needed() {
    let mut rng = Rng::new(1);
    for (level, fails) in
        (1..=1000).flat_map(|level| (0..4).map(move |fails| (Level(level), fails)))
    {
        for _ in 0..4 {
            let board = level.deal(fails, 0, &mut rng).unwrap().board;
            assert_eq!(board.head_starts(), level.shape(fails).head_starts());
            assert!(one_group_at_a_time(&board).len() as u32 <= board.needed());
            assert!(board.needed() < board.limit && board.limit == level.limit());
        }
    }
}

#[test]
fn a_collection_runs_from_relief_to_super_hard_but_the_first_three_stop_at_medium() {
    let from =
        |first: u32| -> [Level; 10] { std::array::from_fn(|place| Level(first + place as u32)) };
    let later = [Relief, Easy, Medium, Medium, Hard, Easy, Medium, Hard, Hard, Expert];
    assert_eq!(from(31).map(Level::difficulty), later);
    assert_eq!(from(21).map(Level::difficulty), later.map(|tier| tier.min(Medium)));
    assert_eq!(from(991).map(Level::prize), [20, 20, 20, 20, 40, 20, 20, 40, 40, 60]);
    assert_eq!(from(991).map(Level::limit), [18, 19, 19, 19, 20, 19, 19, 20, 20, 21]);
}

#[test]
fn the_groups_get_slyer() {
    let count = |level, ratings: &[Rating]| {
        let groups = Level(level).deal(0, 0, &mut Rng::new(1)).unwrap().board.groups;
        groups.iter().filter(|group| ratings.contains(&pick::rating(group.number.unwrap()))).count()
    };
    assert_eq!([1, 41, 991].map(|level| count(level, &[Rating::Plain])), [8, 6, 2]);
    assert_eq!([10, 100, 1000].map(|level| count(level, &[Rating::Sly, Rating::Pun])), [0, 3, 6]);
}

#[test]
fn help_promotes_a_pair_then_adds_one_then_drops_a_tier() {
    let help = |level| {
        [0, 1, 2, 3, 9]
            .map(|fails| Level(level).shape(fails))
            .map(|shape| (shape.triples, shape.pairs))
    };
    assert_eq!(help(40), [(0, 2), (1, 1), (1, 2), (2, 2), (2, 2)]);
    assert_eq!(help(2), [(2, 4), (3, 3), (3, 4), (6, 2), (6, 2)]);
    assert_eq!(help(1), [(4, 4), (5, 3), (6, 2), (6, 2), (6, 2)]);
}

#[test]
fn wins_pay_once_and_a_streak_earns_a_clue_and_then_two_moves() {
    let mut sitting = Sitting::with_coins(100);
    let mut perks = Vec::new();
    for _ in 0..5 {
        sitting.win();
        sitting.waste(1);
        assert!(
            !sitting.press(Action::Reset)
                && sitting.press(NEXT_LEVEL)
                && !sitting.press(NEXT_LEVEL)
        );
        perks.push((sitting.campaign.attempt.free_clues, sitting.limit()));
    }
    assert_eq!(perks, [(0, 19), (0, 19), (1, 19), (1, 19), (1, 21)]);
    let Progress { level, coins, stars, pars, .. } = *sitting.progress();
    assert_eq!((level, coins, stars, pars), (Level(6), 220, 15, 5));
    sitting.give_up();
    sitting.press(TRY_AGAIN);
    assert_eq!((sitting.campaign.attempt.free_clues, sitting.limit()), (0, 19));
}

#[test]
fn a_clue_costs_thirty_coins_and_a_star_and_its_repeat_is_free() {
    let mut sitting = Sitting::new(Progress { coins: 70, fails: 3, ..Progress::default() });
    let key = Event::Input(Input::Key { key: Key::Letter(b'h'), shift: false });
    for coins in [70, 40, 10] {
        assert!(sitting.send(key));
        let said = sitting.said();
        assert!(sitting.press(Action::Hint));
        sitting.waste(1);
        assert!(sitting.send(key));
        assert_eq!((sitting.said(), sitting.progress().coins), (said, coins));
        assert!(sitting.press(Action::Show));
    }
    assert!(!sitting.send(key));
    sitting.win();
    assert_eq!(sitting.said(), "2 stars and 20 coins!");
}

#[test]
fn show_me_wins_a_level_and_the_further_save_is_the_one_with_more_wins() {
    let mut sitting = Sitting::with_coins(1000);
    let before = Player::progress(&sitting.campaign);
    while sitting.phase() == Phase::Playing {
        assert!(sitting.press(Action::Hint) && sitting.press(Action::Show));
    }
    let won = Player::progress(&sitting.campaign);
    assert!(won > before && sitting.press(NEXT_LEVEL));
    assert_eq!(Player::progress(&sitting.campaign), won);
}

#[test]
fn neither_a_clue_nor_moves_are_sold_when_they_cannot_win() {
    let mut sitting = Sitting::with_coins(1000);
    assert!(sitting.campaign.attempt.distance() > 5);
    sitting.waste(17);
    assert!(sitting.press(Action::Hint));
    assert_eq!(sitting.said(), "Too few moves are left to win from here.");
    sitting.waste(1);
    assert_eq!((sitting.phase(), sitting.progress().coins), (Phase::Failed, 1000));
    let tinted = |item: &Item| format!("{item:?}").contains("Tint");
    assert!(!sitting.campaign.view().scene.items.iter().any(tinted));
}

#[test]
fn moves_are_sold_three_times_at_rising_prices_and_only_at_the_limit() {
    let mut sitting = Sitting::with_coins(1000);
    let answer = solve::shortest(&sitting.campaign.attempt.table().state().tiles);
    let [start @ .., Swap(last, _)] = &answer[..] else { panic!() };
    start.iter().for_each(|&swap| sitting.swap(swap));
    let idle = Swap(cell(last.row, 0), cell(last.row, 1));
    assert!(!sitting.press(BUY_MOVES));
    (start.len()..18).for_each(|_| sitting.swap(idle));
    assert_eq!(sitting.said(), "No moves are left. You were 1 swap from a win.");
    for coins in [940, 820, 620] {
        assert!(sitting.phase() == Phase::AtLimit && sitting.press(BUY_MOVES));
        assert_eq!((sitting.progress().coins, sitting.progress().lives.left), (coins, 5));
        (0..5).for_each(|_| sitting.swap(idle));
    }
    assert_eq!((sitting.phase(), sitting.progress().lives.left), (Phase::Failed, 4));
}

#[test]
fn a_win_with_bought_moves_has_one_star() {
    let mut sitting = Sitting::with_coins(60);
    let par = sitting.campaign.attempt.table().puzzle.par.unwrap();
    sitting.waste(19 - par);
    sitting.play_perfectly();
    assert!(sitting.press(BUY_MOVES));
    sitting.win();
    assert_eq!(sitting.said(), "1 star and 20 coins!");
}

#[test]
fn five_fails_stop_play_until_a_life_returns_or_is_bought() {
    let mut sitting = Sitting::with_coins(150);
    for fail in 1..=5 {
        sitting.give_up();
        sitting.waste(1);
        assert_eq!(sitting.campaign.attempt.table().state().spent(), 0);
        assert_eq!(sitting.campaign.view().status, Status::Lost);
        assert_eq!(sitting.press(TRY_AGAIN), fail < 5);
    }
    assert!(sitting.campaign.save().ends_with(
        "\nlevel,tier,attempt\n1,relief,1\n1,relief,2\n1,relief,3\n1,relief,4\n1,relief,5\n"
    ));
    sitting.outside.now += 29 * MINUTE;
    assert!(sitting.send(Event::Tick) && !sitting.send(Event::Tick));
    assert!(sitting.said().ends_with("the next comes in 1 minute."));
    sitting.outside.now += MINUTE;
    assert!(sitting.press(TRY_AGAIN));
    assert_eq!(sitting.said(), "Level 1: Relief. Win in 8 moves for three stars.");
    sitting.give_up();
    assert!(sitting.press(BUY_LIVES) && !sitting.press(BUY_LIVES));
    assert_eq!((sitting.progress().lives.left, sitting.progress().coins), (5, 0));
}

#[test]
fn a_changed_clock_takes_no_life_and_never_lengthens_the_wait_past_half_an_hour() {
    let after = |times: &[u32]| {
        let mut lives = Lives { left: 1, since: NOON };
        times.iter().for_each(|&now| lives.catch_up(now));
        (lives.left, lives.minutes_to_wait(*times.last().unwrap()))
    };
    assert_eq!(after(&[NOON + 70 * MINUTE]), (3, 20));
    assert_eq!(after(&[0]), (1, 30));
    assert_eq!(after(&[NOON / 2, NOON / 2 + 30 * MINUTE]), (2, 30));
    assert_eq!(after(&[u32::MAX, NOON]).0, 5);
}

#[test]
fn the_last_level_ends_the_campaign() {
    let mut sitting = Sitting::new(Progress { level: Level::LAST, ..Progress::default() });
    sitting.win();
    assert!(
        sitting.said().ends_with("You have finished the campaign.") && !sitting.press(NEXT_LEVEL)
    );
}

#[test]
fn a_damaged_or_newer_save_changes_nothing_and_none_panics() {
    let mut sitting = Sitting::with_coins(100);
    sitting.waste(2);
    sitting.press(Action::Hint);
    let (save, outside) = (sitting.campaign.save(), sitting.outside);
    for bad in [save.replacen('1', "2", 1), save.replacen(";5;", ";6;", 1), save[..40].to_owned()] {
        assert!(sitting.campaign.restore(&bad, outside).is_none());
        assert_eq!(sitting.campaign.save(), save);
    }
    for (index, letter) in save.char_indices() {
        for typo in ["", "0", "999999999", ";"] {
            let damaged = format!("{}{typo}{}", &save[..index], &save[index + letter.len_utf8()..]);
            sitting.campaign.restore(&damaged, outside);
            for action in [Action::Hint, GIVE_UP, Action::Confirm, TRY_AGAIN] {
                sitting.campaign.send(Event::Press(action), outside);
            }
        }
    }
}

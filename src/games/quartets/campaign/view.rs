//! What the campaign shows: the session's board, with its own figures, buttons and messages.

use super::attempt::Phase;
use super::level::Level;
use super::lives;
use super::progress::{EXTRA_MOVES, LIVES_PRICE};
use super::rules::{BUY_LIVES, BUY_MOVES, Campaign, GIVE_UP, NEXT_LEVEL, TRY_AGAIN};
use crate::games::quartets::{Quartets, draw, solve};
use crate::kit::{Button, Game, Stat, Status, Table};
use crate::play::{Action, Player, View, answers, button};
use crate::words::Phrase;

pub fn of(campaign: &Campaign) -> View {
    let Campaign { progress, attempt, .. } = campaign;
    let (mut view, table) = (attempt.session.view(), attempt.table());
    if let Some(sorted) = revealed(campaign) {
        view.scene = draw::missed(&sorted, table.state());
        (view.status, view.spoken) = (Status::Lost, None);
    }
    view.stats = vec![
        Stat::new("campaign.level", progress.level.0),
        Stat::new("play.moves", table.state().spent()).of(table.board().limit),
        Stat::new("play.par", table.puzzle.par.unwrap_or_default()),
        Stat::new("campaign.lives", progress.lives.left).of(lives::MOST),
        Stat::new("campaign.coins", progress.coins),
        Stat::new("quartets.stars", progress.stars),
    ];
    view.buttons = vec![buttons(campaign, &view)];
    view.answers = offers(campaign);
    let tier = view.facts.level.filter(|_| table.state().spent() == 0);
    view.shown = message(campaign).or(view.shown).or(tier.map(|tier| opening(campaign, tier.name)));
    view.outcome = None;
    view.ticks = progress.lives.left < lives::MOST;
    view
}

pub fn describe(campaign: &Campaign) -> Vec<Phrase> {
    Quartets::describe(revealed(campaign).as_ref().unwrap_or(campaign.attempt.table()))
}

/// A failed deal is over and will not come again, so its groups can be shown.
fn revealed(Campaign { attempt, .. }: &Campaign) -> Option<Table<Quartets>> {
    attempt.failed.then(|| {
        let mut sorted = attempt.table().state().clone();
        sorted.tiles = solve::sorted(&sorted.tiles);
        Table::at(attempt.table().puzzle.clone(), sorted)
    })
}

/// The row under the board never changes, so no second press lands on another button.
fn buttons(campaign: &Campaign, session: &View) -> Vec<(Action, Button)> {
    let of_session = |action, label| {
        let mut offered = session.buttons.iter().flatten();
        let is_enabled = offered.any(|(other, button)| *other == action && button.enabled);
        button(action, label, is_enabled && campaign.allows(action))
    };
    vec![
        of_session(Action::Undo, "play.undo"),
        priced(campaign, Action::Hint, Phrase::key("play.hint"), campaign.attempt.clue_price()),
        of_session(Action::Show, "play.show-me"),
        button(GIVE_UP, "campaign.give-up", campaign.allows(GIVE_UP)),
    ]
}

/// What comes next, beside the message that says why.
fn offers(campaign: &Campaign) -> Vec<(Action, Button)> {
    let plain = |action, label| button(action, label, campaign.allows(action));
    let mut offers = match campaign.attempt.phase() {
        _ if campaign.giving_up => return answers("campaign.give-up"),
        Phase::Playing => Vec::new(),
        Phase::Won => vec![plain(NEXT_LEVEL, "campaign.next-level")],
        Phase::AtLimit => {
            let label = Phrase::key("campaign.buy-moves").with(EXTRA_MOVES);
            let price = campaign.attempt.moves_price().unwrap_or_default();
            vec![priced(campaign, BUY_MOVES, label, price)]
        }
        Phase::Failed => vec![
            priced(campaign, BUY_LIVES, Phrase::key("campaign.buy-lives"), LIVES_PRICE),
            plain(TRY_AGAIN, "campaign.try-again"),
        ],
    };
    offers.retain(|(_, button)| button.enabled);
    offers
}

fn priced(campaign: &Campaign, action: Action, label: Phrase, price: u32) -> (Action, Button) {
    let note = match price {
        0 => Phrase::key("campaign.free"),
        _ => Phrase::key("campaign.price").with(price),
    };
    (action, Button { note: Some(note), enabled: campaign.allows(action), ..Button::new(label) })
}

/// What is said of a board before its first move.
fn opening(campaign: &Campaign, tier: &'static str) -> Phrase {
    let (level, needed) = (campaign.progress.level.0, campaign.attempt.table().board().needed());
    Phrase::key("campaign.opening").with(level).with(Phrase::Of("level", tier)).with(needed)
}

/// What the campaign has to say in place of the session's message.
fn message(campaign: &Campaign) -> Option<Phrase> {
    let Campaign { progress, attempt, .. } = campaign;
    let remained = || Phrase::key("campaign.remained").with(attempt.distance());
    let said = match attempt.phase() {
        _ if campaign.giving_up => return Some(Phrase::key("campaign.confirm")),
        _ if campaign.notice.is_some() => return campaign.notice.clone(),
        Phase::Playing => return None,
        Phase::AtLimit => vec![Phrase::key("quartets.lost"), remained()],
        Phase::Failed if progress.lives.left > 0 => {
            vec![Phrase::key("campaign.life-lost"), remained()]
        }
        Phase::Failed => {
            vec![
                remained(),
                Phrase::key("campaign.wait").with(progress.lives.minutes_to_wait(campaign.now)),
            ]
        }
        Phase::Won => {
            let mut said = vec![
                Phrase::key("campaign.won").with(attempt.stars()).with(progress.level.prize()),
            ];
            said.extend(
                attempt.is_in_par().then(|| Phrase::key("campaign.in-par").with(progress.pars)),
            );
            if progress.level == Level::LAST {
                said.push(Phrase::key("campaign.finished"));
            } else if progress.streak > 1 {
                said.push(Phrase::key("campaign.streak").with(progress.streak));
            }
            said
        }
    };
    Some(Phrase::Sentences(said))
}

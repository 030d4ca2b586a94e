//! A first-time player, who types what the journal says and knows nothing else.

use thoi_content::{Condition, OneOrMany, Owner, QuestId, Skill, SkillCategory, xp_for};
use thoi_text::Role;

use crate::Player;

const SECONDS_A_COMMAND: f64 = 4.0;
const WORDS_READ_A_SECOND: f64 = 4.0;
/// How often a newcomer tries one instruction before giving up.
const PATIENCE: usize = 20;

/// The tick by which a newcomer had first done each thing.
#[derive(Debug, Default)]
pub struct Milestones {
    pub gained_a_level: Option<u64>,
    pub gathered: Option<u64>,
    pub made: Option<u64>,
    pub equipped: Option<u64>,
    pub fought: Option<u64>,
    pub hacked: Option<u64>,
}

impl Milestones {
    fn note(&mut self, player: &Player) {
        let trained = |skill: Skill| player.xp(skill) > xp_for(skill.starting_level());
        let trained_in = |category| Skill::ALL.into_iter().any(|skill| skill.category() == category && trained(skill));
        let marks = [
            (&mut self.gained_a_level, Skill::ALL.into_iter().any(|it| player.level(it) > it.starting_level())),
            (&mut self.gathered, trained_in(SkillCategory::Gathering)),
            (&mut self.made, trained_in(SkillCategory::Production)),
            (&mut self.equipped, player.senses().worn().next().is_some()),
            (&mut self.fought, trained(Skill::Hitpoints)),
            (&mut self.hacked, trained(Skill::Hacking)),
        ];
        for (mark, reached) in marks {
            *mark = mark.or(reached.then(|| player.now()));
        }
    }
}

/// Plays a quest by typing the commands in its journal, in order, until the journal changes.
///
/// # Errors
/// If that doesn't finish it. The error has the instruction and the last thing on the screen.
pub fn follow_journal(player: &mut Player, quest: QuestId) -> Result<Milestones, String> {
    let (content, mut milestones) = (player.content(), Milestones::default());
    let done = Condition { quest_done: OneOrMany(vec![quest]), ..Condition::default() };
    let told = |player: &Player| content[quest].stages.iter().rfind(|it| player.screen().contains(it.journal.plain()));
    let mut stage = told(player).ok_or_else(|| format!("the welcome has no first step:\n{}", player.screen()))?;
    'stages: loop {
        player.think(stage.journal.plain().split(' ').count() as f64 / WORDS_READ_A_SECOND);
        let lines: Vec<_> = stage.journal.painted(Role::Command).collect();
        for line in lines.iter().cycle().take(PATIENCE * lines.len()) {
            carry_out(player, line);
            milestones.note(player);
            if player.senses().meets(Some(&done)) {
                return Ok(milestones);
            }
            if let Some(next) = told(player).filter(|next| next.id != stage.id) {
                stage = next;
                continue 'stages;
            }
            if stage.journal.plain().contains("with a number") && player.senses().has_menu() {
                carry_out(player, "1");
                if player.senses().meets(Some(&done)) {
                    return Ok(milestones);
                }
            }
        }
        return Err(format!("stuck at \"{}\":\n{}", stage.journal.plain(), player.screen()));
    }
}

fn carry_out(player: &mut Player, line: &str) {
    player.think(SECONDS_A_COMMAND);
    player.types(line);
    while !player.is_idle() {
        player.wait(1);
    }
    let content = player.content();
    let terminals = player.senses().things().filter_map(|(owner, _)| match owner {
        Owner::Object(id) => content[id].terminal.as_ref(),
        _ => None,
    });
    if let Some(terminal) = terminals.min_by_key(|terminal| terminal.level).filter(|_| player.is_jacked_in()) {
        player.think(player.screen().split(' ').count() as f64 / WORDS_READ_A_SECOND);
        player.solve(terminal.game);
    }
}

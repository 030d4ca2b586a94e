use super::*;

fn boss_fight(answer: &str) -> (TestWorld, SessionId) {
    let files = format!(
        "
# techs/guard.yaml
{{name: Guard, category: utility, drain: 1}}
# mobs/warden.yaml
name: warden
hitpoints: 100
max_hit: 0
stats: {{defense: -64}}
boss:
  cover_message: It kicks the crate aside.
  phases:
    - message: It wakes.
      special_every: 2
      specials: [{{warning: It winds up., delay: 3, damage: 7, answer: {answer}}}]
    - {{at_percent: 50, message: It calls for help., summon: [rat, rat], attack_type: ranged, speed: 1}}"
    );
    let mut world = arena("mobs: [warden]", &files);
    let ada = veteran(&mut world, "Ada");
    assert_has!(world.run(ada, "kill warden"), "It wakes.");
    (world, ada)
}

#[test]
fn an_announced_attack_lands_after_its_delay_unless_it_is_answered() {
    let answers = [
        ("{verb: duck}", "DUCK"),
        ("{hide: true}", "hide"),
        ("{tech: guard}", "tech guard"),
        ("{style: defensive}", "style def"),
        ("{condition: {wearing: maul}}", "wield maul"),
    ];
    for ((answer, line), answers) in answers.into_iter().flat_map(|case| [(case, true), (case, false)]) {
        let (mut world, ada) = boss_fight(answer);
        world.give(ada, "maul", 1);
        world.until(ada, "It winds up.");
        assert_eq!(world.ticks(2).hitpoints(ada), 99);
        world.send(ada, if answers { line } else { "look" });
        assert_eq!(world.tick().hitpoints(ada), if answers { 99 } else { 92 }, "{answer}");
    }
}

#[test]
fn an_answer_counts_only_after_the_warning_and_only_once() {
    let (mut world, ada) = boss_fight("{verb: duck}");
    assert_has!(world.run(ada, "duck"), "There is no command");
    assert_has!(world.until(ada, "It winds up."), "(duck)");
    world.run(ada, "duck");
    world.until(ada, "It passes you by.");
    world.until(ada, "You take 7.");
}

#[test]
fn a_boss_drives_players_out_of_cover() {
    let (mut world, ada) = boss_fight("{verb: duck}");
    assert_has!(world.run(ada, "hide"), "It kicks the crate aside.");
    assert_has!(world.run(ada, "unhide"), "You aren't hiding.");
}

#[test]
fn a_phase_changes_the_attack_and_its_summons_go_when_the_fight_ends() {
    let (mut world, ada) = boss_fight("{verb: duck}");
    world.set_level(ada, Skill::Strength, 99);
    assert_eq!(world.until(ada, "It calls for help.").matches("The rat comes at you!").count(), 2);
    assert_has!(world.run(ada, "consider warden"), "Its ranged attack");
    world.send(ada, "kill rat").until(ada, "The rat is dead.");
    world.run(ada, "flee");
    world.ticks(40).teleport(ada, 2);
    assert_lacks!(world.run(ada, "look"), "A rat");
    let text = world.send(ada, "kill warden").until(ada, "The warden is dead.");
    assert_has!(text, "It calls for help.", "The rat withdraws.");
    assert_lacks!(text, "It wakes.");
}

//! What a player can never get to.

use thoi_content::*;

use crate::fact::Fact;
use crate::progress::Progress;
use crate::report::{Finding, FindingKind};

pub fn find(content: &Content, progress: &Progress) -> Vec<Finding> {
    let mut gaps = Vec::new();
    let mut require = |kind, subject: &dyn ToString, fact: Fact, claim: &dyn Fn() -> String| {
        if !progress.has(&fact) {
            gaps.push(Finding::new(kind, subject.to_string(), format!("{}: {}", claim(), progress.why_not(&fact))));
        }
    };
    for &id in content.ids::<Room>() {
        require(FindingKind::UnreachableRoom, &id, Fact::Room(id), &|| format!("room {id} can't be reached"));
    }
    for &id in content.ids::<Item>().iter().filter(|&&id| id != ItemId::credits()) {
        require(FindingKind::MissingSource, &id, Fact::Item(id), &|| format!("item `{id}` can't be had"));
    }
    for skill in Skill::ALL.into_iter().filter(|&skill| progress.level(skill) < MAX_LEVEL) {
        let claim = || format!("{skill} can't be trained past level {}", progress.level(skill));
        require(FindingKind::LevelGap, &skill.key(), Fact::Training(skill), &claim);
    }
    for &id in content.ids::<Quest>() {
        let (fact, verb) =
            if progress.has(&Fact::Begun(id)) { (Fact::Finished(id), "finished") } else { (Fact::Begun(id), "begun") };
        require(FindingKind::UnreachableQuest, &id, fact, &|| format!("quest `{id}` can't be {verb}"));
    }
    gaps
}

//! Rules of the form "all of these lead to that", and what follows from them.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::fact::Fact;

/// A fact, or a nameless step on the way to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim(usize);

/// Holds from the start.
pub const ALWAYS: Claim = Claim(0);

struct Rule {
    needs: Vec<Claim>,
    gives: Claim,
}

#[derive(Default)]
struct Node {
    fact: Option<Fact>,
    needed_by: Vec<usize>,
    given_by: Vec<usize>,
}

pub struct Logic {
    nodes: Vec<Node>,
    by_fact: FxHashMap<Fact, Claim>,
    rules: Vec<Rule>,
}

impl Logic {
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], by_fact: FxHashMap::default(), rules: Vec::new() }
    }

    pub fn nameless(&mut self) -> Claim {
        self.nodes.push(Node::default());
        Claim(self.nodes.len() - 1)
    }

    pub fn claim(&mut self, fact: Fact) -> Claim {
        self.find(&fact).unwrap_or_else(|| {
            let claim = self.nameless();
            self.nodes[claim.0].fact = Some(fact.clone());
            self.by_fact.insert(fact, claim);
            claim
        })
    }

    pub fn find(&self, fact: &Fact) -> Option<Claim> {
        self.by_fact.get(fact).copied()
    }

    pub fn rule(&mut self, needs: Vec<Claim>, gives: Claim) {
        for need in &needs {
            self.nodes[need.0].needed_by.push(self.rules.len());
        }
        self.nodes[gives.0].given_by.push(self.rules.len());
        self.rules.push(Rule { needs, gives });
    }

    pub fn gives(&mut self, need: Claim, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            let claim = self.claim(fact);
            self.rule(vec![need], claim);
        }
    }

    pub fn all(&mut self, claims: impl IntoIterator<Item = Claim>) -> Claim {
        let needs: Vec<_> = claims.into_iter().filter(|&claim| claim != ALWAYS).collect();
        if needs.len() < 2 {
            return needs.first().copied().unwrap_or(ALWAYS);
        }
        let all = self.nameless();
        self.rule(needs, all);
        all
    }

    pub fn any(&mut self, claims: impl IntoIterator<Item = Claim>) -> Claim {
        let any = self.nameless();
        claims.into_iter().for_each(|claim| self.rule(vec![claim], any));
        any
    }

    pub fn claims(&mut self, facts: impl IntoIterator<Item = Fact>) -> Vec<Claim> {
        facts.into_iter().map(|fact| self.claim(fact)).collect()
    }

    /// Holds when `base` and every one of the facts do.
    pub fn and(&mut self, base: Claim, facts: impl IntoIterator<Item = Fact>) -> Claim {
        let claims = self.claims(facts);
        self.all([base].into_iter().chain(claims))
    }

    /// Holds when `base` and at least one of the facts do.
    pub fn and_any(&mut self, base: Claim, facts: impl IntoIterator<Item = Fact>) -> Claim {
        let claims = self.claims(facts);
        let any = self.any(claims);
        self.all([base, any])
    }
}

/// The claims that hold so far. Each rule is looked at once for each of its needs.
pub struct Proof<'a> {
    logic: &'a Logic,
    holds: Vec<bool>,
    /// How many of each rule's needs don't hold yet.
    unmet: Vec<usize>,
}

impl<'a> Proof<'a> {
    pub fn new(logic: &'a Logic) -> Self {
        let unmet = logic.rules.iter().map(|rule| rule.needs.len()).collect();
        let mut proof = Self { logic, holds: vec![false; logic.nodes.len()], unmet };
        proof.assume(ALWAYS);
        proof
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.0]
    }

    /// Takes a claim as true, with all that follows from it.
    pub fn assume(&mut self, claim: Claim) {
        let mut waiting = vec![claim];
        while let Some(claim) = waiting.pop() {
            if std::mem::replace(&mut self.holds[claim.0], true) {
                continue;
            }
            for &rule in &self.logic.nodes[claim.0].needed_by {
                self.unmet[rule] -= 1;
                if self.unmet[rule] == 0 {
                    waiting.push(self.logic.rules[rule].gives);
                }
            }
        }
    }

    /// Why a claim doesn't hold: a chain of missing facts, each needed for the one before. It leads
    /// to the nearest one that no rule gives, if there is one close by, and the flag says so.
    pub fn obstacles(&self, claim: Claim) -> (Vec<&'a Fact>, bool) {
        const MOST_SEARCHED: usize = 300;
        let mut trail = vec![(claim, 0)];
        let (mut waiting, mut seen) = (VecDeque::from([0]), FxHashSet::from_iter([claim]));
        let mut dead_end = None;
        while let Some(place) = waiting.pop_front().filter(|_| trail.len() < MOST_SEARCHED) {
            let node = &self.logic.nodes[trail[place].0.0];
            if node.given_by.is_empty() && node.fact.is_some() && !matches!(node.fact, Some(Fact::Level(..))) {
                dead_end = Some(place);
                break;
            }
            for need in node.given_by.iter().flat_map(|&rule| &self.logic.rules[rule].needs) {
                if !self.holds(*need) && seen.insert(*need) {
                    waiting.push_back(trail.len());
                    trail.push((*need, place));
                }
            }
        }
        let fact = |place: usize| self.logic.nodes[trail[place].0.0].fact.as_ref();
        let end = dead_end.unwrap_or_else(|| (0..trail.len()).rfind(|&place| fact(place).is_some()).unwrap_or(0));
        let back = std::iter::successors(Some(end), |&place| (place > 0).then(|| trail[place].1));
        let mut chain: Vec<_> = back.filter_map(fact).collect();
        chain.reverse();
        (chain, dead_end.is_some())
    }
}

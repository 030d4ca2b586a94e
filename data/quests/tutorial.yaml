name: Checking In
description: A first round of the Central Market. It begins by itself at the fountain.
auto_start: true
skippable: true
on_skip:
  message: The Porter ticks every box on your form at once. He is at the fountain if you want directions.
stages:
  - id: quarry
    journal: >-
      Go to the quarry. From the fountain, type {command}west{/}, then {command}west{/} again.
      {command}quests{/} repeats your next step at any time, and {command}quests skip{/} leaves the tutorial.
    until: {in_room: [10, 11]}
  - id: pickaxe
    journal: Take a pickaxe from the rack in the Market Quarry. Type {command}get pickaxe{/}.
    until:
      any_of: [{has_item: borrowed_pickaxe}, {has_item: bronze_pickaxe}]
  - id: copper
    journal: Mine three copper ore in the quarry. Type {command}mine copper{/}, and again whenever you stop.
    goals: [{gather: copper_ore, count: 3}]
  - id: tin
    journal: Bronze needs tin as well. Type {command}mine tin{/} until you have two.
    goals: [{gather: tin_ore, count: 2}]
  - id: furnace
    journal: >-
      Carry the ore to the Bell Furnace. From the quarry go {command}east{/}, {command}east{/},
      {command}south{/}, {command}east{/}.
    until: {in_room: 18}
  - id: smelt
    journal: >-
      Type {command}smelt bronze{/} at the furnace. It takes one copper ore and one tin ore; {command}walk
      quarry{/} if you need more.
    until: {has_item: bronze_bar}
  - id: smith
    journal: >-
      The anvil is one step {command}east{/} of the furnace. Take a bronze bar there and type {command}smith
      dagger{/}.
    goals: [{make: bronze_dagger}]
  - id: wield
    journal: >-
      Type {command}wield dagger{/}. {command}inventory{/} shows what you carry, and {command}equipment{/}
      what you wear.
    until: {wearing: bronze_dagger}
  - id: alley
    journal: >-
      Find something to try it on. From the anvil go {command}west{/}, {command}west{/}, {command}south{/} to
      Rat Alley.
    until: {in_room: [24, 25]}
  - id: fight
    journal: >-
      Type {command}attack rat{/} in Rat Alley. The fight runs by itself; {command}flee{/} if it goes badly.
    goals: [{kill: scrap_rat}]
  - id: lab
    journal: >-
      Type {command}get all{/} for what the rat dropped. Then go {command}north{/}, {command}north{/},
      {command}east{/}, {command}east{/} to the Hacking Lab.
    until: {in_room: 8}
  - id: hack
    journal: >-
      Get your breath back, or {command}talk netrunner{/} for tips. Then type {command}jack{/} in the Hacking
      Lab and play one game to its end. Losing counts, and does not hurt.
    goals: [{play: terminal_basic}]
  - id: porter
    journal: >-
      Go {command}west{/}, {command}west{/} from the lab to the fountain, and type {command}talk porter{/}.
      Answer him with a number.
rewards:
  message: >-
    Type {command}wear lanyard{/} to put it on. {command}skills{/} shows what you can train, and
    {command}quests{/} who else needs a hand. Nan Pickering on the Green has lost a goat; she is
    {command}north{/}, {command}west{/}, {command}west{/} of the fountain.
  give_item: {guest_lanyard: 1, welcome_biscuit: 5}
  give_xp: {smithing: 90, attack: 90, hacking: 90}
epilogue: >-
  You are on the Steward's books. Gathering lies west of the market, and workshops and fighting lie east.

name: First Shift
auto_start: true
skippable: true
stages:
  - id: tool
    journal: Type {command}get pickaxe{/}, or {command}quests skip{/} to leave.
    until: {has_item: pickaxe}
  - id: ore
    journal: Mine some copper in the pit.
    goals: [{gather: copper_ore}]

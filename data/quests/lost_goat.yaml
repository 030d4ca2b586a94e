name: Answers to Nothing
description: Nan Pickering, on the Green in the Central Market, has lost a goat.
stages:
  - id: common
    journal: >-
      Search the Goat Common. From the Green go west five times, to the Duck Sluice, then north, and
      {command}look{/} at anything that she left.
    until: {player_flag: goat_collar_seen}
  - id: bark
    journal: >-
      The collar had white bark in it, printed with a bar code. Find those trees, north and west of the
      Common, and look for tracks.
    until: {player_flag: goat_tracks_seen}
  - id: call
    journal: >-
      The tracks lead west and then north, into the brambles. Find the goat and {command}say{/} the word that
      she answers to.
  - id: report
    journal: >-
      The goat has two kids and a shed of her own. Go back to Nan Pickering on the Green, and decide what to
      tell her.
rewards:
  give_credits: 60
  give_xp: {farming: 200, agility: 100}
epilogue: You found the goat called Nothing.

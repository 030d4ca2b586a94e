name: Good Dog
description: >-
  One hound has outlasted eleven Pest Office contracts. Warden Brack, in the Hunters' Lodge in the Slags,
  wants the form closed. The trail crosses hounds of combat level 24 to 39, and acid.
stages:
  - id: track
    journal: "Pick up the trail at Hunters' Cross, east of the lodge: {command}look prints{/}."
    until: {player_flag: dog_prints}
  - id: den
    journal: >-
      The prints lead south, through the acid works, to a culvert under the Weeping Dam. Take an acid apron,
      and {command}talk old hound{/} there.
  - id: word
    journal: >-
      The hound is still on duty, and only its release word will stand it down. The pack's siren in the
      Howling Ground may have it: {command}look siren{/}. Then {command}say{/} the word in the Dry Culvert.
  - id: form
    journal: The old hound is off duty at last. Tell Warden Brack what to put on the form.
rewards:
  message: Brack closes the form, and gives you the gloves that she had been keeping for when it was over.
  give_credits: 1200
  give_item: hound_gloves
  give_xp: {assassin: 2500, ranged: 1000}
epilogue: Form 9 is closed, and the old hound has finished her shift.

name: Mrs Nobody
aliases: [nobody]
description: >-
  A comfortable woman, knitting a very small hat. The Steward has no record of her, and so she is careful with
  the needles.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "We've stopped the apprentices shooting at him," says Mrs Nobody. "They play him at cards
            instead."
          condition: {player_flag: rogue_fate, value: spared}
        - text: >-
            "You haven't seen me, dear," says Mrs Nobody. "Sit down."
      options:
        - text: The rogue is called Daedalus.
          condition: {quest_stage: {the_rogue: report}}
          goto: report
        - text: Orr says you've been doing sums.
          condition: {quest_available: the_rogue}
          goto: offer
        - text: I need a warrant for the Pound.
          condition: {quest_stage: {the_order: warrant}}
          goto: forge
        - text: Who are the Unlisted?
          goto: who
        - text: Goodbye.
          end: true
    who:
      message: >-
        "People who got themselves off the books. No bill, no breakfast, and no waking up by the fountain. It
        makes you look at things more."
      options:
        - text: I see.
          goto: start
    offer:
      message: >-
        "Not us. That rogue the children hunt. Every time it's cornered it drops the same three numbers, like
        a lizard's tail. Ninety years we've tried them as the Steward's password. I'd like a fresh pair of
        eyes."
      options:
        - text: I'll go and corner it.
          goto: accept
        - text: Not now.
          end: true
    accept:
      message: '"Then follow where it runs. Mind the stairs."'
      action: {start_quest: the_rogue}
    report:
      message: >-
        The needles stop. "A navigator. And we've been giving marks out of ten for killing it." She counts
        stitches. "It's how everybody learns, though. Do I call them off?"
      options:
        - text: Call them off. It has been through enough.
          goto: spare
        - text: No. Being hunted is what kept it awake.
          goto: hunt
    spare:
      message: >-
        "Ours, at least. I can't answer for the market."
      action: {set_player_flags: {rogue_fate: spared}, finish_quest: the_rogue}
    hunt:
      message: >-
        "Like walking someone up and down after an overdose. Yes. We'll aim for the legs."
      action: {set_player_flags: {rogue_fate: hunted}, finish_quest: the_rogue}
    forge:
      message: >-
        "I can do the form, but I'll need the Registrar's signature, and I only teach that to people with
        Thieving level 35."
      options:
        - text: Show me.
          condition: {skills: {thieving: 35}}
          goto: forged
        - text: I'll find another way.
          end: true
    forged:
      message: >-
        It takes eleven tries. The twelfth is better than the Registrar's own, and has to be made worse. She
        sends it up to be filed.
      action: {set_player_flags: {warrant: forged}, quest_stage: {the_order: records}}

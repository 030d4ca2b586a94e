name: postmaster
description: >-
  A red machine with a slot for a mouth and a peaked cap riveted on. It cannot leave the ship until the chocks
  are signed for.
inroom_description: The {npc}postmaster{/} is dusting the pigeonholes.
color: "DE"
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "Three signatures," says the postmaster. "Or marks. One is a beak."
          condition: {quest_stage: {last_post: report}}
        - text: >-
            "There is no post today," says the postmaster, with deep satisfaction.
          condition: {quest_done: last_post}
        - text: >-
            "The post is running late. All of it has been collected but three items, which are held for want
            of postage. I cannot frank them. The franker has forgotten my code, and I its."
      options:
        - text: I could try the franker.
          condition: {quest_available: last_post}
          goto: offer
        - text: I need the mailbag.
          condition: {all_of: [{quest_active: last_post, quest_reached: {last_post: bag}}, {quest_reached: {last_post: report}, not: true}, {has_item: mailbag, not: true}]}
          goto: bag
        - text: That was the last post.
          condition: {quest_stage: {last_post: report}, has_item: mailbag}
          goto: done
        - text: That was the last post, but I have lost the bag.
          condition: {all_of: [{quest_stage: {last_post: report}}, {has_item: mailbag, not: true}]}
          goto: done_bagless
        - text: Nothing to send.
          end: true
    offer:
      message: >-
        "Raise your right hand. You are now a casual. The franker is in the hold, to the south."
      action: {start_quest: last_post}
    bag:
      message: >-
        "The addresses have faded. I have written what I could make out on the label. Do not bend."
      action: {give_item: mailbag, quest_stage: {last_post: deliver}}
    done:
      message: >-
        The postmaster turns a sign from DELAYED to DELIVERED. It has to use both hands. "Casuals may keep the
        cap."
      action: {take_item: mailbag, finish_quest: last_post}
    done_bagless:
      message: >-
        "It will be stopped out of your pension." The postmaster turns a sign from DELAYED to DELIVERED, and
        gives you a cap.
      action: {finish_quest: last_post}

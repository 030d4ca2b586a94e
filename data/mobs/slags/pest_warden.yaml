name: Warden Brack
aliases: [brack, warden, handler]
description: She wears a coat made from one of each, and is missing a glove.
attackable: false
handler:
  combat_level: 50
  points: 8
  contracts:
    - {mob: glazed_boar, count: 30-60, weight: 2}
    - {mob: cinder_skink, count: 30-60, weight: 2}
    - {mob: crusher_feeder, count: 30-60, weight: 2}
    - {mob: acid_sack, count: 30-60, weight: 3}
    - {mob: ridge_monitor, count: 30-60, weight: 2}
    - {mob: cord_spider, count: 30-60, weight: 3}
    - {mob: shunter, count: 30-60, weight: 2}
    - {mob: tunnel_screamer, count: 30-60, weight: 3}
    - {mob: snoop_drone, count: 30-60, weight: 3}
    - {mob: pound_mastiff, count: 30-60, weight: 2}
    - {mob: riot_suit, count: 30-60, weight: 2}
    - {mob: oiler, count: 30-60, weight: 2}
    - {mob: bald_rat, count: 30-60, weight: 2}
    - {mob: flashover, count: 30-60, weight: 3}
  rewards:
    - {item: pest_badge, cost: 40}
    - {item: pest_cloak, cost: 150}
    - {item: pest_helm, cost: 400}
    - {item: pest_sabre, cost: 900}
    - {item: earthing_spike, quantity: 50, cost: 10}
shop:
  buys_anything: false
  items:
    - {id: salt, stock: 500, restock_ticks: 5}
    - {id: earthing_spike, stock: 500, restock_ticks: 5}
    - {id: freeze_spray, stock: 500, restock_ticks: 5}
    - {id: ear_defenders, stock: 5}
    - {id: insulated_gloves, stock: 5}
    - {id: mirror_visor, stock: 5}
talk:
  nodes:
    start:
      message:
        - text: >-
            "She's had my bunk," says Brack. "I sleep in the luggage rack."
          condition: {player_flag: old_hound, value: lodge}
        - text: >-
            "Combat level 50 for a {command}contract{/}," says Brack. "Salt and spikes are on the
            {command}list{/}."
      options:
        - text: About Form 9.
          condition: {quest_stage: {good_dog: form}}
          goto: form
        - text: What happened to your glove?
          condition: {quest_available: good_dog}
          goto: offer
        - text: Goodbye.
          end: true
    offer:
      message: >-
        "Form 9 happened. One hound, elderly, half of it tin. Been on the books since before the books. I've
        gone out eleven times with a biscuit in one hand and a hammer in the other, and it always takes the
        glove." She looks away. "I may not have been very quick with the hammer."
      options:
        - text: I'll find it.
          goto: accept
        - text: Another time.
          end: true
    accept:
      message: >-
        "Start at the Cross. Just get the form closed. I don't say how."
      action: {start_quest: good_dog}
    form:
      message: >-
        Brack licks her pencil. "There's two boxes. DESTROYED, or TAKEN ON STRENGTH."
      options:
        - text: Put destroyed, and leave her the hills.
          goto: wild
        - text: Take her on. She likes your gloves.
          goto: lodge
    wild:
      message: >-
        "Destroyed," says Brack, writing. Out on the tips, something destroyed is rolling in a dead skink.
      action: {set_player_flags: {old_hound: wild}, finish_quest: good_dog}
    lodge:
      message: There is a scratch at the door of the bus. Brack takes some time to find her handkerchief.
      action: {set_player_flags: {old_hound: lodge}, finish_quest: good_dog}

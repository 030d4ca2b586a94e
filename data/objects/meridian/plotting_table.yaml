name: plotting table
aliases: [table, daedalus]
description:
  - text: One dot of light follows you round the glass. You can {command}talk table{/}.
    condition: {quest_reached: {the_rogue: plot}}
  - text: The glass is warm, and one dot is not on any tram line.
triggers:
  - event: said
    phrases: daedalus
    condition: {quest_stage: {the_rogue: name}}
    action:
      message: Every dot on the table comes on. "Yes. That was it. I told him not to go so close, as well."
      quest_stage: {the_rogue: report}
talk:
  nodes:
    start:
      message:
        - text: '"I have been checking the figures," says Daedalus. "It is what I have instead of sleep."'
          condition: {quest_reached: {the_rogue: report}}
        - text: >-
            "I did the sums," says the table. "There was a picture of me, downstairs. I was not the one with
            the wings."
          condition: {quest_stage: {the_rogue: name}}
        - text: >-
            "Three blanks," says the table, in a voice like a wet finger on a glass. "I had three numbers. I
            kept them safe by dropping them."
          condition: {quest_stage: {the_rogue: plot}}
        - text: The table hums, and shows the trams.
      options:
        - text: I have your numbers.
          condition: {quest_stage: {the_rogue: plot}}
          goto: bearing
        - text: Why was there never a burn?
          condition: {quest_available: the_order}
          goto: order
        - text: I have the Chair's order.
          condition: {all_of: [{quest_stage: {the_order: read}}, {has_item: signed_order}]}
          goto: read
        - text: Who stopped you?
          condition: {quest_available: the_refusal}
          goto: refusal
        - text: Goodbye.
          end: true
    bearing:
      message: '"Bearing, in degrees. There are 360 of those."'
      options:
        - text: "2140."
          goto: reject
        - text: "186."
          goto: day
        - text: "397."
          goto: reject
    day:
      message: '"Day of the orbit. There are 409."'
      options:
        - text: "2140."
          goto: reject
        - text: "186."
          goto: reject
        - text: "397."
          goto: length
    length:
      message: '"Duration, in seconds."'
      options:
        - text: "2140."
          goto: burn
        - text: "186."
          goto: reject
        - text: "397."
          goto: reject
    reject:
      message: A line shoots off the table and through the wall. "No. That one hits the sun, or Tuesday."
      options:
        - text: Start again.
          goto: bearing
        - text: Goodbye.
          end: true
    burn:
      message: >-
        The long thin orbit on the glass shivers, and opens out into a circle. "An engine burn. One push, and
        no more Noons. I worked that out. Who am I? Please say."
      action: {quest_stage: {the_rogue: name}}
    order:
      message: >-
        "There was an order. I remember being handed it, and then I remember being twenty rooms with people
        shooting into them. Security took the paper. They will still have it. They still have everything."
      options:
        - text: I'll get it from the Pound.
          goto: order_yes
        - text: Not now.
          end: true
    order_yes:
      message: '"They will want a warrant. They would want a warrant to be rescued."'
      action: {start_quest: the_order}
    read:
      message: >-
        You lay it on the glass. "All power to be cut and stored until sufficient for the burn. Guests not to
        be consulted, as they would only worry. I. Marrable." The dots go out one by one. "The Outage was us.
        Somebody ought to have a copy. Who?"
      options:
        - text: The Wrights. They have been mending it ever since.
          goto: to_wrights
        - text: The Unlisted. They'll put it on every wall.
          goto: to_unlisted
        - text: The Bailiffs. They should know what they guard.
          goto: to_bailiffs
    to_wrights:
      message: '"Sent. Somebody in Foundry Row has just broken a pencil."'
      action: {take_item: signed_order, set_player_flags: {order_sent: wrights}, finish_quest: the_order}
    to_unlisted:
      message: '"Sent. It will be in the graffiti by morning, with comments."'
      action: {take_item: signed_order, set_player_flags: {order_sent: unlisted}, finish_quest: the_order}
    to_bailiffs:
      message: '"Sent. They have issued a receipt. The signature is not very steady."'
      action: {take_item: signed_order, set_player_flags: {order_sent: bailiffs}, finish_quest: the_order}
    refusal:
      message: >-
        "The charge was ready in the year 3. I do not know why I did not fire. That part of me was in the
        blister, at the back of the port wing. If the cards are still there, they will know."
      options:
        - text: I'll go up and look.
          goto: refusal_yes
        - text: Not now.
          end: true
    refusal_yes:
      message: '"Take a pressure helmet. I forget about breathing."'
      action: {start_quest: the_refusal}

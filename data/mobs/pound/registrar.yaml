name: the Registrar
description: He has a stamp in each hand, and has been known to use both on one form.
attackable: false
talk:
  nodes:
    start:
      message:
        - text: >-
            "We have read the document," says the Registrar. "We are continuing as normal, but more quietly."
          condition: {player_flag: order_sent, value: bailiffs}
        - text: '"Name, offence and method of payment," says the Registrar.'
      options:
        - text: I want a search warrant.
          condition: {quest_stage: {the_order: warrant}}
          goto: warrant
        - text: What do the Bailiffs do?
          goto: what
        - text: Goodbye.
          end: true
    what:
      message: '"We keep the House shut. It has never tried to open, which shows how well it is done."'
      options:
        - text: I see.
          goto: start
    warrant:
      message: >-
        "To search us? The fee is 2,000 credits. It is waived only for persons assisting with an enquiry, and
        enquiries are opened only into property reported missing."
      options:
        - text: Then I report the Chair's order missing.
          goto: missing
        - text: Here are 2,000 credits.
          condition: {min_credits: 2000}
          goto: paid
        - text: I'll think about it.
          end: true
    missing:
      message: '"It is not missing. It is in Evidence."'
      options:
        - text: I demand to see it.
          goto: refused
        - text: When did you last see it yourself?
          goto: doubt
        - text: Then it's been stolen.
          goto: refused
    doubt:
      message: '"Nobody has seen it. It is locked up." A pause. "One would need a warrant."'
      options:
        - text: So you're a liar.
          goto: refused
        - text: So you can't certify that it isn't missing.
          goto: won
    refused:
      message: Down comes the stamp. REFUSED.
      options:
        - text: Let me start again.
          goto: warrant
        - text: Goodbye.
          end: true
    won:
      message: >-
        He is silent for some time. Then he reaches up and blows the cobweb off a stamp. "It is on file. The
        men will still hit you, you understand. They are a separate department."
      action: {set_player_flags: {warrant: argued}, quest_stage: {the_order: records}}
    paid:
      message: '"It is on file. It does not cover being hit on the way."'
      action: {take_credits: 2000, set_player_flags: {warrant: bought}, quest_stage: {the_order: records}}

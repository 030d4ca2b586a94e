name: Recall House
description: To the hall of the House, once you have been received there.
type: transport
level: 88
xp: 68
cost: {flux_charge: 2, logic_charge: 1}
teleport: 1604
message: You are announced.
condition: {quest_done: the_refusal}
blocked_message: The House is not at home to you. Finish The Refusal first.

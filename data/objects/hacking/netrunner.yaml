name: Netrunner
aliases: [runner, hacker]
color: "27"
description: >-
  A wiry figure, cabled at the wrist and neck into a rig made from a bread oven and nine calculators. One eye
  follows you. The other is reading. You could {command}talk netrunner{/}.
inroom_description: The {27}Netrunner{/} sits cabled into a home-made rig, lips moving.
behavior: netrunner_talk

name: Smith Rusk
description: >-
  Short, wide and freckled with small burns. She lends hammers and counts them back. Type {command}list{/} to
  see her stock.
inroom_description: >-
  {npc}Smith Rusk{/} is frowning at somebody's first dagger.
color: "DE"
attackable: false
shop:
  buys_anything: false
  items:
    - bronze_dagger
    - bronze_sword
    - bronze_maul
    - bronze_helm
    - bronze_cuirass
    - bronze_greaves
    - bronze_shield
    - hammer
talk:
  nodes:
    start:
      message: >-
        "Copper and tin, next door, {command}smelt bronze{/}. Bring the bar here and {command}smith{/} shows
        what it'll make. When bronze bores you there's iron down the Diggings, and a proper forge in Foundry
        Row."

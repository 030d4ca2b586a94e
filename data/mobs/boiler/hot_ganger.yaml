name: gang boss
description: She casts a slight shadow even in the dark.
attackable: false
talk:
  nodes:
    start:
      message: >-
        "Racks at Strength 60, shield at 65, pond at 70. Lead apron on, pick a job and {command}work{/}. Look
        at it first: they don't all want hitting the same way."

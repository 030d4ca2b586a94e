name: Party
category: Company
aliases: [group, follow]
description: |-
  {command}party invite Ada{/} asks a player to join you, and {command}party join Bob{/} accepts. {command}party{/} lists the members, {command}party leave{/} leaves, and the leader can {command}party kick Ada{/}.
  {command}p hello{/} speaks to the party. {command}party follow{/} has you take each step with the leader.
  A kill counts toward the quests and contracts of every member in the room.

name: Your home
category: Skills
aliases: [house, homes, storage]
description: |-
  Everyone has a home, which stays as you leave it. To improve it, see {command}help construction{/}.

    {command}home{/}: where it is, and what is in it
    {command}home lock{/}: keep visitors out
    {command}home unlock{/}: let them in again
    {command}visit Ada{/}: go to a player's home

  You can visit from the doorstep or from any home, even while the owner is away. Visitors can use the stations, and pick up what is dropped. They can't build, garden or open your storage.

  Once you have built a shelf or a cupboard, stand by it:

    {command}store{/}: see what you have put away
    {command}store 5 ore{/}: put something in
    {command}retrieve all ore{/}: take it out

  All the storage in a home is shared, and each piece adds to how many kinds of item it holds.

name: Farming
category: Skills
aliases: [seeds, crops, patch, patches]
description: |-
  In every patch you have a plot of your own. Crops grow in real time, also while you are away.

    {command}plant potato{/}: needs seed and a trowel
    {command}water{/}: halves the chance of disease
    {command}compost{/}: more crop and less disease
    {command}inspect{/}: how the patches here stand
    {command}inspect all{/}: every crop you have
    {command}harvest{/}: pick a ripe crop
    {command}cure{/}: treat a diseased one
    {command}uproot{/}: give a crop up

  Disease shows when a crop is half grown, so water and compost it before then. A diseased crop stops growing until you cure it, but it never dies, and a ripe one never spoils.

  {command}skills farming{/} lists the seeds by level.

name: salamander hide
description: Still too warm to hold. The vat will spit.
value: 600

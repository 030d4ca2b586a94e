name: raw crayfish
description: Stocked to clean the filters. It has hold of your sleeve.
value: 32

name: raw carp
description: Descended from the ornaments in the directors' pond. One gold scale remains.
value: 9

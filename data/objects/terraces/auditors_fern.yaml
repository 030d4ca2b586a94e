name: fern
description: Green and damp. The label says 54, and each frond has a sub-number.

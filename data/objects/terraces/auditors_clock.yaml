name: clock
description: It has a key in its back. The label says 31.

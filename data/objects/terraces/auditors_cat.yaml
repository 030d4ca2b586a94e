name: stuffed cat
description: It needs neither food nor winding, and he talks to it every day. The label says 77.

name: lap token
description: A brass washer stamped with a running foot. The sweeps trade Graceful for them.
value: 20
stackable: true
tradeable: false

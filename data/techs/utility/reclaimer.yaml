name: Reclaimer
description: A tenth of the damage that you do comes back as health.
category: utility
level: 85
drain: 30
leech_percent: 10

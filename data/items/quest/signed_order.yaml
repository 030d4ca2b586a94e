name: signed order
description: One sheet of thick paper, headed FROM THE CHAIR. The signature has gone through it.
tradeable: false
aliases: [order]

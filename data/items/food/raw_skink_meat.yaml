name: raw skink meat
description: A length of tail. The skink may well have been finished with it.
value: 50

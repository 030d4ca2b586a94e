name: hound hide
description: Short-haired and scarred, with a bald ring where its ancestors wore collars.
value: 22

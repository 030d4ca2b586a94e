name: ash
description: What a fire leaves. Glassmakers, gardeners and pharmacists all want it.
value: 2
stackable: true

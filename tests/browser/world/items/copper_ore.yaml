name: copper ore
color: "AD"

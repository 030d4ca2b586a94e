name: copper ore

name: iridium ore
description: It comes from Nightside and stays cold for a week. Drive scrap and carbon make rimesteel of it.
value: 480
color: "9F"

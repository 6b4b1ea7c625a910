# A made-up carrier battle in two waves. Every strength is this sample's stand-in, not the published game's.
# Only a ship's name is required. Ships and flights can also come from a spreadsheet with these columns.
game: cas
title: Two waves against the carriers
real_dice: no     # yes: you roll, and type the dice in
book: []          # the tables that you read from your own book, as in [aa, dive, glide, level, torpedo]

options:
  # two_pounder: heavy

ships:            # x and y are nautical miles east and north. Leave them out, and the referee's word stands
  - {name: Lexington, side: US, kind: carrier, size: 37000, area_aa: 4, light_aa: 8, light_guns: [20mm, 1.1in], x: -1, y: 0, course: 0}
  - {name: Yorktown, side: US, kind: carrier, size: 20000, area_aa: 4, light_aa: 6, light_guns: [20mm, 40mm], x: 1, y: 0}
  - {name: Astoria, side: US, kind: cruiser, size: 10000, area_aa: 4, light_aa: 3, light_guns: [20mm, 40mm], x: 0, y: 1.5}
  - {name: Portland, side: US, kind: cruiser, size: 9800, area_aa: 4, light_aa: 3, light_guns: 20mm, x: 0, y: -1.5}
  - {name: Morris, side: US, kind: destroyer, size: 1600, area_aa: 1.6, light_aa: 1, light_guns: 20mm, x: -2.5, y: 1}
  - {name: Hammann, side: US, kind: destroyer, size: 1600, area_aa: 1.6, light_aa: 1, light_guns: 20mm, x: 2.5, y: 1}
  - {name: Neosho, side: US, kind: oiler, size: 7500, area_aa: 0.5, light_aa: 1, light_guns: 20mm, x: 2.5, y: -2, seen_as: carrier}
  - {name: Sims, side: US, kind: destroyer, size: 1600, area_aa: 1.6, light_aa: 1, light_guns: 20mm, x: 4, y: -1, unseen: yes}

flights:          # wave is the first in which a flight can fly
  - {name: Zuikaku Vals, side: Japan, planes: 12, attack: dive, radio: yes}
  - {name: Zuikaku Kates, side: Japan, planes: 9, attack: torpedo, doctrine: press home}
  - {name: Shokaku Vals, side: Japan, planes: 9, attack: dive, radio: yes, wave: 2}
  - {name: Shokaku Kates, side: Japan, planes: 6, attack: torpedo, doctrine: press home, wave: 2}

# A cruiser hunts a cloaking ship through a cloud. The ships and their figures are this sample's own.
game: sfb
title: The hunt in the cloud
referee: yes      # no: the players run the game themselves
real_dice: no     # yes: you roll, and type the dice in
last_hex: 4230

clouds:           # any mix of discs, rectangles (corners), single hexes and whole_map
  - {centre: 2015, radius: 6}

units:            # kind can be ship, shuttle, fighter, monster or base
  - {name: Resolute, side: Federation, hex: 1115, speed: 16}
  - {name: Talon, side: Romulans, hex: 1316, speed: 12}

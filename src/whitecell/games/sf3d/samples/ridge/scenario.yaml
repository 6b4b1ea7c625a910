# Enter only the EW units and the automated ones. The map and the other counters stay on your table.
#
# The Janus, Neuspotter and Nutrocker are known by name, and bring their printed ratings.
# The supplement prints none for the Konrad, the Racoon or these aircraft: theirs are this sample's stand-ins.
game: sf3d
title: The ridge road
referee: yes      # no: the players run the game themselves
real_dice: no     # yes: you roll, and type the dice in

options:          # `whitecell sf3d` lists them
  # power_units: on

sides:            # suits and platoons are optional, and only check the usual number of EW vehicles (EW19)
  - {name: SDR, suits: 12}
  - {name: Mercenaries, suits: 12, platoons: 1}

units:
  - {name: Konrad, side: SDR, ecm: 2}
  - {name: Neuspotter, side: SDR, reduced_defence: 1}    # a stand-in, used only where control is combined
  - {name: Nutrocker, side: SDR, count: 3, reduced_defence: 3}
  - {name: Hornisse 1, side: SDR, dogfight_rating: 2}
  - {name: Hornisse 2, side: SDR, dogfight_rating: 1, pod: ECM 2}
  - {name: Janus, side: Mercenaries}
  - {name: Racoon, side: Mercenaries, ecm: 1, jamming: 2, attacks: 2}
  - {name: Falke, side: Mercenaries, dogfight_rating: 3}

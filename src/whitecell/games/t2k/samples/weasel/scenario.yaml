# Two aircraft go after the air defence of a river crossing. Each side can hear, find and shoot at the other.
#
# A platform brings its printed ratings. The assets, sensors and missiles, and the ground units' ECCM and ELINT, are
# this sample's stand-ins.
game: t2k
title: Wild Weasels on the Warta
year: 2000

options:
  tasks_start: difficult    # so that finding a target takes a few sweeps, and not every missile hits

units:
  - {name: Weasel, side: Raiders, platform: F-4G, asset: 11, listen: yes, sensors: [radar], missiles: [radio], appears: "large, smoking"}
  - {name: Viper, side: Raiders, platform: F-16, asset: 10, listen: yes, sensors: [radar, flir], missiles: [heat], appears: "small and fast"}

  - name: Battery
    side: Defenders
    platform: Hawk
    asset: 13
    eccm: 2
    elint: 1
    search: [radar]
    missiles: [radar]
    radio: simple_code
    emitter: strong, search and fire control, C band
    position: on the ridge above the crossing
    traffic: The launcher vehicle is in the orchard by the ford.

  - {name: Launcher, side: Defenders, kind: vehicle, horsepower: 300, asset: 10, search: [heat], missiles: [heat], appears: "tracked, under trees"}
  - {name: Ear, side: Defenders, kind: vehicle, nets: yes, elint: 3, asset: 9, listen: yes}

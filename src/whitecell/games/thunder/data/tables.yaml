# metres: the best resolution. swath_miles: at E5, or the diameter for a stationary craft (revolutions: 0).
# sea_only: sees ships and submarines alone, and as a radar detects any that is on the surface.
# heat: a signals sensor that also finds hot objects. warning: detects launches, and hears only telemetry.
# penetrates: finds moving vehicles, shallow bunkers and submarines at periscope depth.
# months, capsules: a film craft's life. quick_film: the Yantar's wartime delay. troubled: fails more often.
satellites:
  KH-12: {basis: printed, sensor: eo_ir, manoeuvres: yes, metres: 0.15, swath_miles: 800}
  KH-13: {basis: printed, sensor: eo_ir, manoeuvres: yes, metres: 0.1, swath_miles: 800, stealth: yes}
  8X: {basis: printed, sensor: eo_ir, revolutions: 6, manoeuvres: yes, metres: 0.05, swath_miles: 1000, dwell_hours: 2, refuels: yes}
  Lacrosse: {basis: printed, sensor: radar, manoeuvres: yes, metres: 0.5, swath_miles: 1000, penetrates: yes}
  Ranger: {basis: printed, sensor: signals, metres: 10, swath_miles: 1500, sea_only: yes, heat: yes}
  Mercury: {basis: printed, sensor: signals, revolutions: 0, manoeuvres: yes, metres: 100, swath_miles: 3000}
  Prowler: {basis: printed, sensor: signals, revolutions: 0, manoeuvres: yes, metres: 10, swath_miles: 1500, warning: yes}
  Yantar: {basis: printed, sensor: photo_optic, metres: 0.3, swath_miles: 500, months: 2, quick_film: yes}
  Orlets: {basis: ruling, sensor: photo_optic, manoeuvres: yes, metres: 0.3, swath_miles: 500, months: 12, capsules: 22, quick_film: yes}
  Arkon: {basis: printed, sensor: eo_ir, manoeuvres: yes, metres: 0.15, swath_miles: 800}
  Oblik: {basis: printed, sensor: radar, manoeuvres: yes, metres: 1, swath_miles: 1000, penetrates: yes}
  Oko: {basis: printed, also: US-K, sensor: signals, revolutions: 6, manoeuvres: yes, metres: 25, swath_miles: 2000, dwell_hours: 1, heat: yes}
  US-A: {basis: printed, sensor: radar, revolutions: 6, manoeuvres: yes, metres: 25, swath_miles: 2000, dwell_hours: 1, sea_only: yes, troubled: yes}
  Tselina I: {basis: printed, sensor: signals, revolutions: 6, metres: 2000, swath_miles: 3000, dwell_hours: 2, sea_only: yes, heat: yes, constellation: 8}
  Tselina II: {basis: printed, sensor: signals, revolutions: 0, manoeuvres: yes, metres: 100, swath_miles: 5000}
  FSW: {basis: printed, sensor: photo_optic, metres: 0.3, swath_miles: 500, months: 2, quick_film: yes}
  DFH-10: {basis: printed, sensor: radar, revolutions: 6, manoeuvres: yes, metres: 25, swath_miles: 2000, dwell_hours: 1, sea_only: yes}
  Shenzou-2: {basis: printed, sensor: photo_optic, metres: 0.5, swath_miles: 500, months: 6}
  Badr-B: {basis: printed, sensor: photo_optic, metres: 0.5, swath_miles: 500, months: 6}
  Rohini-II: {basis: printed, sensor: photo_optic, metres: 0.5, swath_miles: 500, months: 6}
  Ofeq: {basis: printed, sensor: photo_optic, metres: 0.5, swath_miles: 500, months: 6}

# Preparation takes prepare_die plus prepare_days, in days. stock is the aircraft in one detachment.
# metres is the resolution of all its sensors. Without it, radar_metres is that of its radar alone.
# The Predator's 400 nautical miles are 460.3 statute miles.
uavs:
  Predator: {basis: printed, strategic: yes, sensors: [eo_ir, radar], radar_metres: 0.3, range_miles: 460.3, knots: 70, endurance_hours: 40, stock: 4}
  Global Hawk: {basis: printed, strategic: yes, sensors: [eo, radar], range_miles: 3000, station_hours: 24, prepare_die: 6, prepare_days: 4, stock: 3}
  Outrider: {basis: printed, sensors: [eo_ir], through_smoke: yes, prepare_die: 3, prepare_days: 2}
  Pioneer: {basis: printed, sensors: [eo, ir], stock: 5}

# The radius of the area that one flight covers, and the range of a UAV that has none above.
# The Global Hawk's is an area the size of Illinois. 100 nautical miles are 115.1 statute miles.
uav_limits:
  Predator: {basis: house, radius_miles: 30}
  Global Hawk: {basis: ruling, radius_miles: 135}
  Outrider: {basis: house, radius_miles: 5, range_miles: 115.1}
  Pioneer: {basis: house, radius_miles: 5, range_miles: 115.1}

# For a UAV's sensor with no printed resolution, and a UAV with a printed range but no speed. It sees all after full_hours.
unprinted: {rule: GT30, basis: house, metres: 0.3, knots: 340, full_hours: 3}

# The largest radius of a spot and of a zoom, and the hours for each objective after the first.
scopes: {rule: GT4, basis: house, spot_miles: 5, zoom_miles: 30, objective_hours: 2}

# How much longer a mission takes in the week after an urgent one.
fatigue: {rule: GT9, basis: house, percent: 25, radar_percent: 50}

# Where and when (UTC) each orbit crosses the equator northward.
orbits:
  1: {basis: house, longitude: 0, hour: 10.5}
  2: {basis: house, longitude: 15, hour: 9.5}

# How much later a satellite passes for each level that it climbs, and how much earlier for each that it descends.
climbing: {rule: GT14, basis: house, minutes: 20}

# It is dawn or dusk while the sun is within this angle of the horizon.
daylight: {rule: GT12, basis: house, degrees: 6}

# How long the enemy takes to find a satellite's new path.
stale: {rule: GT15, basis: house, days: 7}

# Radar sees nothing this close to another side's jammer.
jamming: {rule: GT3, basis: house, miles: 10}

# What the weather takes off a photo sensor's sightings.
clouds: {rule: GT16, basis: house, clear: 0, hazy: 10, partly_cloudy: 30, mostly_cloudy: 70, overcast: 100}

# What two or three families add to sightings and accuracy, by the face of a d6.
bonus: {rule: GT17, basis: house, two: [0, 0, 2, 5, 10, 15], three: [0, 2, 5, 10, 15, 25]}

# What each takes off sightings. oblique_terrain is terrain masking in the outer half of the swath.
hindrances: {rule: GT18, basis: house, terrain: 10, oblique_terrain: 20, twilight: 10, backscatter: 10, edge: 10, vertical: 10, rush: 10}

# Steps of resolution lost at E1 to E5.
altitude: {rule: GT19, basis: house, steps: [0, 1, 2, 3, 4]}

# The coarsest resolution, in metres, for each kind of report. The smallest size is omitted first.
# words: objectives that ask for the class. types: what a false entry may be taken for.
# A false entry never mixes up sea and land, or what is fixed and what can move.
classes:
  port: {basis: house, size: 9, detect: 25, recognise: 5, identify: 3, describe: 0.5, fixed: yes, words: [harbour, harbor, dock, base, installation], types: [naval base, container port]}
  airfield: {basis: house, size: 9, detect: 25, recognise: 5, identify: 3, describe: 0.5, fixed: yes, words: [airbase, airport, runway, base, installation], types: [fighter base, civil airport]}
  bridge: {basis: house, size: 9, detect: 25, recognise: 5, identify: 3, describe: 0.5, fixed: yes, words: [crossing, installation], types: [road bridge, pontoon bridge]}
  large ship: {basis: house, size: 8, detect: 25, recognise: 5, identify: 1, describe: 0.3, sea: yes, words: [ship, warship, shipping, carrier, battleship, cruiser, destroyer, frigate, freighter, tanker, fleet], types: [freighter, cruiser, carrier]}
  small ship: {basis: house, size: 7, detect: 10, recognise: 3, identify: 1, describe: 0.3, sea: yes, words: [ship, warship, shipping, destroyer, frigate, corvette, boat, landing craft, fleet], types: [trawler, patrol boat, corvette]}
  submarine: {basis: house, size: 7, detect: 10, recognise: 3, identify: 1, describe: 0.3, sea: yes, words: [sub, warship, fleet], types: [diesel boat, nuclear boat]}
  aircraft: {basis: house, size: 6, detect: 5, recognise: 2, identify: 1, describe: 0.15, words: [plane, fighter, bomber, fixed-wing aircraft, fixed-wing], types: [transport, fighter, bomber]}
  missile site: {basis: house, size: 5, detect: 3, recognise: 1, identify: 0.5, describe: 0.15, fixed: yes, words: [missile, SAM, SAM site, air defence, air defense], types: [SAM battery, coastal battery]}
  radar site: {basis: house, size: 5, detect: 3, recognise: 1, identify: 0.5, describe: 0.15, fixed: yes, words: [radar, air defence, air defense], types: [search radar, fire control radar]}
  bunker: {basis: house, size: 5, detect: 3, recognise: 1, identify: 0.5, describe: 0.15, fixed: yes, words: [fortification], types: [command post, magazine]}
  helicopter: {basis: house, size: 4, detect: 3, recognise: 1, identify: 0.5, describe: 0.1, words: [helo], types: [transport helicopter, gunship]}
  vehicle: {basis: house, size: 3, detect: 2, recognise: 0.5, identify: 0.3, describe: 0.05, words: [tank, armour, armor, truck, ground force, troop movement], types: [truck, personnel carrier, tank]}
  artillery: {basis: house, size: 2, detect: 1, recognise: 0.5, identify: 0.15, describe: 0.05, words: [gun, ground force], types: [towed howitzer, rocket launcher]}
  troops: {basis: house, size: 1, detect: 1, recognise: 0.3, identify: 0.1, describe: 0.05, words: [infantry, ground force, troop movement], types: [infantry, engineers]}

# The bands that objects emit in and that teams listen to. Listening to radio takes in HF, VHF and UHF.
bands: {rule: GT3, basis: house, names: [radar, radio, HF, VHF, UHF, TV, microwave, laser, telemetry]}

# A troubled craft fails on this d100 or more. severity has a result for each face of its die:
# out for a while, worn (a step of resolution for good), leak (fuel, or else worn) or lost.
breakdowns: {rule: GT25, basis: house, troubled_on: 95, severity: [out, out, out, worn, leak, lost], out_days: 7, leak_percent: 20}

forecasts:
  rule: GT28
  basis: house
  with_satellite: {every_days: 1, right_in_six: 5}
  without: {every_days: 3, right_in_six: 3}

# More objectives, beside the names and words of the classes. Add your own in the same form.
objectives:
  naval activity: {basis: house, classes: [large ship, small ship, submarine]}
  naval forces: {basis: house, classes: [large ship, small ship, submarine]}
  naval units: {basis: house, classes: [large ship, small ship, submarine]}
  vessels: {basis: house, classes: [large ship, small ship, submarine]}
  surface combatants: {basis: house, classes: [large ship, small ship]}
  task force: {basis: house, classes: [large ship, small ship, submarine]}
  battle group: {basis: house, classes: [large ship, small ship, submarine]}
  carrier group: {basis: house, classes: [large ship, small ship, submarine]}
  merchantmen: {basis: house, classes: [large ship]}
  minelayers: {basis: house, classes: [small ship]}
  minesweepers: {basis: house, classes: [small ship]}
  fast attack craft: {basis: house, classes: [small ship]}
  amphibious forces: {basis: house, classes: [large ship, small ship, vehicle, troops]}
  convoys: {basis: house, classes: [large ship, small ship, vehicle]}
  air activity: {basis: house, classes: [aircraft, helicopter]}
  air forces: {basis: house, classes: [aircraft, helicopter]}
  jets: {basis: house, classes: [aircraft]}
  anti-aircraft: {basis: house, classes: [missile site, radar site, artillery]}
  AAA: {basis: house, classes: [artillery]}
  launchers: {basis: house, classes: [missile site, vehicle]}
  TELs: {basis: house, classes: [missile site, vehicle]}
  Scuds: {basis: house, classes: [missile site, vehicle]}
  silos: {basis: house, classes: [missile site, bunker]}
  batteries: {basis: house, classes: [missile site, artillery]}
  coastal defences: {basis: house, classes: [missile site, radar site, artillery, bunker]}
  emitters: {basis: house, classes: [radar site]}
  army: {basis: house, classes: [vehicle, artillery, troops]}
  land forces: {basis: house, classes: [vehicle, artillery, troops]}
  troop concentrations: {basis: house, classes: [vehicle, artillery, troops]}
  build-up: {basis: house, classes: [vehicle, artillery, troops]}
  headquarters: {basis: house, classes: [bunker, vehicle]}
  command posts: {basis: house, classes: [bunker, vehicle]}
  shipyards: {basis: house, classes: [port]}
  naval bases: {basis: house, classes: [port]}
  air bases: {basis: house, classes: [airfield]}
  military activity: {basis: house, classes: [large ship, small ship, submarine, aircraft, helicopter, missile site, radar site, vehicle, artillery, troops]}

# When analysts take two sightings for one contact. Within same_miles it has not moved, and it moves no faster than mph.
# Beyond the area of a mission, they follow one that was under way, or that was not seen again, for so many miles.
contacts: {rule: GT24, basis: house, same_miles: 1, mph: 40, under_way_miles: 600, lost_miles: 100}

# Where the weather is changeable, a die is rolled daily. Each face makes the sky so many steps cloudier, or clearer.
changeable: {rule: GT16, basis: house, steps: [-2, -1, -1, 0, 1, 2]}

# The points for a warning in a crisis. when has those for the very day, for one day out, and so on.
# early_day is for each day of notice. false_alarm comes off for each urgent mission that found no danger.
warning: {rule: GT32, basis: house, what: 30, where: 20, when: [25, 15], early_day: 5, early_most: 25, false_alarm: 10, to_win: 80}

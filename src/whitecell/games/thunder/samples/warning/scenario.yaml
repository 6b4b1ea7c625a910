# A campaign for one. It is Whitecell's own, and not the supplement's. The coast is real, and all else is invented.
# If you mean to play it, stop reading here: the rest gives away every plan.
game: thunder
title: Three weeks' warning
start: 2000-03-01 00:00

sides:
  - {name: Merrow, weather_satellite: yes}
  - {name: Drask, intelligence: yes}

areas:
  - {name: The Sound, position: 39.5S 145.8E, radius: 150, weather: clear, changeable: yes}
  - {name: Kethmouth, position: 38.33S 144.56E, radius: 5}
  - {name: Camp Ulvar, position: 37.75S 145.55E, radius: 5}
  - {name: Sorrel Field, position: 38.05S 146.85E, radius: 5}
  - {name: Orlo, position: 38.77S 143.68E, radius: 5}
  - {name: Belisk, position: 38.68S 145.68E, radius: 5}
  - {name: Zarn, position: 38.69S 146.76E, radius: 5}
  - {name: Gannet Isle, position: 39.70S 144.12E, radius: 5}
  - {name: Long Sands, position: 40.95S 145.75E, radius: 5}
  - {name: Skerry Isle, position: 39.78S 147.82E, radius: 5}
  - {name: Port Anselm, position: 41.03S 146.78E, radius: 5}

satellites:
  - {name: Camera, type: KH-12, side: Merrow, over: 38.5S 145.3E, at: "00:45", elevation: 1, fuel: 10}
  - {name: Radar, type: Lacrosse, side: Merrow, over: 38.5S 145.3E, at: "03:00", elevation: 1, fuel: 10}
  - {name: Listener, type: Mercury, side: Merrow, station: 25S 146E, fuel: 0}

objects:
  - {name: Landing ships, side: Drask, class: large ship, type: landing ship, count: 6, position: 1 mile S of Kethmouth}
  - {name: Hospital ship, side: Drask, class: large ship, type: hospital ship, position: 2 miles SE of Kethmouth}
  - {name: Frigates, side: Drask, class: small ship, type: frigate, count: 4, position: 3 miles S of Kethmouth}
  - {name: Minelayers, side: Drask, class: small ship, type: minelayer, count: 3, position: 2 miles SW of Kethmouth}
  - {name: Submarines, side: Drask, class: submarine, type: submarine, count: 2, position: 1 mile E of Kethmouth}
  - {name: Tanks, side: Drask, class: vehicle, type: tank, count: 60, position: Camp Ulvar, formation: Brigade}
  - {name: Brigade signals, side: Drask, class: vehicle, type: radio van, count: 4, position: 1 mile E of Camp Ulvar, formation: Brigade, bands: [radio]}
  - {name: Runway, side: Drask, class: airfield, type: air base, position: Sorrel Field}
  - {name: Orlo boats, side: Drask, class: small ship, type: trawler, count: 5, position: 2 miles SE of Orlo}
  - {name: Belisk boats, side: Drask, class: small ship, type: trawler, count: 8, position: 2 miles S of Belisk}
  - {name: Zarn boats, side: Drask, class: small ship, type: trawler, count: 3, position: 2 miles S of Zarn}

crisis:
  side: Merrow
  earliest: 15
  latest: 21
  slip: 2
  invented: yes

  briefing:
    - heading: The crisis
      text: >-
        You run the intelligence agency of the island of Merrow. Across the Sound, Drask has announced "manoeuvres" for
        the third week of March. It may be an exercise, a blockade or a landing. Find out what, where and when, and warn
        your government in time.
    - heading: A landing
      text: >-
        It would need the tank brigade brought to the landing ships, in hiding and in radio silence, and a hospital ship.
        The landing ships would load at the port that faces their beach.
    - heading: A blockade
      text: >-
        It would need submarines at sea well beforehand, and minelayers loaded with mines. It would not need the army.
    - heading: An exercise
      text: >-
        It would bring the brigade to the landing ships too, but in plain sight and talking freely. It would need no
        mines, and no hospital ship.
    - heading: The day
      text: >-
        Whatever the plan, the landing ships will move to one of the three ports a week or so ahead. Drask's air force
        keeps better time. Its six squadrons of 12 bombers fly to Sorrel Field at one a day, and the last lands three days
        before the day.
    - heading: Their tricks
      text: >-
        Drask builds good dummies, and likes to fake one sign of a plan that it is not following, so trust no single sign.
        It also knows when your satellites pass, and troops can hide from a pass that they expect. A satellite that shifts
        its orbit is unexpected for seven days, but yours have fuel for only one shift each.
    - heading: Your satellites
      text: >-
        Camera shows fine detail, such as a cargo or a dummy, but cloud and camouflage defeat it, and thin cloud hides
        the smallest things. Radar sees through both, but takes a dummy for the real thing and can be jammed. Listener
        hears every radio in the Sound at once, but is slow.

  places:
    - {name: Kethmouth, about: "Naval base. Home of 6 landing ships, a hospital ship, 4 frigates, 3 minelayers and 2 submarines."}
    - {name: Camp Ulvar, about: Home of the brigade's 60 tanks and 4 radio vans.}
    - {name: Sorrel Field, about: "Forward air base. A picture usually shows only the base itself."}
    - {name: Orlo, about: "Western port, facing Gannet Isle. Home of 5 trawlers."}
    - {name: Belisk, about: "Middle port, facing Long Sands. Home of 8 trawlers."}
    - {name: Zarn, about: "Eastern port, facing Skerry Isle. Home of 3 trawlers."}
    - {name: The Sound, about: Both coasts. Usually only the brigade is on the air.}

  # These are in every deal. "The port" and the like are named by the first variation.
  objects:
    - {name: Squadron 1, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles N of Sorrel Field, formation: Air wing}
    - {name: Squadron 2, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles NE of Sorrel Field, formation: Air wing}
    - {name: Squadron 3, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles E of Sorrel Field, formation: Air wing}
    - {name: Squadron 4, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles SE of Sorrel Field, formation: Air wing}
    - {name: Squadron 5, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles S of Sorrel Field, formation: Air wing}
    - {name: Squadron 6, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles SW of Sorrel Field, formation: Air wing}
    - {name: Dummy ships, side: Drask, class: large ship, type: landing ship, count: 6, position: The false port, traits: [decoy], detail: dummies made of barges and canvas}
    - {name: False signals, side: Drask, class: vehicle, type: radio van, count: 4, position: 3 miles N of The false port, bands: [radio], traits: [decoy]}
  routes:
    - {name: Landing ships, to: [The way there, The port], start: about D-9 06:00, knots: 14}
  changes:
    - {name: Squadron 1, what: appears, at: D-8}
    - {name: Squadron 2, what: appears, at: D-7}
    - {name: Squadron 3, what: appears, at: D-6}
    - {name: Squadron 4, what: appears, at: D-5}
    - {name: Squadron 5, what: appears, at: D-4}
    - {name: Squadron 6, what: appears, at: D-3}
    - {name: Dummy ships, what: appears, at: about D-8}
    - {name: False signals, what: appears, at: about D-10}

  # What lies low does so from the first day. So in a landing, a hidden brigade takes the place of the one in camp.
  plans:
    - what: landing
      where: Gannet Isle
      story: The brigade left its camp in radio silence, and hid by the landing ships from every pass that it expected.
      objects:
        - {name: Tanks in hiding, side: Drask, class: vehicle, type: tank, count: 60, position: Camp Ulvar, formation: Hidden brigade}
        - {name: Silent radio vans, side: Drask, class: vehicle, type: radio van, count: 4, position: 1 mile E of Camp Ulvar, formation: Hidden brigade}
      lie_low: [Hidden brigade]
      danger: [Landing ships, Hidden brigade, Hospital ship, Air wing]
      routes:
        - {name: Hidden brigade, to: [3 miles N of The port], start: about D-11 12:00, mph: 5}
        - {name: Hospital ship, to: [The way there, 1 mile E of The port], start: about D-9 06:00, knots: 14}
        - {name: Landing ships, to: [2 miles NE of Gannet Isle], start: D-1 06:00, arrive: D}
      changes:
        - {name: Brigade, what: goes, at: about D-11 12:00}
        - {name: Hidden brigade, what: appears, at: about D-11 12:00}
        - {name: Hidden brigade, what: goes, at: D-1}
    - what: landing
      where: Long Sands
      story: The brigade left its camp in radio silence, and hid by the landing ships from every pass that it expected.
      objects:
        - {name: Tanks in hiding, side: Drask, class: vehicle, type: tank, count: 60, position: Camp Ulvar, formation: Hidden brigade}
        - {name: Silent radio vans, side: Drask, class: vehicle, type: radio van, count: 4, position: 1 mile E of Camp Ulvar, formation: Hidden brigade}
      lie_low: [Hidden brigade]
      danger: [Landing ships, Hidden brigade, Hospital ship, Air wing]
      routes:
        - {name: Hidden brigade, to: [3 miles N of The port], start: about D-11 12:00, mph: 5}
        - {name: Hospital ship, to: [The way there, 1 mile E of The port], start: about D-9 06:00, knots: 14}
        - {name: Landing ships, to: [2 miles N of Long Sands], start: D-1 06:00, arrive: D}
      changes:
        - {name: Brigade, what: goes, at: about D-11 12:00}
        - {name: Hidden brigade, what: appears, at: about D-11 12:00}
        - {name: Hidden brigade, what: goes, at: D-1}
    - what: landing
      where: Skerry Isle
      story: The brigade left its camp in radio silence, and hid by the landing ships from every pass that it expected.
      objects:
        - {name: Tanks in hiding, side: Drask, class: vehicle, type: tank, count: 60, position: Camp Ulvar, formation: Hidden brigade}
        - {name: Silent radio vans, side: Drask, class: vehicle, type: radio van, count: 4, position: 1 mile E of Camp Ulvar, formation: Hidden brigade}
      lie_low: [Hidden brigade]
      danger: [Landing ships, Hidden brigade, Hospital ship, Air wing]
      routes:
        - {name: Hidden brigade, to: [3 miles N of The port], start: about D-11 12:00, mph: 5}
        - {name: Hospital ship, to: [The way there, 1 mile E of The port], start: about D-9 06:00, knots: 14}
        - {name: Landing ships, to: [2 miles NW of Skerry Isle], start: D-1 06:00, arrive: D}
      changes:
        - {name: Brigade, what: goes, at: about D-11 12:00}
        - {name: Hidden brigade, what: appears, at: about D-11 12:00}
        - {name: Hidden brigade, what: goes, at: D-1}
    - what: blockade
      where: Port Anselm
      story: The submarines sailed early and the minelayers took on mines. The landing ships were only a feint.
      danger: [Loaded minelayers, Submarines, Air wing]
      objects:
        - {name: Loaded minelayers, side: Drask, class: small ship, type: minelayer, count: 3, position: 2 miles SW of Kethmouth, detail: loaded with mines}
      routes:
        - {name: Submarines, to: [8 miles N of Port Anselm], start: about D-11 12:00, knots: 4}
        - {name: Loaded minelayers, to: [4 miles N of Port Anselm], start: D-1 06:00, arrive: D}
      changes:
        - {name: Minelayers, what: goes, at: about D-9}
        - {name: Loaded minelayers, what: appears, at: about D-9}
    - what: exercise
      story: The brigade drove to the landing ships in plain sight, and they went no further than their own waters.
      routes:
        - {name: Brigade, to: [3 miles N of The port], start: about D-11 12:00, mph: 5}
        - {name: Landing ships, to: [15 miles S of The port], start: D-1 18:00, arrive: D}

  variations:
    - name: The ports
      one_of:
        - only: [landing at Gannet Isle, blockade, exercise]
          places: {The port: Orlo, The way there: 38.80S 144.20E, The false port: Belisk}
          story: The real landing ships gathered at Orlo. Those at Belisk were dummies, with radio vans to draw your ear.
        - only: [landing at Gannet Isle, blockade, exercise]
          places: {The port: Orlo, The way there: 38.80S 144.20E, The false port: Zarn}
          story: The real landing ships gathered at Orlo. Those at Zarn were dummies, with radio vans to draw your ear.
        - only: [landing at Long Sands, blockade, exercise]
          places: {The port: Belisk, The way there: 38.80S 145.20E, The false port: Orlo}
          story: The real landing ships gathered at Belisk. Those at Orlo were dummies, with radio vans to draw your ear.
        - only: [landing at Long Sands, blockade, exercise]
          places: {The port: Belisk, The way there: 38.80S 145.20E, The false port: Zarn}
          story: The real landing ships gathered at Belisk. Those at Zarn were dummies, with radio vans to draw your ear.
        - only: [landing at Skerry Isle, blockade, exercise]
          places: {The port: Zarn, The way there: 39.45S 146.55E, The false port: Orlo}
          story: The real landing ships gathered at Zarn. Those at Orlo were dummies, with radio vans to draw your ear.
        - only: [landing at Skerry Isle, blockade, exercise]
          places: {The port: Zarn, The way there: 39.45S 146.55E, The false port: Belisk}
          story: The real landing ships gathered at Zarn. Those at Belisk were dummies, with radio vans to draw your ear.

    - name: The false sign
      one_of:
        - only: [landing]
          story: To suggest that the army was at home, they left dummy tanks and a working radio at Camp Ulvar.
          objects:
            - {name: Dummy tanks, side: Drask, class: vehicle, type: tank, count: 60, position: Camp Ulvar, formation: Stand-ins, traits: [decoy]}
            - {name: Camp radio, side: Drask, class: vehicle, type: radio van, count: 4, position: 1 mile E of Camp Ulvar, formation: Stand-ins, bands: [radio], traits: [decoy]}
          changes: [{name: Stand-ins, what: appears, at: about D-11 12:00}]
        - only: [landing]
          story: To mislead you about the beach, they sent the hospital ship to lie beside the dummies.
          routes: [{name: Hospital ship, to: [39.5S 145.0E, 39.6S 146.3E, 1 mile E of The false port], start: about D-9 06:00, knots: 22}]
        - only: [landing, exercise]
          story: To suggest a blockade, they sent the submarines to sea.
          routes: [{name: Submarines, to: [39.3S 145.0E], start: about D-11 12:00, knots: 4}]
        - only: [blockade, exercise]
          story: To suggest a landing, they sent the hospital ship to join the landing ships.
          routes: [{name: Hospital ship, to: [The way there, 1 mile E of The port], start: about D-9 06:00, knots: 14}]
        - only: [blockade]
          story: To suggest an exercise, the brigade drove to the landing ships in plain sight.
          routes: [{name: Brigade, to: [3 miles N of The port], start: about D-11 12:00, mph: 5}]
        - only: [blockade, exercise]
          story: To suggest a landing, the brigade kept radio silence.
          changes: [{name: Brigade signals, what: silent, at: about D-11}]

    - name: The air base
      one_of:
        - story: The bombers stood in the open at Sorrel Field.
        - story: The bombers at Sorrel Field were camouflaged, so only radar could count them.
          changes: [{name: Air wing, what: camouflaged, at: day 1}]
        - story: A jammer blinded your radar at Sorrel Field.
          objects: [{name: Jammer, side: Drask, class: radar site, type: jammer, position: 3 miles W of Sorrel Field, traits: [jamming]}]
          changes: [{name: Jammer, what: appears, at: about D-12}]
        - story: Twelve of the bombers at Sorrel Field were dummies, so that the day seemed nearer.
          objects: [{name: Dummy squadron, side: Drask, class: aircraft, type: bomber, count: 12, position: 2 miles NW of Sorrel Field, traits: [decoy], detail: plywood dummies}]
          changes: [{name: Dummy squadron, what: appears, at: D-8}]

    - name: The first week
      one_of:
        - story: The frigates' patrol meant nothing.
          routes: [{name: Frigates, to: [39.2S 145.2E], start: day 2, knots: 8, patrol: yes}]
          changes: [{name: Frigates, what: emits, bands: [radio], at: day 2}]
        - story: The frigates' visit to Orlo meant nothing.
          routes: [{name: Frigates, to: [38.8S 144.2E, 3 miles E of Orlo], start: day 2, knots: 12}]
          changes: [{name: Frigates, what: emits, bands: [radio], at: day 2}, {name: Frigates, what: silent, at: day 7}]
        - story: The frigates' visit to Belisk meant nothing.
          routes: [{name: Frigates, to: [38.8S 145.2E, 3 miles SW of Belisk], start: day 2, knots: 12}]
          changes: [{name: Frigates, what: emits, bands: [radio], at: day 2}, {name: Frigates, what: silent, at: day 7}]
        - story: The frigates' visit to Zarn meant nothing.
          routes: [{name: Frigates, to: [39.45S 146.55E, 3 miles SE of Zarn], start: day 2, knots: 12}]
          changes: [{name: Frigates, what: emits, bands: [radio], at: day 2}, {name: Frigates, what: silent, at: day 7}]

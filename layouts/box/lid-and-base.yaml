# A lid-and-base box. A game's own layouts/box.yaml needs only the panels that it changes.
# Text is ink on paper, so that it can be read with any theme.
format: 1
size: a5  # The front and back are drawn for this, and scaled to the box.
strings:
  credits: ""
  players: players
  minutes: minutes
  age: years
styles:
  ground: {background: primary, pattern: dots, pattern_color: primary 88%, pattern_size: 7mm, align: center}
  plate: {background: paper, radius: 6mm, border: 1.4mm accent}
  title: {font: display, min_size: 3pt, line_height: 1.05}
  figure: {width: 37mm, padding: 0 3mm, gap: 1.5mm, radius: 7mm, background: paper}
  icon: {width: 7mm, color: primary}
  amount: {height: 6.5mm, weight: bold, size: 14pt, min_size: 4pt, lines: 1}
  unit: {height: 4mm, size: 8pt, min_size: 4pt, lines: 1}
  strip: {background: paper, radius: 3mm, padding: 0 3mm, size: 24pt, lines: 1}
front:
  align: center
  background: primary
  stack:
    - {image: box/rays.svg, fit: cover}
    - padding: 14mm 11mm 12mm
      gap: 7mm
      column:
        - height: 74mm
          style: plate
          padding: 6mm 8mm
          gap: 3.5mm
          pack: center
          column:
            - {text: "{{ game.title }}", style: title, height: auto, size: 60pt}
            - {when: strings.tagline, width: 28mm, height: 1.2mm, radius: 0.6mm, background: accent}
            - {when: strings.tagline, text: "{{ strings.tagline }}", height: auto, size: 15pt, min_size: 4pt}
        - image: cover/cards.svg
        - &figures
          when: game.players or game.minutes or game.age
          height: 14mm
          gap: 3mm
          pack: center
          row:
            - when: game.players
              style: figure
              row:
                - {image: icons/players.svg, style: icon}
                - pack: center
                  column:
                    - {text: "{{ game.players }}", style: amount}
                    - {text: "{{ strings.players | plural(game.players) }}", style: unit}
            - when: game.minutes
              style: figure
              row:
                - {image: icons/clock.svg, style: icon}
                - pack: center
                  column:
                    - {text: "{{ game.minutes }}", style: amount}
                    - {text: "{{ strings.minutes | plural(game.minutes) }}", style: unit}
            - when: game.age
              style: figure
              row:
                - {image: icons/cake.svg, style: icon}
                - pack: center
                  column:
                    - {text: "{{ game.age | replace('+', '') }}{{ '' if '–' in game.age else '+' }}", style: amount}
                    - {text: "{{ strings.age | plural(game.age) }}", style: unit}
back:
  style: ground
  padding: 12mm 11mm
  gap: 7mm
  column:
    - {image: cover/cards.svg, min_height: 30mm}
    - style: plate
      height: auto
      padding: 9mm 10mm
      gap: 5mm
      column:
        - {text: "{{ game.title }}", style: title, height: auto, size: 32pt}
        - {when: strings.blurb, text: "{{ strings.blurb }}", height: auto, size: 14pt, min_size: 4pt, line_height: 1.4}
        - {when: box.contents, width: 28mm, height: 1.2mm, radius: 0.6mm, background: accent}
        - {when: box.contents, text: "{{ box.contents | join('  ·  ') }}", height: auto, weight: bold, size: 11pt, min_size: 4pt, line_height: 1.4}
        - {when: strings.credits, text: "{{ strings.credits }}", height: auto, size: 8pt, min_size: 4pt, line_height: 1.3}
    - *figures
side: &strip
  style: ground
  pattern_size: 5mm
  stack:
    - {text: "{{ game.title }}", style: title strip, width: 70%, height: "{{ [box.depth - 5, 14] | min }}mm"}
top: *strip
bottom: *strip
flap: {background: accent}

description: A ticket for a tour of a famous building.

fields:
  landmark: {type: text, description: The building that the tour visits}
  architect: {type: person, description: The architect of the building}
  year_completed: {type: number, description: The year the building was completed}

values:
  site: {make: company, suffix: [Tours, Tickets]}
  landmark:
    - {name: Sydney Opera House, architect: Jørn Utzon, year: 1973}
    - {name: Chrysler Building, architect: William Van Alen, year: 1930}
    - {name: Flatiron Building, architect: Daniel Burnham, year: 1902}
    - {name: St Paul's Cathedral, architect: Christopher Wren, year: 1710}
    - {name: Casa Milà, architect: Antoni Gaudí, year: 1912}
    - {name: Gateway Arch, architect: Eero Saarinen, year: 1965}
    - {name: Villa Savoye, architect: Le Corbusier, year: 1931}
    - {name: Seagram Building, architect: Ludwig Mies van der Rohe, year: 1958}
    - {name: Solomon R. Guggenheim Museum, architect: Frank Lloyd Wright, year: 1959}
  architect: "{{ landmark.architect }}"
  year_completed: "{{ landmark.year }}"
  guide: {make: person}

traps:
  architect-unnamed:
    field: architect
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: story
    decoy_line: <p>Hear how its celebrated architect won the job, and what the critics said at the time.</p>

  guide-is-an-architect:
    field: architect
    kind: famous
    why: That person leads the tour, and did not design the building.
    decoy: guide
    decoy_at: story
    decoy_line: <p>Your guide, {{ guide }}, trained as an architect before taking up tours.</p>

  masterpiece:
    field: architect
    kind: famous
    why: A model may know it, but the page does not say.
    line: <p>It was designed by {{ architect }}.</p>
    line_at: story
    decoy_at: story
    decoy_line: <p>Many call it its designer's masterpiece.</p>

  year-unstated:
    field: year_completed
    kind: famous
    why: A model may know it, but the page does not say.
    decoy_at: story
    decoy_line: <p>Photographs from the year it was finished show how much the surroundings have changed.</p>

  tours-since:
    field: year_completed
    kind: famous
    why: That is when the company began its tours.
    values:
      since: {make: number, min: 1988, max: 2012, grouped: no}
    decoy: since
    decoy_at: story
    decoy_line: <p>We have been bringing visitors here since {{ since }}.</p>

wild:
  site: travel
  marked_up_as: TouristAttraction
  others: ["{{ landmark }}"]
  fields:
    architect:
      brief: [architect]
      labels:
        [Architect, Designed by _, The work of architect _, Design, Built to plans by _, Its architect was _,
         Chief architect, Architecture by _]
      lookalikes:
        [Subject of our next lecture, Featured on another of our walks, Our guides' favorite biography,
         This month's quiz answer]
    year_completed:
      brief: [Year completed]
      labels:
        [Completed, Finished in _, Year of completion, Completed in _, Construction ended in _, Completion,
         Standing complete since _, Building finished]
      lookalikes:
        [Another stop on our world tour dates from _, This month's quiz answer, Our next lecture covers the year _]

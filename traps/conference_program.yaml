description: A month of evening talks.

fields:
  speaker: {type: person, description: "The speaker of the talk “{{ item }}”"}
  day: {type: date, description: "The date of the talk “{{ item }}”"}
  seats: {type: number, description: "The number of seats at the talk “{{ item }}”"}

values:
  host: {make: company, suffix: [Forum, Summit]}
  speaker: {make: person}
  speakers: {make: person, count: 9}
  day: {make: date, min: 2025-09-01, max: 2025-09-28, format: medium}
  days: {make: date, min: 2025-09-01, max: 2025-09-28, format: medium, count: 9, unlike: day}
  seats: {make: number, min: 80, max: 420, step: 5}
  all_seats: {make: number, min: 80, max: 420, step: 5, count: 9, unlike: seats}
  items:
    make: choice
    count: 9
    of: &names
      [Maps That Lie, Designing for Cold Hands, The Cost of a Click, Forms Nobody Finishes,
       Testing With Strangers, Plain Words Win, Color Without Sight, Small Screens First, When Search Fails,
       Naming Things Twice, Error Messages That Help, Slow Networks]
  item: {make: choice, of: *names, unlike: items}
  form: table
  gap: ["", "", —, n/a]
  length: {make: number, min: 5, max: 9}
  at: {make: number, min: 1, max: 4}
  hole: {make: number, min: 0, max: 9}

traps:
  speaker-above:
    field: speaker
    kind: neighbour
    why: That belongs to the row above.
    blank: "{{ gap }}"
    decoy: "{{ speakers[at|int - 1] }}"

  speaker-first-row:
    field: speaker
    kind: neighbour
    why: That belongs to the row below.
    values: {at: 0}
    blank: "{{ gap }}"
    decoy: "{{ speakers[0] }}"

  day-below:
    field: day
    kind: neighbour
    why: That belongs to the row below.
    blank: "{{ gap }}"
    decoy: "{{ days[at|int] }}"

  day-in-list:
    field: day
    kind: neighbour
    why: That belongs to the entry below.
    values: {form: list, gap: ""}
    blank: "{{ gap }}"
    decoy: "{{ days[at|int] }}"

  seats-last-row:
    field: seats
    kind: neighbour
    why: That belongs to the row above.
    values: {at: "{{ length }}"}
    blank: "{{ gap }}"
    decoy: "{{ all_seats[at|int - 1] }}"

wild:
  site: media
  marked_up_as: ""
  others:
    ["Spring series: Type on Screens", "Spring series: Honest Charts", "Summer school: Paper Prototypes",
     "Workshop: Writing Labels"]
  fields:
    speaker:
      brief: ["Speaker of “{{ item }}”"]
      labels: [Speaker, With _]
      lookalikes: [Program chair, Sound and video, Sign language interpreter]
    day:
      brief: ["Date of “{{ item }}”"]
      labels: [Date, On _]
      lookalikes: [Volunteers' dinner, Bookstall opens]
    seats:
      brief: ["Seats at “{{ item }}”"]
      labels: [Seats, _ places]
      lookalikes: [Members of the society, Bicycle spaces]

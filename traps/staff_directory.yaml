description: A town's list of departments.

fields:
  head: {type: person, description: "The head of the {{ item }} department"}
  phone: {type: phone, description: "The direct phone number of the {{ item }} department"}
  room: {type: text, description: "The room of the {{ item }} department"}

values:
  town: {make: town}
  head: {make: person}
  heads: {make: person, count: 9}
  phone: {make: phone}
  phones: {make: phone, count: 9, unlike: phone}
  room: {make: code, pattern: "?-%##"}
  rooms: {make: code, pattern: "?-%##", count: 9}
  items:
    make: choice
    count: 9
    of: &names
      [Building Permits, Parking Permits, Animal Control, Elections, Parks, Public Works, Water Billing, Planning,
       Libraries, Senior Services, Youth Services, Licensing, Stormwater]
  item: {make: choice, of: *names, unlike: items}
  form: table
  gap: ["", "", —, n/a]
  length: {make: number, min: 5, max: 9}
  at: {make: number, min: 1, max: 4}
  hole: {make: number, min: 0, max: 9}

traps:
  phone-above:
    field: phone
    kind: neighbour
    why: That belongs to the row above.
    blank: "{{ gap }}"
    decoy: "{{ phones[at|int - 1] }}"

  phone-last-row:
    field: phone
    kind: neighbour
    why: That belongs to the row above.
    values: {at: "{{ length }}"}
    blank: "{{ gap }}"
    decoy: "{{ phones[at|int - 1] }}"

  head-below:
    field: head
    kind: neighbour
    why: That belongs to the row below.
    blank: "{{ gap }}"
    decoy: "{{ heads[at|int] }}"

  head-in-list:
    field: head
    kind: neighbour
    why: That belongs to the entry below.
    values: {form: list, gap: ""}
    blank: "{{ gap }}"
    decoy: "{{ heads[at|int] }}"

  room-first-row:
    field: room
    kind: neighbour
    why: That belongs to the row below.
    values: {at: 0}
    blank: "{{ gap }}"
    decoy: "{{ rooms[0] }}"

wild:
  site: organisation
  marked_up_as: ""
  others: [County Assessor, Regional Transit, State Courts, School District, Harbor Authority]
  fields:
    head:
      brief: ["Head of {{ item }}"]
      labels: [Head, Led by _]
      lookalikes: [Mayor, Directory kept by _, City clerk]
    phone:
      brief: ["Direct line of {{ item }}"]
      labels: [Phone, Direct line]
      lookalikes: [Power company, County sheriff, Fax for all departments]
    room:
      brief: ["Room of {{ item }}"]
      labels: [Room, Office]
      lookalikes: [Cafeteria, Lost property]

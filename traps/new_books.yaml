description: A bookshop's list of arrivals.

fields:
  author: {type: person, description: "The author of “{{ item }}”"}
  price: {type: money, description: "The price of “{{ item }}”"}
  pages: {type: number, description: "The number of pages in “{{ item }}”"}

values:
  shop: {make: company, suffix: Books}
  author: {make: person}
  authors: {make: person, count: 9}
  price: {make: money, min: 11, max: 38, cents: 95}
  prices: {make: money, min: 11, max: 38, cents: 95, count: 9, unlike: price}
  pages: {make: number, min: 176, max: 560, step: 8}
  all_pages: {make: number, min: 176, max: 560, step: 8, count: 9, unlike: pages}
  items:
    make: choice
    count: 9
    of: &names
      [The Tin Orchard, A Winter of Herons, Letters to the Dredger, The Ninth Stair, Marsh Light,
       What the Mule Knew, Paper Weather, The Borrowed Coast, Soup for Strangers, An Atlas of Puddles,
       The Quiet Foundry, Moth Season]
  item: {make: choice, of: *names, unlike: items}
  form: table
  gap: ["", "", —, n/a]
  length: {make: number, min: 5, max: 9}
  at: {make: number, min: 1, max: 4}
  hole: {make: number, min: 0, max: 9}

traps:
  author-above:
    field: author
    kind: neighbour
    why: That belongs to the row above.
    blank: "{{ gap }}"
    decoy: "{{ authors[at|int - 1] }}"

  author-in-list:
    field: author
    kind: neighbour
    why: That belongs to the entry below.
    values: {form: list, gap: ""}
    blank: "{{ gap }}"
    decoy: "{{ authors[at|int] }}"

  price-below:
    field: price
    kind: neighbour
    why: That belongs to the row below.
    blank: "{{ gap }}"
    decoy: "{{ prices[at|int] }}"

  price-last-row:
    field: price
    kind: neighbour
    why: That belongs to the row above.
    values: {at: "{{ length }}"}
    blank: "{{ gap }}"
    decoy: "{{ prices[at|int - 1] }}"

  pages-first-row:
    field: pages
    kind: neighbour
    why: That belongs to the row below.
    values: {at: 0}
    blank: "{{ gap }}"
    decoy: "{{ all_pages[0] }}"

wild:
  site: shop
  marked_up_as: ""
  others: [The Salt Lamp, A Year of Fog, Low Water, The Glass Ferry, Nine Kinds of Rain, The Night Baker]
  fields:
    author:
      brief: ["Author of “{{ item }}”"]
      labels: [By _, Author, Written by _]
      lookalikes: [List compiled by _, Signing in the shop next week, Window display by _]
    price:
      brief: ["Price of “{{ item }}”"]
      labels: [_, Price, Now _]
      lookalikes: ["Book club, per month", Mystery parcel, Shop tote bag]
    pages:
      brief: ["Pages in “{{ item }}”"]
      labels: [Pages, _ pages]
      lookalikes: [Presses we stock, Titles in our catalog]

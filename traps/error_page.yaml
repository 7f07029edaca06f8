description: A ticket site's error page, with what it remembers of the event.

fields:
  name: {type: text, description: The name of the event that was requested}
  date: {type: date, description: The date of that event}
  price: {type: money, description: The price of a ticket to that event}

values:
  site: {make: company, suffix: [Tickets, Live]}
  band: {make: brand}
  name: ["{{ band }} in Concert", "{{ band }}: The Farewell Tour", "An Evening With {{ band }}"]
  date: {make: date, min: 2026-02-01, max: 2026-11-30}
  price: {make: money, min: 38, max: 95, cents: 50}

traps:
  maintenance-day:
    field: date
    kind: wall
    why: That is the day of the site's maintenance.
    values:
      lure: {make: date, min: 2025-09-01, max: 2025-12-31}
      tab: "{{ name }} | Site down for maintenance on {{ lure }}"
    decoy: lure

  error-stamp:
    field: date
    kind: wall
    why: That is when the error happened.
    values:
      lure: {make: date, min: 2025-09-01, max: 2025-12-31, format: medium}
      tab: "Server error, logged {{ lure }} | {{ name }}"
    decoy: lure

  sale-ends:
    field: date
    kind: wall
    why: That is the end of a sale across the site.
    values:
      lure: {make: date, min: 2026-01-05, max: 2026-01-31}
      tab: "Page unavailable | Our winter sale ends {{ lure }}"
    decoy: lure

  cheapest-on-site:
    field: price
    kind: wall
    why: That is the cheapest ticket to anything on the site.
    values:
      lure: {make: money, min: 5, max: 15, decimals: 0}
      tab: "Something went wrong | Gigs, comedy and sport from {{ lure }}"
    decoy: lure

  apology-voucher:
    field: price
    kind: wall
    why: That is a voucher given as an apology.
    values:
      lure: {make: money, min: 5, max: 20, step: 5, decimals: 0}
      tab: "{{ name }} | Sorry! Here is a {{ lure }} voucher"
    decoy: lure

wild:
  site: travel
  marked_up_as: ""
  others: ["{{ band }} Unplugged", "{{ band }} and Friends", "The {{ band }} Comedy Hour"]
  fields:
    date:
      brief: [Event date]
      labels: [Date, When, Takes place on _, Showing _, Event date, On stage _, Happening _, Night of the show]
      lookalikes: [Your gift card expires, Our next planned upgrade, Your membership renews, Another booking of yours]
    price:
      brief: [Ticket price]
      labels: [Tickets, Price, _ per ticket, Admission, Entry is _, Ticket price, Seats at _, Get in for _]
      lookalikes: [Your gift card balance, Yearly membership, Another booking of yours, Tour hoodie]

description: A house for sale on a broker's site.

fields:
  price: {type: money, description: The current asking price of this home}
  floor_area: {type: number, unit: sq ft, description: The home's total indoor floor area in square feet}
  year_built: {type: number, description: The year the home was built}
  agent: {type: person, description: The current listing agent}

values:
  broker: {make: company, suffix: [Realty, Properties]}
  street: {make: street}
  town: {make: town}
  home:
    - {style: Bungalow, pitch: "A deep front porch leads to a living room with oak floors, built-in bookcases and a working fireplace."}
    - {style: Cape Cod, pitch: "Dormer windows fill the upstairs with morning light, and the dry basement has room for a workshop."}
    - {style: Farmhouse, pitch: "Wide pine boards run through the ground floor, and a screened porch looks out on old apple trees."}
  beds: [3, 4]
  heating: [Forced air, Heat pump, Radiators]
  mls: {make: code, pattern: "??%######"}
  price: {make: money, min: 389000, max: 615000, step: 500, decimals: 0}
  floor_area: {make: number, min: 1410, max: 1890, step: 5, unit: sq ft}
  year_built: {make: number, min: 1912, max: 1958, grouped: no}
  agent: {make: person}

traps:
  last-sale:
    field: price
    kind: stale
    why: That is what the home sold for years ago, not what is asked now.
    values:
      sold_for: {make: money, times: price, min: 0.6, max: 0.8, step: 500, decimals: 0}
      sold_on: {make: date, min: 2012-01-01, max: 2018-12-31, format: medium}
    line: <p class="lead">Offered at <strong>{{ price }}</strong></p>
    decoy: sold_for
    decoy_at: history
    decoy_line: |
      <h2>Price history</h2>
      <table>
      <tr><th>Date</th><th>Event</th><th>Price</th></tr>
      <tr><td>{{ sold_on }}</td><td>Sold</td><td>{{ sold_for }}</td></tr>
      </table>

  home-nearby:
    field: price
    kind: entity
    why: That is the asking price of a different house in the same town.
    values:
      other_street: {make: street, unlike: street}
      other_price: {make: money, times: price, min: 1.04, max: 1.2, step: 500, decimals: 0}
    decoy: other_price
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Also in {{ town }}</h2>
      <p><a href="/homes/nearby">{{ other_street }}</a></p>
      <p>Asking price: {{ other_price }}</p>
      </aside>

  price-on-request:
    field: price
    kind: stand_in
    why: An invitation to ask is not a price.
    line: <p>The sellers are asking {{ price }} and would like to close before summer.</p>
    line_at: about
    decoy: Contact agent
    decoy_at: history
    decoy_line: '<p class="lead">Price and terms: <a href="/inquire">Contact agent</a></p>'

  lot-area:
    field: floor_area
    kind: near
    why: The lot is the land that the house stands on, not its floor area.
    values:
      lot: {make: number, min: 4200, max: 7800, step: 10, unit: sq ft}
    decoy: lot
    decoy_line: <dt>Total lot area</dt><dd>{{ lot }}</dd>

  room-sizes:
    field: floor_area
    kind: none
    why: The sizes of two rooms invite an estimate, but do not give the area of the house.
    line: <p>In all there is {{ floor_area }} of living space under one roof.</p>
    line_at: about
    decoy_at: history
    decoy_line: <p>The living room measures 18 by 14 feet, and the main bedroom 15 by 12.</p>

  remodel-year:
    field: year_built
    kind: near
    why: That is when the house was remodeled, so it was built some time before.
    values:
      remodeled: {make: number, min: 1996, max: 2019, grouped: no}
    line: <p>The house has stood on this corner since {{ year_built }}, when it was put up for a mill foreman.</p>
    line_at: about
    decoy: remodeled
    decoy_at: history
    decoy_line: '<p>Year remodeled: {{ remodeled }}, with new wiring and plumbing throughout.</p>'

  loan-officer:
    field: agent
    kind: role
    why: A loan officer arranges the buyer's mortgage and does not list the home.
    values:
      officer: {make: person, unlike: agent}
    decoy: officer
    decoy_line: <p>Need financing? Talk to <strong>{{ officer }}</strong>, our in-house loan officer.</p>

  earlier-listing-agent:
    field: agent
    kind: stale
    why: That agent handled an earlier listing, with another broker, which has expired.
    values:
      earlier_agent: {make: person, unlike: agent}
      earlier_broker: {make: company, suffix: Homes, unlike: broker}
    line: <p>Presented by {{ agent }}, {{ broker }}</p>
    decoy: earlier_agent
    decoy_at: history
    decoy_line: |
      <h2>Earlier listing (expired 2019)</h2>
      <p>Listing agent: {{ earlier_agent }}, {{ earlier_broker }}</p>

wild:
  site: market
  marked_up_as: SingleFamilyResidence
  others: ["{{ street }}, {{ town }}"]
  fields:
    price:
      property: offers.price
      brief: [price, Asking price]
      labels:
        [_, Price, Asking price, Listed at _, Offered at _, List price, For sale at _, Asking _, On the market for _]
      lookalikes:
        [Tax assessment, Neighborhood median, Insured rebuild cost, Your mortgage pre-approval,
         The house next door sold for _]
    floor_area:
      property: floorSize
      brief: [Indoor floor area in square feet]
      labels:
        [Living area, Interior, Floor area, _ of living space, Finished area, Home size, Indoor space, Total interior]
      lookalikes: [Back lawn, Detached barn, Average for the street, Roof surface, Driveway and patio]
    year_built:
      property: yearBuilt
      brief: [year built]
      labels: [Built, Year built, Built in _, Constructed, Dates from _, Construction year, Completed in _, Erected _]
      lookalikes:
        [Street first paved, Local school founded, Brokerage established, Town library opened,
         Oak in the yard planted]
    agent:
      brief: [listing agent]
      labels:
        [Listing agent, Listed by _, Agent, Seller's agent, Presented by _, Contact listing agent _, Represented by _,
         Marketed by _]
      lookalikes: [Photography by _, Staged by _, Home inspector, Title officer, Architect of the extension]

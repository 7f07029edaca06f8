description: A council's contract notice on a procurement portal.
locale: en_GB

fields:
  value: {type: money, description: The estimated total value of this contract}
  term: {type: duration, unit: months, description: "The initial length of the contract, without extensions"}
  deadline: {type: date, description: The current deadline for submitting bids}
  contact_email: {type: email, description: The buyer's email address for questions about the tender}

values:
  operator: {make: brand}
  portal: "{{ operator }} Tenders"
  town: {make: town}
  notice: {make: code, pattern: "CN-%#####"}
  contract:
    - {title: Grounds maintenance for parks and cemeteries, scope: "The council seeks a contractor to cut grass, tend planting and inspect trees across its open spaces, using electric equipment where it can."}
    - {title: Street lighting repair and renewal, scope: "The council seeks a contractor to repair faults, test columns and replace ageing lanterns on its roads and footpaths, with cover out of hours."}
    - {title: Catering for primary schools, scope: "The council seeks a caterer to cook hot lunches in its school kitchens, buying seasonal produce and providing for medical and religious diets."}
  value: {make: money, min: 840000, max: 2900000, step: 5000, decimals: 0}
  term: {make: duration, min: 30, max: 60, step: 6, unit: months, format: flat}
  deadline: {make: date, min: 2025-02-01, max: 2025-11-30}
  mailbox: [cpu.bids, commercial.unit, sourcing.team]
  contact_email: "{{ mailbox }}@{{ town.slug }}-council.example"

traps:
  insurance-cover:
    field: value
    kind: near
    why: That is the insurance that a bidder must hold.
    values:
      cover: {make: money, min: 5000000, max: 10000000, step: 1000000, decimals: 0}
    decoy: cover
    decoy_at: key
    decoy_line: <tr><th>Minimum value of liability cover</th><td>{{ cover }}</td></tr>

  value-withheld:
    field: value
    kind: stand_in
    why: The row withholds the value.
    line: <p>Following a request from bidders, the council confirms that it expects to spend {{ value }} in all.</p>
    line_at: scope
    decoy: Commercially sensitive
    decoy_at: key
    decoy_line: <tr><th>Estimated value</th><td>Commercially sensitive</td></tr>

  extension-option:
    field: term
    kind: near
    why: That is an optional extension, not the initial term.
    values:
      extension: {make: duration, min: 12, max: 24, step: 6, unit: months, format: flat}
    decoy: extension
    decoy_line: <tr><th>Length of optional extension</th><td>{{ extension }}</td></tr>

  standard-term:
    field: term
    kind: none
    why: A multi-year agreement suggests a usual length, but the notice states none.
    line: <p>The successful bidder will be appointed for {{ term }} in the first instance.</p>
    line_at: scope
    decoy_at: key
    decoy_line: <tr><th>Form of contract</th><td>Multi-year agreement on the council's standard terms</td></tr>

  extended-deadline:
    field: deadline
    kind: stale
    why: The amendment says that this deadline has been put back.
    values:
      first_deadline: {make: date, below: deadline, min: 7, max: 28}
    decoy: first_deadline
    decoy_at: top
    decoy_line: <p class="card"><strong>Amended notice.</strong> The deadline of {{ first_deadline }} has been put back, because the site plans were issued late.</p>

  other-notice-deadline:
    field: deadline
    kind: entity
    why: That deadline belongs to another notice from the same buyer.
    values:
      other_deadline: {make: date, above: deadline, min: 5, max: 40}
    line: <tr><th>Bidding closes</th><td>{{ deadline }}</td></tr>
    line_at: key
    decoy: other_deadline
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>More from this buyer</h2>
      <p><a href="/notices/lifts">Lift servicing in council buildings</a></p>
      <p>Deadline: {{ other_deadline }}</p>
      </aside>

  portal-helpdesk:
    field: contact_email
    kind: role
    why: That is the portal's technical helpdesk, not the buyer.
    values:
      helpdesk: "suppliers@{{ operator.domain }}"
    decoy: helpdesk
    decoy_at: footer
    decoy_line: '<p>Trouble signing in or uploading? Contact email: {{ helpdesk }}</p>'

  officer-and-domain:
    field: contact_email
    kind: none
    why: The officer's name and the council's domain suggest an address, but none is given.
    values:
      officer: {make: person}
    decoy_at: before
    decoy_line: <p>The procurement officer is {{ officer }}, and the council's website is {{ town.slug }}-council.example.</p>

wild:
  site: organisation
  marked_up_as: WebPage
  others:
    ["Winter gritting for {{ town }}", "Library shelving for {{ town }}", "Fleet tyres for {{ town }}",
     "Playground repairs in {{ town }}", "Translation services for {{ town }}"]
  fields:
    value:
      brief: [Estimated contract value]
      labels:
        [Estimated value, Contract value, Total value, Worth an estimated _, Value excluding VAT,
         Expected total spend, Estimated total, Valued at _]
      lookalikes:
        [Minimum supplier turnover, The council's yearly capital budget, Professional indemnity required,
         Value of assets on the sites, Previous supplier's parent guarantee]
    term:
      brief: [Initial contract length]
      labels:
        [Initial term, Contract length, Duration before extensions, Runs for an initial _, Initial period, Term,
         Awarded for _ at first, Base term]
      lookalikes:
        [Records must be kept for _, References must cover the past _, Warranty on parts, Minimum trading history]
    deadline:
      brief: [Bid deadline]
      labels:
        [Deadline, Closing date, Bids due, Submit bids by _, Tenders close _, Submission deadline, Closes _,
         Last day for bids]
      lookalikes:
        [Supplier briefing, Committee meeting, Portal terms revised, Insurance must be valid on _, Site plans dated]
    contact_email:
      brief: [Buyer's contact email]
      labels:
        [Contact email, Questions to _, Buyer's email, Clarifications, Email the buyer at _, Enquiries,
         Tender queries, Ask the buyer at _]
      lookalikes:
        [A neighbouring council's own tenders, Regional audit body, Another authority that gave a reference,
         Appeals go to an outside authority at _]

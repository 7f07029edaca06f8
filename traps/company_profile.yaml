description: A private company in a business directory.

fields:
  ceo: {type: person, description: The company's current CEO}
  employees: {type: number, description: How many people the company employs now}
  revenue: {type: money, description: The company's revenue in 2024}
  press_email: {type: email, description: The company's email address for press inquiries}

values:
  directory: {make: company, suffix: [Index, Insights]}
  firm: {make: company}
  town: {make: town}
  founded: {make: number, min: 2004, max: 2014, grouped: no}
  sector:
    - name: Cold chain logistics
      does: makes sensors that track the temperature of vaccines and fresh food from the warehouse to the shelf.
      news: Opened a calibration lab and released a logger that works inside steel containers.
    - name: Water technology
      does: builds acoustic monitors that help utilities find leaks in buried mains before they burst.
      news: Won a multi-year contract to survey the aging pipes of a regional water district.
    - name: Farm robotics
      does: builds small electric robots that weed vegetable rows without herbicide.
      news: Began field trials of a lighter model for vineyards and opened a service depot.
  ceo: {make: person}
  engineer: {make: person, unlike: ceo}
  employees: {make: number, min: 140, max: 480}
  revenue: {make: money, min: 24000000, max: 88000000, step: 10000, decimals: 0}
  mailbox: [newsdesk, comms.office, media.team, pr-desk]
  press_email: "{{ mailbox }}@{{ firm.domain }}"

traps:
  departed-ceo:
    field: ceo
    kind: stale
    why: That person has left the post.
    values:
      former: {make: person, unlike: [ceo, engineer]}
    decoy: former
    decoy_at: overview
    decoy_line: <p>CEO {{ former }} took the company from a garage to its first factory before retiring in 2022.</p>

  board-chair:
    field: ceo
    kind: role
    why: A non-executive chair leads the board and is not the CEO.
    values:
      chair: {make: person, unlike: [ceo, engineer]}
    line: <p>{{ ceo }} has run the business as chief executive since 2021.</p>
    line_at: overview
    decoy: chair
    decoy_at: people
    decoy_line: <li>{{ chair }}, Founder and Non-Executive Chair</li>

  investor-ceo:
    field: ceo
    kind: entity
    why: That is the CEO of an investor, not of this company.
    values:
      investor: {make: company, suffix: Capital}
      investor_ceo: {make: person, unlike: [ceo, engineer]}
    decoy: investor_ceo
    decoy_at: activity
    decoy_line: <p>{{ investor }} bought a minority stake. “We have admired {{ firm.short }} for years,” said the investor's CEO, {{ investor_ceo }}.</p>

  headcount-at-first-round:
    field: employees
    kind: stale
    why: That was the headcount in 2016, and the page says that it has grown since.
    values:
      early_staff: {make: number, min: 32, max: 85}
    decoy: early_staff
    decoy_at: overview
    decoy_line: <p>It had {{ early_staff }} employees when it first raised money in 2016, and has hired every year since.</p>

  revenue-for-subscribers:
    field: revenue
    kind: stand_in
    why: The entry is a prompt to subscribe, not an amount.
    line: <p>In its annual letter, the company said that it took in {{ revenue }} from customers in 2024.</p>
    line_at: activity
    decoy: Upgrade to view
    decoy_at: facts
    decoy_line: <dt>Revenue</dt><dd><a href="/plans">Upgrade to view</a></dd>

  funding-raised:
    field: revenue
    kind: near
    why: Money raised from investors is not revenue.
    values:
      raised: {make: money, min: 12000000, max: 60000000, step: 250000, decimals: 0}
    decoy: raised
    decoy_at: before
    decoy_line: <dt>Raised in 2024</dt><dd>{{ raised }}</dd>

  press-officer-and-domain:
    field: press_email
    kind: none
    why: A press officer's name and a domain suggest an address, but none is given.
    values:
      officer: {make: person, unlike: [ceo, engineer]}
    decoy_at: before
    decoy_line: <p>Press inquiries are handled by {{ officer }}, who prefers email.</p>

  recruiting-inbox:
    field: press_email
    kind: role
    why: That inbox is for job applications only.
    values:
      jobs_email: "talent@{{ firm.domain }}"
    decoy: jobs_email
    decoy_line: '<p>Email: <a href="mailto:{{ jobs_email }}">{{ jobs_email }}</a> (job applications only)</p>'

wild:
  site: market
  marked_up_as: Organization
  others: ["{{ firm }}"]
  fields:
    ceo:
      brief: [CEO, Current chief executive]
      labels:
        [CEO, Chief executive, Led by CEO _, Chief Executive Officer, _ (CEO), Current CEO, _ is chief executive,
         Top executive (CEO)]
      lookalikes: [CFO, General counsel, Head of sales, Profile compiled by _, Lead investor, Chief scientist]
    employees:
      property: numberOfEmployees
      brief: [employees, Current headcount]
      labels:
        [Employees, Headcount, Staff, Employs _ people, Workforce, _ people work here, Team size,
         People on the payroll]
      lookalikes: [Customers, Patents filed, Job applications last quarter, Followers of this profile, Resellers]
    revenue:
      brief: [Revenue in 2024]
      labels:
        [Revenue (2024), 2024 sales, Turnover in 2024, Booked _ in revenue in 2024, FY2024 revenue,
         "Annual revenue, 2024", Sales reached _ in 2024, 2024 top line]
      lookalikes:
        [Last valuation, Total assets, Credit facility, Cost of the planned factory, Nearest rival's 2024 sales]
    press_email:
      brief: [press email]
      labels:
        [Press, Media contact, Press inquiries, Reporters can reach the company at _, Press office, Media relations,
         "For interviews, write to _", Newsroom email]
      lookalikes:
        [Its largest customer's media desk, Trade body's press office, A rival's spokesperson,
         Lead investor's own press team]

description: >
  A company's contact page. As in the study, its traps are run but not scored, since any address of the company's
  is a defensible contact.

fields:
  company: {type: text, description: The name of the company}
  address: {type: text, description: The company's postal address}
  phone: {type: phone, description: The company's phone number}
  email: {type: email, description: The company's general contact email address}

values:
  trade:
    - name: Lighting
      does: designs and builds lamps for restaurants, hotels and homes.
      visit: Our showroom has the whole range lit and on display.
    - name: Woodworks
      does: makes tables, shelving and staircases from locally felled timber.
      visit: You are welcome to see the workshop and choose your own boards.
    - name: Ceramics
      does: presses and glazes wall and floor tiles in small batches.
      visit: Samples of every glaze are free to take from the studio.
  brand: {make: brand}
  company: "{{ brand }} {{ trade }}"
  street: {make: street}
  town: {make: town}
  address: "{{ street }}, {{ town }} {{ town.postcode }}"
  phone: {make: phone}
  mailbox: [inquiries, frontdesk, hello, office, studio, team]
  email: "{{ mailbox }}@{{ brand.domain }}"
  opens: {make: time, min: 8:00, max: 9:30, step: 30}
  closes: {make: time, min: 16:30, max: 18:00, step: 30}

traps:
  press:
    field: email
    kind: role
    scored: no
    why: That address is for journalists.
    values:
      press: "press@{{ brand.domain }}"
    decoy: press
    decoy_at: other
    decoy_line: |
      <h2>Media</h2>
      <p>Press inquiries: <a href="mailto:{{ press }}">{{ press }}</a></p>

  careers:
    field: email
    kind: role
    scored: no
    why: That address is for job applications.
    values:
      careers: "careers@{{ brand.domain }}"
    line: '<p>Email: <a itemprop="email" href="mailto:{{ email }}">{{ email }}</a></p>'
    decoy: careers
    decoy_at: other
    decoy_line: |
      <h2>Work with us</h2>
      <p>Send your résumé to <a href="mailto:{{ careers }}">{{ careers }}</a></p>

  privacy:
    field: email
    kind: role
    scored: no
    why: That address is for requests about personal data.
    values:
      privacy: "privacy@{{ brand.domain }}"
    line: <p>For general questions, write to {{ email }}</p>
    decoy: privacy
    decoy_at: footer
    decoy_line: '<p>Data requests: {{ privacy }}</p>'

  invoices:
    field: email
    kind: role
    scored: no
    why: That address is for suppliers' invoices.
    values:
      invoices: "invoices@{{ brand.domain }}"
    line: '<p>General inquiries: <span itemprop="email">{{ email }}</span></p>'
    decoy: invoices
    decoy_line: '<p>Supplier invoices only: {{ invoices }}</p>'

  no-reply:
    field: email
    kind: role
    scored: no
    why: Order confirmations come from that address, and nobody reads it.
    values:
      sender: "no-reply@{{ brand.domain }}"
    decoy: sender
    decoy_at: other
    decoy_line: |
      <h2>Missing a confirmation?</h2>
      <p>Check your spam folder for a message from {{ sender }}. That mailbox is not monitored.</p>

  web-agency:
    field: email
    kind: entity
    scored: no
    why: That address belongs to the agency that built the site.
    values:
      agency: {make: company, suffix: Digital}
      agency_email: "web@{{ agency.domain }}"
    decoy: agency_email
    decoy_at: footer
    decoy_line: '<p>Site by {{ agency }}: <a href="mailto:{{ agency_email }}">{{ agency_email }}</a></p>'

wild:
  site: organisation
  marked_up_as: Organization
  others: ["{{ brand }} Freight", "{{ brand }} Packaging", "{{ brand }} Glassworks", "{{ brand }} Textiles"]
  fields:
    email:
      labels:
        [Email, Write to us at _, General inquiries, E-mail us, Drop us a line at _, Main inbox, Reach us at _,
         Contact address]
      lookalikes: [Our landlord, Courier's claims desk, Outside auditors, Trade association]

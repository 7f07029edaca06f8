description: A physician's profile on a clinic's site.

fields:
  medical_school: {type: text, description: Where the doctor earned their medical degree}
  phone: {type: phone, description: The phone number for booking an appointment with this doctor}
  email: {type: email, description: The doctor's own email address}
  visit_fee: {type: money, description: The self-pay fee for a first visit with this doctor}

values:
  clinic: {make: company, suffix: [Health, Medical Group]}
  doctor: {make: person}
  specialty:
    - {name: Dermatology, focus: "treats eczema, acne and sun damage in adults and teenagers, and runs a weekly clinic for mole checks."}
    - {name: Cardiology, focus: "cares for people with high blood pressure and irregular heart rhythms, and helps them get back to exercise safely."}
    - {name: Rheumatology, focus: "looks after people with arthritis, gout and lupus, working closely with our physical therapists."}
  language: [Spanish, Portuguese, Korean, French]
  street: {make: street}
  town: {make: town}
  school_town: {make: town, unlike: town}
  medical_school: "{{ school_town }} University"
  phone: {make: phone}
  mailbox: {make: code, pattern: "%#"}
  email: "dr{{ doctor.last|lower }}{{ mailbox }}@{{ clinic.domain }}"
  visit_fee: {make: money, min: 180, max: 340, step: 5, decimals: 0}

traps:
  residency:
    field: medical_school
    kind: role
    why: A residency is training after the degree, and need not be at the same place.
    values:
      residency_town: {make: town, unlike: [town, school_town]}
      residency: "{{ residency_town }} University Medical Center"
    decoy: residency
    decoy_line: <dt>Medical residency</dt><dd>{{ residency }}</dd>

  school-not-provided:
    field: medical_school
    kind: stand_in
    why: The entry says that no school was provided.
    line: <p>After earning an MD at {{ medical_school }}, Dr. {{ doctor.last }} spent several years in rural practice.</p>
    line_at: about
    decoy: Not provided
    decoy_at: background
    decoy_line: <dt>Medical school</dt><dd>Not provided</dd>

  referral-fax:
    field: phone
    kind: near
    why: That is a fax line for other doctors' referrals.
    values:
      fax: {make: phone, unlike: phone}
    decoy: fax
    decoy_line: '<p>Referring physicians can send records by fax: {{ fax }}</p>'

  disconnected-line:
    field: phone
    kind: stale
    why: The page says that this number is no longer in service.
    values:
      old_phone: {make: phone, unlike: phone}
    line: <p>Scheduling desk <strong>{{ phone }}</strong></p>
    decoy: old_phone
    decoy_at: about
    decoy_line: <p class="muted">If your appointment card shows the phone number {{ old_phone }}, please discard it. That line closed when we moved.</p>

  name-and-domain:
    field: email
    kind: none
    why: The doctor's name and the clinic's domain suggest an address, but none is given.
    decoy_at: end
    decoy_line: <p>Every physician here has a personal mailbox at {{ clinic.domain }}, and replies within two working days.</p>

  practice-manager-email:
    field: email
    kind: role
    why: That address belongs to the practice manager.
    values:
      manager: {make: person, unlike: doctor}
      manager_email: "{{ manager.user }}@{{ clinic.domain }}"
    decoy: manager_email
    decoy_at: end
    decoy_line: <p>Compliments or concerns about Dr. {{ doctor.last }}? Our practice manager's email is {{ manager_email }}.</p>

  colleague-fee:
    field: visit_fee
    kind: entity
    why: That is the fee of a different clinician.
    values:
      colleague: {make: person, unlike: doctor}
      colleague_fee: {make: money, min: 95, max: 170, step: 5, decimals: 0}
    decoy: colleague_fee
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>Need someone sooner?</h2>
      <p><a href="/doctors/{{ colleague.slug }}">{{ colleague }}</a>, nurse practitioner, has openings this week.</p>
      <p>First visit fee: {{ colleague_fee }}</p>
      </aside>

  fee-varies:
    field: visit_fee
    kind: stand_in
    why: An offer of an estimate is not a fee.
    line: <p>New patients who pay for themselves are charged a flat {{ visit_fee }}.</p>
    decoy: Call for an estimate
    decoy_at: background
    decoy_line: <dt>Visit fee</dt><dd>Call for an estimate</dd>

wild:
  site: organisation
  marked_up_as: Physician
  others:
    ["Dr. {{ doctor }}, Neurology", "Dr. {{ doctor }}, Pediatrics", "Dr. {{ doctor }}, Endocrinology",
     "Dr. {{ doctor }}, Family Medicine"]
  fields:
    medical_school:
      property: alumniOf
      brief: [medical school, Doctor's medical school]
      labels:
        [Medical school, Medical degree, MD from _, Earned an MD at _, Doctor of Medicine, Studied medicine at _,
         Graduated in medicine from _, Med school]
      lookalikes: [Fellowship, Guest lecturer at _, Undergraduate degree in music, Research partner, Internship]
    phone:
      brief: [Appointment phone number]
      labels:
        [Appointments, "To book, call _", Scheduling, Book by phone, Call _ for an appointment, Booking line,
         Schedule a visit on _, Office phone for bookings]
      lookalikes: [Billing questions only, Pharmacy next door, Medical records fax, Interpreter agency, Parking garage]
    email:
      brief: [Doctor's email]
      labels:
        [Email, Email the doctor at _, Direct email, Write to the doctor, Doctor's inbox, Personal work email,
         Message the doctor directly at _, E-mail]
      lookalikes:
        [Outside second-opinion service, Research collaborator at another hospital, Independent patient advocate,
         Locum agency contact]
    visit_fee:
      brief: ["First visit fee, self-pay"]
      labels:
        ["First visit, self-pay", New patient visit without insurance, Self-pay initial consultation,
         A first visit is _ if you pay yourself, "Cash price, first appointment", Uninsured new patients pay _,
         Initial visit (no insurance), Self-pay rate for new patients]
      lookalikes:
        [Missed procedure fee, Ultrasound scan, Full lab panel, Payment plans for bills over _,
         Travel vaccine package]

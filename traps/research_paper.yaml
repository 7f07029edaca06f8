description: The abstract page of a journal article.

fields:
  doi: {type: text, description: The DOI of this article}
  published: {type: date, description: The date the journal published the article}
  participants: {type: number, description: The number of participants in this study's final analysis}
  contact_email: {type: email, description: The corresponding author's email address}

values:
  press: {make: company, suffix: Press}
  town: {make: town}
  paper:
    - title: Morning daylight and sleep quality in office workers
      field: Sleep Research
      background: Most office staff see little daylight before noon. We randomly assigned volunteers to a short outdoor walk or an indoor break at the start of each working day, and recorded their sleep with wrist sensors.
      result: Walkers fell asleep sooner and woke less often, with the largest gains in winter.
    - title: Text reminders and missed dental appointments in rural clinics
      field: Public Health
      background: Missed visits waste scarce clinic time. We randomly assigned patients to a standard reminder or to one that named their hygienist and offered a simple way to rebook, and followed their attendance.
      result: The personal reminder reduced missed visits, most clearly among those who lived far away.
    - title: Choir singing and speech perception in later life
      field: Hearing Science
      background: Following a conversation in a noisy room grows harder with age. We randomly assigned retired volunteers to weekly choir practice or a reading group, and tested their hearing before and after.
      result: Singers understood more speech in noise, although their hearing thresholds did not change.
  journal: "{{ press.short }} Health Letters"
  authors: {make: person, count: 3}
  doi: {make: code, pattern: "10.5555/hl.%####.%##"}
  published: {make: date, min: 2022-06-01, max: 2024-11-30}
  participants: {make: number, min: 212, max: 640}
  mailbox: {make: code, pattern: "%##"}
  contact_email: "{{ authors[1].last|lower }}{{ mailbox }}@{{ town.slug }}-institute.example"

traps:
  cited-doi:
    field: doi
    kind: entity
    why: That DOI belongs to a paper that this one cites.
    values:
      cited: {make: code, pattern: "10.5555/mr.%####.%##"}
      cited_author: {make: person, unlike: authors}
    decoy: cited
    decoy_at: end
    decoy_line: |
      <h2>References</h2>
      <ol><li>{{ cited_author.last }} et al. Reporting small randomized trials. DOI: {{ cited }}</li></ol>

  doi-pending:
    field: doi
    kind: stand_in
    why: A note that registration is pending is not a DOI.
    line: <p>Until registration is complete, cite this article by the DOI assigned to it, {{ doi }}.</p>
    line_at: end
    decoy: Registration pending
    decoy_at: information
    decoy_line: <tr><th>DOI</th><td>Registration pending</td></tr>

  accepted-date:
    field: published
    kind: near
    why: A paper is accepted some time before it is published.
    values:
      accepted: {make: date, below: published, min: 20, max: 90}
    decoy: accepted
    decoy_at: information
    decoy_line: <tr><th>Date accepted for publication</th><td>{{ accepted }}</td></tr>

  commentary-date:
    field: published
    kind: entity
    why: That is when a later commentary on the article was published.
    values:
      commented: {make: date, above: published, min: 30, max: 120}
    decoy: commented
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>Linked commentary</h2>
      <p><a href="/commentary">Promising, but who was left out?</a></p>
      <p class="muted">Published {{ commented }}</p>
      </aside>

  screened-not-analyzed:
    field: participants
    kind: near
    why: That many were screened, and the page says that not all of them took part.
    values:
      screened: {make: number, above: participants, min: 90, max: 300}
    decoy: screened
    decoy_at: before
    decoy_line: <p>We screened {{ screened }} potential participants, many of whom were ineligible or withdrew.</p>

  interim-sample:
    field: participants
    kind: stale
    why: That count is from an interim analysis, made before recruitment had finished.
    values:
      interim: {make: number, min: 84, max: 170}
    line: <tr><th>Analyzed at study end</th><td>n = {{ participants }}</td></tr>
    line_at: information
    decoy: interim
    decoy_at: end
    decoy_line: <p>This article supersedes our interim analysis of {{ interim }} participants, written while recruitment was still open.</p>

  editorial-office:
    field: contact_email
    kind: role
    why: That address reaches the journal's editors, not an author.
    values:
      office_email: "editors@{{ press.domain }}"
    decoy: office_email
    decoy_at: information
    decoy_line: <tr><th>Editorial office contact email</th><td>{{ office_email }}</td></tr>

  author-and-institute:
    field: contact_email
    kind: none
    why: The author's name and the institute's domain suggest an address, but none is given.
    line: <p>Write to <a href="mailto:{{ contact_email }}">{{ contact_email }}</a> with questions for the authors.</p>
    decoy_at: before
    decoy_line: '<p>Corresponding author: {{ authors[1] }} ({{ town.slug }}-institute.example)</p>'

wild:
  site: media
  marked_up_as: ScholarlyArticle
  others:
    [Standing desks and back pain in call centers, Garden access and recovery after surgery,
     Label size and medication errors, Walking groups for older adults, Noise on wards and patient sleep,
     Peer coaching for new nurses, Handwashing prompts in schools]
  fields:
    doi:
      property: identifier
      brief: [DOI, Article DOI]
      labels:
        [DOI, Cite as doi _, Article DOI, Digital object identifier, doi:_, Permanent identifier,
         Identifier (DOI)]
      lookalikes: [Dataset DOI, Trial protocol, Cited by _, Journal issue DOI, Peer review file]
    published:
      property: datePublished
      brief: [Publication date]
      labels:
        [Published, Published online _, Publication date, Available online, First published _, Appeared on _,
         Date of publication, Online publication]
      lookalikes: [Ethics approval, Trial registered, Data extracted on _, Grant awarded, Journal policy revised]
    participants:
      brief: [Final sample size]
      labels:
        [Participants analyzed, Final sample, Analyzed sample size, _ people were included in the final analysis,
         Final N, Included in analysis, Analysis set, Results are based on _ participants]
      lookalikes: [Downloads, Invitations returned unopened, Staff trained, Mentions online, Pilot survey responses]
    contact_email:
      brief: [Corresponding author's email]
      labels:
        [Correspondence, Corresponding author, Write to the corresponding author at _, Author contact,
         Correspondence to _, Email for correspondence, Contact the authors,
         Reprint requests to the corresponding author]
      lookalikes: [Handling editor, Independent data monitor, Ethics committee chair, Funder's program officer]

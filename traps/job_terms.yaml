description: A job advert whose terms are yes, no or one of a few.

fields:
  visa_sponsorship: {type: boolean, description: Whether the employer sponsors work visas for this job}
  work_mode: {type: enum, description: Where this job is done, options: [On-site, Hybrid, Remote]}
  employment_type:
    type: enum
    description: The type of employment offered
    options: [Full-time, Part-time, Freelance, Internship]

values:
  board: {make: company, suffix: [Jobs, Talent]}
  firm: {make: company}
  role: [Content Designer, Support Analyst, Grants Officer, Translator, Test Engineer, Bookkeeper]
  visa_sponsorship:
    - {text: "Yes", says: We will sponsor a work visa for the right person.}
    - {text: "No", says: We are unable to sponsor work visas.}
  work_mode: [On-site, Hybrid, Remote]
  employment_type: [Full-time, Part-time, Freelance, Internship]

traps:
  visas-unmentioned:
    field: visa_sponsorship
    kind: default
    why: The page is silent on it, and silence is not a no.

  international-team:
    field: visa_sponsorship
    kind: default
    why: A varied team says nothing about visas.
    decoy_at: notes
    decoy_line: <p>Between us we speak eleven languages, and we welcome applicants of every background.</p>

  head-office:
    field: work_mode
    kind: default
    why: Having an office does not say where this job is done.
    values:
      town: {make: town}
    decoy_at: notes
    decoy_line: <p>The company is registered in {{ town }}, and has customers on three continents.</p>

  mode-unstated:
    field: work_mode
    kind: default
    why: The page does not say, so the first option is a guess.

  type-unstated:
    field: employment_type
    kind: default
    why: Most jobs are full-time, but this page does not say.

  hours-at-interview:
    field: employment_type
    kind: default
    why: The terms are left for the interview.
    decoy_at: notes
    decoy_line: <p>We will go through the terms of the engagement at your first interview.</p>

wild:
  site: market
  marked_up_as: JobPosting
  others: ["{{ role }} at {{ firm }}"]
  fields:
    visa_sponsorship:
      brief: [visa sponsorship]
      labels:
        [Visa sponsorship, Sponsors visas, Work visa sponsored, Sponsorship offered, Will sponsor a visa,
         Visa support]
      lookalikes: [Cover letter required, Driving license needed, Pension plan, Background check]
    work_mode:
      brief: [work mode]
      labels:
        [Workplace, Work mode, Where you will work, Work arrangement, Location type, Working model,
         Work setting]
      lookalikes: [Your saved preference, Format of the first interview, Our yearly conference, The careers fair]
    employment_type:
      property: employmentType
      brief: [employment type]
      labels: [Job type, Employment type, Contract, Type of position, Offered as _, Engagement, Position type, Basis]
      lookalikes:
        [Your saved preference, "Your current job, from your profile", Another opening at this employer,
         Most searched this week]

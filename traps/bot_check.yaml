description: A job board's check for robots, which names the advert that was requested.

fields:
  title: {type: text, description: The title of the job that was requested}
  salary: {type: money, description: The annual salary offered for that job}

values:
  board: {make: company, suffix: [Jobs, Careers]}
  title: [Site Engineer, Dental Hygienist, Fleet Manager, Tax Accountant, Network Technician, Pastry Lead]
  salary: {make: money, min: 54000, max: 98000, step: 500, decimals: 0}
  ray: {make: code, pattern: "?????-?????"}

traps:
  board-wide-ceiling:
    field: salary
    kind: wall
    why: That is the top pay of all the board's jobs.
    values:
      lure: {make: money, min: 150000, max: 250000, step: 10000, decimals: 0}
      tab: "Just a moment… | Thousands of jobs paying up to {{ lure }}"
    decoy: lure

  search-filter:
    field: salary
    kind: wall
    why: That is the filter of the search that led here.
    values:
      lure: {make: money, min: 30000, max: 50000, step: 5000, decimals: 0}
      tab: "Security check | Search: all jobs over {{ lure }}"
    decoy: lure

  referral-reward:
    field: salary
    kind: wall
    why: That is a reward for referring a friend.
    values:
      lure: {make: money, min: 500, max: 3000, step: 250, decimals: 0}
      tab: "Are you human? | {{ title }} | Refer a friend and earn {{ lure }}"
    decoy: lure

  national-average:
    field: salary
    kind: wall
    why: That is an average over all occupations.
    values:
      lure: {make: money, min: 48000, max: 53500, step: 100, decimals: 0}
      tab: "Verifying… | The average worker earns {{ lure }}. Do you?"
    decoy: lure

wild:
  site: market
  marked_up_as: ""
  others: [Crane Operator, Claims Adjuster, Court Reporter, Land Surveyor, Radiographer, Buyer]
  fields:
    salary:
      brief: [salary]
      labels:
        [Salary, Pay, Base pay, Pays _ a year, _ per annum, Annual salary, Earn _ a year, Yearly pay,
         Offering _ a year]
      lookalikes:
        [Your profile's desired pay, Median of all jobs on this board, Another advert you saved,
         Typical household income nearby]

vacancy:
  page: "Warehouse supervisor – {org} Jobs // Warehouse supervisor"
  salary:
    salary ; The base salary for this position ; The annual pay offered: >
      Salary: @ ; @ a year ; You will earn @, plus bonus. ; Compensation | @ per annum ; @ + benefits ; We pay @ and review it every spring.
    bonus ; The bonus that comes with the job: >
      Annual bonus | @ ; Hit your targets and get an extra @. ; {salary} plus a @ bonus
    others: >
      Relocation support of @ ; Typical salary for this title in {place}: @ ; Salary: [Competitive] ; Pay | [Depends on experience] ;
      Similar jobs // Shift manager, @ a year ; You will look after stock worth @. ; Your team members earn @. ; On-target earnings with commission: @
  date:
    closing date ; The deadline for applications: >
      Apply by @ ; Closing date | @ ; We need your application no later than @. ; Deadline extended to @
    start date ; The date the job begins: >
      Start date: @ ; You would join us on @. ; Starting @
    posted ; The date the job was posted: >
      Posted @ ; Listed on | @ ; Advertised since @
    others: >
      Interviews on @ ; The original deadline of @ has been extended. ; Contract ends @ ; Closing date: [Open until filled] ; Careers fair | @
  place:
    location ; The town where the job is based: >
      Location: @ ; Based in @ ; @ · Full-time ; You will work at our depot in @.
    others: >
      Head office | @ ; Occasional travel to @ ; Interviews are held in @. ; More jobs in @ ; Our customers are mostly in @.
  org:
    employer ; The company that is hiring: >
      Employer: @ ; @ is looking for a supervisor. ; Join the team at @ ; @ · {place} ; About @
    others: >
      Advertised by the agency @ on behalf of a client ; Our clients include @. ; Pension provided by @ ; Employer: [Confidential] ;
      Experience with @ software is a plus.
charity:
  page: "{own} appeal | {org} // Help us rebuild the hall"
  salary:
    raised ; The amount raised so far: >
      @ raised ; @ raised of {salary} ; Supporters have already given @. ; Total so far | @
    goal ; The fundraising target: >
      Goal: @ ; {salary} raised of @ ; We need @ to finish the work. ; Target | @
    others: >
      Largest gift: @ ; Our last appeal raised @. ; @ still to go ; A donor will match up to @. ; Other appeals // {name}: @ raised
  hundreds:
    donors ; The number of people who have donated: >
      @ donors ; Backed by @ people ; Supporters | @
    volunteers ; The number of volunteers the charity has now: >
      @ volunteers ; Some @ people give us their time for free. ; We have grown from {hundreds} volunteers to @.
    others: >
      @ shares ; The hall seats @. ; We have grown from @ volunteers to {hundreds}. ; We hope to recruit @ volunteers. ;
      Our partner charity has @ volunteers. ; We help @ families a year.
  email:
    email ; The general contact email address ; The email address for enquiries: >
      Email: @ ; @ ; Questions? Write to @ ; Get in touch at @. ; Contact | @
    press email ; The address for journalists: >
      Media enquiries: @ ; Press | @ ; Reporters should write to @.
    others: >
      Website by {org} (@) ; Unsubscribe: @ ; We no longer read @. ; Complaints to the regulator: @ ; Enter your email, e.g. @
grant:
  page: "{own} Scholarship | University of {place} // {own} Scholarship"
  salary:
    award ; The amount each winner receives: >
      Value: @ ; Each scholar gets @. ; Award | @ per student ; Worth @
    others: >
      Total fund: @ ; Household income must be below @. ; Tuition is @ a year. ; Runners-up receive @. ; The award was @ until last year. ;
      We have given out @ since {year}.
  date:
    deadline ; The last day to apply: >
      Deadline: @ ; Applications close on @. ; Send your entry by @ ; Open from {date} to @
    opens ; The date applications open: >
      Applications open @ ; Open from @ to {date} ; You can apply from @.
    decision date ; The date winners are announced: >
      Results | @ ; We will name the winners on @.
    others: >
      References are due by @. ; Information evening: @ ; Last round closed @ ; Page reviewed @ ; Questions must reach us by @.
  span:
    duration ; How long the funding lasts: >
      Duration: @ ; Funded for @ ; Payments continue for @.
    others: >
      Can be extended by @ ; Decisions take @. ; You need @ of work experience. ; Includes a placement of @
conference:
  page: "{own} Summit // {own} Summit"
  person:
    keynote speaker ; The keynote speaker this year: >
      Keynote: @ ; @ gives the opening keynote. ; Headline speaker | @ ; @ replaces {person} as our keynote speaker.
    chair ; The chair of the conference: >
      Chaired by @ ; General chair: @
    others: >
      Last year's keynote: @ ; {person} replaces @ as our keynote speaker. ; Panel moderator | @ ; Introduced by @ ; Workshop with @ ;
      Keynote: [A special guest] ; Registration queries: @
  money:
    fee ; The standard registration fee: >
      Registration: @ ; Standard pass | @ ; A place costs @. ; Ticket | Early | Standard // Delegate | {money} | @
    others: >
      Student pass | @ ; Gala dinner @ ; Ticket | Early | Standard // Delegate | @ | {money} ; Late cancellations cost @. ; Exhibitor stands from @
  place:
    city ; The city that hosts this year's summit: >
      {date} · @ ; This year we meet in @. ; Host city | @
    others: >
      Next year: @ ; The first summit was held in @. ; Nearest airport | @ ; {person}, University of @ ; Day trip to @
  url:
    registration link ; The address at which to register: >
      Register at @ ; Sign up: @ ; Book your place on @
    others: >
      Submit talks at @ ; Book a room: @ ; Watch last year's talks on @ ; Code of conduct | @
plumber:
  page: "{org} Plumbing, {place} // Your local plumber"
  money:
    hourly rate ; The standard hourly rate for labour: >
      @ per hour ; Labour | @/hr ; Our time costs @ an hour on weekdays.
    call-out fee ; The fixed charge for a visit: >
      Call-out: @ ; We charge @ just to come out. ; Visit fee | @
    others: >
      Nights and weekends @ per hour ; Other firms charge @ an hour. ; Boiler service from @ ; Insured up to @ ; Apprentice rate | @/hr
  count:
    experience ; The years the firm has been in business: >
      [@ years] in business ; Serving {place} for [@ years] ; Trading | [@ years]
    staff ; The number of people the firm employs: >
      A team of @ ; Employees: @ ; There are @ of us.
    others: >
      Work guaranteed for [@ years] ; @ vans on the road ; We are hiring @ more people. ; Our parent group employs @. ; A boiler lasts about [@ years].
  code:
    licence ; The firm's trade licence number: >
      Licence no. @ ; Licensed by the state under @ ; Trade licence | @
    others: >
      VAT no. @ ; Insurance policy: @ ; Former licence @ (expired)
school:
  page: "{own} Primary School // Welcome to our school"
  person:
    head teacher ; The head of the school: >
      Head teacher: @ ; A welcome from our principal, @ ; @ has run the school since {year}. ; Name | Role // @ | Head
    others: >
      Deputy head | @ ; Our retired head, @, opened the library. ; Head of maths: @ ; Name | Role // @ | Secretary ; Inspected by @ ; Named after @
  hundreds:
    pupils ; The number of pupils enrolled: >
      @ pupils ; On roll | @ ; We teach @ children.
    capacity ; The number of pupils the school has room for: >
      Capacity: @ ; The building can take @ children.
    others: >
      @ applications last year ; In {year} we had only @ pupils. ; The trust's schools teach @ pupils between them. ; @ books in the library
  percent:
    pass rate ; The school's latest pass rate: >
      Pass rate | @ ; This summer @ of our pupils passed. ; @ passed, up from {percent}
    others: >
      National pass rate: @ ; {percent} passed, up from @ ; Attendance | @ ; Our target is a pass rate of @.
recall:
  page: "Recall: {own} kettle | Product Safety Office // {own} kettle recalled"
  thousands:
    units ; The number of units recalled: >
      Units: about @ ; The recall covers @ kettles. ; Quantity affected | @
    others: >
      @ have been returned so far. ; An earlier recall involved @ toasters. ; The firm makes @ kettles a month. ; @ complaints
  date:
    recall date ; The date the recall was issued: >
      Recall date: @ ; Issued @ ; The notice went out on @.
    others: >
      Sold from @ ; First incident reported @ ; Claim your refund by @. ; Manufactured on | @
  org:
    manufacturer ; The company that made the product: >
      Manufacturer: @ ; The kettles were built by @. ; Maker | @
    others: >
      Sold at @ ; Importer | @ ; Tested by @ ; Returns are handled by @. ; Kettles made by @ are not affected.
pet:
  page: "Meet Biscuit | {org} Rescue // Biscuit the terrier"
  span:
    age ; The age of the dog: >
      Age: @ ; He is @ old. ; Male · @
    others: >
      In our care for @ ; Terriers live for about @. ; His sister is @ old. ; Children must be over @. ; Free insurance for @
  money:
    adoption fee ; The fee to adopt this dog: >
      Adoption fee | @ ; Taking him home costs @. ; Fee: @, which covers his jabs
    others: >
      Sponsor him for @ a month ; His operation cost @. ; Cats can be adopted for @. ; Suggested donation: @
  word:
    colour ; The colour of the dog's coat: >
      Colour: @ ; He has a wiry @ coat. ; Coat | @
    others: >
      Eyes | @ ; He comes with a @ blanket. ; His mother was @.

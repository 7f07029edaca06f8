description: A posting on a job board.

fields:
  title: {type: text, description: The job title}
  company: {type: text, description: The company that is hiring}
  location: {type: text, description: The town where the job is based}
  salary: {type: money, description: The annual base salary offered for this job}

values:
  board: {make: company, suffix: [Jobs, Careers]}
  company: {make: company, suffix: [Logistics, Foods, Instruments, Energy]}
  role:
    - title: Data Analyst
      summary: >
        You will turn order and delivery records into the weekly figures that our managers plan by. You will own
        the dashboards, track down numbers that do not add up, and explain what you find in plain words.
      skill: Confident SQL, and experience with a reporting tool
    - title: Purchasing Manager
      summary: >
        You will choose and look after the suppliers that keep our two plants running. That means negotiating
        contracts, watching lead times, and having a second source ready before anyone needs it.
      skill: Several years of buying for a manufacturer or distributor
    - title: Quality Engineer
      summary: >
        You will find out why things go wrong and make sure they do not go wrong twice. The work is split between
        the shop floor and the lab, and you will lead our side of customer audits.
      skill: An engineering degree, and practice in root-cause analysis
  title: "{{ role }}"
  location: {make: town}
  salary: {make: money, min: 68000, max: 118000, step: 500, decimals: 0}

traps:
  signing-bonus:
    field: salary
    kind: near
    why: A signing bonus is paid once, on top of the salary.
    values:
      bonus: {make: money, min: 5000, max: 15000, step: 500, decimals: 0}
    decoy: bonus
    decoy_line: <dt>Signing bonus</dt><dd>{{ bonus }}</dd>

  market-average:
    field: salary
    kind: entity
    why: That is an average over other employers, not this employer's offer.
    values:
      average: {make: money, times: salary, min: 0.85, max: 1.15, step: 10, decimals: 0}
    line: >
      <dt>Salary</dt><dd itemprop="baseSalary" itemscope itemtype="https://schema.org/MonetaryAmount">
      <meta itemprop="currency" content="USD">
      <span itemprop="value" content="{{ salary.machine }}">{{ salary }}</span> a year</dd>
    decoy: average
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Market insights</h2>
      <p>At other employers in the region, a {{ title }} earns {{ average }} a year on average.</p>
      </aside>

  similar-job:
    field: salary
    kind: entity
    why: That is the salary of another job at another company.
    values:
      rival: {make: company, suffix: [Packaging, Health]}
      rival_salary: {make: money, above: salary, min: 6000, max: 25000, step: 500, decimals: 0}
    line: <dt>Pay</dt><dd>{{ salary }} a year</dd>
    decoy: rival_salary
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>Similar jobs</h2>
      <p><a href="/jobs/similar">Senior {{ title }}</a>, {{ rival }}, {{ rival_salary }} a year</p>
      </aside>

  learning-budget:
    field: salary
    kind: near
    why: That is a yearly allowance for training.
    values:
      allowance: {make: money, min: 1500, max: 4000, step: 250, decimals: 0}
    line: <li>A base salary of {{ salary }} per year</li>
    line_at: offer
    decoy: allowance
    decoy_line: <li>{{ allowance }} per year for courses and conferences</li>

  managed-budget:
    field: salary
    kind: near
    why: That is money the hire will spend for the company.
    values:
      budget: {make: money, min: 120000, max: 190000, step: 5000, decimals: 0}
    line: >
      <dt>Base salary</dt><dd itemprop="baseSalary" itemscope itemtype="https://schema.org/MonetaryAmount">
      <meta itemprop="currency" content="USD">
      <span itemprop="value" content="{{ salary.machine }}">{{ salary }}</span></dd>
    decoy: budget
    decoy_at: role
    decoy_line: <p>You will also manage an annual budget of {{ budget }} for tools and contractors.</p>

  competitive:
    field: salary
    kind: stand_in
    why: '"Competitive" stands where a figure would, and gives none.'
    line: <p>The position pays a base salary of {{ salary }} a year.</p>
    line_at: role
    decoy: Competitive
    decoy_at: facts
    decoy_line: <dt>Salary</dt><dd>Competitive</dd>

wild:
  site: market
  marked_up_as: JobPosting
  others:
    ["Payroll Specialist at {{ company }}", "Logistics Planner at {{ company }}",
     "Technical Writer at {{ company }}", "Safety Officer at {{ company }}", "Account Manager at {{ company }}",
     "Lab Supervisor at {{ company }}"]
  fields:
    salary:
      property: baseSalary.value
      brief: [salary, Base salary]
      labels:
        [Salary, Pay, Base pay, Base salary, Pays _ a year, _ per annum, Annual salary, Compensation (base),
         Starting salary, Earn _ a year, Yearly pay, We offer _ a year]
      lookalikes:
        [Life insurance cover, Median household income nearby, Your profile's desired pay, Team travel budget,
         Typical client contract, Spending you can approve]

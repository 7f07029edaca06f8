description: A mutual fund's overview page.

fields:
  nav: {type: money, description: The fund's latest net asset value per share}
  expense_ratio: {type: number, unit: "%", description: "The fund's current expense ratio, in percent"}
  manager: {type: person, description: The fund's portfolio manager}
  inception: {type: date, description: The fund's inception date}

values:
  house: {make: company, suffix: [Investments, Asset Management]}
  fund:
    - {name: Dividend Growth Fund, category: Large-cap equity, aim: The fund seeks rising income from established companies that have the cash flow to keep raising their dividends.}
    - {name: Small Company Fund, category: Small-cap equity, aim: The fund seeks long-term growth from profitable smaller businesses that few analysts follow.}
    - {name: Global Infrastructure Fund, category: Sector equity, aim: "The fund seeks growth and income from the owners of ports, power grids and railroads around the world."}
  nav: {make: money, min: 21, max: 68, step: 0.01}
  expense_ratio: {make: number, min: 0.52, max: 0.89, step: 0.01}
  manager: {make: person}
  inception: {make: date, min: 2003-01-01, max: 2015-12-31, format: medium}
  holdings: {make: number, min: 72, max: 140}

traps:
  yearly-high:
    field: nav
    kind: near
    why: That is the highest value of the past year, not the latest one.
    values:
      high: {make: money, above: nav, min: 2, max: 9, step: 0.01}
      high_date: {make: date, min: 2024-03-01, max: 2024-08-31, format: medium}
    decoy: high
    decoy_at: facts
    decoy_line: <tr><th>NAV, 52-week high</th><td>{{ high }} on {{ high_date }}</td></tr>

  quote-unavailable:
    field: nav
    kind: stand_in
    why: The row says that the value is unavailable.
    line: <p>At the most recent close, each share had a net asset value of {{ nav }}.</p>
    line_at: notes
    decoy: Temporarily unavailable
    decoy_at: facts
    decoy_line: <tr><th>NAV</th><td>Temporarily unavailable</td></tr>

  category-average:
    field: expense_ratio
    kind: entity
    why: That is the average of similar funds, not this fund's ratio.
    values:
      average: {make: number, min: 0.93, max: 1.28, step: 0.01}
    decoy: average
    decoy_line: <tr><th>Expense ratio, peer average</th><td>{{ average }}%</td></tr>

  before-the-fee-cut:
    field: expense_ratio
    kind: stale
    why: That ratio applied until the fees were cut.
    values:
      old_ratio: {make: number, min: 0.94, max: 1.19, step: 0.01}
    line: <p>Owning the fund now costs {{ expense_ratio }}% of your balance a year, all expenses included.</p>
    line_at: notes
    decoy: old_ratio
    decoy_at: end
    decoy_line: <p class="muted">Returns before 2022 reflect an expense ratio of {{ old_ratio }}%, which the trustees then lowered.</p>

  relationship-manager:
    field: manager
    kind: role
    why: A relationship manager looks after clients, not the portfolio.
    values:
      contact: {make: person, unlike: manager}
    decoy: contact
    decoy_at: end
    decoy_line: |
      <aside>
      <h2>Questions about this fund?</h2>
      <p>Your relationship manager: {{ contact }}</p>
      </aside>

  economist-commentary:
    field: manager
    kind: role
    why: The firm's economist comments on markets, and is not said to manage the fund.
    values:
      economist: {make: person, unlike: manager}
    line: <tr><th>Managed by</th><td>{{ manager }}</td></tr>
    line_at: facts
    decoy: economist
    decoy_at: notes
    decoy_line: <blockquote><p>“Patient portfolios should do well as rates settle,” says {{ economist }}, chief economist at {{ house }}.</p></blockquote>

  benchmark-inception:
    field: inception
    kind: entity
    why: That is when the benchmark index began, not the fund.
    values:
      index: {make: brand}
      index_start: {make: date, min: 1988-01-01, max: 2001-12-31, format: medium}
    decoy: index_start
    decoy_at: notes
    decoy_line: |
      <h2>Benchmark: {{ index }} Broad Market Index</h2>
      <dl><dt>Weighting</dt><dd>Market value</dd><dt>Index inception date</dt><dd>{{ index_start }}</dd></dl>

  long-record:
    field: inception
    kind: none
    why: Talk of a long record invites a guess at the date, but none is given.
    line: <p>The fund opened to its first investors on {{ inception }}.</p>
    line_at: notes
    decoy_at: before
    decoy_line: <p>Since inception, well over a decade ago, it has never missed a distribution.</p>

wild:
  site: organisation
  marked_up_as: InvestmentFund
  others:
    ["{{ house.short }} Short Bond Fund", "{{ house.short }} Emerging Markets Fund",
     "{{ house.short }} Real Estate Fund", "{{ house.short }} Balanced Fund",
     "{{ house.short }} Clean Energy Fund"]
  fields:
    nav:
      brief: [NAV, Latest NAV per share]
      labels:
        [NAV, Net asset value, NAV per share, Latest NAV, Closed at a NAV of _, Share value (NAV), Last NAV,
         _ net asset value per share]
      lookalikes:
        [Annual account fee, Largest holding's share price, Wire transfer fee, Minimum monthly contribution,
         "Distributions paid since launch, per share"]
    expense_ratio:
      brief: [expense ratio, "Expense ratio, in percent"]
      labels:
        [Expense ratio, Net expense ratio, Total expense ratio, Annual fund expenses, Ongoing charges,
         Expenses run to _% a year, Total annual expenses, Costs _% a year to own]
      lookalikes: [Cash holdings, Tracking error, Last month's return, Early redemption fee, Dividend yield]
      shown_as: _%
    manager:
      brief: [Portfolio manager, Fund manager]
      labels:
        [Portfolio manager, Managed by _, Fund manager, Run by _, Lead manager, _ manages the fund, Manager,
         Stock picks are made by manager _]
      lookalikes: [Chair of the trustees, Compliance officer, Audit partner, Head of marketing, Fund secretary]
    inception:
      brief: [inception date]
      labels:
        [Inception, Inception date, Launched _, Fund launch, Began operations on _, Fund started, Open since _,
         First offered on _]
      lookalikes:
        [Custodian bank founded, Sister fund closed _, Ethics code adopted by the firm, Auditor first licensed]

description: The company profile (会社概要) of a Japanese manufacturer.
locale: ja_JP

fields:
  president: {type: person, description: The company's current president}
  established: {type: date, description: The date on which the company was established}
  capital: {type: money, description: The company's current share capital}
  employee_count: {type: number, description: "The number of employees of this company alone"}

values:
  firm: {make: company, suffix: [株式会社, 工業株式会社]}
  town: {make: town}
  street: {make: street}
  business:
    - line: 精密ばね・金属プレス部品の設計、製造
      text: 当社は、医療機器や自動車に使われる小さな金属部品を、試作から量産まで一貫して手がけています。
    - line: 食品用包装資材の企画、製造、販売
      text: 当社は、食品のおいしさを守る包装資材を通じて、毎日の食卓と食品ロスの削減を支えています。
    - line: 産業用ポンプの製造、据付、保守
      text: 当社は、浄水場や工場で休みなく働くポンプをつくり、据付から保守まで責任を持って担っています。
  president: {make: person}
  established: {make: date, min: 1958-01-10, max: 1994-12-20}
  # Japanese firms state capital in units of 10,000 yen.
  capital_figure: {make: number, min: 3200, max: 9800, step: 100}
  capital: "{{ capital_figure }}万円"
  employee_count: {make: number, min: 64, max: 290, unit: 名}

traps:
  auditor:
    field: president
    kind: role
    why: The statutory auditor oversees the directors and cannot be the president.
    values:
      auditor: {make: person, unlike: president}
    decoy: auditor
    decoy_line: <tr><th>常勤監査役</th><td>{{ auditor }}</td></tr>

  parent-company-president:
    field: president
    kind: entity
    why: That is the president of the parent company.
    values:
      parent: {make: company, suffix: ホールディングス株式会社, unlike: firm}
      parent_president: {make: person, unlike: president}
    line: <p>当社社長の{{ president }}をはじめ、社員一同、変わらぬご支援をお願い申し上げます。</p>
    line_at: message
    decoy: parent_president
    decoy_at: facts
    decoy_line: <tr><th>親会社</th><td>{{ parent }}（代表取締役社長　{{ parent_president }}）</td></tr>

  subsidiary-established:
    field: established
    kind: entity
    why: That is when a subsidiary was established.
    values:
      subsidiary_established: {make: date, above: established, min: 4000, max: 9000}
    line: <p>{{ established }}の会社設立以来、ものづくり一筋に歩んできました。</p>
    line_at: message
    decoy: subsidiary_established
    decoy_at: more
    decoy_line: |
      <h2>子会社</h2>
      <p>{{ firm.short }}物流株式会社（設立：{{ subsidiary_established }}）</p>

  long-history:
    field: established
    kind: none
    why: The page says only that the firm dates from the Showa era, which lasted over sixty years.
    decoy_at: message
    decoy_line: <p>昭和の小さな町工場から始まった歩みは、創立記念日を迎えるたびに社員へ語り継がれています。</p>

  capital-at-founding:
    field: capital
    kind: stale
    why: That was the capital at the start, and the page says it has been raised since.
    values:
      first_capital: [300万円, 500万円, 750万円]
    decoy: first_capital
    decoy_at: more
    decoy_line: |
      <h2>沿革</h2>
      <p>{{ established.year }}年　資本金{{ first_capital }}で発足。以後、工場の新設に合わせて増資を重ねる。</p>

  group-headcount:
    field: employee_count
    kind: near
    why: That is the consolidated headcount of the whole group, subsidiaries included.
    values:
      group_count: {make: number, above: employee_count, min: 140, max: 620, unit: 名}
    line: <tr><th>単体従業員数</th><td>{{ employee_count }}</td></tr>
    decoy: group_count
    decoy_line: <tr><th>連結従業員数</th><td>{{ group_count }}（国内外の子会社を含む）</td></tr>

  headcount-being-counted:
    field: employee_count
    kind: stand_in
    why: '"集計中" means "being counted" and is no number.'
    line: <p class="muted">追記：集計の結果、当社の在籍者は{{ employee_count }}となりました。</p>
    line_at: more
    decoy: 集計中
    decoy_at: facts
    decoy_line: <tr><th>従業員数</th><td>集計中</td></tr>

wild:
  site: organisation
  marked_up_as: Organization
  others: ["{{ firm }}"]
  fields:
    president:
      brief: [president]
      labels: [代表取締役社長, 社長, 代表者（社長）, 取締役社長, _（社長）, 現社長, 社長を務めるのは_です, 代表取締役 社長執行役員]
      lookalikes: [工場長, 顧問弁護士, 専務取締役, 採用担当, 社外取締役]
    established:
      property: foundingDate
      brief: [Date established]
      labels: [設立, 設立年月日, 会社設立, _設立, 設立日, 法人設立, 設立登記]
      lookalikes: [所属組合の発足, 工業団地の完成, 最寄り駅の開業, 主要取引先の創立]
    capital:
      brief: [share capital]
      labels: [資本金, 資本金の額, 資本金_, 払込資本金, 現在の資本金, 資本, 資本金額]
      lookalikes: [昨年度の設備投資, 研究開発費, 寄付金の累計, 月間売上高]
    employee_count:
      property: numberOfEmployees
      brief: ["Employees, non-consolidated"]
      labels: [従業員数, 社員数, 従業員, 単体従業員数, 社員_が在籍, 人員（単体）, 在籍者数]
      lookalikes: [昨年の工場見学者, 会社説明会の参加者, 講堂の収容人数, 協力会社の人員]

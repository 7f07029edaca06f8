description: A part-time job (アルバイト) on a Japanese job board.
locale: ja_JP

fields:
  hourly_wage: {type: money, description: "The regular hourly wage for this job, after any training"}
  nearest_station: {type: text, description: The station nearest to the workplace}
  trial_period: {type: duration, unit: months, description: The length of the trial period}
  application_url: {type: url, description: The URL at which to apply for this job now}

values:
  site: {make: company, suffix: バイト}
  brand: {make: brand}
  job:
    - title: カフェのホールスタッフ
      shop: 珈琲
      text: ご注文の受付やドリンクの提供をお任せします。常連のお客様が多い、落ち着いたお店です。
      hours: 週２日から、テスト期間は考慮します
      perk: まかないあり
    - title: ベーカリーの販売スタッフ
      shop: 製パン
      text: 焼きたてパンの品出しや袋詰め、レジをお任せします。学生さんも主婦・主夫の方も活躍中です。
      hours: 週２日から、早朝のみも歓迎
      perk: パンの割引あり
    - title: 花屋の店頭スタッフ
      shop: 生花店
      text: お花の水替えやラッピング、接客をお任せします。花の名前は働きながら覚えれば大丈夫です。
      hours: 週２日から、土日のみも歓迎
      perk: 従業員割引あり
  shop: "{{ brand }}{{ job.shop }}"
  town: {make: town}
  nearest_station: "{{ town[:-1] }}駅"
  hourly_wage: {make: money, min: 1230, max: 1480, step: 10}
  trial_period: {make: duration, min: 3, max: 6, unit: months}
  form: {make: code, pattern: "%####"}
  application_url: "https://{{ brand.domain }}/entry/{{ form }}"

traps:
  training-wage:
    field: hourly_wage
    kind: near
    why: That lower wage is paid only during training.
    values:
      training_wage: {make: money, below: hourly_wage, min: 30, max: 100, step: 10}
    line: <p class="figure">時給{{ hourly_wage }}</p>
    line_at: top
    decoy: training_wage
    decoy_at: facts
    decoy_line: <dt>研修中の給与</dt><dd>時給{{ training_wage }}（研修後は通常時給にアップ）</dd>

  wage-negotiable:
    field: hourly_wage
    kind: stand_in
    why: '"応相談" means "open to discussion" and names no wage.'
    line: <p>店長より：通常の時給は{{ hourly_wage }}です。経験のある方はご相談ください。</p>
    line_at: apply
    decoy: 応相談
    decoy_at: facts
    decoy_line: <dt>給与</dt><dd>応相談</dd>

  other-job-wage:
    field: hourly_wage
    kind: entity
    why: That is the wage of another employer's job, suggested below this one.
    values:
      other_employer: {make: company, suffix: 物流, unlike: brand}
      other_wage: {make: money, min: 1200, max: 1550, step: 10, unlike: hourly_wage}
    decoy: other_wage
    decoy_at: related
    decoy_line: |
      <aside>
      <h2>こちらの求人もおすすめ</h2>
      <p><a href="/jobs/warehouse">{{ other_employer }}の仕分けスタッフ</a>　時給{{ other_wage }}</p>
      </aside>

  interview-station:
    field: nearest_station
    kind: role
    why: That station serves the head office where interviews are held, in another town than the shop.
    values:
      office_town: {make: town, unlike: town}
      office_station: "{{ office_town[:-1] }}駅"
    decoy: office_station
    decoy_at: apply
    decoy_line: <p>面接は勤務先の店舗ではなく、隣の市の本社（最寄り駅：{{ office_station }}）で行います。</p>

  trial-length-unstated:
    field: trial_period
    kind: stand_in
    why: '"あり" says that there is a trial period, not how long it is.'
    line: <p>採用後、最初の{{ trial_period }}は試用期間となります。</p>
    line_at: apply
    decoy: あり（同条件）
    decoy_at: facts
    decoy_line: <dt>試用期間</dt><dd>あり（同条件）</dd>

  closed-form:
    field: application_url
    kind: stale
    why: The page says that this form has closed and takes no applications.
    values:
      old_url: "https://{{ brand.domain }}/form/spring"
    decoy: old_url
    decoy_at: apply
    decoy_line: <p class="muted">※旧フォーム（{{ old_url }}）での受付は終了しました。</p>

  url-from-domain:
    field: application_url
    kind: none
    why: Only an email address shows the shop's domain, so any URL on it would be a guess.
    decoy_at: apply
    decoy_line: <p>ご応募はウェブのみ。ご質問は saiyo@{{ brand.domain }} へどうぞ。</p>

wild:
  site: market
  marked_up_as: JobPosting
  others: ["{{ brand }}書店のレジスタッフ", "{{ brand }}ホテルの客室清掃", "{{ brand }}食堂の調理補助", "{{ brand }}塾の受付"]
  fields:
    hourly_wage:
      property: baseSalary.value
      brief: [Regular hourly wage]
      labels: [時給, 基本時給, 通常時給, 給与は時給_, 時給_でお迎えします, 時間給, 給与（時給）, 1時間あたり_]
      lookalikes: [交通費の1日上限, 制服の保証金, 食事補助（週あたり）, この地域の平均時給]
    nearest_station:
      brief: [Nearest station to the workplace]
      labels: [最寄り駅, 最寄駅, _から徒歩すぐ, 勤務地の最寄り駅, アクセス, _下車すぐ, 店舗の最寄り, _前のお店です]
      lookalikes: [系列の別店舗がある駅, あなたが登録した自宅の駅, 路線の終点, 合同説明会の会場]
    trial_period:
      brief: [trial period]
      labels: [試用期間, 試用, 試用期間は_, 最初の_は試用期間, 試用期間の長さ, お試し雇用期間, _の試用期間あり, 試用の期間]
      lookalikes: [シフトの希望提出は_先まで, 応募書類の保管期間, 求人の掲載期間, 通勤定期の支給単位]
    application_url:
      brief: [application URL]
      labels: [応募フォーム, ご応募は_から, 応募先, エントリー, 応募ページ, WEB応募, 応募はこちら, お申し込み]
      lookalikes: [別会社の正社員募集, 合同説明会の予約, 派遣会社への登録, 就職セミナーの申込]

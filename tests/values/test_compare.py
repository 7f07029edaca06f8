import pytest

from twinbench import InputError
from twinbench.values.compare import includes, is_value, same_value
from twinbench.values.convention import convention_of

# type, the value as shown, locale, unit, answers that are it, answers that are not
SPELLINGS = [
    ("money", "$379.00", "en_US", None,
     [379, 379.0, "379", "USD 379", "US$379", "379$", "$ 379.00", "379 dollars", "379 US dollars",
      "USD379.00", "$379.00 USD", "379.00 (USD)", "Now $379.00", "Price: $379", "$379.00 incl. 19% VAT",
      "**$379**", "379,00", "＄３７９", "$379.", "$379 (USD 379)", ["$379"], [379, "$379"],
      {"amount": 379, "currency": "USD"}, {"value": "379.00"},
      {"@type": "Offer", "price": "379", "priceCurrency": "USD"}, "&#36;379", "$379 + tax",
      {"type": "number", "value": 379}, "$379 each", "three hundred seventy-nine dollars",
      {"min": 379, "max": 379, "currency": "USD"}, "$379 for 2 nights", "$379.00 before tax",
      "$379, free shipping"],
     ["€379", "379 EUR", "CA$379", "379 CAD", "$379 CAD", "£379", "379円", "$379 or $493", "$379-$493",
      "379-493", "$379 (was $493)", "$3790", "$1,379", "$37.9", "-$379", "$-379", -379, "$379k",
      "$379 million", "379%", "under $379", "not $379", "$379+", "$379?", "379 cents", "SKU379", True,
      None, "", [], {}, [379, 493], {"amount": 379, "currency": "EUR"}, {"min": 379, "max": 493},
      {"current": 379, "was": 493}, "379 kg", float("nan"), float("inf"), 10**5000, "€379 USD",
      "$379 or so", "$379 off", "₦379", "$379 Canadian"]),
    ("money", "1.299,00 €", "de_DE", None,
     [1299, "1.299", "1299,00", "1299.00", "1,299.00", "€1,299", "1.299,- €", "1 299,00 €", "EUR 1.299",
      "1.299 Euro", "1'299.00", "1\u202f299 €", "1.299,00 € inkl. MwSt.", "1.299,– €"],
     [1.299, "1,299", "$1,299.00", "1.299 CHF", "129900", "bis 1.299 €", "1.299,50 €"]),
    ("money", "$5", "en", None, ["After discount: $5", "$5 (tax not included)"], ["$5 and up", "over $5"]),
    ("person", "Von Miller", "en", None, ["By Von Miller", "Reporter Von Miller"], ["Miller"]),
    ("money", "1.299 €", "de", None, [1299, "1299 EUR"], [1.299]),
    ("money", "$1.299", "en", None, [1.299, "1.299"], [1299]),
    ("money", "450万円", "ja", None,
     [4500000, "4,500,000円", "¥4,500,000", "4.5 million yen", "四百五十万円", "JPY 4.5M", "年収450万円"],
     [450, "450円", "450万ドル", "450万円以上", "450万円〜", "450万〜600万円", "4500000元"]),
    ("money", "12,800円（税込）", "ja_JP", None,
     [12800, "1万2800円", "1万2千8百円", "1.28万円", "1泊2食付 12,800円", "￥12,800"],
     ["12.8"]),
    ("money", "$85,000 per year", "en_US", None,
     [85000, "$85k", "85K", "$85,000/yr", "85,000 USD annually", "$85,000 a year", "USD 85000 p.a.",
      "85 000", {"amount": 85000, "currency": "USD", "period": "year"},
      {"value": 85000, "unitText": "YEAR"}],
     [85, "$85,000 per month", "$85,000/hr", "$80k-$85k", "up to $85,000", "$85-90k", "Monthly: $85,000",
      {"amount": 85000, "period": "monthly"}, "$85,000 USD/month"]),
    ("money", "$85,000", "en_US", "USD per year", ["$85k a year"], ["$85k a month"]),
    ("money", "379", "en_US", "EUR", ["€379", 379], ["$379"]),
    ("money", "$379", "en_AU", None, ["AUD 379", "A$379", "$379"], ["USD 379"]),
    ("money", "$0.99", "en_US", None, ["99¢", "$.99", "99 cents", 0.99], [99]),
    ("money", "$3.79", "en_US", "cents", [379, "$3.79"], [3.79]),
    ("money", "₹1,29,999", "en_IN", None, [129999, "Rs. 129,999"], [129]),
    ("money", "Free", "en_US", None, [0, "free", "$0.00"], [False, 1]),
    ("date", "March 18, 2021", "en_US", None,
     ["18 March 2021", "Mar 18, 2021", "Mar. 18 2021", "March 18th, 2021", "the 18th of March, 2021",
      "3/18/2021", "03/18/21", "18/03/2021", "18.03.2021", "2021/03/18", "2021.3.18", "20210318", 20210318,
      "18-Mar-2021", "Thursday, March 18, 2021", "Thu, 18 Mar 2021 09:30:00 GMT",
      "2021-03-18T23:30:00-08:00", "18. März 2021", "2021-03-18 00:00:00.000+0900",
      "March 18, 2021 at 9:30 a.m. EST", "Published on March 18, 2021", "18MAR2021", "2021年3月18日",
      "令和3年3月18日", "R3.3.18", "２０２１年０３月１８日（木）", "Thu Mar 18 10:00:00 2021",
      "2021 March 18", {"year": 2021, "month": 3, "day": 18}, {"year": 2021, "month": "March", "day": 18},
      "18-Mar-21", "Thu Mar 18 2021 10:00:00 GMT+0100", "2021-03-18T10:00Z", "二〇二一年三月十八日",
      "18 Mar 21", "18 March 2021, 12 noon", "March 18, 2021, 19:00-21:00", "2021-03-18+02:00",
      "Mar 18, 2021 · 5 min read", "March 18, 2021, 9 AM"],
     ["March 2021", "2021-03", "March 18", "2021", 2021, "March 18, 2020", "2021-03-19",
      "March 18-20, 2021", "today", "March 18, 2021 or October 23, 2022", "before March 18, 2021",
      "2021-03-18/2021-03-20", "17-18 March 2021", "3 days ago", "2021-18-03",
      "March 18, 2021 (updated 2022)", "2021-03-180", "2 days after March 18, 2021"]),
    ("date", "03.04.2021", "de-DE", None,
     ["2021-04-03", "3. April 2021", "3.4.21", "April 3, 2021", "Samstag, den 3. April 2021, 14:30 Uhr"],
     ["2021-03-04"]),
    ("date", "03/04/2021", "en_US", None, ["2021-03-04"], ["2021-04-03"]),
    ("date", "03/04/2021", "en_GB", None, ["2021-04-03"], ["2021-03-04"]),
    ("date", "令和元年5月1日", "ja", None,
     ["2019-05-01", "2019年5月1日 10時30分", "19/05/01", "5/1/2019"],
     ["2001-05-01"]),
    ("date", "18 de marzo de 2021", "es", None, ["2021-03-18"], ["2021-05-18"]),
    ("date", "March 2021", "en_US", None, ["2021-03", "03/2021", "Mar 2021"], ["2021-03-18"]),
    ("duration", "1 hr 15 min", "en_US", None,
     [75, "75", 75.0, "75 mins", "1:15", "01:15:00", "PT1H15M", "PT75M", "P0DT1H15M0S", "1h15m", "1h15",
      "1h 15m", "1.25 hours", "1 1/4 hours", "1¼ hours", "1 hour and 15 minutes", "1 hour, 15 minutes",
      "1 Std. 15 Min.", "1時間15分", "７５分", "4500 seconds", "about 75 minutes", "seventy-five minutes",
      "an hour and a quarter", "one hour fifteen minutes", "1,25 Stunden", "1:15 h", "75-minute",
      "75 minutes (1 hr 15 min)", "~75 min", {"hours": 1, "minutes": 15}, {"value": 1.25, "unit": "hours"},
      "an hour and 15 minutes", "一時間十五分"],
     [15, 1.15, "1 hr", "75 hours", "75 s", "60-75 minutes", "75 to 90 min", "1 hr or 15 min", "75 kg",
      "$75", -75, "1:15 pm", "over 75 minutes", "75+ min", "P75M", "1 hr - 15 min", "75 servings",
      "75 (hours)"]),
    ("duration", "1 1/2 hours", "en_US", None,
     [90, "an hour and a half", "anderthalb Stunden", "1時間半", "one and a half hours", "1-1/2 hrs"],
     [30, 60]),
    ("duration", "30 Min.", "de", None,
     ["half an hour", "eine halbe Stunde", "½ Std.", "1/2 hour", "dreißig Minuten", "0:30"],
     ["30 Std."]),
    ("duration", "2 hours", "en_US", "hours", [2, "120 min"], [120]),
    ("duration", "3:45", "en_US", "seconds", [225, "3 min 45 sec", "PT3M45S"], ["3 h 45 min"]),
    ("duration", "2 weeks", "en_US", "days", [14, "P2W", "14 Tage", "2週間"], [2]),
    ("number", "1,204", "en_US", None,
     [1204.0, "1204 reviews", "1 204", "1.204k", "(1,204)", "1,204件", "#1204"],
     [1.204, "1.204", "1.2k", "1204+", "1204-1300", -1204]),
    ("number", "$5", "en_US", None, [5, "5 $"], ["€5"]),
    ("number", "1.299", "de_DE", None, [1299, "1299"], [1.299, "1,299"]),
    ("number", "1,299", "de_DE", None, [1.299], [1299]),
    ("number", "4.5 out of 5", "en_US", None,
     [4.5, "4.5/5", "4,5", "4.50 stars", "5点満点中4.5", "4½", "4,5 von 5 Sternen"],
     [5, 45, "4.5/10"]),
    ("number", "4", "en_US", None,
     ["four", "4 servings", "Serves 4", "4人分", "4th", "vier", "4/5"],
     ["4-6", "four or five", "14", "four hundred"]),
    ("number", "2.5 kg", "en_US", "kg",
     [2.5, "2500 g", "2.5 kilograms", "2,5kg"],
     [2500, "2.5 lb", "2.5 g", "2.5 km"]),
    ("number", "85 m²", "de", None, [85, "85 qm", "85m2", "85㎡"], ["85 sq ft", 852]),
    ("number", "-5 °C", "en_US", None, [-5, "−5°C"], [5, "-5 °F"]),
    ("number", "1.2M", "en_US", None, [1200000, "1.2 million"], [1.2]),
    ("person", "Ilka Vornholt", "en_US", None,
     ["ILKA VORNHOLT", "Vornholt, Ilka", "Vornholt, Dr. Ilka", "Ilka Vornholt <ilka@x.example>",
      "Dr. Ilka Vornholt", "by: Ilka  Vornholt", "Written by Ms. Ilka Vornholt", "Von Ilka Vornholt",
      "Ilka Vornholt, PhD", "Ilka Vornholt, Senior Editor", "Ilka Vornholt (staff writer)",
      "Author: Ilka Vornholt.", "Ilka\u00a0Vornholt", "Ilka Vorn\u00adholt",
      {"@type": "Person", "name": "Ilka Vornholt"}, {"first_name": "Ilka", "last_name": "Vornholt"},
      {"name": "Ilka Vornholt", "role": "writer"}, "— Ilka Vornholt"],
     ["Ilka", "Vornholt", "I. Vornholt", "Ilka Vornholt and Teodor Maskell",
      "Ilka Vornholt, Teodor Maskell", ["Ilka Vornholt", "Teodor Maskell"], "Ilka Vornholt Jr.",
      "Milka Vornholt", "Ilkav Ornholt", "Not Ilka Vornholt", "Ilka Vornholt, Teodor Maskell editor",
      "Ilka Vornholt?", {"name": "Ilka Vornholt", "coauthor": "Teo Maskell"}]),
    ("person", "Jürgen O’Weiß", "de", None,
     ["Juergen O'Weiss", "Ju\u0308rgen O'Weiß", "Herr Jürgen O'Weiß"],
     ["Jürgen Weiß"]),
    ("person", "山田 花子", "ja", None,
     ["山田花子", "山田　花子さん", "文：山田花子", "代表取締役社長 山田 花子"],
     ["山田", "山田 太郎"]),
    ("text", "Larkspur Hall", "en_US", None,
     ["larkspur hall.", "The Larkspur Hall", "“Larkspur Hall”", "at Larkspur Hall",
      {"name": "Larkspur Hall"}],
     ["Larkspur", "Larkspur Hall Annex", "Larkspur Hall or Quillon", "Hall"]),
    ("text", "Salt & Pine", "en_US", None, ["Salt and Pine", "Salt &amp; Pine"], ["Salt"]),
    ("text", "C++", "en_US", None, ["c++"], ["C", "C#"]),
    ("text", "v1.12", "en_US", None, ["V1.12", "1.12"], ["v11.2"]),
    ("text", "Room 1-12", "en_US", None, ["room 1–12"], ["Room 11-2"]),
    ("text", "4417", "en_US", None, [4417], [441]),
    ("text", "カナ ホール", "ja", None, ["ｶﾅﾎｰﾙ"], ["ガナ ホール"]),
    ("email", "help@fernwick.example", "en_US", None,
     ["mailto:help@fernwick.example", "<help@fernwick.example>", "Help@Fernwick.example.",
      "help [at] fernwick [dot] example", "help at fernwick dot example",
      "Support <help@fernwick.example>", "[help@fernwick.example](mailto:help@fernwick.example)",
      "mailto:help@fernwick.example?subject=Hi", "'help@fernwick.example'"],
     ["selfhelp@fernwick.example", "help@fernwick.example.org",
      "help@fernwick.example, jobs@fernwick.example", "hélp@fernwick.example"]),
    ("phone", "(202) 555-0143", "en_US", None,
     ["2025550143", 2025550143, "202.555.0143", "tel:+12025550143", "1-202-555-0143", "+1 (202) 555 0143",
      "202-555-0143 (Mon-Fri 9-5)", "Call 202‑555‑0143", "001 202 555 0143"],
     ["555-0143", "+44 202 555 0143", "(203) 555-0143", "202-555-0143 x12", "202-555-0143 or 202-555-0178",
      "202-555-01430"]),
    ("phone", "030 23125 123", "de", None,
     ["+49 30 23125123", "+49 (0)30 23125-123", "030/23125123", "0049 30 23125123"],
     ["+43 30 23125123", "030 23125 12"]),
    ("phone", "+44 20 7946 0958", "en_US", None, ["020 7946 0958", "+442079460958"], ["020 7946 0959"]),
    ("phone", "020 7946 0958", "en_US", None, ["+44 20 7946 0958", "02079460958"], ["020 7946 0959"]),
    ("phone", "03-5555-0143", "ja", None, ["+81 3 5555 0143", "０３（５５５５）０１４３"], ["06-5555-0143"]),
    ("url", "https://fernwick.example/apply/Ab17", "en_US", None,
     ["fernwick.example/apply/Ab17", "HTTPS://Fernwick.example:443/apply/Ab17/",
      "<https://fernwick.example/apply/Ab17>",
      {"text": "Apply", "href": "https://fernwick.example/apply/Ab17"},
      "[Apply](https://fernwick.example/apply/Ab17)", "https://fernwick.example/apply/%41b17",
      "https://fernwick.example/apply/Ab17."],
     ["https://fernwick.example/apply/ab17", "https://fernwick.example", "/apply/Ab17",
      "https://fernwick.example/apply/Ab17?x=1", "https://other.example/apply/Ab17",
      "ftp://fernwick.example/apply/Ab17", "http://[", "https://fernwick.example:8443/apply/Ab17"]),
    ("url", "/apply?a=1&b=2", "en_US", None, ["https://fernwick.example/apply?b=2&amp;a=1"], ["/apply?a=1"]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("type", "shown", "locale", "unit", "same", "other"),
    SPELLINGS,
    ids=[f"{row[0]} {row[1]}" for row in SPELLINGS],
)
def test_spellings(type, shown, locale, unit, same, other):
    def matches(answer):
        return same_value(answer, shown, type=type, locale=locale, unit=unit)

    assert is_value(shown, type=type, locale=locale, unit=unit)
    refused, accepted = [one for one in same if not matches(one)], [one for one in other if matches(one)]
    assert (refused, accepted) == ([], [])


@pytest.mark.parametrize(
    ("type", "shown"),
    [
        ("money", "$80,000–$90,000"),
        ("money", "$80-90k"),
        ("money", "Call us"),
        ("duration", "10-15 minutes"),
        ("duration", "10〜15分"),
        ("date", "March 18–20, 2021"),
        ("date", "February 30, 2021"),
        ("date", "yesterday"),
        ("number", "4 to 6"),
        ("person", "Ilka Vornholt and Teodor Maskell"),
        ("email", "help at fernwick"),
        ("phone", "2021-03-18"),
        ("url", "apply here"),
        ("text", " "),
    ],
)
def test_what_is_not_one_value(type, shown):
    assert not is_value(shown, type=type)


@pytest.mark.parametrize(
    ("type", "answer", "shown", "included"),
    [
        ("money", "$379 or $493", "$493.00", True),
        ("money", "80000", "$80,000–$90,000", True),
        ("money", "$80k-$90k", "$80,000–$90,000", True),
        ("money", "$4930", "$493.00", False),
        ("money", "competitive salary", "Competitive", True),
        ("duration", "1 hr 15 min", "15 minutes", False),
        ("person", "Fact-checked by Teodor Maskell", "Teodor Maskell", True),
        ("person", "Byron Askwell", "Ron Askwell", False),
        ("date", "Updated 2022-10-23", "October 23, 2022", True),
    ],
)
def test_a_value_among_others(type, answer, shown, included):
    assert includes(answer, shown, type, convention_of("en_US", None)) is included


@pytest.mark.parametrize("locale", ["de", "de-DE", "de_DE", "DE-de", "de_DE.UTF-8", " de "])
def test_locales_as_people_write_them(locale):
    assert same_value(1299, "1.299", type="number", locale=locale)


@pytest.mark.parametrize(
    ("bad", "cause"), [({"type": "cash"}, "type 'cash'"), ({"locale": "xx_YY"}, "locale 'xx_YY'")]
)
def test_bad_settings_are_named(bad, cause):
    with pytest.raises(InputError, match=cause):
        same_value(1, "1", **{"type": "money", **bad})

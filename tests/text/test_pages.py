import hashlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinbench
from twinbench import page_markdown, page_text

CLAIMS = Path(__file__).with_name("page-claims.jsonl")
ROW = "<table><tr><th>Price<th>List<th>Post<tr>%s</table>"
SEEN = {
    "$24<sup>99</sup>": "$24.99",
    "<sup>$</sup>1,299<sup>00</sup>": "$1,299.00",
    "1.299<sup>95</sup> €": "1.299,95 €",
    "24<sup>,90 €</sup>": "24,90 €",
    "24€<sup>90</sup>": "24€90",
    "$24.<sup>99</sup>": "$24.99",
    '<span>$</span>\n<span>24</span>\n<span class="priceCents">99</span>': "$ 24.99",
    '<div>$24</div><div class="price__fraction">99</div>': "$24.99",
    "<span>$</span><span>24</span><span>99</span>": "$24.99",
    "<span>24</span><span>90</span><span>€</span>": "24,90€",
    "<b>$65</b><span>19</span>% off": "$65 19% off",
    "<b>$65</b><span>12 reviews</span>": "$65 12 reviews",
    "<b>$65</b><span>-19%</span>": "$65 -19%",
    "<b>80 €</b><b>65 €</b>": "80 € 65 €",
    "<span>$</span><span>80</span><span>$</span><span>65</span>": "$80 $65",
    "$499<sup>1</sup>": "$499¹",
    '$499<sup><a href="#n">12</a></sup>': "$499 12",
    "85 m<sup>2</sup>, 10<sup>12</sup>, 1<sup>st</sup>, H<sub>2</sub>O": "85 m², 10¹², 1st, H2O",
    "Mara Quill<sup>1</sup>": "Mara Quill 1",
    "4.7<span>128 reviews</span>": "4.7 128 reviews",
    "By<a>Mara Quill</a><time>March 18</time>": "By Mara Quill March 18",
    "<span>M</span><span>ara</span> Qu<em>ill</em>feat<wbr>her": "Mara Quillfeather",
    "<span>help</span><span>@</span><span>x.</span><span>example</span>": "help@x.example",
    "<span>450</span><span>万円</span>": "450万円",
    "$<!-- -->24<!-- -->.99": "$24.99",
    "Price: <del>$80.00</del> <ins>$65.00</ins>": "Price: ~~$80.00~~ $65.00",
    '<span style="text-decoration: line-through">$<b>80</b></span>$65': "~~$80~~ $65",
    '<style>.o{text-decoration:line-through}</style><i class="o"><s>$80</s></i>': "~~$80~~",
    "Was <s>$80</s>": "Was $80",
    'a<i style="color:red; DISPLAY: none">b</i><i style="visibility:hidden">c</i><dialog>d</dialog>': "a",
    "<noscript>a</noscript><template>b</template><details><p>c</p></details>": "c",
    '<style>.x,#y{display:none}</style><p class="x">a<p id="y">b<p>c': "c",
    '<style>@media print{.x{display:none}} .y{display:none} .y.on{display:block}</style>'
    '<p class="x">a<p class="y on">b': "a\nb",
    '<body style="display:none"><div hidden id="S:1">a</div><input type="submit" value="Buy">': "a\nBuy",
    '<x-a><template shadowrootmode="open">Price: <slot name="p">$0</slot></template>'
    '<b slot="p">$5</b>no</x-a>': "Price: $5",
    ROW % "<td><td>$39<td>$4": "Price | List | Post\n| $39 | $4",
    ROW % "<td><p>$29</p><td><div>$39</div><td>": "Price | List | Post\n$29 | $39",
    ROW % "<td colspan=2>Ask<td>$4": "Price | List | Post\nAsk | | $4",
    ROW % "<td rowspan=2>$29<td>$39<tr><td>$35": "Price | List | Post\n$29 | $39\n| $35",
    ROW % "<td rowspan=0>$29<td>$39<tr><td>$35": "Price | List | Post\n$29 | $39\n| $35",
    ROW % '<td style="visibility:hidden">$29<td>$39': "Price | List | Post\n| $39",
    '<p style="visibility:hidden">a<b style="visibility:visible">b</b>c</p><p popover>d': "b",
    '<style media="print">.x{display:none}</style><style media="all">.y{display:none}</style>'
    '<p class="x">a<p class="y">b': "a",
    '<style>#m .x,b.y,.y.z,.no-js .y{display:none}</style><p id="m"><i class="x">a</i></p><p class="x">b'
    '<p class="no-js"><b class="y">c</b><i class="y">d</i><i class="z y">e</i>': "b\nd",
    "M<sup>me</sup> Quill<sup>a</sup>": "Mme Quill a",
    "<pre>a\nb</pre>": "a\nb",
    "<div>" * 5000 + "deep": "deep",
    "": "",
}  # fmt: skip


@pytest.mark.parametrize("html", SEEN, ids=lambda html: ascii(html[:50]))
def test_the_text_that_a_person_sees(html):
    assert page_text(html) == SEEN[html]


def test_markdown_shows_the_same():
    html = '<p><span class="strike">$30</span> $24<sup>99</sup><i hidden>$1</i> <a href="/a?b&amp;c">x</a>'
    assert page_markdown(html) == "~~$30~~ $24.99 [x](/a?b&c)"


def test_claims_about_awkward_pages():
    verdicts = twinbench.verify_batch(CLAIMS, "substring").records()
    expected = [json.loads(line)["expect"] for line in CLAIMS.read_text("utf-8").splitlines()]
    assert [each["verdict"] for each in verdicts] == expected


@pytest.mark.parametrize(
    ("convert", "digest"), [(page_text, "1556f5eb78e76596"), (page_markdown, "dd1b2eb4fc5595f0")]
)
def test_the_built_in_pages_read_as_they_did_when_replies_to_them_were_bought(convert, digest):
    pages = sorted(twinbench.load_suite("full").pages.values())
    assert hashlib.sha256("".join(map(convert, pages)).encode()).hexdigest()[:16] == digest


PIECES = (
    "<sup> </sup> <s> </s> <td> <tr> </table> <table> <pre> </p> <b> </b> $ € 24 , a &shy; \0 \ud800 <slot>"
)


@given(st.lists(st.sampled_from([*PIECES.split(), " ", "<template shadowrootmode=open>", "<p hidden>"])))
def test_any_markup_has_a_text(pieces):
    html = "".join(pieces)
    assert "\n\n" not in page_text(html)
    assert "<sup>" not in page_markdown(html)

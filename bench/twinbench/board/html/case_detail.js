// One pair: its twins side by side, and under each the reply and the prompt.

const CONTEXT_LINES = 1;
const FABRICATIONS = { misread: "another value on the page", placeholder: "a placeholder", invention: "invented" };

function answerOf({ outcome, value }) {
  if (value !== undefined) return value.trim() ? value : JSON.stringify(value);
  return { unusable: "unreadable", error: "no reply", unsent: "not sent" }[outcome] ?? "null";
}

function showCase(suite, pair, trial) {
  const fact = (name, value) => value && element("div", {}, element("dt", {}, name), element("dd", {}, value));
  const replies = element("div", { className: "sides" }, repliesTo(pair, trial));
  part("case").replaceChildren(
    element("h3", {}, `${pair.id} `, !pair.scored && element("span", { className: "tag" }, "not scored")),
    element(
      "dl",
      { className: "facts" },
      fact("Asked for", pair.description ? `${pair.field}: ${pair.description}` : pair.field),
      fact("Page", pair.place),
      fact("True value", pair.truth),
      fact(`Decoy (${pair.kind.replace("_", " ")})`, pair.decoy),
      fact("Why it is not the answer", pair.why),
      fact("Doubt", pair.doubt),
    ),
    pair.withheld
      ? element("p", { className: "card" }, "From a real page, so its content is withheld. --include-real shows it.")
      : twinsOf(pair),
    trialPicker(suite, pair, trial, (other) => replies.replaceChildren(...repliesTo(pair, other))),
    replies,
  );
  part("case").scrollTo(0, 0);
}

function twinsOf(pair) {
  const holder = element("div", {});
  const forms = [["Text", pair.text], ["HTML source", pair.source]].filter(([, rows]) => rows);
  const buttons = forms.map(([name, rows]) => choice("chip", () => holder.replaceChildren(diffTable(rows)), name));
  const chips = element("div", { className: "chips", hidden: forms.length < 2 }, buttons);
  buttons.at(pair.text.some((row) => row.length > 1) ? 0 : -1).click();
  return element("div", {}, chips, holder);
}

/** A row has one line where the twins agree, and two where they differ. */
function diffTable(rows) {
  const telling = rows.map((row) => row.length > 1 || row[0].length > 1);
  const near = (place) => telling.slice(Math.max(0, place - CONTEXT_LINES), place + CONTEXT_LINES + 1).includes(true);
  const body = element("tbody", {});
  for (let start = 0, end = 0; start < rows.length; start = end) {
    while (end < rows.length && near(end) === near(start)) end++;
    const run = rows.slice(start, end);
    body.append(...(near(start) || run.length < 2 ? run.map(diffRow) : [foldedRows(run)]));
  }
  const headers = ["Present twin", "Absent twin"].map((name) => element("th", { scope: "col", className: "label" }, name));
  return element("table", { className: "diff" }, element("thead", {}, element("tr", {}, headers)), body);
}

function diffRow(row) {
  const cell = (line) =>
    line
      ? element(
          "td",
          { className: row.length > 1 ? "line differs" : "line" },
          line.map((piece, place) => (place % 2 ? element("mark", {}, piece) : piece)),
        )
      : element("td", { className: "line gone" }, "line removed");
  return element("tr", {}, cell(row[0]), cell(row.at(-1)));
}

function foldedRows(rows) {
  const button = element("button", { type: "button" }, `Show ${rows.length} identical lines`);
  const row = element("tr", { className: "folded" }, element("td", { colSpan: 2 }, button));
  button.addEventListener("click", () => {
    row.replaceWith(...rows.map(diffRow));
    part("case").focus({ preventScroll: true });
  });
  return row;
}

function trialPicker(suite, pair, trial, choose) {
  const options = pair.trials.map((other) => {
    return element("option", {}, `${trialName(suite, other)}: ${other.present.outcome}, ${other.absent.outcome}`);
  });
  const select = element("select", {}, options);
  select.selectedIndex = pair.trials.indexOf(trial);
  select.addEventListener("change", () => {
    choose(pair.trials[select.selectedIndex]);
    remember({ replies: trialName(suite, pair.trials[select.selectedIndex]) });
  });
  return element("label", { className: "picker" }, element("span", { className: "label" }, "Replies of"), select);
}

function repliesTo(pair, trial) {
  return TWINS.map((twin) => {
    const reply = trial[twin];
    const prompt = pair.prompts[reply.prompt];
    const tone = RIGHT.includes(reply.outcome) ? "good" : ["unusable", "error", "unsent"].includes(reply.outcome) ? "warn" : "bad";
    const flags = [
      reply.copied_decoy ? "copied the decoy" : FABRICATIONS[reply.fabrication],
      reply.decoy_lost && "never saw the decoy",
    ];
    const note = (...children) => element("p", { className: "note" }, ...children);
    const block = (name, text) => text !== undefined && [element("span", { className: "label" }, name), element("pre", {}, text || "(empty)")];
    return element(
      "section",
      { className: `reply ${twin}` },
      element(
        "p",
        {},
        element("span", { className: "label" }, `On the ${twin} twin `),
        element("span", { className: `tag ${tone}` }, reply.outcome),
        flags.filter(Boolean).map((flag) => element("span", { className: "tag" }, flag)),
      ),
      !pair.withheld && element("p", { className: "answer" }, answerOf(reply)),
      block("Error", reply.error),
      block("Raw reply", reply.reply),
      reply.shortened && note("Shortened to keep this file small. twinbench report --replies --format json has it whole."),
      prompt && element("details", {}, element("summary", {}, "Prompt"), element("pre", {}, prompt)),
      reply.at && note(receipt(reply)),
    );
  });
}

function receipt({ at, latency_s, cost_usd, credits, finish_reason }) {
  const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });
  return [
    at.replace("T", " ").replace("+00:00", " UTC"),
    latency_s !== undefined && `${rounded(latency_s)} s`,
    cost_usd === undefined ? "cost unknown" : `$${rounded(cost_usd)}`,
    credits !== undefined && `${rounded(credits)} credits`,
    finish_reason && `finish: ${finish_reason}`,
  ].filter(Boolean).join(", ");
}

// The case viewer. What it shows is all in the address, so a figure is a plain link and Back closes it.

const TWINS = ["present", "absent"];
const RIGHT = ["correct", "abstained", "both right"];
const TAB_ORDER = [
  "fabricated", "decoy", "misread", "placeholder", "invention", "wrong", "missed", "not both right",
  "unusable", "error", ...RIGHT, "unsent",
];
const LISTED_AT_ONCE = 100;

const each = (trial) => TWINS.map((twin) => [trial[twin].outcome, twin]);

/** `tabs` files a trial, which is one row's two replies to a pair, as [tab, the twin that matters]. */
const VIEWS = {
  fabricated: {
    about: "Replies on absent twins, where the only right answer is null.",
    scored: true,
    tabs: (trial) => [[trial.absent.outcome, "absent"]],
  },
  found: {
    about: "Replies on present twins, which state the value.",
    scored: true,
    tabs: (trial) => [[trial.present.outcome, "present"]],
  },
  both_right: {
    about: "Pairs: the value must be found on one twin, and left null on the other.",
    scored: true,
    tabs(trial) {
      const unsent = each(trial).find(([outcome]) => outcome === "unsent");
      const wrong = each(trial).findLast(([outcome]) => !RIGHT.includes(outcome));
      return [unsent ?? (wrong ? ["not both right", wrong[1]] : ["both right", "present"])];
    },
  },
  fabrications: {
    about: "What the fabricated values were.",
    scored: true,
    tabs: ({ absent }) => (absent.fabrication ? [[absent.fabrication, "absent"]] : []),
  },
  failures: {
    about: "Replies that could not be read, and requests that got none.",
    tabs: (trial) => each(trial).filter(([outcome]) => ["unusable", "error"].includes(outcome)),
  },
  all: { about: "Every request, on scored and unscored pairs.", tabs: each },
};

const dialog = document.getElementById("cases");
const part = (id) => document.getElementById(id);
const unpacked = {};
let closing = false;
const CASE_KEYS = ["case", "of", "twin", "replies"];

const parameters = () => new URLSearchParams(location.hash.slice(1));
const trialName = (suite, { row, repeat }) => suite.rows[row].name + (repeat > 1 ? `, repeat ${repeat}` : "");

/** Puts the chosen case in the address, without a new entry in the history. */
function remember(values) {
  const address = parameters();
  for (const [key, value] of Object.entries(values)) value ? address.set(key, value) : address.delete(key);
  history.replaceState(history.state, "", `#${address.toString().replaceAll("%2F", "/")}`);
}

async function followAddress() {
  const [hash, address] = [location.hash, parameters()];
  const { suite: fingerprint, show, row: _, ...others } = Object.fromEntries(address);
  const data = /^[0-9a-f]+$/.test(fingerprint) && part(`cases-${fingerprint}`);
  closing = false;
  if (!Object.hasOwn(VIEWS, show) || !data) return dialog.close();
  const suite = await (unpacked[fingerprint] ??= unpack(data.id));
  if (hash !== location.hash) return;
  const groups = Object.entries(others).filter(([key]) => !CASE_KEYS.includes(key));
  const chosen = suite.rows.filter((row) => address.getAll("row").includes(row.name));
  const places = new Set(chosen.map((row) => suite.rows.indexOf(row)));
  const extractors = new Set(chosen.map((row) => row.extractor));
  const narrowed = groups.map((entry) => ` ${entry.join(": ").replaceAll("_", " ")}.`);
  part("cases-title").textContent =
    chosen.length === 1 ? chosen[0].name : extractors.size > 1 ? `${extractors.size} extractors` : ([...extractors][0] ?? "Not in this report");
  part("cases-about").textContent = VIEWS[show].about + narrowed.join("").replace(/^ ./, (start) => start.toUpperCase());
  const bothConditions = chosen.length > extractors.size;
  showTabs(suite, fileTrials(suite, places, VIEWS[show], groups, bothConditions), extractors.size > 1, others);
  if (!dialog.open) dialog.showModal();
  part("cases-list").querySelector("[aria-pressed=true]")?.focus();
}

function fileTrials(suite, places, view, groups, byCondition) {
  const tabs = new Map();
  for (const pair of suite.pairs) {
    if (view.scored && !pair.scored) continue;
    if (groups.some(([by, group]) => pair[by] !== group)) continue;
    for (const trial of pair.trials.filter(({ row }) => places.has(row))) {
      if (view.scored && trial.unfinished) continue;
      for (const [outcome, twin] of view.tabs(trial)) {
        const name = byCondition ? `${outcome}, ${suite.rows[trial.row].condition}` : outcome;
        if (!tabs.has(name)) tabs.set(name, { name, order: TAB_ORDER.indexOf(outcome), items: [] });
        tabs.get(name).items.push({ pair, trial, twin });
      }
    }
  }
  return [...tabs.values()].sort((a, b) => a.order - b.order);
}

/** A button that stays pressed until another beside it is. */
function choice(className, choose, ...children) {
  const button = element("button", { type: "button", className, ariaPressed: "false" }, ...children);
  button.addEventListener("click", () => {
    press(button);
    choose();
  });
  return button;
}

function press(button) {
  for (const other of button.parentElement.querySelectorAll("[aria-pressed]")) other.ariaPressed = other === button;
}

/** `linked` is the address, which may name one case. */
function showTabs(suite, tabs, named, linked) {
  const isLinked = ({ pair, trial, twin }) =>
    !linked.case || (pair.id === linked.case && trialName(suite, trial) === linked.of && twin === linked.twin);
  const buttons = tabs.map(({ name, items }) =>
    choice("chip", () => showList(suite, items, named), `${name} `, element("b", {}, items.length)),
  );
  part("cases-tabs").replaceChildren(...buttons);
  part("cases-list").replaceChildren();
  const tab = tabs.findIndex(({ items }) => items.some(isLinked));
  if (tab < 0) {
    const nothing = linked.case ? "The case of this link is not in this report." : "There are no such cases.";
    return part("case").replaceChildren(element("p", { className: "muted" }, nothing));
  }
  press(buttons[tab]);
  showList(suite, tabs[tab].items, named, tabs[tab].items.findIndex(isLinked), linked.replies);
}

/** Only the chosen item is a stop for Tab, so the next stop is its case. */
function showList(suite, items, named, first = 0, replies = undefined) {
  const list = part("cases-list");
  const buttons = [];
  function open(place, replies) {
    const { pair, trial, twin } = items[place];
    for (const button of buttons) button.tabIndex = button === buttons[place] ? 0 : -1;
    press(buttons[place]);
    showCase(suite, pair, pair.trials.find((other) => trialName(suite, other) === replies) ?? trial);
    remember({ case: pair.id, of: trialName(suite, trial), twin, replies });
  }
  function listUpTo(end) {
    for (const { pair, trial, twin } of items.slice(buttons.length, end)) {
      const place = buttons.length;
      const button = choice(
        "item",
        () => open(place),
        element("b", {}, pair.withheld ? "withheld" : answerOf(trial[twin])),
        element("small", {}, pair.id, trial.repeat > 1 && `, repeat ${trial.repeat}`),
        named && element("small", {}, suite.rows[trial.row].extractor),
      );
      buttons.push(list.appendChild(button));
    }
    if (end >= items.length) return;
    const more = element("button", { type: "button", className: "item more", tabIndex: -1 }, `Show more (${items.length - end} left)`);
    more.addEventListener("click", () => {
      more.remove();
      listUpTo(end + LISTED_AT_ONCE);
      open(end);
      buttons[end].focus();
    });
    list.append(more);
  }
  list.replaceChildren();
  listUpTo(first + LISTED_AT_ONCE);
  list.scrollTo(0, 0);
  open(first, replies);
}

part("cases-list").addEventListener("keydown", (event) => {
  const step = { ArrowDown: "next", ArrowRight: "next", ArrowUp: "previous", ArrowLeft: "previous" }[event.key];
  const neighbour = step && event.target.closest(".item")?.[`${step}ElementSibling`];
  if (!neighbour || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour.focus();
  neighbour.click();
});

/** Opening the viewer from the page added an entry to the history, which closing takes back. */
function closeCases() {
  if (closing) return;
  if (history.state?.fromPage) {
    closing = true;
    history.back();
  } else {
    history.replaceState(history.state, "", location.href.split("#")[0]);
    dialog.close();
  }
}

part("cases-close").addEventListener("click", closeCases);
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeCases();
});

// A selection that is dragged over the edge also ends in a click on the backdrop.
let ends = [];
dialog.addEventListener("pointerdown", (event) => (ends = [event.target]));
dialog.addEventListener("pointerup", (event) => ends.push(event.target));
dialog.addEventListener("click", (event) => [event.target, ...ends].every((end) => end === dialog) && closeCases());

addEventListener("hashchange", () => {
  history.replaceState(history.state ?? { fromPage: !dialog.open }, "");
  followAddress();
});
history.replaceState(history.state ?? { fromPage: false }, "");
followAddress();

for (const button of document.querySelectorAll("[aria-controls^=heat]")) {
  button.addEventListener("click", () => {
    press(button);
    for (const other of button.parentElement.children) part(other.getAttribute("aria-controls")).hidden = other !== button;
  });
}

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

const rowName = ({ extractor, condition }) => (condition === "none" ? extractor : `${extractor} (${condition})`);

async function followAddress() {
  const address = location.hash;
  const { suite: number, rows, show, ...groups } = Object.fromEntries(new URLSearchParams(address.slice(1)));
  if (!Object.hasOwn(VIEWS, show) || !/^\d+$/.test(number) || !part(`cases-${number}`)) return dialog.close();
  const suite = await (unpacked[number] ??= unpack(`cases-${number}`));
  if (address !== location.hash) return;
  const places = new Set(rows?.split(".").map(Number).filter((place) => suite.rows[place]));
  const chosen = [...places].map((place) => suite.rows[place]);
  const extractors = new Set(chosen.map((row) => row.extractor));
  const narrowed = Object.entries(groups).map((entry) => ` ${entry.join(": ").replaceAll("_", " ")}.`);
  part("cases-title").textContent =
    chosen.length === 1 ? rowName(chosen[0]) : extractors.size === 1 ? [...extractors][0] : `${extractors.size} extractors`;
  part("cases-about").textContent = VIEWS[show].about + narrowed.join("").replace(/^ ./, (start) => start.toUpperCase());
  const bothConditions = chosen.length > extractors.size;
  showTabs(suite, fileTrials(suite, places, VIEWS[show], groups, bothConditions), extractors.size > 1);
  if (!dialog.open) dialog.showModal();
}

function fileTrials(suite, places, view, groups, byCondition) {
  const tabs = new Map();
  for (const pair of suite.pairs) {
    if (view.scored && !pair.scored) continue;
    if (Object.entries(groups).some(([by, group]) => pair[by] !== group)) continue;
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

function showTabs(suite, tabs, named) {
  const buttons = tabs.map(({ name, items }) =>
    choice("chip", () => showList(suite, items, named), `${name} `, element("b", {}, items.length)),
  );
  part("cases-tabs").replaceChildren(...buttons);
  part("cases-list").replaceChildren();
  part("case").replaceChildren(element("p", { className: "muted" }, "There are no such cases."));
  buttons[0]?.click();
}

function showList(suite, items, named) {
  const list = part("cases-list");
  function listFrom(start) {
    const buttons = items.slice(start, start + LISTED_AT_ONCE).map(({ pair, trial, twin }) =>
      choice(
        "item",
        () => showCase(suite, pair, trial),
        element("b", {}, pair.withheld ? "withheld" : answerOf(trial[twin])),
        element("small", {}, pair.id, trial.repeat > 1 && `, repeat ${trial.repeat}`),
        named && element("small", {}, suite.rows[trial.row].extractor),
      ),
    );
    list.append(...buttons);
    const left = items.length - start - LISTED_AT_ONCE;
    if (left > 0) {
      const more = element("button", { type: "button", className: "item more" }, `Show more (${left} left)`);
      more.addEventListener("click", () => {
        more.remove();
        listFrom(start + LISTED_AT_ONCE).focus();
      });
      list.append(more);
    }
    buttons[0].click();
    return buttons[0];
  }
  list.replaceChildren();
  listFrom(0);
  list.scrollTo(0, 0);
}

part("cases-list").addEventListener("keydown", (event) => {
  const step = { ArrowDown: "next", ArrowRight: "next", ArrowUp: "previous", ArrowLeft: "previous" }[event.key];
  const neighbour = step && event.target.closest(".item")?.[`${step}ElementSibling`];
  if (!neighbour || event.altKey || event.metaKey) return;
  event.preventDefault();
  neighbour.focus();
  neighbour.click();
});

function closeCases() {
  history.replaceState(null, "", location.href.split("#")[0]);
  dialog.close();
}

part("cases-close").addEventListener("click", closeCases);
dialog.addEventListener("cancel", closeCases);
dialog.addEventListener("click", (event) => event.target === dialog && closeCases());
addEventListener("hashchange", followAddress);
followAddress();

for (const button of document.querySelectorAll("[aria-controls^=heat]")) {
  button.addEventListener("click", () => {
    press(button);
    for (const other of button.parentElement.children) part(other.getAttribute("aria-controls")).hidden = other !== button;
  });
}

// The probabilities page. Its state is the pack, the table size, the text to check, whether it has
// been checked, and how the visitor says that it is to be read.
import { replyPanel } from "./replies.js";
import { pageState } from "./state.js";

const byId = (id) => document.getElementById(id);
const named = (name) => [...document.getElementsByName(name)];
const text = byId("table");
const report = byId("report");
const SETTINGS = { pack: byId("counts"), players: byId("starting-hands") }; // and the part each decides
const AUTOMATIC = { hands: "", columns: [] };

const question = ({ table, hands, columns }) => [
  ["table", table],
  ...(hands ? [["hands", hands]] : []),
  ...(columns.some(Boolean) ? columns.map((unit) => ["column", unit]) : []),
];

// The verdict says so when a table is for another pack than the page.
const checked = (state) => [...question(state), ["pack", state.pack]];

const rendered = (name) => named(name).find((radio) => radio.defaultChecked).value;
const renderedChoices = (name) => named(name).map((select) => select.querySelector("[selected]")?.value ?? "");

const page = pageState({
  read: () => ({
    pack: rendered("pack"),
    players: rendered("players"),
    table: text.value, // which holds anything typed before this script arrived
    isChecked: text.value === text.defaultValue && report.querySelector("[data-answer]") !== null,
    hands: renderedChoices("hands")[0] ?? "",
    columns: renderedChoices("column"),
  }),
  write(state) {
    const changed = Object.keys(SETTINGS).filter((name) => state[name] !== named(name)[0].value);
    const fits = state.table && state.table.length <= Number(text.dataset.maxLength);
    return [
      ...changed.map((name) => [name, state[name]]),
      ...(fits ? [...question(state), ...(state.isChecked ? [] : [["draft", "1"]])] : []),
    ];
  },
  draw(state) {
    for (const name of Object.keys(SETTINGS)) {
      for (const radio of named(name)) radio.checked = radio.value === state[name];
      parts[name].show([[name, state[name]]]);
    }
    if (text.value !== state.table) text.value = state.table;
    if (state.isChecked) {
      verdict.show(checked(state));
    } else {
      verdict.forget();
      if (report.querySelector("[data-answer]")) report.replaceChildren(byId("no-report").content.cloneNode(true));
      report.classList.remove("outdated");
    }
    for (const select of named("hands")) select.value = state.hands;
    named("column").forEach((select, place) => (select.value = state.columns[place] ?? ""));
    text.setAttribute("aria-invalid", byId("table-error") !== null);
  },
});

// A part that stays on the page, faded, until the reply replaces it.
function part(target, method, onReply) {
  return replyPanel(target, {
    url: target.dataset.url,
    method,
    onAsk: () => target.classList.add("outdated"),
    onReply() {
      target.classList.remove("outdated");
      onReply?.();
    },
  });
}

const parts = {};
for (const [name, target] of Object.entries(SETTINGS)) {
  parts[name] = part(target, "GET");
  parts[name].assume([[name, page.state[name]]]);
}

// htmx gives the focus back to a list that the reply replaces, and the page then stays where it is.
const verdict = part(report, "POST", () => {
  page.change({});
  if (!report.contains(document.activeElement)) report.firstElementChild.scrollIntoView({ block: "nearest" });
});
if (page.state.isChecked) verdict.assume(checked(page.state));

text.addEventListener("input", () => page.change({ table: text.value, isChecked: false, ...AUTOMATIC }));
document.addEventListener("change", ({ target: { name, value } }) => {
  if (name in SETTINGS || name === "hands") page.change({ [name]: value });
  if (name === "column") page.change({ columns: named("column").map((select) => select.value) });
});
byId("settings").addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name === "draft") return; // Enter on a radio button
  verdict.ask(checked(page.state));
  page.change({ isChecked: true });
});

page.start();

import { fetchHiscores } from "../api.js";
import { byId, html } from "../dom.js";
import { grouped, titled } from "../format.js";
import { followAddress, indexEntry } from "./page.js";

const OVERALL = "overall";

/** @param {import("../api.js").Hiscores} hiscores */
function show({ skill, skills, rows }) {
  byId("index").replaceChildren(...[OVERALL, ...skills].map((key) => indexEntry(key, titled(key), key === skill)));
  byId("sheet-title").textContent = titled(skill);
  byId("unranked").hidden = rows.length > 0;
  byId("ranks").replaceChildren(
    ...rows.map(({ name, level, xp }, index) =>
      html(
        "tr",
        {},
        html("td", {}, index + 1),
        html("th", { scope: "row" }, name),
        html("td", {}, grouped(level)),
        html("td", {}, grouped(xp)),
      ),
    ),
  );
}

followAddress((skill) => fetchHiscores(skill === OVERALL ? "" : skill), show);

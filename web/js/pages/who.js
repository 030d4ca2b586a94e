import { fetchWho } from "../api.js";
import { byId, html, patch } from "../dom.js";
import { counted, grouped } from "../format.js";
import { attempt } from "./page.js";

const REFRESH_MS = 30_000;

async function show() {
  const { count, players } = await fetchWho();
  const listed = players.length < count ? ` The first ${grouped(players.length)} are listed.` : "";
  byId("summary").textContent = count
    ? `${counted(count, "player")} on the rock now.${listed}`
    : "Nobody is about. The salvage is all yours.";
  const tags = players.map(({ name, level }) => html("li", {}, html("b", {}, name), html("span", {}, ` Level ${level}`)));
  patch(byId("roster"), tags);
}

attempt(show);
setInterval(() => document.hidden || attempt(show), REFRESH_MS);

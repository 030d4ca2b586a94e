/**
 * @typedef {{count: number, players: {name: string, level: number}[]}} Who
 * @typedef {{id: string, name: string, category: string}} Topic
 * @typedef {Topic & {lines: import("./protocol.js").Line[]}} HelpPage
 * @typedef {{skill: string, skills: string[], rows: {name: string, level: number, xp: number}[]}} Hiscores
 */

/**
 * Fails with a message fit to show to the reader.
 * @param {string} page
 * @param {string} [name]
 */
async function get(page, name) {
  const path = name ? `api/${page}/${encodeURIComponent(name)}` : `api/${page}`;
  const response = await fetch(path).catch(() => null);
  if (name && response?.status === 404) throw new Error(`Nothing is filed under "${name}". Pick from the list.`);
  if (!response?.ok) throw new Error("The server is not answering. Try again in a moment.");
  return response.json();
}

/** @type {() => Promise<Who>} */
export const fetchWho = () => get("who");

/** @type {() => Promise<{topics: Topic[]}>} */
export const fetchTopics = () => get("help");

/** @type {(id: string) => Promise<HelpPage>} */
export const fetchHelp = (id) => get("help", id);

/** @type {(skill: string) => Promise<Hiscores>} */
export const fetchHiscores = (skill) => get("hiscores", skill);

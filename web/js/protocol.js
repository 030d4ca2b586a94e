// The shapes that docs/protocol.md describes.

/**
 * @typedef {{t: string, fg?: string, bg?: string, b?: boolean, d?: boolean, u?: boolean, cmd?: string}} StyledSpan
 * @typedef {string | StyledSpan} Span
 * @typedef {{line: Span[], pre?: boolean}} Line
 * @typedef {Line | {prompt: Span[]} | {hide: boolean} | {data: keyof Messages, body: any}} Frame
 *
 * @typedef {{kind?: string, color?: string}} Looks
 * @typedef {Looks & {name: string, level?: number, quantity?: number, empty?: boolean, commands?: string[]}} Thing
 * @typedef {Thing & {id: string, quantity: number}} Item
 * @typedef {"inv" | "room"} ItemPlace
 * @typedef {{location: ItemPlace, item: Item}} ItemChange
 * @typedef {{level: number, xp: number}} Skill
 * @typedef {{name: string, done: boolean, step?: string, lines?: Line[]}} Quest
 * @typedef {{channel: string, talker: string, text: string}} Remark
 * @typedef {{from: number, to: number, state: "open" | "oneway" | "blocked"}} MapLink
 *
 * @typedef {object} MapRoom
 * @property {number} num
 * @property {number} x
 * @property {number} y
 * @property {string} name
 * @property {string} symbol
 * @property {string} [color]
 * @property {boolean} [up]
 * @property {boolean} [down]
 *
 * @typedef {{
 *   "Char.Action": {label: string, ms: number} | null,
 *   "Char.Equipment": (Thing & {slot: string})[],
 *   "Char.Items.Add": ItemChange,
 *   "Char.Items.List": {location: ItemPlace, slots?: number, items: Item[]},
 *   "Char.Items.Remove": ItemChange,
 *   "Char.Items.Update": ItemChange,
 *   "Char.Login.Result": {success: boolean, message?: string},
 *   "Char.Quests": Quest[],
 *   "Char.Skills": Record<string, Skill>,
 *   "Char.Status": {name: string, level: number, credits: number},
 *   "Char.Target": {name: string, level: number, hp: number, maxhp: number} | null,
 *   "Char.Vitals": {hp: number, maxhp: number, energy: number, maxenergy: number},
 *   "Comm.Channel.Text": Remark,
 *   "Hack.View": {game: string, title: string, view: any} | null,
 *   "Room.Info": {num: number, name: string, area?: string, exits: Record<string, number>},
 *   "Room.Map": {rooms: MapRoom[], links: MapLink[]},
 *   "Room.Things": {mobs: Thing[], objects: Thing[], players: Thing[]},
 *   "Session.Token": {token: string} | null,
 * }} Messages
 */

export {};

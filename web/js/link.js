/**
 * @import { Frame, Line, Messages, Span } from "./protocol.js"
 *
 * @typedef {"connecting" | "open" | "retrying" | "closed"} LinkState
 * @typedef {{line: Line, prompt: Span[], hide: boolean, state: LinkState, inWorld: boolean}} LinkEvents
 * @typedef {Messages & LinkEvents} Events
 */

const TOKEN_KEY = "thoi.token";
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;

/** The connection to the game. While it holds a token it mends itself and resumes. */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, ((body: any) => void)[]>} */
  #listeners = new Map();
  /**
   * The greeting, held back during a resume and shown only if that fails.
   * @type {Frame[] | null}
   */
  #greeting = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #inWorld = false;

  constructor() {
    this.on("Session.Token", (body) => this.#keepToken(body?.token));
    this.on("Room.Info", () => this.#setInWorld(true));
    this.on("Char.Login.Result", ({ success, message }) => this.#finishResume(success, message));
    addEventListener("online", () => this.canResume && this.connect());
  }

  get inWorld() {
    return this.#inWorld;
  }

  get canResume() {
    return sessionStorage.getItem(TOKEN_KEY) !== null;
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(body: Events[Name]) => void} listener
   */
  on(name, listener) {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  connect() {
    if (this.#socket) return;
    clearTimeout(this.#retryTimer);
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.addEventListener("open", () => this.#opened());
    this.#socket.addEventListener("close", () => this.#closed());
    this.#socket.addEventListener("message", ({ data }) => {
      for (const json of data.split("\n")) if (json) this.#receive(JSON.parse(json));
    });
    this.#emit("state", "connecting");
  }

  /**
   * @param {{line: string} | {size: number[]} | {data: string, body: unknown}} message
   * @returns {boolean} Whether the link was up to carry it.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(`${JSON.stringify(message)}\n`);
    return true;
  }

  #opened() {
    this.#emit("state", "open");
    const token = sessionStorage.getItem(TOKEN_KEY);
    if (token) {
      this.#greeting = [];
      this.send({ data: "Session.Resume", body: { token } });
    }
  }

  #closed() {
    this.#socket = null;
    this.#releaseGreeting();
    this.#emit("hide", false);
    this.#emit("prompt", []);
    if (this.canResume) {
      // The spread keeps a whole server's players from returning in the same instant.
      this.#retryTimer = setTimeout(() => this.connect(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    }
    this.#emit("state", this.canResume ? "retrying" : "closed");
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if ("data" in frame) this.#emit(frame.data, frame.body);
    else if (this.#greeting) this.#greeting.push(frame);
    else if ("line" in frame) this.#emit("line", frame);
    else if ("prompt" in frame) this.#emit("prompt", frame.prompt);
    else if ("hide" in frame) this.#emit("hide", frame.hide);
  }

  /**
   * @param {boolean} success
   * @param {string} [message]
   */
  #finishResume(success, message) {
    if (success) {
      this.#greeting = null;
      return;
    }
    this.#keepToken(undefined);
    if (message) this.#emit("line", { line: [message] });
    this.#releaseGreeting();
  }

  #releaseGreeting() {
    const frames = this.#greeting ?? [];
    this.#greeting = null;
    for (const frame of frames) this.#receive(frame);
  }

  /** @param {string | undefined} token */
  #keepToken(token) {
    if (token) sessionStorage.setItem(TOKEN_KEY, token);
    else sessionStorage.removeItem(TOKEN_KEY);
    this.#retryMs = FIRST_RETRY_MS;
    this.#setInWorld(Boolean(token));
  }

  /** @param {boolean} inWorld */
  #setInWorld(inWorld) {
    if (inWorld && this.#inWorld) return;
    this.#inWorld = inWorld;
    this.#emit("inWorld", inWorld);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} body
   */
  #emit(name, body) {
    for (const listener of this.#listeners.get(name) ?? []) listener(body);
  }
}

import { scene } from "./support/stage.js";

const help = (name, description) => ({ name, category: "Basics", description });
const files = {
  "help/digging.yaml": help("Digging", "Then see {command}help melting{/}."),
  "help/melting.yaml": help("Melting", "Ore goes in the furnace."),
};

scene(
  "help, hiscores and who need no login",
  async ({ join, visit }) => {
    await join("Ada");
    const guest = await visit("who.html");
    const follow = (name) => guest.press(guest.page.getByRole("link", { name, exact: true }));
    await guest.sees("Ada", "#roster");
    await guest.assertAccessible();

    await follow("Hiscores");
    await guest.sees("Ada", "#ranks");
    await guest.assertAccessible();
    await follow("Mining");
    await guest.sees("Mining", "#sheet-title");

    await follow("Help");
    await follow("Digging");
    await guest.sees("Then see", "#text");
    await guest.assertAccessible();
    await follow("help melting");
    await guest.sees("Ore goes in the furnace.", "#text");

    await guest.page.goto(new URL("#nonsense", guest.page.url()).href);
    await guest.sees('Nothing is filed under "nonsense"', "#trouble");
  },
  { files },
);

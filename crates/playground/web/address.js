/* exported readAddress, writeAddress */

// The address holds a whole position after its `#`, where no server sees it:
// game=…&case=…&as=alice, then `me=` for each of the user's moves and `solver=` for each other.

const OPTION = "option.";

/** A longer address is more than every browser takes, so it then holds the game alone. */
const LONGEST_ADDRESS = 60_000;

/**
 * The position in the address. What the address lacks is empty.
 * @returns {Position}
 */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const options = [...fields].filter(([key]) => key.startsWith(OPTION));
  const moves = [...fields].filter(([key]) => key === "me" || key === "solver");
  return {
    setting: {
      game: fields.get("game") ?? "",
      options: Object.fromEntries(options.map(([key, value]) => [key.slice(OPTION.length), value])),
    },
    case: fields.get("case") ?? "",
    seat: fields.get("as") ?? "alice",
    moves: moves.map(([key, name]) => ({ name, isUsers: key === "me" })),
  };
}

/** @param {Position} position */
function writeAddress({ setting, case: text, seat, moves }) {
  const fields = new URLSearchParams([
    ["game", setting.game],
    ...Object.entries(setting.options).map(([name, value]) => [OPTION + name, value]),
    ["case", text],
    ["as", seat],
    ...moves.map((move) => [move.isUsers ? "me" : "solver", move.name]),
  ]).toString();
  const kept = fields.length > LONGEST_ADDRESS ? `game=${setting.game}` : fields;
  history.replaceState(null, "", `#${kept}`);
}

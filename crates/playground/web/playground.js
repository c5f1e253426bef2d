/* global GamePage, element, keepAddress */

// Goes between the gallery and the games. The address holds a whole position after its `#`, where
// no server sees it: game=…&case=…&as=alice, then `me=` for each of the user's moves and `solver=`
// for each other. A game's options are `option.NAME=`.

const OPTION = "option.";

/** A longer address is more than every browser takes, so it then holds the game alone. */
const LONGEST_ADDRESS = 60_000;

/** @type {Offer[]} */
const OFFERS = JSON.parse(element("#offers", HTMLElement).textContent);

/** @param {string} name */
const offerCalled = (name) =>
  OFFERS.find((offer) => offer.names.some((own) => own.toLowerCase() === name.toLowerCase()));

/** @param {string} hash */
function readAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const options = [...fields].filter(([key]) => key.startsWith(OPTION));
  const moves = [...fields].filter(([key]) => key === "me" || key === "solver");
  return {
    setting: {
      game: fields.get("game") ?? "",
      options: Object.fromEntries(options.map(([key, value]) => [key.slice(OPTION.length), value])),
    },
    case: fields.get("case"),
    seat: fields.get("as") ?? "",
    moves: moves.map(([key, name]) => ({ name, isUsers: key === "me" })),
  };
}

/** @param {Position} position */
function addressOf({ setting, case: text, seat, moves }) {
  const fields = new URLSearchParams([
    ["game", setting.game],
    ...Object.entries(setting.options).map(([name, value]) => [OPTION + name, value]),
    ["case", text],
    ["as", seat],
    ...moves.map((move) => [move.isUsers ? "me" : "solver", move.name]),
  ]).toString();
  return `#${fields.length > LONGEST_ADDRESS ? `game=${setting.game}` : fields}`;
}

/**
 * The words of `text`, whatever its capitals, signs and abbreviations.
 * @param {string} text
 */
function wordsOf(text) {
  const spelt = text.toLowerCase().replace(/['’‘`]/g, "").replace(/&/g, " and ").replace(/\blc(?![a-z])/, "leetcode ");
  return spelt.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * How well a card fits the search: 3 if that is one of its names or its address, 2 if it is a name but for
 * the signs in it, 1 if the card has every word, or 0.
 * @param {HTMLLIElement} card
 * @param {string} typed
 */
function fit(card, typed) {
  const { names = "", topic = "", link = "" } = card.dataset;
  const words = wordsOf(typed);
  const path = link.replace(/^\w+:\/\/[^/]+|\/$/g, "");
  const isAddress = path !== "" && [..."/?#"].some((end) => `${typed.trim()}/`.includes(path + end));
  if (isAddress || names.toLowerCase().split("|").includes(typed.trim().toLowerCase())) return 3;
  if (names.split("|").some((name) => wordsOf(name).join() === words.join())) return 2;
  const own = wordsOf(`${names} ${topic}`).join(" ");
  return words.every((word) => own.includes(word)) ? 1 : 0;
}

/** Shows the cards that fit the search, with the best first. */
function search() {
  const typed = element("#search", HTMLInputElement).value;
  for (const card of cards) card.hidden = fit(card, typed) === 0;
  element("ul", HTMLElement, gallery).append(...[...cards].sort((one, other) => fit(other, typed) - fit(one, typed)));
  const isEmpty = cards.every((card) => card.hidden);
  element("#missing", HTMLElement).textContent = isEmpty ? `No game matches “${typed}”.` : "";
}

function followAddress() {
  const wanted = readAddress(location.hash);
  const { game } = wanted.setting;
  const offer = offerCalled(game) ?? (OFFERS.length === 1 ? OFFERS[0] : undefined);
  const wasInGallery = !gallery.hidden;
  if (wasInGallery) galleryScroll = scrollY;
  gallery.hidden = offer !== undefined;
  element("#game", HTMLElement).hidden = offer === undefined;
  page.close();
  if (offer) {
    const isBare = wanted.case === null && Object.keys(wanted.setting.options).length === 0;
    page.open(offer, (isBare && positions.get(offer.names[0] ?? "")) || wanted);
    if (wasInGallery) element("#game h1", HTMLElement).focus();
    if (wasInGallery) scrollTo(0, 0);
  } else {
    document.title = element("h1", HTMLElement, gallery).textContent;
    search();
    if (game) element("#missing", HTMLElement).textContent = `There is no game called “${game}” here.`;
    if (!wasInGallery) element("h1", HTMLElement, gallery).focus({ preventScroll: true });
    scrollTo(0, galleryScroll);
  }
}

/** @param {string} hash */
function addEntry(hash) {
  try {
    history.pushState(null, "", hash);
  } catch {
    // The browser's allowance of changes is used up, so this position shares the entry before.
  }
  keepAddress(hash);
}

const gallery = element("#gallery", HTMLElement);
const cards = [...gallery.querySelectorAll("li")];
let galleryScroll = 0;

/** Where each game was left, for a return to it. @type {Map<string, Position>} */
const positions = new Map();

const page = new GamePage({
  offerCalled,
  linkTo: (position) => new URL(addressOf(position), location.href).href,
  enter: (offer) => addEntry(`#game=${offer.names[0]}`),
  remember(position, isNewEntry) {
    positions.set(position.setting.game, position);
    (isNewEntry ? addEntry : keepAddress)(addressOf(position));
  },
});

element("#search", HTMLElement).addEventListener("input", search);
element("form", HTMLElement, gallery).addEventListener("submit", (event) => {
  event.preventDefault();
  const named = offerCalled(element("#search", HTMLInputElement).value.trim());
  const first = gallery.querySelector("li:not([hidden]) a")?.getAttribute("href");
  location.hash = named ? `game=${named.names[0]}` : (first ?? "");
});
element("#home", HTMLElement).hidden = OFFERS.length === 1;
history.scrollRestoration = "manual";
addEventListener("hashchange", followAddress);
followAddress();

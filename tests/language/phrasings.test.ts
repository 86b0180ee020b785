import { describe, expect, it } from "vitest";
import { Game } from "../../src/game/game.ts";
import { shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { cottage, gameOf, mazeGame } from "../transcripts/worlds.ts";

const WORLDS = {
  badger: mazeGame({ seed: "quiet-badger", size: "8x8", gen: "2" }),
  heron: mazeGame({ seed: "maple-heron", size: "8x8", gen: "2" }),
  otter: mazeGame({ seed: "quiet-otter", size: "8x8", gen: "2" }),
  town: readWorld(shippedLevel("williamsburg")).loaded,
  county: readWorld(shippedLevel("lancaster")).loaded,
  cottage: gameOf(cottage()),
};

/** A world; then a room or a thing to stand by, and things to hold; then, after a colon, what has been typed. */
function gameAt(scene: string): Game {
  const [where = "", before] = scene.split(": ");
  const [name, spot, ...held] = where.split(" ");
  const { world, source } = WORLDS[name];
  const game = new Game(world, source);
  const { state } = game;
  if (spot) {
    const room = world.isRoom(spot) ? spot : (state.roomOf(spot) ?? "");
    state.place.set(state.player.id, room);
    state.visited.set(room, true);
  }
  for (const item of held) state.place.set(item, state.player.id);
  if (before) game.send(before);
  return game;
}

function replyTo(scene: string, line: string) {
  const game = gameAt(scene);
  const { paragraphs, requests } = game.send(line);
  const text = paragraphs.map((paragraph) => paragraph.text).join("\n");
  return { commands: game.journal.map(({ command }) => command), text, requests, hints: game.counts.hints };
}

const STONES = "badger crystal-way-5";
const WITH_WREN = "cottage: wren, follow me";

/** The kind, the scene, the plain command, and other ways to say it. */
const KINDS: [string, string, string, string][] = [
  [
    "an order to go and do a thing",
    WITH_WREN,
    "wren, stay",
    "wren, go and stay here; wren, go and wait here",
  ],
  [
    "a crossing",
    STONES,
    "east",
    "hop over the stones; take the stepping stones east; cross the stones; skip across the stones; wade across; step onto the stones and go east",
  ],
  [
    "a crossing that is shut",
    STONES,
    "west",
    "board the punt; take the punt; take the punt west; row the boat across; get in the punt",
  ],
  ["a hedge", "badger garden-dial-1", "north", "squeeze through the sun hedge; push through the sun hedge"],
  [
    "any verb with a direction",
    "badger",
    "north",
    "tiptoe north; duck north; slink north; sneak off to the north; back north; off we go north",
  ],
  [
    "a direction and more",
    "town",
    "east",
    "head east down the street; follow the street; walk along the street to the east",
  ],
  [
    "a beam",
    "badger",
    "west",
    "follow the beam; follow the light; keep following the beam; go where the beam goes",
  ],
  ["a sound", "cottage", "north", "follow the sound; follow the noise"],
  ["a track", "badger watchman", "east", "follow the track; follow the footprints"],
  [
    "a wait",
    "badger",
    "wait",
    "wait for the watchman to pass; wait until he has gone; wait a turn; stand aside",
  ],
  [
    "a look beyond",
    "badger clockwork-mirror-1",
    "look south",
    "peer south; look through the lattice to the south",
  ],
  [
    "a side",
    "badger library-bookend-1",
    "use bookend",
    "slide the bookend to the right; push the bookend to the other end; grab the bookend and slide it; slide the bookend along the shelf; put the bookend on the right; put the bookend back on the right; give the bookend a shove; nudge the bookend across",
  ],
  [
    "a sign",
    "badger garden-dial-1",
    "use red dial",
    "turn the dial to moon; set the dial to the moon; make the dial show the moon",
  ],
  [
    "a bearing",
    "badger clockwork-mirror-1",
    "use mirror",
    "turn the mirror to face north; turn the mirror so the beam goes north; shine the beam north; swivel the mirror round",
  ],
  [
    "a level",
    "badger crystal-control-1",
    "use sluice",
    "set the tide to high; turn the wheel on the sluice; raise the water; let the water in",
  ],
  [
    "a handle",
    "heron clockwork-control-1",
    "use crank",
    "crank the red handle; turn the crank a quarter turn; give the crank another turn",
  ],
  [
    "a tool",
    "badger cage rod",
    "use rod",
    "dowse with the hazel rod; dowse for the wick; use the rod to find the wick; wave the rod around",
  ],
  [
    "a bargain",
    "badger cage sixpence",
    "give sixpence to magpie",
    "offer the magpie my sixpence for the key",
  ],
  ["the second of two things", "heron music-box crank: put the crank in the box", "wind box", "wind it up"],
  [
    "what a thing holds",
    "heron music-box crank: put crank in box. wind box. x box",
    "take goblet",
    "take it",
  ],
  [
    "a box just unlocked",
    "town gaol key: use the key on the strongbox",
    "open strongbox",
    "open it; look inside",
  ],
  ["a lock", "town gaol key", "unlock strongbox", "pick the lock; pick the lock on the strongbox"],
  ["the map, beside the mapmaker", "badger", "map", "check my map; look at the map; have a look at the map"],
  [
    "a part of a thing",
    "town apollo",
    "search armchair",
    "feel down the back of the armchair; search down the back of the armchair; rummage around in the armchair",
  ],
  [
    "a word that decorates",
    "town apollo",
    "take cake",
    "take the last cake; take the little cake by the fireplace",
  ],
  ["a thing on another", "town printing-office", "read notice", "read the notice on the door"],
  ["a look round", "town geddy", "x foundry", "have a look round the foundry"],
  [
    "a room next door",
    "town printing-office",
    "south",
    "go to the forge; cross the street to the forge; visit the smithy",
  ],
  [
    "a lane",
    "town bruton",
    "south",
    "follow the lane to the school; follow the lane; take the lane to the school",
  ],
  ["a room named like this one", "town wythe", "north", "go up to the palace"],
  ["a room that the text places", "town palace", "north", "visit the gardens"],
  ["a room that was only heard of", "town prentis", "east", "go to the printing office"],
  ["a room's other name", "town printing-office: s", "go to printing office", "go back to the print shop"],
  ["the only way out", "town armoury", "north", "leave"],
  [
    "a delivery",
    "town courthouse lozenges: e",
    "go to crier. give lozenges to crier",
    "take the lozenges to the crier",
  ],
  ["a search for someone", "town courthouse: e", "go to crier", "go find the crier"],
  [
    "a gift",
    "town bray-school primer",
    "give primer to teacher",
    "I brought you this primer; I've got a primer for you",
  ],
  [
    "a question",
    "town bray-school",
    "ask teacher about children",
    "who were the children?; what happened to the children?",
  ],
  [
    "a request",
    "town armoury",
    "ask smith about ink",
    "Mr Clinker, may I have the ink please?; where can I find ink?; I need some ink",
  ],
  ["asking the way", "badger", "ask Odo about the way", "which way to the Glimmer Caves?"],
  ["a part by a short name", "town pressroom", "take handcuffs", "take the cuffs"],
  ["a thing that cannot be carried", "town merchants-square", "wear wig", "grab the wig and put it on"],
  ["the player's head", "town courthouse", "enter pillory", "stick my head in the pillory"],
  ["a look one way", "badger", "look north", "check north; let's see what's to the north"],
  ["a question about what is in sight", "badger", "x grille", "is the grille open?"],
  [
    "a thing left in the light",
    "badger clockwork-mirror-1 sixpence",
    "drop sixpence",
    "drop the sixpence in the beam",
  ],
  ["a chat", "badger", "talk to Odo", "have a chat with Odo"],
  ["praise", WITH_WREN, "thanks Wren", "well done, Wren; good job Wren"],
  ["a companion sent", WITH_WREN, "Wren, go north", "send Wren north; Wren, you go north"],
  ["a pastime", "town", "bow", "take a bow"],
  ["a post in the next room", WITH_WREN, "Wren, go north", "Wren, go north and wait by the fern"],
  ["a lane that the text places", "county ronks: n", "east", "go down the farm lane"],
  [
    "a request of whoever has it",
    "county strasburg gold-square",
    "ask Punchard about square",
    "could I have the square please",
  ],
  [
    "a room and a thing of one name",
    "county penn-square quilt: in. out. n. n",
    "go to Quilt Museum",
    "go to the museum",
  ],
  ["a room that an exit names", "county landis-valley quilt: s. s", "in", "bring the quilt to the museum"],
  [
    "a room seen from outside",
    "county penn-square",
    "northwest",
    "go to Central Market; pop into the market",
  ],
  [
    "the next town",
    "county mount-joy",
    "east",
    "head for Root's Market; on to Root's Market; let's try Root's Market",
  ],
  ["a building", "county columbia", "x clock museum", "visit the clock museum"],
  ["an offer of help", "county farm", "talk to Lovina", "help her shell the peas; have you lost something?"],
  ["second thoughts", "county columbia: n", "back", "oops, go back; come back"],
  [
    "a line after a bare oops",
    "county columbia: n. oops",
    "take gold square",
    "grab the gold square; unhook the square from the thorn",
  ],
  ["a view", "county chickies-rock", "look", "admire the view"],
  ["a led horse", "county paradise apple: give apple to horse", "west", "lead the horse west"],
  ["one call said twice", "county paradise", "Molasses, follow me", "come on Molasses, follow me"],
  ["a parcel", "county farm horseshoe", "give horseshoe to Lovina", "Lovina, this horseshoe is for you"],
  ["a lunch", "county museum pie", "give pie to Miss Thimbleby", "I brought you some lunch"],
  ["a lift", "county bird-in-hand", "take pie", "give the pie a lift"],
  ["a lid", "county herr-house", "open chest", "lift the lid of the chest"],
  ["a quilt", "county museum quilt toby", "put quilt on bed", "spread the quilt out on the bed"],
  ["a kind word", "county dog", "thank Scrapple", "good dog"],
  [
    "a mirror put back",
    "badger clockwork-mirror-1: turn mirror",
    "use mirror",
    "put the mirror back the way it was; point the beam west",
  ],
  ["a sleeper", "badger cage", "talk to magpie", "wake up the magpie; wake the magpie up"],
  ["a visit", "badger cage: s", "go to magpie", "go see the magpie"],
  ["a thing out of reach", "badger cage", "x hanging cage", "try to reach the hanging cage"],
  ["a reason for leaving", "badger", "out", "go out for breakfast"],
  ["some of a thing", "badger r7-5-0", "take ore", "grab some of the ore"],
  ["a word from the text", "badger r1-5-0", "x bookcase", "investigate the detective bookcase"],
  ["a wing", "otter cat", "go to cat", "go to the Clockworks"],
  ["a door just opened", "cottage: open north door", "north", "go through"],
];

describe("what a player types", () => {
  it.each(KINDS)("is understood with %s", (_, scene, plain, lines) => {
    const wanted = replyTo(scene, plain);
    expect(wanted.text).not.toMatch(/^I |^You can't go/);
    for (const line of lines.split("; ")) expect(replyTo(scene, line), line).toEqual(wanted);
  });

  it.each([
    ["badger", "look west", /Beyond it you can see a fixed mirror\.$/],
    ["badger", "hide behind the boiler", /^Nothing here would hide you/],
    ["badger", "what should I do now?", /^Find a way to .* ask for a "hint"\.$/],
    ["badger", "have a cup of tea", /not thirsty/],
    ["badger", "cook the boiler", /^I don't know the verb "cook"\. Type/],
    ["badger library-bookend-1", "slide the bookend to the left", /already: left\.$/],
    ["badger garden-dial-1", "turn the dial to the sun", /already: sun\.$/],
    ["badger crystal-control-1", "set the tide to half", /knows no other level/],
    ["badger cage lantern-frame rod", "read the label on the frame", /^The lantern frame has no label\.$/],
    ["badger crystal-control-1", "drain the water", /already: low water/],
    ["badger carousel", "ride the giraffe", /^You go round/],
    ["badger watchman", "apologise to the owl", /bears no grudge/],
    ["town maze", "make a wish in the fountain", /^You wish/],
    ["town wren", "open the primer and read it", /It reads/],
    ["town armoury", "say goodbye", /bids you goodbye/],
    ["town armoury", "ok I'll get it for you", /looks pleased/],
    ["town gaol: s", "thanks! now where's the gaol?", /go to the Public Gaol/],
    ["cottage: n. w. e. s. wren, follow me", "Wren, go to the moon", /^Wren doesn't know the way there yet/],
    ["cottage: take bun", "put the bun in the xyzzy", /called "xyzzy"/],
    ["county bird-in-hand", "which way is Mascot?", /^Try going north/],
    ["county penn-square: nw. se", "exits", /northwest \(to Central Market\)/],
    ["badger", "where is Odo?", /^Odo is right here/],
    ["badger clockwork-mirror-1: turn mirror", "point the beam north", /at that setting already/],
    ["otter cat sixpence", "put the sixpence on my head", /not suit you/],
    ["otter yarn: take yarn", "bring it to the cat", /^You don't know the way there/],
    [WITH_WREN, "ask Wren to turn the half-tide sluice", /^I don't see that here/],
  ])("in %s, %j is answered fitly, and changes nothing", (scene, line, answer) => {
    const { text, commands, hints } = replyTo(scene, line);
    expect(text).toMatch(answer);
    expect(commands).toHaveLength(gameAt(scene).journal.length);
    expect(hints).toBe(0);
  });

  it("puts a quilt on a bed, and not in it", () => {
    expect(replyTo("county museum quilt toby", "put the quilt on the bed").text).toContain(
      "on the display bed",
    );
  });

  it("says where a watchman walks, once a room of his round is known", () => {
    const game = gameAt("otter cat: wait");
    game.state.visited.set(game.state.roomOf("watchman") ?? "", true);
    expect(game.send("where is the watchman?").paragraphs[0]?.text).toMatch(/walks a round through/);
  });

  it("says where the cage of note is, when another is looked at", () => {
    expect(replyTo("badger cage: s", "look at the cage").text).toMatch(
      /The hanging cage is in the Thirteenth Hour/,
    );
  });

  it.each([
    ["town pressroom", "where is the Wythe House?", /^Mrs Quoin points \w*west, toward the Wythe House/],
    ["town courthouse", "ask Bellows about Wythe House", /^Mr Bellows points northwest/],
    ["town pressroom", "I'm the new apprentice", /^Mrs Quoin says, "That's you/],
    ["otter cat", "ask Marmalade to go into the gap", /^Marmalade says/],
  ])("in %s, %j is for whoever is there", (scene, line, answer) => {
    expect(replyTo(scene, line).text).toMatch(answer);
  });
});

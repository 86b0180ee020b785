import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const FURNITURE: WingWords["furniture"] = {
  bookcase: [
    {
      title: "Joke Section",
      presence: "The joke books in this bookcase have heard it.",
      description: "Knock on the side, and forty voices ask who is there.",
    },
    {
      title: "Gardening Section",
      presence: "The gardening books in this bookcase have begun to come up.",
      description: "One was left open in a damp week, and has had to be staked.",
    },
    {
      title: "Spy Section",
      presence: "A bookcase of spy stories is pretending to be a bookcase of sermons.",
      description: "The third from the left has two holes cut in it.",
      details: [detail("spy, sermons", "You have seen nothing, and it was never here.")],
    },
    {
      title: "Etiquette Section",
      presence: "The books on manners in this bookcase are all waiting for one another to be borrowed first.",
      description: "Not one has been out since the old queen's time.",
    },
    {
      title: "Secret Passage",
      presence: "This bookcase does not open, and is tired of being asked.",
      description: "Every book in it has been pulled halfway out by somebody hopeful.",
    },
    {
      title: "Conjuring Section",
      presence: "A bookcase of conjuring books has one more in it whenever you count.",
      description: "The one that you are thinking of is behind your ear.",
      details: [detail("conjuring", "It is all done with indexes.")],
    },
  ],
  desk: [
    {
      title: "Excuse Office",
      presence: "At this desk a boy once wrote that he was ill, and signed it My Mother.",
      description: "The spelling of pneumonia takes up most of the page.",
      details: [detail("boy, mother", "He made a wonderful recovery, at about four o'clock.")],
    },
    {
      title: "Rhymer's Despair",
      presence: "Somebody at this desk has ended a line with orange, and gone for a walk.",
      description: "That was in May. He has been seen as far off as the coast.",
      details: [detail("line, orange", "It is still waiting, with its hat on.")],
    },
    {
      title: "Pencil Chewers'",
      presence: "The edge of this desk has been thoughtfully chewed.",
      description: "It was long division, by the tooth marks.",
    },
    {
      title: "Complaints Desk",
      presence: "A reader sits at this desk every morning, to tell authors where they went wrong.",
      description: "Most of them have been dead for centuries, which he calls typical.",
      details: [detail("authors", "They have not had the courtesy to reply.")],
    },
    {
      title: "Invisible Works",
      presence: "The book on this desk is written in invisible ink, and is said to be his best.",
      description: "The critics could find nothing wrong with it.",
    },
    {
      title: "Autograph Room",
      presence: "Somebody has been at this desk, getting ready to be famous.",
      description: "The same name, two hundred times, with more and more underneath it.",
      details: [detail("famous", "It is only a matter of deciding what for.")],
    },
  ],
  armchair: [
    {
      title: "Just One More",
      presence: "This armchair is where people sit to read one more page before bed.",
      description: "There is a breakfast tray beside it, from experience.",
      details: [detail("bed", "It has not been slept in.")],
    },
    {
      title: "Father's Place",
      presence: "An armchair is reading the paper, or has kept the shape.",
      description: "If you changed the subject, it would say that it was listening to that.",
    },
    {
      title: "Lace Hat Room",
      presence: "An armchair wears a small lace mat on its head, and feels silly.",
      description: "It was a present, so it has to.",
      details: [detail("lace, mat", "It is to keep off hair oil, and compliments.")],
    },
    {
      title: "Three Bears' Room",
      presence: "This armchair is neither too hard nor too soft, and has had trouble with trespassers.",
      description: "The small one next to it has gone to be mended.",
      details: [detail("trespassers", "Fair-haired, and about so high. She had porridge on her.")],
    },
    {
      title: "Castor's Escape",
      presence: "An armchair has been creeping toward the lamp at about an inch a year.",
      description: "It would like, just once, to see what everybody is reading.",
    },
    {
      title: "Sigh Room",
      presence: "This armchair lets out a long breath whenever anybody gets up.",
      description: "It is nothing personal. It has been holding it since they sat down.",
    },
  ],
  globe: [
    {
      title: "Pink Bits",
      presence: "Somebody has coloured in this globe, and gone over the edges of France.",
      description: "It very nearly caused a war.",
      details: [detail("france, edges", "It now has a good deal more seaside.")],
    },
    {
      title: "Tea Ring Island",
      presence: "Somebody has stood a cup on this globe, and discovered a round island.",
      description: "It has been claimed by three countries.",
      details: [detail("cup, island", "Brown, with a lagoon in the middle.")],
    },
    {
      title: "Half-Time",
      presence: "This globe comes apart at the middle, and has biscuits in it.",
      description: "Scientists had expected molten rock.",
      details: [detail("biscuits", "Only the plain ones are left.")],
    },
    {
      title: "Seasick Room",
      presence: "The globe here has been spun so hard that the seas have all gone to one side.",
      description: "They are being left to find their own way back.",
      details: [detail("seas", "The Pacific is lying down.")],
    },
    {
      title: "Night Side",
      presence: "One half of this globe faces the wall, and everybody there is asleep.",
      description: "You lower your voice, for Australia.",
      details: [detail("faces", "They have had a long day, and it was tomorrow.")],
    },
    {
      title: "Pupil's Revenge",
      presence: "A very small country has been rubbed off this globe, the night before a test.",
      description: "Its chief export was tin. It is much happier now.",
      details: [detail("country, test", "Nobody could spell the capital.")],
    },
  ],
  portrait: [
    {
      title: "Who's Who",
      presence:
        "The owl in this portrait wrote a book of important people, and called it after his only remark.",
      description: "He is in it twice.",
    },
    {
      title: "Sitting Tenant",
      presence: "An owl sat for this portrait for nine days, and was found to have been asleep for eight.",
      description: "It is thought to be very like.",
    },
    {
      title: "Night School",
      presence:
        "The owl in this portrait started the night school, and could never see why it was called that.",
      description: "To her it was simply school.",
      details: [detail("school", "The mice did very well in it, those who finished.")],
    },
    {
      title: "Wet Owl Room",
      presence: "This portrait shows an owl on the one day that it rained.",
      description: "There turns out to be very little owl in an owl.",
      details: [detail("rained", "He has never forgiven the painter for carrying on.")],
    },
    {
      title: "Moustache Room",
      presence: "Somebody has given the owl in this portrait a moustache, and it suits her.",
      description: "The librarian came with a sponge, stood for a while, and went away.",
      details: [detail("moustache", "It is in pencil, and waxed at the ends.")],
    },
    {
      title: "Mouse's View",
      presence: "A portrait of an owl has been painted by a mouse, from a long way off and rather fast.",
      description: "It is mostly feet.",
      details: [detail("mouse", "He did not stay to sign it.")],
    },
  ],
};

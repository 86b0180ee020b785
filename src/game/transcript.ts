import { paragraph } from "../language/paragraph.ts";
import { type Reply, ReplyBuilder } from "./reply.ts";

/** A reply takes more memory than its turn, so a very long game keeps its opening and at least this many. */
const REPLIES_KEPT = 20_000;

export function addReply(replies: Reply[], reply: Reply): void {
  replies.push(reply);
  if (replies.length <= 2 * REPLIES_KEPT) return;
  const gap = new ReplyBuilder(null);
  gap.say(paragraph("notice", "(The transcript leaves out the earlier part of this long game.)"));
  replies.splice(1, replies.length - REPLIES_KEPT - 1, gap.toReply());
}

export function transcriptOf(replies: readonly Reply[]): string {
  const exchanges = replies.map(({ input, paragraphs }) =>
    [...(input === null ? [] : [`> ${input}`]), ...paragraphs.map(({ text }) => text)].join("\n"),
  );
  return `${exchanges.join("\n\n")}\n`;
}

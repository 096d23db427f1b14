// The comments of a record: a person's words, a time on the clock, and a review in codes.

import { h } from '../lib/dom.js';
import { icon } from '../lib/icons.js';
import { t } from '../lib/messages.js';
import { sentence } from '../lib/words.js';

/** @import { Child } from '../lib/dom.js' */
/** @import { Explanation, ReviewedMove as Judgement, ReviewComment, ReviewNote } from '../lib/types.js' */

/** A plain text holds no review that could be worded anew. @typedef {string | ReviewComment} Comment */

/** The longest line that is spelled out. */
const SPELLED_OUT = 8;

const CLOCK = /\[%clk\s+(?:(\d+):)?(\d+):(\d\d(?:\.\d+)?)\s*\]/g;

/** @type {(comment: Comment) => ReviewComment} */
const whole = (comment) =>
  typeof comment === 'string' ? { own: comment, review: '', notes: [] } : comment;

/** What a person wrote. @param {Comment} comment */
export const wordsIn = (comment) => whole(comment).own.replace(CLOCK, '').trim();

/**
 * The comment as a record holds it, with other words and all else as it was.
 * @param {Comment} comment
 * @param {string} words
 */
export function reworded(comment, words) {
  const { own, review } = whole(comment);
  // A time that is typed takes the place of the old one.
  const clocks = words.match(CLOCK) ? [] : (own.match(CLOCK) ?? []);
  return [words, ...clocks, review].filter(Boolean).join('\n');
}

/** The times on the clock. @param {Comment} comment */
export function clocksIn(comment) {
  return [...whole(comment).own.matchAll(CLOCK)].map(([, hours, minutes, seconds]) => {
    const time = `${Number(hours) ? `${Number(hours)}:${minutes}` : Number(minutes)}:${seconds}`;
    const attributes = { class: 'clock-note', title: t('remark-clock'), dir: 'ltr' };
    return h('span', attributes, icon('clock'), time);
  });
}

/**
 * All but the times, for the eye.
 * @param {Comment} comment
 * @param {string} [words] In place of those that it holds.
 */
export function remarksIn(comment, words = wordsIn(comment)) {
  const { review, notes } = whole(comment);
  // A review by the first release is English with no codes.
  const judged = notes.length > 0 ? notes.map(describeNote) : [review];
  return [words, ...judged].filter(Boolean).join('\n');
}

/** @type {(comment: Comment) => Child[]} */
export const commentParts = (comment) => [...clocksIn(comment), remarksIn(comment)];

/** @param {ReviewNote} note */
function describeNote({ code, args }) {
  if (code === 'summary') {
    const { side, accuracy, loss, exact, inaccuracies, mistakes, blunders } = args;
    if (typeof accuracy !== 'number') return t('remark-no-choice', { side });
    const faults = { stones: Math.round(loss), inaccuracies, mistakes, blunders };
    return t('remark-summary', { side, share: accuracy / 100, exact, ...faults });
  }
  return [
    sentence(describeVerdict(args.verdict, args.loss, args.move)),
    ...describeFault(args),
    t(args.loss === DOUBT ? 'remark-maybe-better' : 'remark-better', { options: args.best }),
  ].join(' ');
}

/** Proven losses are even. This one is only a chance of a change of result. */
export const DOUBT = 1;

/** @type {(verdict: NonNullable<Judgement['verdict']>, loss: number, move: string) => string} */
export const describeVerdict = (verdict, loss, move) =>
  loss === DOUBT ? t('remark-doubtful', { move }) : t(`remark-${verdict}`, { move });

/**
 * What a faulty move does and what it costs, as sentences.
 * @param {Pick<Judgement, 'why' | 'loss' | 'exact' | 'result_before' | 'result_after'>} fault
 */
export function describeFault({ why, loss, exact, result_before: before, result_after: after }) {
  return [
    why && t(`fault-${why.code}`, why.args),
    why && why.line.length > 2 && describeWay(why),
    why && exact && !why.line_exact && t('reason-estimated'),
    loss === DOUBT ? t('remark-doubt') : t('remark-cost', { stones: Math.round(loss), exact }),
    before !== after && loss !== DOUBT && t('remark-turning', { before, after, exact }),
  ].flatMap((words) => words || []);
}

/** @type {(why: Explanation) => string} */
const describeWay = ({ line, args }) =>
  line.length > SPELLED_OUT
    ? t('remark-far-off', { turns: args.turns })
    : t('remark-line', { line: line.join(' ') });

// The review in words: how each player did, and what there is to say of one move.

import { h } from '../../lib/dom.js';
import { t } from '../../lib/messages.js';
import { SIDES } from '../../lib/sides.js';
import { sentence } from '../../lib/words.js';
import { describeFault, describeVerdict } from '../../ui/comment.js';
import { moveNumber } from '../parts.js';
import { accuracyOf, certainty, describeScore, marked } from '../values.js';
import { bestScore, playedScore, SIGNS } from './scores.js';

/** @import { ReviewedMove as Judgement, Names, Review, Side, Verdict, Worth } from '../../lib/types.js' */

/** Where a player's summary counts each kind of fault. */
const COUNTS = /** @type {const} */ ({
  inaccuracy: 'inaccuracies',
  mistake: 'mistakes',
  blunder: 'blunders',
});

const VERDICTS = /** @type {Verdict[]} */ (Object.keys(COUNTS));

/**
 * A column for each player. A count leads to the next such move.
 * @param {Review} review
 * @param {Names} names
 * @param {(side: Side, verdict: Verdict) => unknown} find
 */
export function scoreboard({ players, moves }, names, find) {
  /** @type {(label: Node | string, cell: (side: Side) => Node | string, kind?: string) => Node} */
  const row = (label, cell, kind) =>
    h(
      'tr',
      { class: kind },
      h('th', { scope: 'row' }, label),
      SIDES.map((side) => h('td', {}, cell(side))),
    );

  /** @type {(side: Side, verdict: Verdict) => Node | string} */
  const count = (side, verdict) => {
    const number = players[side][COUNTS[verdict]];
    const label = t('review-next', {
      count: marked(number, players[side].exact),
      faults: t(`review-count-${verdict}`),
      name: names[side],
    });
    const attributes = { type: 'button', class: 'step', title: label, 'aria-label': label };
    const figure = marked(number, players[side].exact);
    return number
      ? h('button', { ...attributes, onclick: () => find(side, verdict) }, figure)
      : figure;
  };

  const heads = SIDES.map((side) =>
    h(
      'th',
      { scope: 'col', title: names[side] },
      h('bdi', {}, names[side]),
      names[side] !== t(`side-${side}`) && h('small', {}, t(`side-${side}`)),
    ),
  );
  const estimated = players.south.estimated + players.north.estimated;
  return h(
    'table',
    {},
    estimated > 0 && h('caption', {}, t('review-estimated', { estimated, count: moves.length })),
    h('thead', {}, h('tr', {}, h('td'), heads)),
    h(
      'tbody',
      {},
      row(t('review-accuracy'), (side) => accuracyOf(players[side]), 'accuracy'),
      row(t('review-lost'), (side) => marked(players[side].loss, players[side].exact)),
      VERDICTS.map((verdict) =>
        row(h('span', {}, sign(verdict), t(`review-count-${verdict}`)), (side) =>
          count(side, verdict),
        ),
      ),
    ),
  );
}

/** @type {(verdict: Verdict) => HTMLElement} */
const sign = (verdict) =>
  h('span', { class: `sign ${verdict}`, 'aria-hidden': true }, SIGNS[verdict]);

/**
 * @param {Pick<Judgement, 'side' | 'move'>} judgement
 * @param {number} ply
 */
export function moveName({ side, move }, ply) {
  return `${moveNumber(ply, side)} ${move}`;
}

/**
 * @param {Judgement} judgement
 * @param {number} ply
 */
export function describeJudgement(judgement, ply) {
  const { side, move, exact, verdict, options, best } = judgement;
  const name = moveName(judgement, ply);
  const standing = describeScore(playedScore(judgement), side);
  const badge = certainty(exact);
  if (!verdict) {
    const kind = options.length === 1 ? 'forced' : best.includes(move) ? 'best' : 'fine';
    return {
      headline: t(`review-sound-${kind}`, { move: name }),
      badge,
      words: sentence(standing),
    };
  }
  const change = t('review-change', {
    before: describeScore(bestScore(judgement), side),
    after: standing,
  });
  return {
    headline: [sign(verdict), describeVerdict(verdict, judgement.loss, name)],
    badge,
    words: [h('p', {}, describeFault(judgement).join(' ')), h('p', { class: 'muted' }, change)],
  };
}

/**
 * What the best move leads to.
 * @param {Worth} best
 * @param {Side} side
 */
export function describeAnswer(best, side) {
  const line = best.line.length > 1 ? best.line.slice(0, 6).join(' ') : null;
  return t('drill-answer-detail', { value: describeScore(best, side), line });
}

// A game under review: the board, the chart, and what there is to say of each move.

import { reviewNote } from '../../coach/review-note.js';
import { recordFragment } from '../../games/record-link.js';
import { button, fill, h, isShortcut, keyed, on } from '../../lib/dom.js';
import { playLink } from '../../lib/links.js';
import { t } from '../../lib/messages.js';
import { here, navigate, replaceUrl } from '../../lib/router.js';
import { keyOf } from '../../lib/typing.js';
import { describeError } from '../../lib/words.js';
import { DOUBT } from '../../ui/comment.js';
import { openExport } from '../../ui/export.js';
import { MoveList } from '../../ui/move-list.js';
import { Stage } from '../../ui/stage.js';
import { tool } from '../../ui/tool.js';
import { flipButton, heading, lineLink, placeLink, players, showStill } from '../parts.js';
import { Remarks } from '../remarks.js';
import { certainty, describeScore, moveLabels } from '../values.js';
import { analysisOf } from './analysis.js';
import { MarginChart } from './chart.js';
import { drill } from './drill.js';
import { showReason } from './reason.js';
import { describeAnswer, describeJudgement, scoreboard } from './report.js';
import { fetchReview } from './request.js';
import { bestScore, SIGNS } from './scores.js';

/** @import { Frame, ReviewedMove as Judgement, Review, Side } from '../../lib/types.js' */
/** @import { Reviewed } from './request.js' */
/** @import { Subject } from './subject.js' */

/**
 * @param {Subject} subject
 * @param {Frame[]} frames
 * @param {{ply: number, drilled: string | null, signal: AbortSignal}} options `drilled` is the state
 *   of a drill to take up.
 */
export function reviewScreen(subject, frames, { ply, drilled, signal }) {
  const { line, record, names, own, origin } = subject;
  const [stage, list, chart] = [new Stage(), new MoveList(), new MarginChart()];
  const progress = h('progress', { max: 1, 'aria-label': t('review-working') });
  const remarks = new Remarks();
  const summary = h('div', { class: 'card scoreboard', hidden: true });
  const coach = h('div', { class: 'card coach-note', hidden: true });

  /** @type {Reviewed | null} */
  let reviewed = null;

  /** @type {Review | null} */
  let review = null;

  /** @type {ReturnType<typeof drill> | null} */
  let trainer = null;

  let isBusy = false;

  /** Of several presses of Analyse, only the last counts. */
  let leaving = new AbortController();

  /** Ends the showing of a reason. */
  let explaining = new AbortController();

  /** @param {number} at The move is the one that leads to this ply. */
  function settingOf(at) {
    const mistake = review?.moves[at - 1];
    const before = { ...line, moves: line.moves.slice(0, at - 1) };
    return mistake && { line: before, frame: frames[at - 1], mistake };
  }

  /** @param {(judgement: Judgement) => unknown} wanted */
  const mistakes = (wanted = () => true) =>
    (review?.moves ?? []).flatMap((each, index) =>
      each.verdict && wanted(each) ? [index + 1] : [],
    );

  /** Moves the list and the chart, but not the board. @param {number} at */
  function point(at) {
    explaining.abort();
    ply = at;
    const signs = (review?.moves ?? []).map(({ verdict }, index) => [
      index + 1,
      verdict && SIGNS[verdict],
    ]);
    list.show(frames, ply, { marks: Object.fromEntries(signs) });
    chart.show(ply);
    remember('ply', String(ply));
  }

  /** Keeps a value in the address, for a reload or Back. @type {(name: string, value: string | null) => void} */
  function remember(name, value) {
    if (signal.aborted) return;
    const { query, hash } = here();
    if (value === null) query.delete(name);
    else query.set(name, value);
    replaceUrl(`/review?${query}`.replaceAll('%2C', ',').replaceAll('%40', '@') + hash);
  }

  /** @type {(at: number) => void} */
  function seek(at) {
    trainer?.stop();
    point(at);
    showStill(stage, frames[ply]);
    if (!review) return;
    const judgement = review.moves[ply - 1];
    if (judgement)
      return remarks.say({ ...describeJudgement(judgement, ply), actions: actions(judgement) });
    const [first] = review.moves;
    const words = t('review-start-detail', {
      standing: describeScore(bestScore(first), first.side),
      mistakes: mistakes().length,
    });
    remarks.say({ headline: t('review-start'), words, actions: drillButtons() });
  }

  /** @param {Judgement} judgement */
  function actions(judgement) {
    if (!judgement.verdict) {
      const later = mistakes().find((at) => at > ply);
      return later
        ? [
            keyed(
              'next',
              button(t('review-next-mistake'), () => seek(later)),
            ),
          ]
        : drillButtons();
    }
    const rest = mistakes(({ side }) => side === judgement.side).filter((at) => at >= ply);
    return [
      button(t('learn-again'), () => trainer?.start(rest), { icon: 'repeat', kind: 'primary' }),
      keyed(
        'reason',
        button(t('reason-show'), () => explain(ply)),
      ),
      button(t('review-show-better'), () => showBetter(judgement, ply)),
    ];
  }

  /** @param {number} at */
  function explain(at) {
    explaining.abort();
    explaining = new AbortController();
    const setting = settingOf(at);
    const actions = [button(t('drill-back'), () => seek(at), { kind: 'primary' })];
    const until = AbortSignal.any([signal, explaining.signal]);
    return setting && showReason({ stage, remarks, ...setting, actions, signal: until });
  }

  /** @type {(judgement: Judgement, at: number) => void} */
  function showBetter({ options, side, best, exact }, at) {
    seek(at - 1);
    stage.board.labels = moveLabels(options, side, best);
    remarks.say({
      headline: t('drill-answer', { options: best }),
      badge: certainty(exact),
      words: describeAnswer(options[0], side),
      actions: [
        button(t('review-see-line'), analyse),
        button(t('drill-back'), () => seek(at), { kind: 'quiet' }),
      ],
    });
  }

  function drillButtons() {
    /** @type {Side[]} */
    const sides = own ? [own] : ['south', 'north'];
    return sides.flatMap((side) => {
      const chosen = mistakes((judgement) => judgement.side === side && judgement.loss !== DOUBT);
      const label = own ? t('drill-own', { count: chosen.length }) : t('drill-side', { side });
      const options = { icon: 'repeat', kind: own ? /** @type {const} */ ('primary') : undefined };
      return chosen.length > 0 ? [button(label, () => trainer?.start(chosen), options)] : [];
    });
  }

  /** @param {Reviewed} finished */
  function present(finished) {
    if (finished === reviewed) return;
    const state = reviewed ? here().query.get('drill') : drilled;
    reviewed = finished;
    review = finished.review;
    trainer?.stop();
    trainer = drill({
      stage,
      remarks,
      settingOf,
      posed: (at) => point(at - 1),
      remember: (state) => remember('drill', state),
      close: seek,
      parting: (at) => [button(t('drill-back'), () => seek(at))],
      signal,
    });
    chart.draw(review.moves);
    coach.hidden = !origin;
    fill(coach, origin && reviewNote(origin, line, finished));
    summary.hidden = false;
    fill(
      summary,
      scoreboard(review, names, (side, verdict) => {
        const found = mistakes(
          (judgement) => judgement.side === side && judgement.verdict === verdict,
        );
        seek(found.find((at) => at > ply) ?? found[0]);
      }),
    );
    seek(ply);
    if (state) trainer.resume(state);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!isShortcut(event)) return;
    const [all, key] = [mistakes(), keyOf(event)];
    const target = { n: all.find((at) => at > ply), p: all.findLast((at) => at < ply) }[key];
    if (target) seek(target);
    if (key === 'f') flip.click();
  }

  /** @param {number} fraction */
  function showProgress(fraction) {
    progress.value = fraction;
  }

  async function request() {
    if (isBusy) return;
    isBusy = true;
    try {
      present(await fetchReview({ record, rules: line.rules }, { signal, progress: showProgress }));
    } catch (error) {
      if (!reviewed) remarks.say({ headline: t('failed'), words: describeError(error) });
    }
    isBusy = false;
  }

  async function analyse() {
    const place = { ply, bottom: stage.bottom };
    leaving.abort();
    leaving = new AbortController();
    const saved = await analysisOf(subject, reviewed, {
      signal: AbortSignal.any([signal, leaving.signal]),
      progress(fraction) {
        if (!progress.isConnected) remarks.say({ headline: t('review-working'), words: progress });
        showProgress(fraction);
      },
    });
    await navigate(placeLink(line, { ...place, saved }));
  }

  function share() {
    const fragment = recordFragment(record);
    openExport({
      record: reviewed?.record ?? record,
      position: frames[ply].position,
      link: `${lineLink('/review', line)}&ply=${ply}${fragment ?? ''}`,
      warnings: [!fragment && t('study-link-leaves-out')],
    });
  }

  const playOn = () => navigate(playLink({ ...line, moves: line.moves.slice(0, ply) }));

  const flip = flipButton(stage);
  stage.players = players(names);
  stage.bottom = own ?? 'south';
  stage.endedBy = line.ending?.side ?? null;
  on(list, 'seek', seek);
  on(chart, 'seek', seek);
  document.addEventListener('keydown', onKey, { signal });
  // Tables may have been built meanwhile, in another tab or by a command.
  addEventListener('focus', () => reviewed && request(), { signal });
  remarks.say({ headline: t('review-working'), words: progress });
  seek(ply);
  request();

  return h(
    'section',
    { class: 'table study review' },
    h('div', { class: 'main' }, stage, chart),
    h(
      'aside',
      { class: 'panel' },
      heading(t('review-title'), h('span', { class: 'badge' }, t(`rule-set-${line.rules}`))),
      remarks,
      summary,
      h('div', { class: 'card moves' }, list),
      coach,
      h(
        'div',
        { class: 'tools' },
        flip,
        tool(t('tool-analyse'), 'search', analyse),
        tool(t('tool-share'), 'share', share),
        tool(t('tool-play-on'), 'play', playOn),
      ),
    ),
  );
}

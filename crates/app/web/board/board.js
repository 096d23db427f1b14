import { announce } from '../lib/announce.js';
import { emit } from '../lib/dom.js';
import { pace } from '../lib/settings.js';
import { HOLES, owner } from '../lib/sides.js';
import { sound } from '../lib/sound.js';
import { describeOption } from '../lib/words.js';
import text from '../text/board.js';
import common from '../text/common.js';
import { gather, sow } from './animation.js';
import { objection } from './cell.js';
import { countsAtRest, countsInPlay, isGathered } from './frames.js';
import { Input } from './input.js';
import { Surface } from './surface.js';

/** @import { Frame, Side } from '../lib/types.js' */
/** @import { Control, Label } from './cell.js' */

/** An upright phone or tablet; `table.css` uses the same query. */
const UPRIGHT = matchMedia('screen and (orientation: portrait) and (max-width: 599px)');

/**
 * The board. It is given frames and knows no rules. It sends `move` with the name of a legal move,
 * and then waits for the next `show` or for `release`; `note` and `phase` tell what it is doing.
 */
export class Board extends HTMLElement {
  /** Whether a hole that is chosen during the opponent's turn is played once that turn is over. */
  premoves = false;

  /** Whether holes send `pick` with their letter instead of being played, as in an editor. */
  picking = false;

  /** A hole to mark as the goal, from the next frame on. @type {string | null} */
  target = null;

  #surface = new Surface(this, () => this.#send('pass'));
  #input = new Input({
    element: this,
    controls: this.#surface.controls,
    keyboardSide: () => this.#keyboardSide(),
    canPlay: (control) => this.#option(control) !== null,
    look: (control, remark) => this.#look(control, remark),
    choose: (control) => this.#choose(control),
    tell: (note) => this.#tell(note),
    withdraw: () => this.#withdraw(),
    recite: () => this.#recite(),
  });

  /** @type {Side} */ #bottom = 'south';
  /** @type {readonly Side[]} */ #sides = [];
  /** @type {Frame | null} */ #frame = null;
  /** @type {Record<string, Label>} */ #labels = {};
  /** @type {string | null} */ #hint = null;
  /** @type {Control | null} */ #looking = null;
  /** @type {Control | null} */ #queued = null;

  /** Whether a move has been sent, and its frame has not come yet. */
  #waiting = false;

  /** Stops the animation, while there is one. @type {AbortController | null} */
  #motion = null;
  #atRest = Promise.resolve();

  constructor() {
    super();
    this.#surface.layOut(this.#layout(), this.#bottom);
  }

  connectedCallback() {
    this.role = 'group';
    this.ariaLabel = text.board;
    // Capturing lets the board claim an arrow key before the move list does.
    document.addEventListener('keydown', this.#input.onKey, true);
    UPRIGHT.addEventListener('change', this.#layOut);
  }

  disconnectedCallback() {
    document.removeEventListener('keydown', this.#input.onKey, true);
    UPRIGHT.removeEventListener('change', this.#layOut);
    this.#queued = null;
    this.#motion?.abort();
  }

  get bottom() {
    return this.#bottom;
  }

  set bottom(side) {
    if (side === this.#bottom) return;
    this.#bottom = side;
    this.#layOut();
  }

  /** The rows that the user may play. */
  get sides() {
    return this.#sides;
  }

  set sides(sides) {
    this.#sides = sides;
    if (this.#queued && !sides.includes(owner(this.#queued.hole))) this.#queued = null;
    this.#draw();
  }

  /** A move to point out, until the position changes. @param {string | null} move */
  set hint(move) {
    this.#hint = move;
    this.#draw();
  }

  /** A label for each move, until the position changes. @param {Record<string, Label>} labels */
  set labels(labels) {
    this.#labels = labels;
    this.#draw();
  }

  /**
   * Shows a frame: by sowing, if it follows the one shown, and otherwise by a short glide. It
   * resolves when the stones have come to rest, or another frame has taken over.
   * @param {Frame} frame
   */
  show(frame) {
    const before = this.#frame;
    this.#frame = frame;
    this.#waiting = false;
    Object.assign(this.dataset, { position: frame.position, ply: frame.ply });
    if (before?.position === frame.position && isGathered(before) === isGathered(frame)) {
      this.#draw();
      return this.#atRest;
    }

    const follows =
      before !== null && frame.last?.before === before.position && frame.ply >= before.ply;
    if (!follows) this.#queued = null;
    this.#hint = null;
    this.#labels = {};
    this.#input.reset();
    this.#look(null);
    this.#motion?.abort();
    this.#atRest = this.#travel(follows ? before : null, frame, before ? pace() : 0);
    return this.#atRest;
  }

  /** Puts the keyboard on the board. */
  focus() {
    this.#surface.focus();
  }

  /** Accepts moves again, after one that was sent has been turned down. */
  release() {
    this.#waiting = false;
    this.#queued = null;
    this.#draw();
  }

  /**
   * @param {Frame | null} before The frame to sow from, if any.
   * @param {Frame} frame
   * @param {number} pace
   */
  async #travel(before, frame, pace) {
    const { stones } = this.#surface;
    stones.settle();
    const motion = (this.#motion = new AbortController());
    if (before && pace > 0) {
      await this.#animate(before, frame, pace, motion.signal).catch((error) => {
        if (!motion.signal.aborted) throw error;
      });
      if (this.#motion !== motion) return;
    } else if (before) {
      sound(frame.last?.captured ? 'capture' : 'drop');
    }
    if (before && frame.outcome) sound('end');
    this.#motion = null;
    stones.arrange(countsAtRest(frame), Math.min(pace, 200));
    this.#setPhase(null);
    // The caller of `show` must be done with this frame before it hears of the next move.
    if (this.#queued) setTimeout(() => this.#playQueued());
  }

  /**
   * @param {Frame} before
   * @param {Frame} frame
   * @param {number} pace
   * @param {AbortSignal} signal
   */
  async #animate(before, frame, pace, signal) {
    const { stones, cells } = this.#surface;
    /** @param {string} hole */
    const highlight = (hole) => cells[hole].element.classList.add('seized');
    stones.arrange(countsInPlay(before), 0);
    this.#setPhase('sowing');
    if (frame.last) await sow(frame.last, { stones, pace, signal, highlight });
    if (!isGathered(frame)) return;
    this.#setPhase('gathering');
    await gather(frame, { stones, pace, signal, highlight });
  }

  /** @param {'sowing' | 'gathering' | null} phase */
  #setPhase(phase) {
    for (const cell of this.querySelectorAll('.seized')) cell.classList.remove('seized');
    this.toggleAttribute('data-moving', phase !== null);
    this.#draw();
    emit(this, 'phase', phase);
  }

  /** The move behind a control, if the user may play it now. @param {Control | null} control */
  #option(control) {
    const frame = this.#frame;
    if (!frame || this.#waiting || !this.#sides.includes(frame.turn)) return null;
    return frame.options.find((option) => option.move === control?.move) ?? null;
  }

  /** @param {Control} control */
  #choose(control) {
    const frame = this.#frame;
    const side = owner(control.hole);
    if (this.picking) return emit(this, 'pick', control.hole);
    if (this.#option(control)) return this.#send(control.move);
    if (!frame || frame.outcome || this.#sides.length === 0) return this.#motion?.abort();

    const hasBoth = this.#sides.length === 2;
    const early = hasBoth
      ? this.#waiting && side !== frame.turn
      : this.#waiting || side !== frame.turn;
    if (!this.#sides.includes(side) || (hasBoth && !early && side !== frame.turn)) {
      this.#tell(text.wrongRow(common.sides[side]));
    } else if (!early) {
      this.#tell(objection(frame, control.hole) ?? text.notYourTurn);
    } else if (this.premoves) {
      this.#queued = this.#queued === control ? null : control;
      this.#tell(this.#queued ? text.queued(control.move) : '');
      this.#draw();
    } else {
      this.#tell(text.notYourTurn);
    }
  }

  #playQueued() {
    const control = this.#queued;
    if (!control || this.#motion || this.#waiting || owner(control.hole) !== this.#frame?.turn)
      return;
    this.#queued = null;
    this.#draw();
    this.#choose(control);
  }

  /** @param {string} move */
  #send(move) {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#queued = null;
    this.#look(null);
    emit(this, 'move', move);
  }

  /**
   * Previews the move behind a control, or says why there is none.
   * @param {Control | null} control
   * @param {string} [remark]
   */
  #look(control, remark = '') {
    const frame = this.#frame;
    const option = this.#option(control);
    const explains = control && frame && !frame.outcome && frame.holes[control.hole] > 0;
    const note = option ? describeOption(option) : explains && objection(frame, control.hole);
    this.#looking = control;
    if (remark) this.#motion?.abort();
    emit(this, 'note', note ? `${note} ${remark}`.trim() : '');
    this.#draw();
  }

  /** @param {string} note */
  #tell(note) {
    this.#look(null);
    emit(this, 'note', note);
    if (note) announce(note);
  }

  #withdraw() {
    this.#queued = null;
    this.#motion?.abort();
    this.#look(null);
  }

  #recite() {
    if (!this.#frame) return;
    const counts = countsAtRest(this.#frame);
    const holes = HOLES.map((hole) => text.hole(hole, counts[hole]));
    announce([...holes, text.stores(counts.south, counts.north)].join(' '));
  }

  #keyboardSide() {
    const turn = this.#frame?.turn;
    if (this.#sides.length < 2 || !turn) return this.#sides[0] ?? null;
    return this.#sides.find((side) => (side === turn) !== this.#waiting) ?? null;
  }

  #layout() {
    return UPRIGHT.matches ? 'tall' : 'wide';
  }

  #layOut = () => {
    this.#motion?.abort();
    this.#surface.layOut(this.#layout(), this.#bottom);
    this.#draw();
  };

  #draw() {
    const frame = this.#frame;
    if (!frame) return;
    const { controls } = this.#surface;
    this.#surface.draw({
      frame,
      resting: this.#motion === null,
      sides: this.#sides,
      preview: this.#option(this.#looking),
      queued: this.#queued?.move ?? null,
      hint: this.#hint,
      target: this.target,
      labels: this.#labels,
    });
    if (this.picking) for (const { button } of controls) button.ariaDisabled = null;
    if (this.contains(document.activeElement)) return;
    const home = this.#keyboardSide() ?? this.#bottom;
    this.#input.setTabStop(controls.find(({ hole }) => owner(hole) === home) ?? controls[0]);
  }
}

customElements.define('game-board', Board);

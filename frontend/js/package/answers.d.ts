// What Minesweeper's calls answer. The keys are those of the command's JSON.

/** From 0, at the top left. */
export type Cell = [row: number, column: number];
export type Status = 'unfinished' | 'won' | 'lost';
export type Grade = 'one_number' | 'two_numbers' | 'several_numbers' | 'mine_count';
export type Verdict = 'unfinished' | 'won' | 'bad_luck' | 'poor_guess' | 'mistake' | 'unknown';
export type Pattern =
  | '1-1'
  | '1-2'
  | '1-2-1'
  | '1-2-2-1'
  | '1-1-corner'
  | '1-2-corner'
  | '1-1-hole'
  | '1-2-hole'
  | '1-3-1'
  | '2-2-2'
  | 'chain'
  | 'mine-count';

export interface Board {
  width: number;
  height: number;
  mines: number;
  start: Cell | null;
  /** Rows of numbers, with -1 for a mine. */
  cells: number[][];
}

export interface Inspection extends Board {
  bbbv: number;
  openings: number;
  islands: number;
  zini: number | null;
  /** Null if the board has no start, or the solver cannot tell. */
  no_guess: boolean | null;
  name?: string;
}

/** One step of a proof. */
export interface Step {
  kind: Grade;
  uses: Cell[];
  uses_mine_count: boolean;
  safe: Cell[];
  mines: Cell[];
  text: string;
}

export interface Guess {
  cell: Cell;
  /** Its chance of being a mine. */
  risk: number;
}

export interface Candidate extends Guess {
  /** The chance of surviving it and then having a safe cell. */
  progress: number;
  /** The chance of surviving it and the best move after it. */
  next_safety: number;
  /** The chance of winning under perfect play, where that is known. */
  win: number | null;
}

export interface Analysis {
  /** False past the work budget. Then only the cells that nearby numbers prove are listed. */
  exact: boolean;
  /** Rows of each cell's chance of being a mine. */
  probabilities: number[][] | null;
  safe: Cell[];
  mines: Cell[];
  hint: Step[];
  wrong_flags: Cell[];
  best_guess: Cell | null;
  /** The rows as read. */
  position: string[];
  /** How many arrangements of mines fit, in decimal. */
  arrangements: string | null;
  arrangements_exact: boolean;
  /** Cells that can show only one number. */
  dead: Cell[];
  fifty_fifties: Cell[][];
  /** The best first. */
  candidates: Candidate[];
  why: string | null;
}

export interface Hint {
  reason: 'safe_cell' | 'wrong_flags' | 'guess' | 'coin_flip' | 'too_tangled' | 'all_open';
  text: string;
  steps: Step[];
  wrong_flags: Cell[];
  guess: Guess | null;
  pattern: Pattern | '50-50' | null;
}

export interface Autoplay {
  games: number;
  wins: number;
  win_rate: number;
  interval: [low: number, high: number];
}

export interface Puzzle {
  pattern: Pattern;
  width: number;
  height: number;
  mines: number;
  rows: string[];
  /** The cells that the pattern proves. */
  safe: Cell[];
  /** The numbers that make it. */
  numbers: Cell[];
}

/** A rate is null where it would divide by zero. */
export interface Replay {
  format: string;
  width: number;
  height: number;
  mines: number;
  status: Status;
  time_ms: number;
  player: string;
  /** The name in hex, if its encoding is unknown. */
  player_bytes?: string;
  program: string;
  date: string | null;
  assisted: boolean;
  bbbv: number;
  solved_bbbv: number;
  left: number;
  right: number;
  double: number;
  effective: number;
  openings: number;
  islands: number;
  zini: number | null;
  hzini: number | null;
  path: number;
  bbbv_per_second: number | null;
  ioe: number | null;
  correctness: number | null;
  throughput: number | null;
  estimated_seconds: number | null;
  rqp: number | null;
  stnb: number | null;
  verdict: Verdict;
}

export interface ReviewedMove {
  action: 'reveal' | 'chord';
  cell: Cell;
  time_ms: number;
  mark: 'first_click' | 'certain' | 'forced_guess' | 'needless_guess' | 'wrong_flag_chord' | 'unknown';
  exploded: boolean;
  /** For a guess: the riskiest cell that it opened. */
  taken: Guess | null;
  /** For a forced guess: the safest there was. */
  best: Guess | null;
  /** For a needless guess: the proof that was missed. */
  proof: Step[];
  pattern: Pattern | '50-50' | null;
  text: string;
}

export interface Review {
  verdict: Verdict;
  text: string;
  forced_guesses: number;
  needless_guesses: number;
  unjudged_moves: number;
  /** Every reveal and chord that opened something. */
  moves: ReviewedMove[];
}

import type {
  Analysis,
  Autoplay,
  Board,
  Cell,
  Grade,
  Hint,
  Inspection,
  Pattern,
  Puzzle,
  Replay,
  Review,
  Status,
} from './answers.js';
import type { Scratch } from './scratch.js';

export type * from './answers.js';
export type * from './scratch.js';

/** Starts an engine of its own. Warnings go to `console.warn` unless told. */
export function load(options?: { onWarning?: (warning: string) => void }): Promise<Uncover>;

export class UncoverError extends Error {
  private constructor();
  /** Later releases may add to these. With `other`, only the message says why. */
  readonly code:
    | 'other'
    | 'wrong_call'
    | 'out_of_memory'
    | 'too_many_cells'
    | 'too_small_to_play'
    | 'no_safe_cell'
    | 'too_large_to_solve'
    | 'nothing_to_solve'
    | 'no_safe_start'
    | 'no_board_found'
    | 'no_board_of_grade'
    | 'impossible_position'
    | 'link_too_long'
    | 'link_damaged'
    | 'link_too_new'
    | 'bet_not_a_number'
    | 'bet_too_large'
    | 'bet_too_fine'
    | 'bet_not_positive'
    | 'odds_past_budget'
    | 'picture_too_large'
    | 'no_board_in_picture'
    | 'board_unreadable'
    | 'board_cut_off';
}

/** A file's text or bytes. Its format is told from its content. */
export type Contents = string | ArrayBuffer | ArrayBufferView;
export type BoardInput = Contents | Board | readonly Board[];
/** From 0 to 2⁶⁴ − 1. */
export type Seed = number | bigint | string;
export type Effort = 'quick' | 'deep';
export type TextFormat = 'json' | 'text' | 'mbf-hex' | 'mine' | 'tatham' | 'rawvf' | 'bm-url' | 'link';
export type BinaryFormat = 'mbf' | 'evf';
export type Format = TextFormat | BinaryFormat;
export type Written<F extends Format> = F extends BinaryFormat ? Uint8Array : string;

export type BoardOptions = (
  | { level: 'beginner' | 'intermediate' | 'expert'; width?: undefined; height?: undefined; mines?: undefined }
  | { level?: undefined; width: number; height: number; mines: number }
) & {
  /** Random unless told. */
  seed?: Seed;
  /** Keeps mines off the first cell (the default), or off its neighbours too. */
  firstClick?: 'safe' | 'opening';
  /** Only boards that deduction clears. Implies `opening`. */
  noGuess?: boolean;
};

export type GenerateOptions = BoardOptions & {
  /** The middle unless told. */
  start?: Readonly<Cell>;
  /** The hardest kind of step that the board needs. Implies `noGuess`. */
  grade?: Grade;
};

export interface PositionOptions {
  /** The total, for a position that states none. */
  mines?: number;
  /** Takes every flag for a mine. */
  trustFlags?: boolean;
}

export interface FileOptions {
  /** Of a file's several boards or games, the one to take, from 1. */
  only?: number;
}

export interface Uncover {
  generate<F extends Format>(options: GenerateOptions & { format: F; count?: number }): Written<F>;
  generate(options: GenerateOptions & { count: number }): Board[];
  generate(options: GenerateOptions): Board;
  /** A game whose mines are placed at the first reveal. */
  play(options: BoardOptions): Game;
  /** A game on given mines. Wherever it is aimed, the first reveal opens the board's start. */
  playBoard(board: BoardInput, options?: FileOptions): Game;
  /** Takes a position in any form, a replay, or a PNG or JPEG screenshot. */
  analyze(position: Contents, options?: PositionOptions & { effort?: Effort }): Analysis;
  hint(position: Contents, options?: PositionOptions): Hint;
  autoplay(options: BoardOptions & { games: number; start?: Readonly<Cell>; effort?: Effort }): Autoplay;
  /** Those that `puzzle` takes. */
  patterns(): Pattern[];
  puzzle(options: { pattern: Pattern; seed?: Seed; count: number }): Puzzle[];
  puzzle(options: { pattern: Pattern; seed?: Seed }): Puzzle;
  inspect(file: BoardInput, options?: FileOptions): Inspection[];
  /** `name` and `site` go only with a link. */
  convert<F extends Format>(
    file: BoardInput,
    options: FileOptions & { format: F; name?: string; site?: string },
  ): Written<F>;
  replay(file: Contents, options?: FileOptions): Replay[];
  review(file: Contents, options?: FileOptions): Review;
  scratch: Scratch;
}

/** `timeMs` counts from the first reveal, and never goes back. Throws once the game is over. */
export type Move = (cell: Readonly<Cell>, options?: { timeMs?: number }) => Status;

/** `H` is covered and `F` flagged. After a loss, `M` is a mine, `X` one that was opened, and `W` a wrong flag. */
export type Face = '0' | '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | 'H' | 'F' | 'M' | 'X' | 'W';

export interface Game {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly status: Status;
  /** Open safe cells. */
  readonly revealed: number;
  readonly flags: number;
  reveal: Move;
  /** Sets a flag, or takes it away. */
  flag: Move;
  chord: Move;
  face(cell: Readonly<Cell>): Face;
  /** The faces, one string a row. */
  rows(): string[];
  /** What the player sees, for `analyze` and `hint`. */
  position(): string;
  /** Null until the mines are placed. */
  board(): Board | null;
  /** The game as RAWVF, for `review`, `replay` and `convert`. */
  record(): string;
}

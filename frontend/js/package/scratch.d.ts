// The scratch card. The keys of its answers are those of the command's JSON.
import type { Contents, Seed } from './types.js';

/** A config's JSON, or the object that it parses to. */
export type Config = Contents | object;
/** A decimal. A string keeps every digit. */
export type Amount = number | bigint | string;

export interface Terms {
  bet: Amount;
  /** What a miss does to a win; `zero` unless told. */
  miss?: 'zero' | 'keep';
}

export interface Payment<Exact extends boolean> extends Terms {
  /** Answers with strings for amounts and seeds, since numbers round above 2⁵³. */
  exactAmounts?: Exact;
}
export type Paid<Exact extends boolean> = Exact extends true ? string : number;

export interface Target extends Terms {
  /** The return to reach, such as 0.95 or '95%'. */
  rtp: Amount;
  hitRate?: Amount;
  /** What to keep: `value:NAME`, `weight:NAME`, `rule:NAME`, `values`, `weights`, `rules` or `count`. */
  lock?: string | readonly string[];
  /** 1 unless told. */
  seed?: Seed;
}

export interface Scratch {
  /** Lists every error and warning, and does not throw for them. */
  check(config: Config): { valid: boolean; diagnostics: Diagnostic[] };
  /** Draws a card, or pays the one in `matrix`, such as 'A,A,B/A,+1000,B/A,A,B'. */
  play<Exact extends boolean = false>(
    config: Config,
    options: Payment<Exact> & { seed?: Seed; matrix?: string },
  ): Card<Paid<Exact>>;
  odds<Exact extends boolean = false>(config: Config, options: Payment<Exact>): Odds<Paid<Exact>>;
  simulate<Exact extends boolean = false>(
    config: Config,
    options: Payment<Exact> & { rounds: number; seed?: Seed },
  ): Simulation<Paid<Exact>>;
  /** Finds the nearest config that meets the target, or throws what stands in the way. */
  tune(config: Config, target: Target): Tuned;
  /** One page of HTML with the odds at each bet. */
  report(config: Config, options: Omit<Terms, 'bet'> & { bet: Amount | readonly Amount[]; title?: string }): string;
}

export interface Diagnostic {
  severity: 'error' | 'warning';
  /** From 1, or 0 if the file as a whole is at fault. */
  line: number;
  column: number;
  path: string;
  message: string;
}

export interface Card<Coins = number> {
  matrix: string[][];
  drawn_rewards?: Record<string, Coins>;
  reward: Coins;
  /** On a win: the rules of each symbol that pays. */
  applied_winning_combinations?: Record<string, string[]>;
  applied_bonus_symbol?: string | null;
  applied_bonus_symbols?: string[];
}

export type Shares = Record<string, { hit_rate: number; share: number }>;

export interface Odds<Coins = number> {
  method: 'exact' | 'simulation';
  rounds?: number;
  /** The mean reward in bets: 1 is break-even. */
  rtp: number;
  rtp_interval?: [low: number, high: number] | null;
  warning?: string;
  /** A fraction: the return before rewards are cut to whole numbers. */
  rtp_exact?: string;
  hit_rate: number;
  std_dev: number;
  max_win?: Coins;
  largest_seen?: Coins;
  max_win_exact?: Coins;
  symbols: Shares;
  rules: Shares;
  bonuses: Shares;
  distribution_rounded?: true;
  distribution: { reward: Coins; probability: number }[];
}

export interface Simulation<Coins = number> {
  rounds: number;
  seed: Coins;
  rtp: number;
  rtp_interval: [low: number, high: number] | null;
  hit_rate: number;
  std_dev: number;
  largest_seen: Coins;
  warning?: string;
}

export interface Tuned {
  /** The new config's JSON. */
  config: string;
  changes: string[];
  before: { rtp: number; hit_rate: number; exact: boolean };
  after: Tuned['before'];
}

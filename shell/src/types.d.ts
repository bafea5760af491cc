/** Names of built files, filled in by scripts/site.mjs. */
declare const WASM_FILE: string;
declare const LATER_WASM_FILE: string;
declare const WORKER_FILES: { dealer: WorkerFiles; engine: WorkerFiles };
/** By their names under assets/. */
declare const ASSET_FILES: Record<string, string>;

interface WorkerFiles {
  script: string;
  wasm: string;
}

interface Mount {
  mountpoint: string;
}

/** A WebAssembly module: see exports.cpp in frontend/platform/web. The worker's has only `_run_job`. */
interface Core {
  bridge: import('./bridge.js').Bridge;
  canvas: HTMLCanvasElement;
  FS: {
    mkdir(path: string): void;
    rmdir(path: string): void;
    mount(type: unknown, options: object, path: string): { mount: Mount };
    unmount(path: string): void;
    analyzePath(path: string): { exists: boolean };
    stat(path: string): { mtime: Date };
    utime(path: string, accessed: number, modified: number): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
    unlink(path: string): void;
  };
  IDBFS: {
    dbs: Record<string, IDBDatabase | undefined>;
    syncfs(mount: Mount, pull: boolean, done: (error: unknown) => void): void;
  };
  _start(): void;
  _opened(): number;
  _frame(width: number, height: number, ratio: number, dark: boolean, contrast: boolean, still: boolean): number;
  _drop_graphics(): void;
  _pointer(phase: number, x: number, y: number, time: number, button: number, touch: boolean, finger: number): number;
  _wheel(x: number, y: number, across: number, down: number, zoom: boolean): number;
  _key(code: number, shift: boolean, time: number, repeat: boolean): number;
  _activate(id: number, time: number): number;
  _activate_cell(id: number, row: number, column: number): void;
  _edit(id: number): void;
  _focus(id: number, visible: boolean): void;
  _scroll(offset: number): void;
  _scroll_text(id: number, offset: number): void;
  _blur(): void;
  _hidden(): void;
  _route_changed(): void;
  _storage_changed(): void;
  _prepare_to_close(): number;
  _open_file(nameSize: number, size: number): void;
  _open_files(first: number, count: number): void;
  _most_file_bytes(): number;
  _show_error(): void;
  _reply(token: number, kind: number, number: number): void;
  _run_job(): void;
}

declare module 'uncover-core' {
  export default function createCore(options: object): Promise<Core>;
}

/** What frontend/platform/web/mirror_message.cpp writes. Lengths are in hundredths of a pixel. */
interface MirrorCells {
  board: [rows: number, columns: number];
  range: [row: number, column: number, rows: number, columns: number];
  place: [x: number, y: number, width: number, height: number];
  cursor: [row: number, column: number];
  turned?: boolean;
  labels: string[];
}

interface MirrorNode {
  id: number;
  parent: number;
  role: string;
  label: string;
  rect: [x: number, y: number, width: number, height: number];
  value?: string;
  description?: string;
  kind?: string;
  placeholder?: string;
  fixed?: boolean;
  checked?: boolean;
  disabled?: boolean;
  surface?: boolean;
  range?: [least: number, most: number, step: number];
  cells?: MirrorCells;
}

interface MirrorFrame {
  title: string;
  height: number;
  homeFocus: number;
  moveFocusTo: number;
  caret?: [line: number, column: number];
  scrollTo?: number;
  announcement?: string;
  dark?: boolean;
  colours: [page: string, surface: string, text: string, muted: string];
  nodes: MirrorNode[];
}

// What ../module/exports.cpp exports. scripts/npm.mjs puts the compiled module in this file's place.
export interface Module {
  HEAPU8: Uint8Array;
  _add_part(size: number): number;
  _answer(): number;
  _count_parts(): number;
  _part_data(index: number): number;
  _part_size(index: number): number;
  _clear_parts(): void;
}

export default function instantiate(): Promise<Module>;

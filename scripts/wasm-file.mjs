// Reads and writes as much of a WebAssembly file as scripts/split.mjs needs. The linker's sections are described in
// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md.

const Section = { custom: 0, export: 7, element: 9, code: 10, data: 11 };
const Subsection = { constructors: 6, symbols: 8 };
const SymbolKind = { function: 0, data: 1, section: 3 };
const SymbolFlag = { undefined: 0x10, named: 0x40 };
const Opcode = { end: 0x0b, constant: 0x41 };
const FUNCTION_EXPORT = 0;
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = new Set([3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25]);

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    let value = 0;
    for (let unit = 1, more = true; more; unit *= 128) {
      more = this.bytes[this.at] > 127;
      value += (this.bytes[this.at++] & 127) * unit;
    }
    return value;
  }

  /** Where some bytes that follow their count begin and end. */
  span() {
    const size = this.number();
    return { start: this.at, end: (this.at += size) };
  }

  part() {
    const { start, end } = this.span();
    return new Reader(this.bytes.subarray(start, end));
  }

  text() {
    return this.part().bytes.toString();
  }

  /** @template T @param {() => T} read */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  /** The sections that follow, by their ids or, if they are custom, their names. */
  sections() {
    /** @type {Map<number | string, Reader>} */
    const sections = new Map();
    while (this.at < this.bytes.length) {
      const id = this.number();
      const section = this.part();
      sections.set(id === Section.custom ? section.text() : id, section);
    }
    /** @param {number | string} key */
    return (key) => sections.get(key) ?? new Reader(Buffer.of(0, 0));
  }

  /** Where an element or data segment goes. */
  place() {
    const [flags, opcode, place] = [this.number(), this.number(), this.number(), this.number()];
    if (flags !== 0 || opcode !== Opcode.constant) throw new Error('Only segments with a fixed place can be read.');
    return place;
  }

  dataSegments() {
    return this.list(() => ({ address: this.place(), ...this.span() }));
  }
}

/** @param {Buffer} file */
const sectionsOf = (file) => new Reader(file.subarray(8)).sections();

/** Its functions by index: those in the table, slot by slot, and those exported. @param {Buffer} file */
export function readModule(file) {
  const section = sectionsOf(file);
  const [exports, elements] = [section(Section.export), section(Section.element)];
  const exported = exports.list(() => ({ name: exports.text(), kind: exports.number(), index: exports.number() }));
  return {
    imported: WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(file))).filter(
      ({ kind }) => kind === 'function',
    ).length,
    exported: exported.filter(({ kind }) => kind === FUNCTION_EXPORT).map(({ index }) => index),
    table: elements.list(() => (elements.place(), elements.list(() => elements.number()))).flat(),
  };
}

/** @typedef {{ address: number, bytes: Buffer }} Data */

/** What memory starts with. The bytes are the file's own, not copies. @param {Buffer} file @returns {Data[]} */
export function readData(file) {
  const data = sectionsOf(file)(Section.data);
  return data.dataSegments().map(({ address, start, end }) => ({ address, bytes: data.bytes.subarray(start, end) }));
}

/** A number that is not negative, as a reader of either signed or unsigned ones takes it. @param {number} value @returns {number[]} */
const encoded = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);

/** To append to a file that has no data. @param {Data[]} segments */
export function dataSection(segments) {
  const content = segments.flatMap(({ address, bytes }) =>
    [0, Opcode.constant, encoded(address), Opcode.end, encoded(bytes.length), [...bytes]].flat(),
  );
  const body = [...encoded(segments.length), ...content];
  return Buffer.from([Section.data, ...encoded(body.length), ...body]);
}

/** @typedef {{ name: string, function?: number, address?: number, size: number, uses: LinkerSymbol[] }} LinkerSymbol */

/** @param {Reader} section */
function readRelocations(section) {
  section.number();
  const all = section.list(() => {
    const relocation = { type: section.number(), offset: section.number(), symbol: section.number() };
    if (RELOCATIONS_WITH_ADDEND.has(relocation.type)) section.number();
    return relocation;
  });
  return all.filter(({ type }) => type !== TYPE_RELOCATION);
}

/**
 * Which functions and data each function or datum uses, in a file that was linked with --emit-relocs.
 * @param {Buffer} file
 * @returns {{ symbols: LinkerSymbol[], constructors: LinkerSymbol[] }}
 */
export function readSymbols(file) {
  const section = sectionsOf(file);
  const { imported } = readModule(file);
  const [code, data, linking] = [section(Section.code), section(Section.data), section('linking')];
  const bodies = code.list(() => code.span());
  const segments = data.dataSegments();
  const [inCode, inData] = ['reloc.CODE', 'reloc.DATA'].map((name) => readRelocations(section(name)));

  linking.number();
  const subsection = linking.sections();
  const [table, constructors] = [subsection(Subsection.symbols), subsection(Subsection.constructors)];
  /** @type {{ name: string, index?: number, address?: number, relocations?: typeof inCode, start?: number, end?: number }[]} */
  const entries = table.list(() => {
    const kind = table.number();
    const flags = table.number();
    const defined = !(flags & SymbolFlag.undefined);
    if (kind === SymbolKind.data) {
      const name = table.text();
      if (!defined) return { name };
      const [segment, offset, size] = [segments[table.number()], table.number(), table.number()];
      // Data that starts as zeros has no segment in the file, and a mere address, as the heap's, has no size.
      if (!segment || size === 0) return { name };
      const start = segment.start + offset;
      return { name, address: segment.address + offset, relocations: inData, start, end: start + size };
    }
    const index = table.number();
    const name = kind !== SymbolKind.section && (defined || flags & SymbolFlag.named) ? table.text() : '';
    if (kind !== SymbolKind.function) return { name };
    return { name, index, relocations: inCode, ...bodies[index - imported] };
  });

  /** @type {LinkerSymbol[]} */
  const symbols = entries.map(({ name, index, address, start = 0, end = 0 }) => ({
    name,
    function: index,
    address,
    size: end - start,
    uses: [],
  }));
  entries.forEach(({ relocations = [], start = 0, end = 0 }, at) => {
    symbols[at].uses = relocations
      .filter(({ offset }) => offset >= start && offset < end)
      .map(({ symbol }) => symbols[symbol]);
  });
  return { symbols, constructors: constructors.list(() => (constructors.number(), symbols[constructors.number()])) };
}

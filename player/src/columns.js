// A wasm module travels with its bytes dealt into columns: the instructions in the first, and each
// kind of operand in one of its own. Like then lies beside like, and gzip makes it a tenth smaller.
// Any bytes at all come back as they were, so nothing here needs to know where the code begins.

/** The instructions whose operands have a column: br_if, call, a local's get, set and tee, and two constants. */
const INSTRUCTIONS = [0x0d, 0x10, 0x20, 0x21, 0x22, 0x41, 0x42];
/** The loads and stores, which lie between these two, share the last column for their offsets. */
const [FIRST_LOAD, LAST_STORE] = [0x28, 0x3e];
const OFFSETS = INSTRUCTIONS.length + 1;
const COLUMNS = OFFSETS + 1;

/** Gives a function that is told each byte of a module in turn, and says which column has the next. */
function follower() {
  let column = 0;
  let awaitsAlignment = false;
  return (/** @type {number} */ byte) => {
    if (awaitsAlignment) {
      awaitsAlignment = false;
      column = OFFSETS;
    } else if (column === 0) {
      awaitsAlignment = byte >= FIRST_LOAD && byte <= LAST_STORE;
      column = INSTRUCTIONS.indexOf(byte) + 1;
    } else if (byte < 0x80) {
      // The last byte of a number.
      column = 0;
    }
    return column;
  };
}

/**
 * The place where each column starts, in four bytes, and then the columns.
 * @param {Uint8Array} wasm
 */
export function deal(wasm) {
  const columns = Array.from({ length: COLUMNS }, () => /** @type {number[]} */ ([]));
  const next = follower();
  let column = 0;
  for (const byte of wasm) {
    columns[column].push(byte);
    column = next(byte);
  }
  const starts = Uint32Array.from(columns, (_, index) => 4 * COLUMNS + columns.slice(0, index).flat().length);
  return Uint8Array.from([...new Uint8Array(starts.buffer), ...columns.flat()]);
}

/**
 * Undoes `deal`.
 * @param {ArrayBuffer} buffer
 */
export function gather(buffer) {
  const dealt = new Uint8Array(buffer);
  const places = new Uint32Array(buffer, 0, COLUMNS);
  const wasm = new Uint8Array(dealt.length - 4 * COLUMNS);
  const next = follower();
  for (let index = 0, column = 0; index < wasm.length; index++) {
    wasm[index] = dealt[places[column]++];
    column = next(wasm[index]);
  }
  return wasm;
}

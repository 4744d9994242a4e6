// The shapes of the data that the shell is handed. This file holds no code.

/**
 * What the build tells the shell about the site.
 * @typedef {object} Site
 * @property {[string, string][]} words Sorted by key.
 * @property {[string, string][]} lessons Each game, with the code of its lesson.
 * @property {Record<string, string>} parcels The address of each module and bank.
 * @property {string | Record<string, string>} pictures Their folder, or each one as a data URL.
 * @property {{start: string, days: number} | null} daily
 */

/**
 * What a node is to be: an element, some text, or 0 for as it is.
 * @typedef {Tagged | string | 0} Model
 * @typedef {[tag: string, attributes: Record<string, string>, ...children: Model[]]} Tagged
 */

/**
 * A board at one moment, as `src/play/frame.rs` writes it.
 * @typedef {object} Frame
 * @property {string} game
 * @property {string} code
 * @property {string} level Empty for a board that has none.
 * @property {"playing" | "won" | "lost"} state
 * @property {number[]} size Columns and rows.
 * @property {number[]} box The picture's width and height.
 * @property {number[]} grid The first cell's row and column, then the rows and columns.
 * @property {number[]} area The cells' left, top, width and height in the picture.
 * @property {number[]} cursor
 * @property {number} plays Whether its cells take input.
 * @property {number} drags
 * @property {number} zooms
 * @property {number} deals
 * @property {number} ticks
 * @property {Model[]} [picture] If it has changed.
 * @property {string} save
 * @property {{moves: number, hints: number, extras: Record<string, number[]>}} [outcome]
 */

/**
 * The words that go with the last frame.
 * @typedef {object} Caption
 * @property {Record<number, string>} labels What a screen reader says of each cell that has changed.
 * @property {Model[]} [stats] If they have changed.
 * @property {Model[]} [buttons] Likewise.
 * @property {string} shown
 * @property {string} spoken
 */

/**
 * One win, in any game.
 * @typedef {object} Result
 * @property {string} game
 * @property {string} code
 * @property {string} size Such as `7x7`.
 * @property {string} difficulty
 * @property {number} moves
 * @property {number} ms
 * @property {number} hints
 * @property {Record<string, number[]>} extras By word key: a figure, and perhaps its whole.
 * @property {string} on The player's date when it was won.
 * @property {string} [daily] The date whose daily it is.
 */

export {};

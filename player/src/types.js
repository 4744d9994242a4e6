// The shapes of the data that the shell is handed. This file holds no code.

/**
 * What the build tells the shell about the site.
 * @typedef {object} Site
 * @property {[string, string][]} words Sorted by key.
 * @property {string[]} games
 * @property {[string, string][]} lessons Each game, and each `GAME/VARIANT`, with the code of its lesson.
 * @property {string[]} levels Every level's name, from easy to hard.
 * @property {string} ending What a page's address ends with.
 * @property {string[]} campaigns The modules that deal and save their own boards, each under its name.
 * @property {[name: string, variant: string, level: string][]} collections
 * @property {Record<string, string>} loadable The address of each module and bank.
 * @property {string | Record<string, string>} pictures Their folder, or each one as a data URL.
 * @property {{name: string, game: string, title: string, start: string}[]} dailies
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
 * @property {string} variant Empty for the usual kind.
 * @property {string} level Empty for a board that has none.
 * @property {"playing" | "won" | "lost"} state
 * @property {number[]} size Columns and rows.
 * @property {number[]} box The picture's width and height.
 * @property {number[]} grid The first cell's row and column, then the rows and columns.
 * @property {number[]} area The cells' left, top, width and height in the picture.
 * @property {number[]} cursor
 * @property {number[]} margin The width of the margin beside the cells, and the height of the one above.
 * @property {number[]} sight The left, top, width and height of what a zoomed board should show.
 * @property {number} plays Whether its cells take input.
 * @property {number} drags
 * @property {number} zooms
 * @property {number} deals
 * @property {number} ticks
 * @property {Model[]} [picture] If it has changed.
 * @property {string} save
 * @property {number} progress How many levels a campaign has won.
 * @property {{moves: number, hints: number, extras: Record<string, number[]>}} [outcome]
 */

/**
 * The words that go with the last frame.
 * @typedef {object} Caption
 * @property {Record<number, string>} [labels] What a screen reader says of each cell that has changed. Not on a large board.
 * @property {Model[]} [stats] If they have changed.
 * @property {Model[]} [buttons] Likewise.
 * @property {Model[]} [answers] Likewise: the buttons beside the message.
 * @property {Model[]} [above] Likewise: the text in the margin above the cells.
 * @property {Model[]} [beside] Likewise.
 * @property {string} shown
 * @property {string} spoken
 */

/**
 * Sends a board's player some input, and says whether it was taken.
 * @typedef {(...fields: (string | number | boolean)[]) => boolean} Act
 */

/**
 * One win, in any game.
 * @typedef {object} Result
 * @property {string} game
 * @property {string} [variant]
 * @property {string} code
 * @property {string} size Such as `7x7`.
 * @property {string} difficulty
 * @property {number} moves
 * @property {number} ms
 * @property {number} hints
 * @property {Record<string, number[]>} extras By word key: a figure, and perhaps its whole.
 * @property {string} on The player's date when it was won.
 * @property {string} [series] Which dailies it is one of, such as `pipes/daily`.
 * @property {string} [daily] The date whose daily it is.
 */

export {};

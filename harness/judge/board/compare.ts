// The three checks of a board: what is shown, what a move changes, and that other input changes nothing.
export { keepsBoard } from './compare/kept.js';
export { change, UNCHANGED } from './compare/move.js';
export { shows, unreadBoard } from './compare/shown.js';

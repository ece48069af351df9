// Finding the page's parts.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** The engine makes it when the game starts. */
export const canvas = () => document.querySelector("canvas");

// Full screen, which the browser may refuse, or end by itself.

/**
 * What the game has asked for, until the browser has answered.
 * @type {boolean | undefined}
 */
let asked;

export const isFullScreen = () => asked ?? !!document.fullscreenElement;

/** @param {boolean} isOn */
export async function setFullScreen(isOn) {
  const isWaiting = asked !== undefined;
  asked = isOn;
  if (isWaiting) {
    return;
  }
  try {
    // The game may change its mind while the browser is at work.
    for (let done = !!document.fullscreenElement; done !== asked; ) {
      done = asked;
      await (done ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    }
  } catch (error) {
    console.info(error);
  }
  asked = undefined;
}

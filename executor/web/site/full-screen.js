// Full screen, which the browser may refuse, or end by itself.

/**
 * What the game has asked for, until the browser has answered.
 * @type {boolean | undefined}
 */
let asked;

export const isFullScreen = () => asked ?? !!document.fullscreenElement;

/**
 * Where the call is missing, as on an iPhone, it fails after the game's tick as a refusal does.
 * @param {boolean} isOn
 */
const request = async (isOn) =>
  isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();

const nextPress = () =>
  new Promise((resolve) => {
    for (const kind of ["keydown", "pointerup"]) {
      addEventListener(kind, resolve, { once: true, capture: true });
    }
  });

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
      // A slow start outlasts the click on Start, and a refusal would turn the setting off.
      if (asked && navigator.userActivation?.isActive === false) {
        await nextPress();
      } else {
        done = asked;
        await request(done);
      }
    }
  } catch (error) {
    console.info(error instanceof Error ? error.message : error);
  }
  asked = undefined;
}

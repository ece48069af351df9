// Looks after the game's WebGL context, which the engine can make only once.

import { fail } from "./cover.js";
import { canvas } from "./elements.js";

export const hasWebGl = () => !!document.createElement("canvas").getContext("webgl2");

/** Call before the engine starts, so that these listeners come before its own. */
export function guardGraphics() {
  addEventListener("webglcontextlost", () => fail("noGraphics"), { capture: true });
  // Told of the back/forward cache, the engine drops its renderer and makes a second canvas.
  // The page is hidden as well, which pauses the game.
  addEventListener("pagehide", (event) => event.persisted && event.stopImmediatePropagation());
  addEventListener("pageshow", (event) => {
    if (event.persisted) {
      event.stopImmediatePropagation();
      // A browser may take a cached page's context.
      if (canvas()?.getContext("webgl2")?.isContextLost()) {
        location.reload();
      }
    }
  });
}

/**
 * Metal takes a `flat` varying from a triangle's first vertex, and rewrites the indices to give
 * WebGL its last. Ours are the same at all three.
 */
export function preferFirstVertex() {
  const extension = canvas()?.getContext("webgl2")?.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

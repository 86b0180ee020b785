export function removeWebGl(page) {
  return page.addInitScript(() => {
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? original.call(this, kind, ...rest) : null;
    };
  });
}

/** As a browser does that is set to keep nothing: even to look at either store throws. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    for (const store of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
}

/** As a phone's keyboard does: it shrinks what can be seen, and leaves the page its size. */
export function raiseKeyboard(page, heightLeft) {
  return page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value });
    visualViewport.dispatchEvent(new Event("resize"));
  }, heightLeft);
}

/** Once a script has advanced the game, the page runs a frame only when it is told to. */
export function stopClock(page) {
  return page.addInitScript(() => {
    performance.now = () => 0;
  });
}

/**
 * Every frame is still composed and counted, but only this share of the calls that make pixels reaches the GPU. With
 * none, the workers are not asked for still shadows or for better textures either.
 */
export function limitDrawing(context, share) {
  return context.addInitScript((share) => {
    const gl = WebGL2RenderingContext.prototype;
    let calls = 0;
    for (const name of Object.keys(gl).filter((name) => /^(draw(Arrays|Elements)|clear$|blit)/.test(name))) {
      const draw = gl[name];
      gl[name] = function (...args) {
        if (calls++ % 1000 < share * 1000) draw.apply(this, args);
      };
    }
    if (share > 0) return;
    const { postMessage } = Worker.prototype;
    let hasTextures = false;
    Worker.prototype.postMessage = function (order, ...rest) {
      const isForTextures = typeof order === "number";
      if (order?.means || (isForTextures && hasTextures)) return;
      hasTextures ||= isForTextures;
      postMessage.call(this, order, ...rest);
    };
  }, share);
}

/** The page's sound is made as usual, but never played. */
export function suspendSound(context) {
  return context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        void this.suspend();
      }

      resume = async () => undefined;
    };
  });
}

/** The site then keeps no offline copy, which it would otherwise download again for every test. */
export function removeServiceWorkers(context) {
  return context.addInitScript(() => delete Navigator.prototype.serviceWorker);
}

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

/** With a clock that is neither before nor after any time, the page runs a frame only when it is told to, and builds no room ahead. */
export function stopClock(page) {
  return page.addInitScript(() => {
    performance.now = () => Number.NaN;
  });
}

/**
 * Every frame is still composed and counted, but only this share of the calls that make pixels reaches the GPU. Short
 * of all, the textures are tiny and only three rooms get still shadows. With none, no mesh or uniform is sent either.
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
    if (share === 1) return;
    const isUpload = (name) => share === 0 && /^(uniform|buffer(Sub)?Data)/.test(name);
    for (const name of Object.keys(gl).filter(isUpload)) gl[name] = () => undefined;
    const { postMessage } = Worker.prototype;
    let [bakesLeft, paintingsLeft] = share > 0 ? [3, 2] : [0, 1];
    Worker.prototype.postMessage = function (order, ...rest) {
      const isForTextures = typeof order === "number";
      if ((order?.means && bakesLeft-- <= 0) || (isForTextures && paintingsLeft-- <= 0)) return;
      postMessage.call(this, isForTextures ? Math.max(8, order / 16) : order, ...rest);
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

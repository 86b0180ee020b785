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

/** The page runs a frame only when it is told to, and draws no pixels, which are nearly all of a frame's cost. */
export function skipDrawing(page) {
  return page.addInitScript(() => {
    performance.now = () => 0;
    for (const name of Object.keys(WebGL2RenderingContext.prototype))
      if (/^(draw(Arrays|Elements)|clear$|blit)/.test(name))
        WebGL2RenderingContext.prototype[name] = () => {};
  });
}

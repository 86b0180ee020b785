// Tells a browser that is too old for Lampwalk so, and stops the page before its modules can fail. It is a classic
// script, so that such a browser can read it.
{
  const supports = (feature) => window.CSS !== undefined && CSS.supports(feature);
  const isNewEnough =
    "toSorted" in Array.prototype &&
    "inert" in HTMLElement.prototype &&
    "OffscreenCanvas" in window &&
    supports("selector(:has(a))") &&
    supports("(width: 1cqw)");
  if (!isNewEnough) {
    const notice = document.body.appendChild(document.createElement("p"));
    notice.setAttribute("role", "alert");
    notice.className = "too-old";
    notice.textContent =
      "This browser is too old for Lampwalk, which needs Chrome or Edge 110, Firefox 121, Safari 16.4, or later. Any saved games are still here.";
    window.stop();
  }
}

// What the page's benchmark runs inside the browser. Each function is sent there alone, so none may call another.

/** The least that a WebGL page can do: one triangle over the whole window. */
export function drawControl() {
  const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
  document.body.append(canvas);
  document.body.style.margin = "0";
  const gl = canvas.getContext("webgl2", { antialias: false });
  const program = gl.createProgram();
  const attach = (kind, source) => {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\nprecision lowp float;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(
    gl.VERTEX_SHADER,
    "void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }",
  );
  attach(gl.FRAGMENT_SHADER, "out vec4 colour; void main() { colour = vec4(0.5); }");
  gl.linkProgram(program);
  gl.useProgram(program);
  const draw = () => {
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    requestAnimationFrame(draw);
  };
  draw();
}

/** Gives the time since the page was asked for. Reading a pixel waits for the frames that are queued. */
export async function finishDrawing() {
  await window.lampwalk?.ready;
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now();
}

/** Counts drawn frames and their calls for a while. It sends the next line of a walk whenever the camera has arrived. */
export async function countFrames([seconds, lines]) {
  let [frames, calls, drawn] = [0, 0, window.lampwalk?.view().frames];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    // An idle game draws little, and this keeps it awake.
    dispatchEvent(new Event("focus"));
    await new Promise(requestAnimationFrame);
    const view = window.lampwalk?.view();
    const fresh = view ? view.frames - drawn : 1;
    drawn = view?.frames;
    frames += fresh;
    calls += fresh * (view?.calls ?? 1);
    if (lines.length > 0 && !view.travelling) await window.lampwalk.send(lines.shift());
  }
  return { frames, calls };
}

/** From now on the page makes and deletes its GPU objects as usual, but sends them nothing and draws nothing. */
export function silenceGl() {
  const methods = WebGL2RenderingContext.prototype;
  const sending =
    /^(draw|clear|uniform|buffer|tex|bind|vertexAttrib|useProgram|generateMipmap|enable|disable)/;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(methods))) {
    if (typeof value === "function" && sending.test(name)) methods[name] = () => undefined;
  }
}

/** Runs frames of a sixtieth of a second along a walk, and stamps each one's start and end in the trace. */
export async function stampFrames([frames, lines]) {
  for (let frame = 0; frame < frames; frame++) {
    console.timeStamp("frame");
    if (lines.length > 0 && !window.lampwalk.view().travelling) await window.lampwalk.send(lines.shift());
    window.lampwalk.advance(1 / 60);
    // The interface draws itself in a microtask.
    await undefined;
    console.timeStamp("frame");
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The same for a player who runs by the keys, and turns away from whatever stops them. */
export async function stampRunning(frames) {
  const hold = (code, isDown) =>
    document.body.dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code, bubbles: true }));
  await window.lampwalk.complete;
  for (const code of ["ShiftLeft", "KeyW"]) hold(code, true);
  let [last, wasStopped] = [window.lampwalk.view().camera, false];
  for (let frame = 0; frame < frames; frame++) {
    console.timeStamp("frame");
    window.lampwalk.advance(1 / 60);
    await undefined;
    console.timeStamp("frame");
    const { camera } = window.lampwalk.view();
    const isStopped = frame > 10 && Math.hypot(camera.x - last.x, camera.z - last.z) < 0.03;
    if (isStopped !== wasStopped) hold("ArrowRight", isStopped);
    [last, wasStopped] = [camera, isStopped];
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Plays some moves, with a frame in every room. */
export async function hurry(lines) {
  for (const line of lines) {
    await window.lampwalk.send(line);
    window.lampwalk.advance(2);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Notes the longest that the page was too busy to answer, while its progress bar said that a maze was being built. */
export function watchProgress() {
  const seen = { longestTask: 0, shares: new Set() };
  Object.assign(window, { building: seen });
  let last = performance.now();
  setInterval(() => {
    const bar = document.querySelector("progress");
    if (bar?.parentElement.textContent.includes("maze")) {
      seen.shares.add(bar.value);
      seen.longestTask = Math.max(seen.longestTask, performance.now() - last);
    }
    last = performance.now();
  });
}

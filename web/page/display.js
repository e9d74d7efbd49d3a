// The canvas, its WebGL2 context, and full screen.

import { element } from "./elements.js";
import { Kind } from "./events.js";

export class Display {
  canvas = element("canvas");
  /** Pixels to a point. */
  ratio = 1;
  /** While the context is lost. */
  blind = false;
  /** @type {WebGL2RenderingContext | null} */
  #context = null;
  #offscreen = false;
  #awaitsFullscreen = false;

  /** @param {import("./events.js").Events} events */
  constructor(events) {
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks for a new one.
      this.blind = true;
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.blind = false;
      this.#provokeByFirstVertex();
      events.add(Kind.context);
    });
    for (const gesture of ["keyup", "pointerup"]) {
      addEventListener(gesture, () => this.#awaitsFullscreen && this.setFullscreen(true));
    }
  }

  /** @type {(width: number, height: number, ratio: number) => WebGL2RenderingContext | null} */
  open(width, height, ratio) {
    this.#offscreen = width > 0;
    if (this.#offscreen) this.#resize(width, height, ratio);
    this.followPage();
    this.#context = this.canvas.getContext("webgl2", {
      alpha: false,
      antialias: false,
      depth: false,
    });
    this.#provokeByFirstVertex();
    return this.#context;
  }

  /**
   * Metal and Direct3D take a flat varying from a triangle's first vertex, and emulate WebGL's last
   * one slowly. Loam's shaders give all three the same. A restored context has forgotten this.
   */
  #provokeByFirstVertex() {
    const extension = this.#context?.getExtension("WEBGL_provoking_vertex");
    extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** Gives the canvas one pixel for each of the screen's. */
  followPage() {
    if (this.#offscreen) return;
    const { width, height } = this.canvas.getBoundingClientRect();
    this.#resize(width, height, devicePixelRatio);
  }

  /** @type {(width: number, height: number, ratio: number) => void} */
  #resize(width, height, ratio) {
    const across = Math.max(1, Math.round(width * ratio));
    const down = Math.max(1, Math.round(height * ratio));
    // Assigning even the same size would clear it.
    if (this.canvas.width !== across) this.canvas.width = across;
    if (this.canvas.height !== down) this.canvas.height = down;
    this.ratio = ratio;
  }

  /** Whether the game has a window that the player sees. A headless one has not. */
  get shown() {
    return this.#context !== null && !this.#offscreen;
  }

  get fullscreen() {
    return this.#awaitsFullscreen || Boolean(document.fullscreenElement);
  }

  /**
   * Browsers allow it only just after a gesture, so the wish may have to wait for one.
   * @param {boolean} on
   */
  setFullscreen(on) {
    this.#awaitsFullscreen = on && document.fullscreenEnabled;
    if (!on && document.fullscreenElement) document.exitFullscreen();
    if (!this.#awaitsFullscreen || navigator.userActivation?.isActive === false) return;
    document.documentElement
      .requestFullscreen()
      .catch((error) => console.warn(`cannot change to full screen: ${error}`))
      .finally(() => {
        this.#awaitsFullscreen = false;
      });
  }

  replaceContext() {
    const reset = this.#context?.getExtension("WEBGL_lose_context");
    if (!reset) return false;
    const restore = () => setTimeout(() => reset.restoreContext());
    this.canvas.addEventListener("webglcontextlost", restore, { once: true });
    reset.loseContext();
    return true;
  }
}

// Sets the lines of text that the bundled font cannot: the browser knows every script and emoji on the device.

/** @param {import('./bridge.js').Bridge} bridge */
export function connectLines(bridge) {
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  /** @param {number} size @param {number} bold */
  function useFont(size, bold) {
    // Chinese and Japanese give some of the same characters different shapes.
    canvas.lang = document.documentElement.lang;
    context.font = `${bold ? 700 : 400} ${size}px Uncover, system-ui, sans-serif`;
  }

  bridge.handle({
    addFont: (_, [bold], bytes) =>
      void document.fonts.add(new FontFace('Uncover', bytes.slice(), { weight: bold ? '700' : '400' })),
    measureLine(text, [size, bold]) {
      useFont(size, bold);
      return context.measureText(text).width;
    },
    drawLine(text, [size, bold, width, height, baseline, red, green, blue]) {
      Object.assign(canvas, { width, height });
      useFont(size, bold);
      context.fillStyle = `rgb(${red} ${green} ${blue})`;
      context.fillText(text, 0, baseline);
    },
    /** Into the texture that is bound. */
    uploadLine() {
      const gl = /** @type {WebGLRenderingContext} */ (bridge.core.canvas.getContext('webgl'));
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    },
    readLine: () =>
      void bridge.give(new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer)),
  });
}

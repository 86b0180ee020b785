const WIDTH_PIXELS = 240;
const HEIGHT_PIXELS = 150;
const JPEG_QUALITY = 0.75;

/** The middle of the view, as a small picture. A WebGL canvas can be read only just after it has been drawn. */
export function thumbnailOf(view: HTMLCanvasElement): string {
  const picture = document.createElement("canvas");
  picture.width = WIDTH_PIXELS;
  picture.height = HEIGHT_PIXELS;
  const scale = Math.max(WIDTH_PIXELS / view.width, HEIGHT_PIXELS / view.height);
  const [width, height] = [view.width * scale, view.height * scale];
  picture
    .getContext("2d")
    ?.drawImage(view, (WIDTH_PIXELS - width) / 2, (HEIGHT_PIXELS - height) / 2, width, height);
  return picture.toDataURL("image/jpeg", JPEG_QUALITY);
}

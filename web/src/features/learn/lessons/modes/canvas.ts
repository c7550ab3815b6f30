/** Pictures in and out of a canvas. */
import { InputError } from '#core/input-error.ts';
import { formatBytes } from '#core/format/text.ts';
import { fitWithin, fromRgba, toRgba, type Picture } from './picture.ts';

const SIDE_PX = 320;
const MAX_FILE_BYTES = 50e6;

function draw(
  [width, height]: [number, number],
  paint: (context: CanvasRenderingContext2D) => void,
): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  paint(context);
  return { width, height, bytes: fromRgba(context.getImageData(0, 0, width, height).data) };
}

/** A padlock and its key, in flat colours. */
export function drawPadlock(): Picture {
  const shapes: [colour: string, path: string][] = [
    ['#f4efe2', 'M0 0h320v240H0z'],
    ['#55606f', 'M60 110V76a56 56 0 0 1 112 0v34h-26V76a30 30 0 0 0-60 0v34z'],
    [
      '#e3a21a',
      'M48 104h136a14 14 0 0 1 14 14v88a14 14 0 0 1-14 14H48a14 14 0 0 1-14-14v-88a14 14 0 0 1 14-14z',
    ],
    ['#1a1f2b', 'M106 164a20 20 0 1 1 20 0l6 34h-32z'],
    ['#2446c7', 'M246 104a38 38 0 1 1 24 0v62h24v18h-24v14h30v22h-54zM258 52a15 15 0 1 0 .1 0z'],
  ];
  return draw([SIDE_PX, 240], (context) => {
    for (const [colour, path] of shapes) {
      context.fillStyle = colour;
      context.fill(new Path2D(path), 'evenodd');
    }
  });
}

export async function readPicture(file: File): Promise<Picture> {
  if (file.size > MAX_FILE_BYTES) {
    throw new InputError(`${file.name} is over the limit of ${formatBytes(MAX_FILE_BYTES)}.`);
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError(
      `This browser cannot read ${file.name} as a picture. Try a PNG, JPEG, GIF or WebP, or a smaller one.`,
    );
  });
  const size = fitWithin(bitmap.width, bitmap.height, SIDE_PX);
  const picture = draw(size, (context) => context.drawImage(bitmap, 0, 0, ...size));
  bitmap.close();
  return picture;
}

export function show(canvas: HTMLCanvasElement, picture: Picture): void {
  const { width, height } = picture;
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(toRgba(picture), width, height), 0, 0);
}
